// A list of edges takes any word for a vertex, so `K_5 - e` and `Petersen graph` would pass for small graphs.
#pragma once

#include <span>
#include <string>

#include "syntax/rewording.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// Throws InputError if these items of GRAPH may not be meant as vertices and edges. With `spellings` it
/// notes there how each reading is written instead.
void ask_about_items(std::span<const Node> items, Spellings* spellings = nullptr);

/// Whether a word is all that it takes to name a graph, as `petersen` and `K_5` are and `K` is not.
bool names_whole_graph(const std::string& word);

}  // namespace nimlab
