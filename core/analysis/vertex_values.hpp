#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solve/solver.hpp"

namespace nimlab {

struct ValueAtVertex {
  std::string name;
  Verdict verdict;
  NimberAnswer nimber;
};

/// For a game of tokens: the value of one token on each vertex, under the position's rules. Throws InputError
/// for any other position.
std::vector<ValueAtVertex> vertex_values(Solver& solver, const Position& position, Budget& budget);

}  // namespace nimlab
