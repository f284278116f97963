// The positions of a claim whose sizes grow with its unknowns, and the periods that the solver proves for
// them.
#pragma once

#include <span>

#include "study/proof/regularity.hpp"

namespace nimlab::study {

/// `slots` are the values of a position's slots, of which some change. Each function throws OutOfScope.
class GamePeriods {
 public:
  /// Adds what keeps the winner and the nimber steady.
  void keep_steady(const Expression& position, std::span<const Symbol> slots, Regularity& regularity);
  static Affine vertices(const Expression& position, std::span<const Symbol> slots);

 private:
  Solver solver_;
};

}  // namespace nimlab::study
