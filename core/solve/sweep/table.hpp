// The subset sweep: the value of Grim on every induced subgraph of one graph, a few bits each.
// Isolated vertices can stay in a subset: they are never a legal move, so they don't change its value.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "base/tables/pages.hpp"
#include "solve/sweep/layout.hpp"
#include "solve/sweep/pass.hpp"
#include "solve/sweep/valuation.hpp"

namespace nimlab::sweep {

/// Choices that change the speed and never the answers.
struct Tuning {
  Width width = widest();
  unsigned block_vertices = 20;
};

/// Planes are computed when a question first needs them. A question may throw OutOfMemory, or OutOfTime,
/// after which asking again goes on from there. Subsets are in the numbering of `neighbours`.
class SubsetTable {
 public:
  /// For at most `most_vertices` vertices.
  SubsetTable(std::span<const Subset> neighbours, Valuation valuation, Memory& memory,
              const Tuning& tuning = {});

  /// Whether the player to move loses; for nimbers or misère play.
  bool is_p_position(Subset subset, Budget& budget);
  /// The result of best play; for preferences.
  unsigned result(Subset subset, Budget& budget);
  /// Whether those two need no pass, whatever the subset.
  [[nodiscard]] bool knows_outcomes() const { return complete_ > 0 && merged_ == 0; }

  /// Memory for two planes is enough: when no other fits, those so far are merged into one.
  unsigned nimber(Subset subset, Budget& budget);
  /// The nimber, if it needs no pass.
  [[nodiscard]] std::optional<unsigned> known_nimber(Subset subset) const;
  /// Whether merging has hidden a nimber, so that the passes would have to start again.
  [[nodiscard]] bool has_merged(Subset subset) const;

  [[nodiscard]] const Valuation& valuation() const { return valuation_; }
  [[nodiscard]] std::uint64_t bytes_held() const { return lease_.bytes(); }
  /// The memory that the next pass takes, beyond what is held.
  [[nodiscard]] double bytes_wanted() const;
  /// Whether the next pass would fit if no other table held memory.
  [[nodiscard]] bool may_fit() const;
  /// Gives back the planes. The answers that they were computed for are remembered, so that tables which do
  /// not fit together cannot take turns for ever.
  void release();

 private:
  struct Answer {
    Subset subset;
    bool is_nimber;
    unsigned value;
  };

  [[nodiscard]] std::optional<unsigned> remembered(Subset subset, bool is_nimber) const;
  /// The first plane of the first pass that marks a subset, or else their number.
  unsigned rank(Subset subset, Budget& budget);
  /// The first complete plane that marks a renumbered subset, or else their number.
  [[nodiscard]] unsigned first_marking(Subset subset) const;
  [[nodiscard]] double plane_bytes() const;
  void add_planes();
  void complete_a_pass(Budget& budget);
  /// Remembers the nimbers so far of a subset and its options.
  void remember_around(Subset subset);
  void merge_planes();

  Valuation valuation_;
  Memory* memory_;
  Lease lease_;
  Layout layout_;
  std::vector<std::uint32_t> slots_;
  std::uint32_t slot_count_ = 0;
  std::vector<Pages> planes_;
  unsigned complete_ = 0;
  /// Plane 0 marks all nimbers up to this one, and plane k the nimber k above it.
  unsigned merged_ = 0;
  std::optional<Pass> pass_;
  std::vector<Answer> answers_;
};

}  // namespace nimlab::sweep
