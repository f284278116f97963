#include "play/exercises.hpp"

#include <algorithm>
#include <set>

#include "analysis/analysis.hpp"

namespace nimlab {
namespace {

Position variation_of(const Position& model, Random& random, Solver& solver, Budget& budget) {
  // Owners and payoffs speak of this very graph.
  const bool keeps_graph = model.rules().goes_by_places();
  std::vector<GamePtr> terms;
  for (const GamePtr& term : model.terms()) {
    const GamePtr other = keeps_graph ? nullptr : term->random_instance(random);
    // A user's rule may not be meant for such states.
    const Course course = other ? solver.course(Position({other}), budget) : Course::open;
    const bool is_fit =
        course == Course::ends || (course == Course::loops && solver.can_loop(Position({term}), budget));
    budget.check();
    terms.push_back(is_fit ? other : term->random_follower(random));
  }
  return {std::move(terms), model.shared_rules()};
}

/// Whether the mover wins, and whether some of their moves would not.
struct Character {
  bool won;
  bool has_mistakes;
};

Character character_of(const Position& position, Solver& solver, Budget& budget) {
  const Analysis analysis = analyse(solver, position, budget, {.nimber = false, .moves = true});
  // Skipping it instead would make the sheet depend on the speed of the machine.
  if (!analysis.verdict().known()) throw OutOfBudget(analysis.verdict());
  budget.check();
  const auto loses = [&](const MoveAnalysis& option) { return !option.verdict.favours(position.mover()); };
  return {analysis.verdict().favours(position.mover()), std::ranges::any_of(analysis.moves(), loses)};
}

}  // namespace

std::vector<Position> exercises_like(const Position& model, std::size_t count, std::uint64_t seed,
                                     Solver& solver, Budget& budget) {
  constexpr int picky_tries = 24;
  constexpr int all_tries = 60;
  Random random(seed);
  std::vector<Position> exercises;
  std::set<std::string> used;
  std::uint64_t lost_number = 0;
  for (std::size_t number = 0; number < count; ++number) {
    // One in every four is lost, at a place that cannot be guessed.
    if (number % 4 == 0) lost_number = number + random.below(4);
    const bool wants_win = number != lost_number;
    for (int tries = 0; tries < all_tries; ++tries) {
      const Position position = variation_of(model, random, solver, budget);
      if (position.count_moves(2) < 2 || used.contains(position.text())) continue;
      const Character character = character_of(position, solver, budget);
      if (tries < picky_tries && (character.won != wants_win || !character.has_mistakes)) continue;
      used.insert(position.text());
      exercises.push_back(position);
      break;
    }
  }
  return exercises;
}

}  // namespace nimlab
