#include "batch/graph_pattern.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/reading/position_parser.hpp"
#include "game/reading/read_position.hpp"
#include "graph/operations.hpp"
#include "syntax/code.hpp"

namespace nimlab {
namespace {

/// As the start of a rule, or within an operation on graphs.
bool uses_file_graph(const Node& node) {
  if (node.kind == Node::Kind::code) {
    const std::string start = node.text.substr(std::min(find_in_code(node.text, 0, "@"), node.text.size()));
    return trimmed(std::string_view(start).substr(start.empty() ? 0 : 1)) == "G";
  }
  if (node.kind == Node::Kind::call && find_graph_operation(node.text) != nullptr)
    return std::ranges::any_of(node.children, uses_file_graph);
  return node.kind == Node::Kind::word && lower(node.text) == "g";
}

bool has_file_graph(const Node& term) {
  if (term.text == code_keyword) return !term.children.empty() && uses_file_graph(term.children.back());
  const auto is_plain = [](const Node& node) {
    return node.kind != Node::Kind::section && node.kind != Node::Kind::setting;
  };
  const auto graph = std::ranges::find_if(term.children, is_plain);
  return std::ranges::count_if(term.children, is_plain) == 1 && uses_file_graph(*graph);
}

}  // namespace

GraphPattern::GraphPattern(const std::string& text) : tree_(PositionParser::read(text)) {
  if (std::ranges::none_of(tree_.terms, has_file_graph)) {
    throw InputError("write G where each graph of the file goes, as in grim(G)",
                     {.begin = 0, .end = text.size()});
  }

  // Whatever names no vertex is tried once on a stand-in, rather than refused for each of a million graphs.
  PositionTree bare = tree_;
  bool names_vertices = std::ranges::any_of(bare.rules, names_places);
  if (names_vertices) bare.rules.clear();
  for (Node& term : bare.terms) {
    if (!has_file_graph(term)) continue;
    if (const GameKind* kind = Catalogue::built_in().find(term.text))
      takes_.add(kind->material == Material::numbers ? Material::edges : kind->material);
    for (Node& part : term.children) {
      if (part.kind == Node::Kind::section && !std::exchange(part.children, {}).empty())
        names_vertices = true;
    }
  }
  const NamedGraph stand_in;
  Position tried = read_position(bare, &stand_in);
  if (!names_vertices) sample_ = std::move(tried);
}

Position GraphPattern::with(const NamedGraph& graph) const { return read_position(tree_, &graph); }

}  // namespace nimlab
