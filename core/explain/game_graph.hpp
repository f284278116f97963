// Every follower of a small position, equal ones merged, each labelled from its options.
#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "explain/evidence.hpp"
#include "game/position.hpp"
#include "rules/verdict.hpp"

namespace nimlab {

struct GameNode {
  struct Option {
    std::size_t node = 0;
    /// How many legal moves lead there.
    std::size_t moves = 0;
    TermMove first;
  };

  /// The first that was met of the positions merged here. Where play alternates, the others may have the
  /// other player to move.
  Position position;
  /// The moves by which it was met, in notation.
  std::vector<std::string> line;
  std::vector<Option> options;
  Verdict verdict;
  std::optional<Nimber> nimber;
  /// The node that the mover goes to. Nothing at an ending, and for a random mover.
  std::optional<std::size_t> choice;
  /// How many legal moves are as good as that one.
  std::size_t best_moves = 0;
  /// Under an alliance matrix: where the winner stands in the mover's row, from 0.
  int preference = 0;
};

inline constexpr std::size_t most_game_nodes = 60;
inline constexpr std::size_t most_game_arcs = 320;

/// From the bottom up: every node comes after its options, and the position itself is last. Nothing if play
/// can loop, or the graph is too large to draw.
std::optional<std::vector<GameNode>> game_graph(const Position& position, Evidence evidence, Memory& memory);

}  // namespace nimlab
