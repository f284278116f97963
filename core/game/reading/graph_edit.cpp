// From an edit of a graph to GRAPH in the notation.
#include <algorithm>

#include "base/text.hpp"
#include "game/game.hpp"
#include "game/reading/arena.hpp"
#include "syntax/parser.hpp"

namespace nimlab {
namespace {

Arena arena_of(const Drawing& drawing, Material material) {
  const auto size = static_cast<Vertex>(drawing.names.size());
  const auto is_stray = [&](Vertex v) { return v >= size; };
  if (std::ranges::any_of(drawing.marked, is_stray) ||
      std::ranges::any_of(drawing.edges, [&](Edge edge) { return is_stray(edge.from) || is_stray(edge.to); }))
    throw InputError("the drawing names a vertex that it does not have");
  return {.given = {size, drawing.edges, drawing.names, has_arcs(material)}};
}

}  // namespace

std::string edited_graph(const Edit& edit, Material material) {
  if (edit.drawing) {
    const Arena arena = arena_of(*edit.drawing, material);
    return arena.listing(arena.given.edges, arena.vertices());
  }
  if (edit.graph) return *edit.graph;
  if (!edit.family) refuse_edit();
  std::vector<std::string> sizes;
  for (const double size : edit.family->sizes) sizes.push_back(decimal_text(size, 6));
  return edit.family->name + (sizes.empty() ? "" : "(" + joined(sizes, ",") + ")");
}

std::string edited_marked_graph(const Edit& edit, Material material) {
  const std::string graph = edited_graph(edit, material);
  const Arena arena = edit.drawing ? arena_of(*edit.drawing, material)
                                   : *read_arena(parse_values(graph), {}, material, nullptr);
  std::vector<Vertex> marked = edit.drawing ? edit.drawing->marked : std::vector<Vertex>{};
  // A file's first arc is likelier to leave the start than the vertex with the first name is.
  const bool from_file = edit.graph && arena.text.empty() && !arena.given.edges.empty();
  if (marked.empty() && arena.given.size > 0) marked.push_back(from_file ? arena.given.edges[0].from : 0);
  return graph + " @ " + arena.vertices_text(marked);
}

}  // namespace nimlab
