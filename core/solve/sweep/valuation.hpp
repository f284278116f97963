// What a table says of each subset.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace nimlab::sweep {

/// Play in which each mover picks the result they like best. A subset keeps its isolated vertices, so every
/// move removes exactly one, and a subset's size tells how many moves were played. Both members are indexed
/// by that number, from 0 to at least the number of vertices. Results count from 0, and there are at least
/// two.
struct Preferences {
  /// The result when no move is left.
  std::vector<std::uint8_t> ending;
  /// Every result, the mover's favourite first.
  std::vector<std::vector<std::uint8_t>> ranking;

  [[nodiscard]] unsigned results() const { return static_cast<unsigned>(ranking.front().size()); }
  /// The ranking of whoever moved last. Before the first move any ranking will do.
  [[nodiscard]] const std::vector<std::uint8_t>& ranking_before(unsigned played) const {
    return ranking[played > 0 ? played - 1 : 0];
  }
  /// A choice is the rank of the best result within the mover's reach, or `results()` when there is no move.
  /// This is the rank of its result for whoever moved last.
  [[nodiscard]] unsigned rank_before(unsigned played, unsigned choice) const {
    const auto& before = ranking_before(played);
    const std::uint8_t result = choice < results() ? ranking[played][choice] : ending[played];
    return static_cast<unsigned>(std::ranges::find(before, result) - before.begin());
  }
  friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct Valuation {
  enum class Kind : std::uint8_t {
    /// Plane k marks the subsets of nimber k, so plane 0 is the P-positions. One pass for each plane.
    nimbers,
    /// The one plane marks the P-positions of misère play.
    misere,
    /// Plane k marks where the previous mover gets one of their k + 1 favourite results. One pass for all.
    preferences,
  };
  Kind kind = Kind::nimbers;
  Preferences preferences{};

  [[nodiscard]] unsigned planes_in_a_pass() const {
    return kind == Kind::preferences ? preferences.results() - 1 : 1;
  }
  friend bool operator==(const Valuation&, const Valuation&) = default;
};

}  // namespace nimlab::sweep
