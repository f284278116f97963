#include "language/deletion_form.hpp"

#include <set>

namespace nimlab::language {
namespace {

/// What a rule may take from its graph.
enum class Taken : std::uint8_t { pick, neighbours, first_end, second_end, other };

bool is_variable(const Expression& expression, std::int64_t place) {
  return expression.kind == Expression::Kind::variable && expression.number == place;
}
bool is_state(const Expression& expression) { return is_variable(expression, 0); }
bool is_pick(const Expression& expression) { return is_variable(expression, 1); }

bool is_number(const Expression& expression, std::int64_t number) {
  return expression.is_literal() && expression.value.number == number;
}

/// `degree(G, v)`, for one.
bool asks_of_pick(const Expression& expression, std::initializer_list<std::string_view> names) {
  return expression.calls_any(names) && is_state(expression.parts[0]) && is_pick(expression.parts[1]);
}

bool says_pick_is_joined(const Expression& condition) {
  const auto compares = [&](std::initializer_list<std::string_view> signs, std::size_t side,
                            std::int64_t bound) {
    return condition.calls_any(signs) && asks_of_pick(condition.parts[side], {"degree"}) &&
           is_number(condition.parts[1 - side], bound);
  };
  return compares({">", "!="}, 0, 0) || compares({">="}, 0, 1) || compares({"<", "!="}, 1, 0) ||
         compares({"<="}, 1, 1);
}

Taken taken_by(const Expression& item) {
  if (is_pick(item)) return Taken::pick;
  if (asks_of_pick(item, {"neighbours", "neighbors"})) return Taken::neighbours;
  if (!item.calls("[]") || !is_pick(item.parts[0])) return Taken::other;
  return is_number(item.parts[1], 1)   ? Taken::first_end
         : is_number(item.parts[1], 2) ? Taken::second_end
                                       : Taken::other;
}

/// Of `G - a - [b, c]`.
std::multiset<Taken> all_taken(const Expression& option) {
  std::multiset<Taken> taken;
  const Expression* rest = &option;
  for (; rest->calls("-") && rest->parts.size() == 2; rest = rest->parts.data()) {
    const Expression& item = rest->parts[1];
    if (!item.calls("[")) taken.insert(taken_by(item));
    for (std::size_t i = 0; item.calls("[") && i < item.parts.size(); ++i) {
      // A list within a list is no vertex.
      taken.insert(taken_by(item.parts[i]) == Taken::neighbours ? Taken::other : taken_by(item.parts[i]));
    }
  }
  if (!is_state(*rest)) taken.insert(Taken::other);
  return taken;
}

}  // namespace

std::optional<DeletionForm> deletion_form(const Rule& rule) {
  if (!rule.pattern.parts.empty() || rule.until || rule.clauses.size() != 1) return std::nullopt;
  const Ranges& ranges = rule.clauses[0].ranges;
  if (ranges.lists.size() != 1 || !ranges.lists[0].calls_any({"V", "E"}) ||
      !is_state(ranges.lists[0].parts[0]))
    return std::nullopt;
  // Under these rules the components of a graph never affect each other, whether or not the rule says so.
  const Expression* option = &rule.clauses[0].option;
  if (option->calls("parts") && option->parts.size() == 1 && option->parts[0].calls("components"))
    option = option->parts[0].parts.data();
  const std::multiset<Taken> taken = all_taken(*option);
  const DeletionForm form{ranges.lists[0].calls("E"), ranges.condition.has_value(),
                          taken.contains(Taken::neighbours)};
  const std::multiset<Taken> needed = form.picks_edges ? std::multiset{Taken::first_end, Taken::second_end}
                                      : form.with_neighbours ? std::multiset{Taken::pick, Taken::neighbours}
                                                             : std::multiset<Taken>{Taken::pick};
  const bool fits = !ranges.condition || (!form.picks_edges && says_pick_is_joined(*ranges.condition));
  return fits && taken == needed ? std::optional(form) : std::nullopt;
}

}  // namespace nimlab::language
