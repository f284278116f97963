#pragma once

#include <memory>

#include "rules/scoring.hpp"

namespace nimlab {

/// One player picks uniformly among the legal moves. Each other player maximises their own chance of winning,
/// then the chances of the rest in their alliance order.
std::unique_ptr<Scoring> make_chance_scoring(std::shared_ptr<const Rules> rules, Memory& memory);

}  // namespace nimlab
