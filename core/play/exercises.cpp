#include "play/exercises.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "games/arena.hpp"
#include "games/read_position.hpp"
#include "solve/analysis.hpp"

namespace nimlab {
namespace {

GamePtr term_of(const Game& model, const std::string& arguments) {
  return read_position(std::string(model.keyword()) + "(" + arguments + ")").terms()[0];
}

GamePtr other_piles(const Game& model, Board board, Random& random) {
  // Enough to vary, and few enough to count on paper.
  constexpr Count largest_drawn = 40;
  constexpr std::size_t most_piles = 8;
  board.piles.resize(std::clamp<std::size_t>(board.piles.size(), 1, most_piles));
  const Count usual = std::ranges::max(board.piles);
  const Count largest = std::min(usual + (board.piles.size() == 1 ? 8 : 2), largest_drawn);
  for (Count& pile : board.piles) pile = random.between(1, largest);
  std::string settings;
  for (const auto& [name, value] : board.settings) {
    settings.append(name == "set" || name == "code" ? "" : name + "=").append(value).append(",");
  }
  try {
    return term_of(model, settings + joined_numbers(board.piles));
  } catch (const InputError&) {
    // Chomp's rows must not grow.
    std::ranges::sort(board.piles, std::greater{});
    return term_of(model, settings + joined_numbers(board.piles));
  }
}

GamePtr other_graph(const Game& model, const Board& board, Random& random) {
  const std::size_t vertices = std::clamp<std::size_t>(board.vertices.size(), 5, 12);
  const auto recipe = [&] {
    return "(" + std::to_string(vertices) + "," + decimal_text(2.8 / static_cast<double>(vertices), 2) +
           ", seed=" + std::to_string(random.below(1'000'000'000)) + ")";
  };
  while (!board.arena->given.directed) {
    GamePtr game = term_of(model, "gnp" + recipe());
    if (game->board().vertices.size() == vertices && game->parts().size() == 1) return game;
  }
  std::string tokens = " @ 0";
  for (std::size_t i = 1; i < std::min<std::size_t>(board.tokens.size(), 3); ++i)
    tokens += "," + std::to_string(random.below(vertices / 2));
  return term_of(model, (model.can_loop() ? "oriented" : "dag") + recipe() + tokens);
}

GamePtr later_state(GamePtr game, Random& random) {
  for (std::uint64_t moves = random.below(4); moves > 0 && !game->is_over(); --moves)
    game = game->after(game->random_move(random));
  return game;
}

Position variation_of(const Position& model, Random& random) {
  std::vector<GamePtr> terms;
  for (const GamePtr& term : model.terms()) {
    const Board board = term->board();
    if (!board.arena) {
      terms.push_back(other_piles(*term, board, random));
    } else if (board.settings.empty() && model.rules().model != Model::payoffs) {
      terms.push_back(other_graph(*term, board, random));
    } else {
      // The settings or the rules speak of this very graph.
      terms.push_back(later_state(term, random));
    }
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
  if (!analysis.verdict().known()) throw OutOfBudget(analysis.verdict().reason);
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
      const Position position = variation_of(model, random);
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
