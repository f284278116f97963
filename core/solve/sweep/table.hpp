// The subset sweep: the value of Grim on every induced subgraph of one graph, a few bits each.
// Isolated vertices can stay in a subset: they are never a legal move, so they don't change its value.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "solve/sweep/layout.hpp"
#include "solve/sweep/pass.hpp"
#include "solve/sweep/plane.hpp"
#include "solve/sweep/scoring.hpp"

namespace nimlab::sweep {

/// Choices that change the speed and never the answers.
struct Tuning {
  Width width = widest();
  unsigned block_vertices = 20;
};

/// Planes are computed when a question first needs them. A question may throw OutOfMemory, or OutOfTime,
/// after which asking again goes on from there. Subsets are in the numbering of `neighbours`.
class Table {
 public:
  /// For at most `most_vertices` vertices.
  Table(std::span<const Subset> neighbours, Scoring scoring, Memory& memory, const Tuning& tuning = {});

  /// Whether the player to move loses; for nimbers or misère play.
  bool is_p_position(Subset subset, Budget& budget);
  unsigned nimber(Subset subset, Budget& budget);
  /// The result of best play; for preferences.
  unsigned result(Subset subset, Budget& budget);

  /// The nimber, if the planes so far tell it.
  [[nodiscard]] std::optional<unsigned> known_nimber(Subset subset) const;
  [[nodiscard]] const Scoring& scoring() const { return scoring_; }
  [[nodiscard]] unsigned complete_planes() const { return complete_; }
  /// The memory that the first answer needs.
  [[nodiscard]] double bytes_needed() const;
  [[nodiscard]] std::uint64_t bytes_held() const { return lease_.bytes(); }

 private:
  [[nodiscard]] unsigned planes_in_a_pass() const;
  [[nodiscard]] double plane_bytes() const;
  /// The first complete plane that marks a renumbered subset, or else their number.
  [[nodiscard]] unsigned first_marking(Subset subset) const;
  void add_planes();
  void complete_a_pass(Budget& budget);

  Scoring scoring_;
  Memory* memory_;
  Lease lease_;
  Layout layout_;
  std::vector<std::uint32_t> slots_;
  std::uint32_t slot_count_ = 0;
  std::vector<Plane> planes_;
  unsigned complete_ = 0;
  std::optional<Pass> pass_;
};

}  // namespace nimlab::sweep
