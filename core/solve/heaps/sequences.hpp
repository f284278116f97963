// The way in to heap sequences: values, preperiod and period, proved or only observed.
#pragma once

#include <memory>

#include "game/subgraph.hpp"
#include "solve/heaps/heap_sequence.hpp"

namespace nimlab {

/// The nimbers of single piles under a rule that takes and breaks, or has a subtraction set; else null.
std::unique_ptr<HeapSequence> make_heap_sequence(const HeapRule& rule, Memory& memory);

/// The nimbers of the paths of 0, 1, 2, ... vertices.
std::unique_ptr<HeapSequence> make_path_sequence(DeletionRule rule, Memory& memory);

}  // namespace nimlab
