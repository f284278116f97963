// Each format is two functions: how well a text fits it, and how to read it.
#pragma once

#include <functional>

#include "formats/builder.hpp"
#include "formats/cursor.hpp"
#include "formats/table.hpp"

namespace nimlab::formats {

enum class Fit : std::uint8_t {
  no,
  possible,   ///< offered as another reading
  plausible,  ///< puts any better fit but a certain one in doubt
  likely,
  certain,  ///< chosen without a word about the others
};

/// A text, split in the ways that several formats share.
struct Source {
  std::string_view text;
  Literal literal;
  /// The lines of data, if there is no literal.
  Cells lines;
  /// The text's rows, or those of the literal if it is a list of lists.
  TextTable table;
};

using Fitter = Fit(const Source& source);
using Reader = void(const Source& source, GraphBuilder& builder);

// These formats announce themselves, and look at `text` alone.
Fitter graph6_fit, graphml_fit, dot_fit, gml_fit, dimacs_fit, graph6_column_fit;
Reader read_graph6_lines, read_graphml, read_dot, read_gml, read_dimacs, read_graph6_column;

// These take a literal.
Fitter node_link_fit, expression_fit;
Reader read_node_link, read_expression;

// These are told apart by the shape of the rows.
Fitter matrix_fit, contest_fit, adjacency_fit, neighbours_fit, pairs_fit, lgl_fit;
Reader read_matrix, read_contest, read_adjacency, read_neighbours, read_pairs, read_lgl;
Fitter edges_fit, headed_edges_fit, bare_edges_fit;
Reader read_edges, read_headed_edges, read_bare_edges;

/// Adds the graph of a graph6 code that lies in `text`.
void add_code(std::string_view text, std::string_view code, GraphBuilder& builder);

/// These throw for formats that are not read: the first for those that say what they are, the second for
/// those that can also be an edge list.
void refuse_other_formats(std::string_view text);
void refuse_lookalikes(const Source& source);

/// Takes totals off a table and brings a matrix's labels to the front, or throws Doubt.
void settle_margins(TextTable& table, std::string_view format, const Assumptions& assumed);

/// The first line in lower case, if it is Matrix Market's.
std::string matrix_market_banner(std::string_view text);

/// nauty's showg puts "Graph 1, order 4." above each graph.
inline bool is_showg_title(std::string_view line) {
  return line.starts_with("Graph ") && line.find(", order ") != nowhere;
}

/// Whether the first row is one number, that of the other rows.
inline bool counts_rows(const TextTable& table) {
  return table.width(0) == 1 && table.whole(0, 0) == table.size() - 1;
}

/// Whether the cells from `top` down and from `left` on list each edge once from each end.
bool lists_are_symmetric(const TextTable& table, std::size_t top, std::size_t left,
                         const std::function<std::uint64_t(std::size_t row)>& vertex_of);

/// The vertex of a name that people typed, unless it is odd and to be left out.
std::optional<Vertex> typed_vertex(std::string_view text, std::string_view name, GraphBuilder& builder);

}  // namespace nimlab::formats
