#include "game/rulebook/rule_sentence.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "base/text.hpp"

namespace nimlab {
namespace {

using language::Clause;
using language::Expression;

struct NotPlain : std::exception {};

struct Sign {
  std::string_view function;
  std::string_view written;
  /// The tighter, the higher.
  int binding = 0;
};

constexpr std::array<Sign, 7> arithmetic{{{"+", " + ", 1},
                                          {"-", " − ", 1},
                                          {"*", "·", 2},
                                          {"/", "/", 2},
                                          {language::whole_quotient, "/", 2},
                                          {"mod", " mod ", 2},
                                          {"^", "^", 3}}};

struct Relation {
  std::string_view function;
  std::string_view holds;
  std::string_view fails;
};

constexpr std::array<Relation, 9> relations{{{"==", " is ", " is not "},
                                             {"!=", " is not ", " is "},
                                             {"<", " is less than ", " is at least "},
                                             {"<=", " is at most ", " is more than "},
                                             {">", " is more than ", " is at most "},
                                             {">=", " is at least ", " is less than "},
                                             {"prime", " is prime", " is not prime"},
                                             {"odd", " is odd", " is even"},
                                             {"even", " is even", " is odd"}}};

bool is_variable(const Expression& value, std::size_t place) {
  return value.kind == Expression::Kind::variable && std::cmp_equal(value.number, place);
}

bool is_number(const Expression& value, std::int64_t number) {
  return value.is_literal() && value.value.number == number;
}

/// Throws NotPlain at anything that a school book would not print.
class Wording {
 public:
  explicit Wording(const language::Rule& rule) : rule_(rule) {
    const std::vector<language::Pattern>& parts = rule.pattern.parts;
    for (const language::Pattern& part : parts.empty() ? std::span(&rule.pattern, 1) : std::span(parts)) {
      if (!part.parts.empty()) throw NotPlain();
      names_.push_back(part.name);
    }
    width_ = names_.size();
  }

  std::string sentence() {
    std::vector<std::string> moves;
    for (const Clause& clause : rule_.clauses) moves.push_back(move(clause));
    std::string words = joined(moves, "; or ") + '.';
    if (rule_.until) words += " Play ends when " + condition(*rule_.until) + '.';
    if (width_ > 1) words = "from (" + joined(std::span(names_).first(width_), ", ") + "), " + words;
    if (width_ == 1 && names_state_) words = "with a pile of " + names_[0] + ", " + words;
    return capitalised(words);
  }

 private:
  std::string move(const Clause& clause) {
    names_.resize(width_);
    names_.insert(names_.end(), clause.ranges.names.begin(), clause.ranges.names.end());
    const Expression& option = clause.option;
    const bool splits_graph =
        option.calls("parts") && option.parts.size() == 1 && option.parts[0].calls("components");
    const bool deletes = clause.ranges.lists.size() == 1 && clause.ranges.lists[0].calls_any({"V", "E"});
    const bool takes = width_ == 1 && !deletes && option.calls("-") && is_variable(option.parts[0], 0);
    taken_ = takes ? &option.parts[1] : nullptr;
    const std::string action =
        deletes ? deletion(splits_graph ? option.parts[0].parts[0] : option, clause.ranges.lists[0])
                : change(option);
    std::vector<std::string> terms;
    for (std::size_t i = 0; i < clause.ranges.lists.size() && !deletes; ++i)
      add_range(terms, width_ + i, clause.ranges.lists[i]);
    if (clause.ranges.condition) add_condition(terms, *clause.ranges.condition);
    if (terms.empty() && takes && is_variable(*taken_, 1)) return "take any number of counters";
    return terms.empty() ? action
                         : action + (clause.ranges.lists.empty() ? ", if " : ", where ") + listed(terms);
  }

  std::string deletion(const Expression& option, const Expression& range) {
    const bool with_neighbours =
        option.calls("-") && option.parts[1].calls_any({"neighbours", "neighbors"}) &&
        is_variable(option.parts[1].parts[0], 0) && is_variable(option.parts[1].parts[1], 1);
    const Expression& rest = with_neighbours ? option.parts[0] : option;
    if (width_ > 1 || !rest.calls("-") || !is_variable(rest.parts[0], 0) || !is_variable(rest.parts[1], 1) ||
        !is_variable(range.parts[0], 0))
      throw NotPlain();
    return (range.calls("V") ? "delete a vertex " : "delete an edge ") + names_[1] +
           (with_neighbours ? " with all its neighbours" : "");
  }

  std::string change(const Expression& option) {
    if (width_ > 1) {
      if (!option.calls("(")) throw NotPlain();
      return "go to (" + joined(numbers(option.parts), ", ") + ')';
    }
    if (option.calls("parts") && option.parts.size() > 1)
      return "split it into piles of " + listed(with_state(numbers(option.parts)));
    const bool adds = option.calls("+") && is_variable(option.parts[0], 0) && !option.parts[1].calls("[");
    const Expression& amount = taken_ != nullptr || adds ? option.parts[1] : option;
    return (taken_ != nullptr ? "take "
            : adds            ? "add "
                              : "leave ") +
           number(amount) + (is_number(amount, 1) ? " counter" : " counters");
  }

  std::vector<std::string> with_state(std::vector<std::string> words) {
    names_state_ = true;
    return words;
  }

  void add_range(std::vector<std::string>& terms, std::size_t place, const Expression& list) {
    const std::string& name = names_[place];
    if (list.calls("..")) {
      // Nobody takes more than there is.
      const bool is_whole_pile =
          taken_ != nullptr && is_variable(*taken_, place) && is_variable(list.parts[1], 0);
      if (!is_whole_pile)
        return terms.push_back(name + " is from " + number(list.parts[0]) + " to " + number(list.parts[1]));
      if (!is_number(list.parts[0], 1)) terms.push_back(name + " is at least " + number(list.parts[0]));
    } else if (list.calls_any({"divisors", "digits"}) && list.parts.size() == 1) {
      terms.push_back(name + (list.calls("digits") ? " is a digit of " : " divides ") +
                      number(list.parts[0]));
    } else {
      terms.push_back(name + " is " + choices(list));
    }
  }

  std::string choices(const Expression& list) {
    if (list.calls_any({"distinct", "sort"})) return choices(list.parts[0]);
    if (list.calls("[") && !list.parts.empty()) {
      std::vector<std::string> items;
      for (std::string& item : numbers(list.parts)) {
        if (std::ranges::count(items, item) == 0) items.push_back(std::move(item));
      }
      return listed(items, "or");
    }
    if (!list.definition || !list.definition->value) return number(list);
    std::vector<std::string> items;
    for (const language::Datum& item : list.definition->value->spread())
      items.push_back(number({.value = item}));
    if (items.empty() || items.size() > 12) throw NotPlain();
    return listed(items, "or");
  }

  void add_condition(std::vector<std::string>& terms, const Expression& test) {
    if (test.calls("and")) {
      for (const Expression& part : test.parts) add_condition(terms, part);
      return;
    }
    const std::size_t pile = test.calls(">=") ? 0 : 1;
    const bool goes_without_saying = taken_ != nullptr && test.calls_any({"<=", ">="}) &&
                                     is_variable(test.parts[pile], 0) && !test.parts[1 - pile].mentions(0) &&
                                     !taken_->mentions(0) && number(test.parts[1 - pile]) == number(*taken_);
    if (!goes_without_saying) terms.push_back(condition(test));
  }

  std::string condition(const Expression& test, bool holds = true) {
    if (test.calls("not")) return condition(test.parts[0], !holds);
    if (holds && test.calls("or") && std::ranges::none_of(test.parts, [](const Expression& part) {
          return part.calls_any({"and", "or"});
        }))
      return "either " + condition(test.parts[0]) + " or " + condition(test.parts[1]);
    if (holds && test.calls("and")) return condition(test.parts[0]) + " and " + condition(test.parts[1]);
    if (test.calls("in"))
      return number(test.parts[0]) + (holds ? " is " : " is not ") + choices(test.parts[1]);
    if (test.calls_any({"==", "!="}) && test.parts[0].calls("mod") && is_number(test.parts[1], 0)) {
      const std::vector<Expression>& sides = test.parts[0].parts;
      return number(sides[1]) + (holds == test.calls("==") ? " divides " : " does not divide ") +
             number(sides[0]);
    }
    const std::span all(relations);
    const auto relation =
        std::ranges::find_if(all, [&](const Relation& each) { return test.calls(each.function); });
    if (relation == all.end()) throw NotPlain();
    return number(test.parts[0]) + std::string(holds ? relation->holds : relation->fails) +
           (test.parts.size() > 1 ? number(test.parts[1]) : "");
  }

  std::vector<std::string> numbers(std::span<const Expression> values) {
    std::vector<std::string> texts;
    for (const Expression& value : values) texts.push_back(number(value));
    return texts;
  }

  std::string number(const Expression& value, int least_binding = 0) {
    if (value.is_literal())
      return value.value.number < 0 && least_binding > 1 ? '(' + value.value.text() + ')'
                                                         : value.value.text();
    if (value.definition && value.definition->value)
      return number({.value = *value.definition->value}, least_binding);
    if (value.kind == Expression::Kind::variable) {
      names_state_ = names_state_ || value.number == 0;
      return names_.at(static_cast<std::size_t>(value.number));
    }
    if (value.calls("degree") && is_variable(value.parts[0], 0) && least_binding == 0)
      return "the degree of " + number(value.parts[1]);
    if (value.calls("floor")) return number(value.parts[0], least_binding);
    if (value.calls_any({"sqrt", language::whole_square_root})) return "√" + number(value.parts[0], 4);
    if (value.calls_any({"min", "max", "gcd"}) && value.parts.size() > 1)
      return std::string(value.function->name) + '(' + joined(numbers(value.parts), ", ") + ')';
    const std::span all(arithmetic);
    const auto sign = std::ranges::find_if(all, [&](const Sign& each) { return value.calls(each.function); });
    if (sign == all.end()) throw NotPlain();
    std::string text = number(value.parts[0], sign->binding + (value.calls("^") ? 1 : 0));
    text += value.calls("^") && is_number(value.parts[1], 2)
                ? "²"
                : std::string(sign->written) + number(value.parts[1], sign->binding + 1);
    return sign->binding < least_binding ? '(' + text + ')' : text;
  }

  const language::Rule& rule_;
  std::vector<std::string> names_;
  /// How many of those are the state's.
  std::size_t width_ = 0;
  /// What the clause in hand takes from the pile, if it does.
  const Expression* taken_ = nullptr;
  bool names_state_ = false;
};

}  // namespace

std::string rule_sentence(const language::Rule& rule) {
  try {
    return Wording(rule).sentence();
  } catch (const NotPlain&) {
    return "This game has a rule of its own. Choose one of the moves that it offers.";
  }
}

}  // namespace nimlab
