#include "study/table_cells.hpp"

#include <algorithm>

#include "analysis/analysis.hpp"
#include "base/text.hpp"
#include "game/heap_rule.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/read_position.hpp"
#include "game/reading/value_text.hpp"
#include "language/definition_text.hpp"
#include "study/text_error.hpp"
#include "syntax/code.hpp"
#include "syntax/values.hpp"

namespace nimlab::study {
namespace {

std::string result_text(const Verdict& verdict) {
  if (!verdict.known()) return "?";
  if (!verdict.chances.empty()) return joined(verdict.chances, " ");
  if (!verdict.payoffs.empty()) {
    Row payoffs;
    for (const std::int64_t payoff : verdict.payoffs) payoffs.push_back(millionths_text(payoff));
    return '(' + joined(payoffs, ",") + ')';
  }
  if (verdict.winner != 0) return std::to_string(verdict.winner);
  if (!verdict.winners.empty()) return '{' + joined_numbers(verdict.winners) + '}';
  return verdict.outcome == Outcome::draw ? "draw" : "none";
}

/// Nothing if these values make no position.
std::optional<Position> position_of(const Expression& pattern, std::span<const Datum> values) {
  Budget budget(default_time);
  try {
    return read_position(Evaluator(budget, values).tree(pattern));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// The definitions before the first position serve all of a table's texts.
Request sharing_definitions(Request request) {
  if (request.positions.empty() || request.positions.size() > 2)
    throw InputError("a table has one position, or two");
  const std::string source = request.positions[0];
  for (std::string* text : {&request.positions.back(), &request.text, &request.filter, &request.show})
    *text = reading(source, [&] { return language::with_definitions(source, *text); });
  return request;
}

}  // namespace

Cells::Cells(const Request& request)
    : request_(sharing_definitions(request)),
      ranges_(reading(request_.text, [&] { return parse_ranges(request_.text); })) {
  for (const std::string& text : request_.positions)
    templates_.push_back(reading(text, [&] { return parse_template(text, ranges_.names); }));
  const auto unless_blank = [&](const std::string& text) -> std::optional<Expression> {
    if (trimmed(text).empty()) return std::nullopt;
    return reading(text, [&] { return parse_expression(text, ranges_.names); });
  };
  filter_ = unless_blank(request_.filter);
  shown_ = unless_blank(request_.show);
  if (shown_ && std::ranges::any_of(ranges_.names, [](const std::string& name) {
        return name == "shown" || name == "versus_shown";
      }))
    throw InputError("what a table shows has the column \"shown\", so give the variable another name");
}

Row Cells::columns() const {
  Row columns = ranges_.names;
  const auto add = [&](std::initializer_list<const char*> names) {
    for (std::size_t side = 0; side < sides(); ++side) {
      for (const char* name : names) columns.push_back(std::string(side == 0 ? "" : "versus_") + name);
    }
  };
  add({"winner", "nimber", "position"});
  if (shown_) add({"shown"});
  return columns;
}

bool Cells::has_long_names() const {
  constexpr std::size_t longest_in_heading = 48;
  return std::ranges::any_of(request_.positions, [](const std::string& text) {
    return language::compact_text(text).size() > longest_in_heading;
  });
}

std::string Cells::name(std::size_t side) const {
  if (!has_long_names()) return language::compact_text(request_.positions[side]);
  return side == 0 ? "A" : "B";
}

std::string Cells::legend() const {
  if (!has_long_names()) return "";
  const auto whole = [&](std::size_t side) { return language::compact_text(request_.positions[side]); };
  return sides() == 1 ? whole(0) : "A is " + whole(0) + "\nB is " + whole(1);
}

std::string Cells::title(std::size_t side, bool of_nimbers) const {
  language::Scanner show(request_.show);
  take_definitions(show);
  const std::string what = shown_       ? code_on_one_line(request_.show.substr(show.at()))
                           : of_nimbers ? "nimber"
                                        : "winner";
  return has_long_names() && sides() == 1 ? what : what + " of " + name(side);
}

void Cells::check(const Cases& cases) const {
  for (std::size_t side = 0; side < sides(); ++side)
    reading(request_.positions[side], [&] { check_positions(templates_[side], cases); });
  if (ranges_.condition) reading(request_.text, [&] { check_positions(*ranges_.condition, cases); });
  if (filter_) reading(request_.filter, [&] { check_positions(*filter_, cases); });
  if (shown_) reading(request_.show, [&] { check_positions(*shown_, cases); });
}

/// Evaluates part of `text`, whose faults are the table's.
template <class Evaluate>
auto Cells::evaluating(const std::string& text, std::span<const Datum> values,
                       const Evaluate& evaluate) const {
  try {
    return evaluate();
  } catch (const InputError& error) {
    throw TextError(in_case(error, ranges_, values), text);
  }
}

bool Cells::fill(Cell& cell, Evaluator& evaluator, std::span<const Datum> values, std::size_t side) const {
  const auto read = [&](std::size_t which) {
    const PositionTree tree =
        evaluating(request_.positions[which], values, [&] { return evaluator.tree(templates_[which]); });
    cell.position = position_text(tree);
    return evaluator.read(templates_[which], tree);
  };
  const auto holds = [&](const std::string& text, const Expression& condition) {
    return evaluating(text, values, [&] { return evaluator.truth(condition); });
  };
  // A condition is about the first position, so that both sides keep the same cells.
  if (ranges_.condition) {
    evaluator.set_subject(templates_[0]);
    if (!holds(request_.text, *ranges_.condition)) return false;
  }
  Position position = read(filter_ ? 0 : side);
  if (filter_) {
    evaluator.set_subject(Instance{cell.position, position});
    if (!holds(request_.filter, *filter_)) return false;
    if (side > 0) position = read(side);
  }
  const Analysis analysis =
      analyse(*evaluator.solver, position, evaluator.budget, {.nimber = !request_.winners_only && !shown_});
  if (analysis.verdict().cause == Cause::loops && position.rules().has_winner())
    throw InputError(analysis.verdict().reason);
  if (analysis.fault()) throw InputError(*analysis.fault());
  cell.winner = result_text(analysis.verdict());
  if (analysis.nimber()) cell.nimber = std::to_string(*analysis.nimber());
  // Where play can go round there may be no finite nimber to find, and the winner is the answer.
  const bool lacks_nimber =
      analysis.lacks_nimber() &&
      !(analysis.verdict().known() && evaluator.solver->can_loop(position, evaluator.budget));
  if (lacks_nimber) cell.nimber = "?";
  if (!analysis.verdict().known() || lacks_nimber) cell.state = Cell::unknown;
  if (shown_) {
    evaluator.set_subject(Instance{cell.position, position});
    cell.shown = evaluating(request_.show, values, [&] { return value_text(evaluator.value(*shown_)); });
  }
  return true;
}

Cell Cells::at(std::span<const Datum> values, std::size_t side, const Workbench& bench) const {
  return bench.patiently([&](Budget& budget) { return within(budget, values, side, bench); });
}

Cell Cells::within(Budget& budget, std::span<const Datum> values, std::size_t side,
                   const Workbench& bench) const {
  Evaluator evaluator(budget, values, &bench.solver);
  evaluator.memo = bench.memo;
  Cell cell;
  try {
    if (!fill(cell, evaluator, values, side)) return {Cell::left_out};
  } catch (const TextError&) {
    throw;
  } catch (const InputError& error) {
    if (error.is_question()) throw TextError(in_case(error, ranges_, values), request_.positions[side]);
    cell.winner = error.what();
    cell.state = Cell::refused;
  } catch (const OutOfBudget&) {
    if (cell.winner.empty()) cell.winner = "?";
    cell.shown = "?";
    cell.state = Cell::unknown;
  }
  return cell;
}

std::optional<Position> Cells::lone_heap(std::size_t side, std::span<const Datum> values) const {
  const std::vector<Expression>& slots = templates_[side].parts;
  const auto uses_it = [&](const Expression& slot) { return slot.mentions(std::ssize(values)); };
  if (std::ranges::count_if(slots, uses_it) != 1 ||
      std::ranges::find_if(slots, uses_it)->kind != Expression::Kind::variable)
    return std::nullopt;
  std::vector<Datum> all(values.begin(), values.end());
  all.emplace_back();
  std::optional<Position> position;
  for (const std::int64_t size : {7, 10}) {
    all.back() = Datum::whole(size);
    position = position_of(templates_[side], all);
    if (!position) return std::nullopt;
    const Game& term = *position->terms()[0];
    const Arena* arena = term.given_graph();
    const Sizes wanted{static_cast<Count>(size)};
    const bool is_path = term.subgraph() != nullptr && arena->family == find_family("path") &&
                         arena->sizes == wanted && term.bulk() == wanted[0];
    if (position->terms().size() > 1 || !(is_path || std::ranges::equal(term.pile_sizes(), wanted)))
      return std::nullopt;
  }
  return position->plays_like().value_or(*position);
}

std::optional<std::string> Cells::fixed_set_note(std::size_t side, std::span<const Datum> values) const {
  const Expression& pattern = templates_[side];
  const std::string& text = request_.positions[side];
  const auto typed = [&](Span span) { return std::string(text_at(text, span)); };
  const auto lies_in = [](const Expression& slot, Span span) {
    return slot.span.begin >= span.begin && slot.span.end <= span.end;
  };
  for (const Node& term : pattern.tree->terms) {
    if (term.children.size() < 2 || term.children[0].kind != Node::Kind::set) continue;
    const Node& set = term.children[0];
    const Span piles{term.children[1].span.begin, term.children.back().span.end};
    for (const Expression& pile : pattern.parts) {
      const auto depends_on_it = [&](const Expression& slot) {
        return lies_in(slot, set.span) && slot.mentions(pile.number);
      };
      if (pile.kind != Expression::Kind::variable || !lies_in(pile, piles) ||
          std::ranges::none_of(pattern.parts, depends_on_it))
        continue;
      const std::optional<Position> position = position_of(pattern, values);
      const auto subtracts = [](const GamePtr& game) {
        return game->heaps() && !game->heaps()->rule->subtraction_set().empty();
      };
      if (!position || std::ranges::none_of(position->terms(), subtracts)) return std::nullopt;
      const std::string name = typed(pile.span);
      const std::string amount = std::ranges::count(ranges_.names, "k") == 0 ? "k" : "taken";
      const std::string inside = typed({set.span.begin + 1, set.span.end - 1});
      const std::string meant = std::string(code_keyword) + "(" + name + " -> " + name + " - " + amount +
                                " for " + amount + " in " +
                                (set.children.size() == 1 ? inside : "[" + inside + "]") + " where " +
                                amount + " <= " + name + " @ " + typed(piles) + ")";
      return "In each cell the set " + typed(set.span) +
             " is fixed at the start, and does not shrink with the pile. For a set that does, write " +
             text.substr(0, term.span.begin) + meant + text.substr(term.span.end);
    }
  }
  return std::nullopt;
}

}  // namespace nimlab::study
