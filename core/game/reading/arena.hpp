#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "game/view.hpp"
#include "graph/families.hpp"
#include "graph/named_graph.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// The graph that a game is played on, as it was given. Its vertices are sorted by name.
struct Arena {
  NamedGraph given;
  /// `wheel(6)` or `"Ch"`; empty for a graph that prints as its edges.
  std::string text;
  const Family* family = nullptr;
  Sizes sizes;
  /// What the game's rules made of a file's graph.
  std::vector<std::string> notes;

  [[nodiscard]] std::vector<Vertex> vertices() const;
  /// The vertex's name as notation.
  [[nodiscard]] std::string vertex_text(Vertex v) const;
  /// The same in a list of so many edges, where a bare name could be taken for a family's.
  [[nodiscard]] std::string listed_text(Vertex v, std::size_t edges) const;
  [[nodiscard]] std::optional<Vertex> find(const Node& name) const;
  /// Throws InputError at the node if there is no such vertex.
  [[nodiscard]] Vertex read_vertex(const Node& name) const;
  /// `a-b, b-c, d`: the edges, then the vertices that none of them meets.
  [[nodiscard]] std::string listing(std::span<const Edge> edges, std::span<const Vertex> vertices) const;
  /// The vertices' names as notation, with commas between.
  [[nodiscard]] std::string vertices_text(std::span<const Vertex> vertices) const;
  /// The bare names, as briefly as can be.
  [[nodiscard]] std::string names_text(std::span<const Vertex> vertices) const;

  /// With these edges, and with all but `in_play` removed. Those are in increasing order.
  [[nodiscard]] GraphView view(std::vector<Edge> edges, std::span<const Vertex> in_play) const;
};

/// GRAPH as an edit of a graph leaves it. Throws InputError for an edit of anything else.
std::string edited_graph(const Edit& edit, Material material);
/// `GRAPH @ v, ...`. If the edit marks no vertex, the first is marked, as the game would be over without one.
std::string edited_marked_graph(const Edit& edit, Material material);

/// Reads GRAPH: a family, edges or arcs, graph6, or `G` for `file_graph`. `span` is the term's. For a game on
/// arcs each edge becomes two; for any other, arcs are refused. Only a multigraph or a multidigraph keeps
/// what is repeated, and a game on edges refuses loops.
std::shared_ptr<const Arena> read_arena(std::span<const Node> nodes, Span span, Material material,
                                        const NamedGraph* file_graph);

std::shared_ptr<const Arena> family_arena(const Family& family, const Sizes& sizes, Span span);

bool is_random_family(std::string_view word);
/// A small, sparse graph from one of the notation's random families, such as "gnp" or "dag". It has about
/// `like` vertices.
std::shared_ptr<const Arena> random_arena(std::string_view family, std::size_t like, Material material,
                                          Random& random);

/// `P_5` is the family P with the size 5. Null if there is no such family.
std::pair<const Family*, std::string> split_family_word(const std::string& word);
/// `petersen`, `K_3,3` and `path 5` are families, not lists of isolated vertices.
bool is_bare_family(std::span<const Node> nodes);
/// Whether a word names a graph by itself or with its size attached, as `petersen` and `P_5` do.
bool is_family_word(const std::string& word);

}  // namespace nimlab
