#pragma once

#include <cstdint>
#include <vector>

#include "solve/solver.hpp"

namespace nimlab {

/// Up to `count` different positions like `model`: the same games and rules, and about its size. Most have a
/// winning move that takes finding, and some have none. The same seed gives the same positions everywhere.
/// Throws OutOfBudget if they cannot be solved.
std::vector<Position> exercises_like(const Position& model, std::size_t count, std::uint64_t seed,
                                     Solver& solver, Budget& budget);

}  // namespace nimlab
