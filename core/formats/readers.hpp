// Each format is two functions: how well a text fits it, and how to read it.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/builder.hpp"
#include "formats/literal.hpp"
#include "formats/table.hpp"

namespace nimlab::formats {

enum class Fit : std::uint8_t {
  no,
  possible,   ///< offered as another reading
  plausible,  ///< worth a warning when another reading is chosen
  likely,
  certain,  ///< chosen without a word about the others
};

/// A text, split in the ways that several formats share.
struct Source {
  std::string_view text;
  /// Empty unless the text opens with a bracket or a constructor.
  Literal literal;
  /// The text's rows, or those of the literal if it is a list of lists.
  Table table;
};

// These formats announce themselves, and look at `text` alone.
Fit graph6_fit(const Source& source);
void read_graph6_lines(const Source& source, GraphBuilder& builder);
Fit graphml_fit(const Source& source);
void read_graphml(const Source& source, GraphBuilder& builder);
Fit dot_fit(const Source& source);
void read_dot(const Source& source, GraphBuilder& builder);
Fit gml_fit(const Source& source);
void read_gml(const Source& source, GraphBuilder& builder);
Fit dimacs_fit(const Source& source);
void read_dimacs(const Source& source, GraphBuilder& builder);

// These take a literal.
Fit node_link_fit(const Source& source);
void read_node_link(const Source& source, GraphBuilder& builder);
Fit expression_fit(const Source& source);
void read_expression(const Source& source, GraphBuilder& builder);

// These are told apart by the shape of the rows.
Fit matrix_fit(const Source& source);
void read_matrix(const Source& source, GraphBuilder& builder);
Fit contest_fit(const Source& source);
void read_contest(const Source& source, GraphBuilder& builder);
Fit adjacency_fit(const Source& source);
void read_adjacency(const Source& source, GraphBuilder& builder);
Fit neighbours_fit(const Source& source);
void read_neighbours(const Source& source, GraphBuilder& builder);
Fit pairs_fit(const Source& source);
void read_pairs(const Source& source, GraphBuilder& builder);
Fit edges_fit(const Source& source);
void read_edges(const Source& source, GraphBuilder& builder);
Fit headed_edges_fit(const Source& source);
void read_headed_edges(const Source& source, GraphBuilder& builder);
Fit bare_edges_fit(const Source& source);
void read_bare_edges(const Source& source, GraphBuilder& builder);

}  // namespace nimlab::formats
