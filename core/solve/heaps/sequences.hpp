// The way in to heap sequences: values, preperiod and period, proved or only observed.
#pragma once

#include <memory>

#include "games/graph_game.hpp"
#include "games/heap_game.hpp"
#include "solve/heaps/heap_sequence.hpp"

namespace nimlab {

/// The nimbers of single piles in an octal game, a subtraction game or Grundy's game; null for other rules.
std::unique_ptr<HeapSequence> make_heap_sequence(const HeapRule& rule, Memory& memory);

/// The nimbers of the paths of 0, 1, 2, ... vertices.
std::unique_ptr<HeapSequence> make_path_sequence(GraphGame::Play play, Memory& memory);

}  // namespace nimlab
