// Numbers in binary, one under the other: the piles of Nim, or the nimbers of a sum.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explain/evidence.hpp"
#include "game/families/column_sums.hpp"

namespace nimlab {

struct Columns {
  enum class Reading : std::uint8_t {
    nim,
    misere,
    ranked,      ///< Three or more players, with the columns summed modulo their number.
    singles,     ///< The same in misère play, when there are fewer large piles than players.
    terms,       ///< The rest are sums: of the terms as written,
    components,  ///< of the components of one graph,
    heaps,       ///< or of the heaps of one game.
  };

  struct Row {
    std::size_t term = 0;
    /// Which pile or part of the term this is.
    std::size_t part = 0;
    /// Nothing for a game that cancels with its copy, so that its nimber is not needed.
    std::optional<Nimber> value;
    /// A summand in notation, cut short if long.
    std::string text;
    std::vector<Vertex> vertices;
  };

  /// A winning move.
  struct Change {
    std::size_t row = 0;
    Nimber to = 0;
    /// Nothing if the move, which must exist, was not found among those tried.
    std::optional<TermMove> move;
  };

  Reading reading = Reading::nim;
  std::size_t modulus = 2;
  /// The first few rows, and the one that changes.
  std::vector<Row> rows;
  std::size_t omitted_rows = 0;
  /// Of all the rows.
  ColumnSums sums;
  /// How many rows are above 1. Misère Nim departs from normal play when there are fewer than two.
  std::size_t large_rows = 0;
  /// Whether the player before the mover wins.
  bool previous_wins = false;
  std::optional<Change> change;
  /// For three or more players: the fewest moves to a position that its maker wins, if that was within reach;
  /// and such moves. In misère play they may be one short, when the last falls to a player who cannot move.
  std::optional<std::size_t> distance;
  std::vector<Change> descent;

  static constexpr std::size_t most_rows = 10;

  /// Counts one more row, and keeps it if there is room.
  void add(Row row);
  /// The XOR of all the rows.
  [[nodiscard]] Nimber nim_sum() const;
  /// Makes sure that this row, which was added before, is among those kept. Returns its place.
  std::size_t keep(const Row& row);
};

/// For Nim in alternating play, or in rotation under the standard alliance matrix; normal or misère.
std::optional<Columns> nim_columns(const Position& position);

/// For two or more finite games in alternating normal play.
std::optional<Columns> sum_columns(const Position& position, Evidence evidence);

}  // namespace nimlab
