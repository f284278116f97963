// The sizes at which the solver changes its way. No verdict may depend on them, only how soon it is found and
// whether. Tests lower them, so that positions small enough for plain search go the ways of large ones.
#pragma once

#include <cstdint>

#include "base/limits.hpp"

namespace nimlab {

/// Any of these may be lowered, down to 0. Where a method's arrays have the same bound, it may not be raised.
struct Thresholds {
  // What is done at cheap effort.
  std::uint64_t cheap_piles = 2048;
  std::uint64_t cheap_twin_moves = 50'000;
  /// Enough for every set of piles that 8 players may lower among 20.
  std::uint64_t cheap_balance_steps = 8'000'000;
  std::uint64_t cheap_rule_steps = 20'000;
  /// A table this small takes a few hundredths of a millisecond.
  std::uint64_t cheap_sweep_vertices = 16;

  // Moves of one position.
  /// Past this only winning moves are listed, and an opponent tries the likeliest first.
  std::uint64_t listed_moves = limits::listed_moves;
  /// Past this look-ahead tries the likeliest first. It also holds no more than this many at a time.
  std::uint64_t crowded_moves = 5000;
  /// From this on plain search declines.
  std::uint64_t searched_moves = 1'000'000;

  // Where looking for symmetry pays.
  /// A move at the centre tells the winner but not the nimber, so for small graphs it would only add time.
  std::uint64_t least_vertices_for_centre = 28;
  std::uint64_t least_vertices_for_orbits = 20;
  /// In misère play a smaller graph is swept at once.
  std::uint64_t least_vertices_for_trial = 28;
  /// Nor does it pay to look for a cut in a smaller one.
  std::uint64_t least_vertices_for_cut = 27;
  /// Smaller parts are solved sooner than compared.
  std::uint64_t least_vertices_compared = 16;
  std::uint64_t most_vertices_compared = 256;

  // How the pair search holds a graph.
  /// A smaller graph is better known by its shape, which serves other graphs too.
  std::uint64_t least_vertices_for_tiles = 20;
  std::uint64_t least_vertices_for_dense = 40;
  /// A piece of a dense graph is searched by itself, up to this size. It may not be raised.
  std::uint64_t dense_end_vertices = 40;
  std::uint64_t least_vertices_for_threads = 30;

  /// A game of linear moves may be proved for all sizes, if searching it would take about this much.
  std::uint64_t search_work_for_pattern = 100'000'000;
  /// The work that the other methods get before that is tried.
  std::uint64_t head_start_of_searches = 300'000;

  // The most that a method takes on.
  std::uint64_t tree_vertices = 256;
  std::uint64_t pair_search_vertices = 256;
  /// Past this the pair search holds a set of vertices in several words.
  std::uint64_t one_word_vertices = 64;
  /// Of a line of play. Past this the search starts afresh from its end, and comes back later.
  std::uint64_t held_moves = 16'384;
  /// Of a game that never ends, in the search for a verdict that is near.
  std::uint64_t deepening_work = 2'000'000;
  /// Past this packed states are hashed.
  std::uint64_t packed_cells = std::uint64_t{1} << 30U;
  /// Of all the followers of a term that a product numbers.
  std::uint64_t numbered_moves = 1'000'000;
  /// A part of a misère sum gets its canonical form if it has no more vertices, or moves, than this.
  std::uint64_t formed_part_size = 12;
  /// Of a guess at a misère quotient.
  std::uint64_t quotient_order = 4096;
  /// Of the table that proves the period of complete multipartite graphs.
  std::uint64_t multipartite_positions = 2'000'000;
  std::uint64_t nim_table_counters = 2'000'000;
  std::uint64_t pile_period_sizes = 1'000'000'000;
  /// Beyond this the table would take minutes, and the winner should not wait for it.
  std::uint64_t wythoff_table_work = 1'000'000'000'000;
};

}  // namespace nimlab
