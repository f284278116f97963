#pragma once

#include <string>

#include "language/rule.hpp"

namespace nimlab {

/// What a move is, for a reader who knows no code: "Take k counters, where k is prime." Of a rule that is not
/// plain it says only that.
std::string rule_sentence(const language::Rule& rule);

}  // namespace nimlab
