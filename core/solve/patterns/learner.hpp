// Guesses a machine from a table. Nothing rests on this: a guess counts only once it is checked.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "automata/automaton.hpp"

namespace nimlab::patterns {

/// The labels of a box of states, with 0 for those that are not covered. The last number runs fastest.
struct LabelBox {
  std::vector<std::size_t> sides;
  std::vector<std::uint8_t> labels;
};

/// Goes through the beginnings of the states of so many digits, the shortest first. One that has the same
/// labels as an earlier one, after every ending that fits, joins it. Nothing if new ones still turn up at the
/// end.
std::optional<automata::Automaton> learnt(const LabelBox& box, automata::Numeration numeration,
                                          std::size_t digits, Budget& budget);

}  // namespace nimlab::patterns
