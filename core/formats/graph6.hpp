// McKay's one-line graph codes: graph6, sparse6 and digraph6.
#pragma once

#include <string>
#include <string_view>

#include "graph/named_graph.hpp"

namespace nimlab {

/// Reads any of the three codes, told apart by the first character, after an optional `>>header<<`.
/// Loops and repeated edges are returned as written. Throws InputError with a span into `line`.
NamedGraph read_graph6(std::string_view line);

std::string write_graph6(const Graph& graph);
std::string write_sparse6(const Graph& graph);
/// An undirected edge becomes an arc each way.
std::string write_digraph6(const NamedGraph& graph);

}  // namespace nimlab
