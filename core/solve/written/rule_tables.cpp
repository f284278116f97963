#include "solve/written/rule_tables.hpp"

#include <array>
#include <utility>

#include "language/state_code.hpp"

namespace nimlab {

using language::Datum;

RuleTables::Compiled::Compiled(language::CompiledRule compiled, const language::Rule& source, Search& search)
    : rule(std::move(compiled)), lease(search.memory()), box(rule, source) {
  lease.grow(rule.bytes());
}

RuleTables::Compiled* RuleTables::compiled_for(const Rulebook& book, const Datum& state, Effort effort,
                                               Search& search) {
  constexpr std::size_t most_shapes = 32;
  for (const std::unique_ptr<Compiled>& shape : shapes_) {
    if (shape->rule.layout().numbers_of(state, numbers_)) return shape.get();
  }
  // Each graph needs a program of its own, and a small one is solved sooner than that is written.
  if (refused_bulks_.contains(state.bulk()) || (effort == Effort::cheap && state.kind == Datum::Kind::graph))
    return nullptr;
  std::optional<language::CompiledRule> compiled = compile_rule(book.rule(), state, search.budget());
  if (!compiled) {
    refused_bulks_.insert(state.bulk());
    return nullptr;
  }
  compiled->layout.numbers_of(state, numbers_);
  if (shapes_.size() == most_shapes) shapes_.pop_front();
  return shapes_.emplace_back(std::make_unique<Compiled>(std::move(*compiled), book.rule(), search)).get();
}

std::optional<Nimber> RuleTables::glance(const Rulebook& book, const Datum& state, Search& search) {
  const std::uint64_t most = search.thresholds().cheap_rule_steps;
  if (Compiled* compiled = compiled_for(book, state, Effort::cheap, search)) {
    if (const auto nimber = compiled->box.nimber(numbers_, Effort::cheap, search)) return nimber;
    if (compiled->box.serves()) return std::nullopt;
  }
  if (book.is_wide(state)) return std::nullopt;
  const Reached reached = states_.glance(book.rule(), state, search.budget(), most);
  return reached.kind == Reached::Kind::nimber ? std::optional(reached.nimber) : std::nullopt;
}

Course RuleTables::note(const Datum& state, Course course, const std::string& reason) {
  constexpr std::size_t most_notes = 20'000;
  if (notes_.size() == most_notes) notes_.clear();
  notes_[language::state_key(state)] = {course, reason};
  has_looped_ = has_looped_ || course == Course::loops;
  return course;
}

Course RuleTables::course(const Rulebook& book, const Datum& state, Search& search) {
  if (const auto noted = notes_.find(language::state_key(state)); noted != notes_.end())
    return noted->second.course;
  try {
    search.budget().spend(1);
    if (glance(book, state, search)) return Course::ends;
    if (book.is_wide(state)) return note(state, Course::open);
    Reached::Kind reached = Reached::Kind::limit;
    Compiled* compiled = compiled_for(book, state, Effort::cheap, search);
    if (compiled != nullptr && compiled->box.nimber_within(numbers_, glance_steps_ / 2, search))
      return Course::ends;
    if (compiled == nullptr || !compiled->box.serves())
      reached = states_.glance(book.rule(), state, search.budget(), glance_steps_).kind;
    if (reached == Reached::Kind::nimber) return Course::ends;
    // The followers of a large game are mostly large too, and there are many to ask about.
    if (reached == Reached::Kind::limit) glance_steps_ = first_glance_steps / 10;
    return note(state, reached == Reached::Kind::limit ? Course::open : Course::loops);
  } catch (const OutOfBudget&) {
    return Course::open;
  }
}

std::optional<Nimber> RuleTables::settle(const Rulebook& book, const Datum& state, Search& search) {
  const auto noted = notes_.find(language::state_key(state));
  if (noted != notes_.end() && noted->second.course == Course::boundless)
    throw OutOfBudget(noted->second.reason);
  const std::optional<Nimber> nimber = search_all(book, state, search);
  note(state, nimber ? Course::ends : Course::loops);
  return nimber;
}

bool RuleTables::slide_nimbers(const ManyStates& states, Slides piece, Search& search) {
  for (std::size_t state = 0; state < states.results.size(); ++state) {
    if (states.numbers[0][state] < 0 || states.numbers[1][state] < 0) return false;
    piece.row = static_cast<Count>(states.numbers[0][state]);
    piece.column = static_cast<Count>(states.numbers[1][state]);
    if (!(slides_ && slides_->find(piece)) && !tabulate(slides_, piece, search)) return false;
    states.results[state] = static_cast<language::Number>(slides_->find(piece).value());
  }
  return true;
}

bool RuleTables::values(const ManyStates& states, const Position& like, Search& search) {
  if (const std::optional<Slides> piece = states.are_nimbers ? like.terms()[0]->slides() : std::nullopt)
    return slide_nimbers(states, *piece, search);
  const Written& written = *like.terms()[0]->written();
  Compiled* compiled = compiled_for(*written.book, written.states[0], Effort::full, search);
  if (compiled == nullptr || !compiled->rule.layout().keeps_lengths()) return false;
  RuleBox& box = compiled->box;
  if (states.foreseen > 0) {
    std::ranges::transform(states.numbers, numbers_.begin(),
                           [](language::Column column) { return column[0]; });
    box.foresee(numbers_, states.foreseen);
    return true;
  }
  if (states.are_nimbers || compiled->rule.may_split()) {
    if (!like.has_nimber() || !box.values(states, nullptr, 1, search)) return false;
    const std::array winners{alternating_verdict(like, false).value, alternating_verdict(like, true).value};
    for (language::Number& result : states.results)
      result = states.are_nimbers ? result : winners.at(result == 0 ? 0 : 1);
    return true;
  }
  if (!box.values(states, like.shared_rules(), like.turn(), search)) return false;
  // Among more than two sides, a state from which play can go round is left to `verdict`, which may decline
  // it.
  if (like.rules().is_two_sided() || !box.may_go_round()) return true;
  std::vector<language::Number> nimbers(states.results.size());
  return box.values({states.numbers, nimbers}, nullptr, 1, search);
}

std::optional<Nimber> RuleTables::search_all(const Rulebook& book, const Datum& state, Search& search) {
  if (const auto nimber = state.shape ? glance(book, state, search) : std::nullopt) return nimber;
  if (Compiled* compiled = compiled_for(book, state, Effort::full, search)) {
    if (const auto nimber = compiled->box.nimber(numbers_, Effort::full, search)) return nimber;
  }
  try {
    // If its moves are too many, that shows far sooner while none of them is kept.
    if (book.is_wide(state))
      book.for_each_option(state, &search.budget(), [](const language::Option&) { return true; });
    const Reached reached = book.placing([&] { return states_.search(book.rule(), state, search.budget()); });
    if (reached.kind == Reached::Kind::nimber) return reached.nimber;
    if (reached.kind == Reached::Kind::growing_cycle)
      throw OutOfBudget("a state can come back with another part beside it, so the game can grow for ever");
  } catch (const OutOfBudget& obstacle) {
    if (obstacle.cause() == Cause::size) note(state, Course::boundless, obstacle.what());
    throw;
  }
  return std::nullopt;
}

std::optional<Nimber> RuleTables::nimber(const Rulebook& book, const Datum& state, Search& search) {
  const auto noted = notes_.find(language::state_key(state));
  if ((noted == notes_.end() || noted->second.course != Course::loops) && !states_.is_among_loops(state)) {
    if (const auto nimber = settle(book, state, search)) return nimber;
  }
  if (Compiled* compiled = compiled_for(book, state, Effort::full, search)) {
    if (const auto [loops, word] = compiled->box.loops(numbers_, endless_work, search); loops != nullptr)
      return loops->nimber(word, search);
  }
  return book.placing([&] { return states_.looping_nimber(book.rule(), state, search); });
}

std::optional<Verdict> RuleTables::looping_verdict(const Rulebook& book, const Datum& state,
                                                   const Position& position, std::uint64_t most_work,
                                                   Search& search) {
  Compiled* compiled = position.alternates()
                           ? compiled_for(book, state, most_work == 0 ? Effort::cheap : Effort::full, search)
                           : nullptr;
  if (compiled == nullptr) return std::nullopt;
  const auto [loops, word] = compiled->box.loops(numbers_, most_work, search);
  return loops == nullptr ? std::nullopt : std::optional(loops->verdict(word, position, search));
}

std::optional<Verdict> RuleTables::verdict(const Rulebook& book, const Datum& state, const Position& position,
                                           Effort effort, Search& search) {
  Compiled* compiled = compiled_for(book, state, effort, search);
  if (compiled == nullptr) return std::nullopt;
  RuleBox& box = compiled->box;
  std::optional<Verdict> found = box.verdict(numbers_, position, effort, search);
  // Where play can go round, the winner must also be told how to make progress, and the box cannot do that.
  return found && box.may_go_round() && !box.nimber(numbers_, effort, search) ? std::nullopt : found;
}

}  // namespace nimlab
