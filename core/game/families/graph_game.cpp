#include "game/families/graph_game.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "game/families/multipartite.hpp"
#include "graph/components.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {

GamePtr GraphGame::with(Subgraph left) const { return std::make_shared<GraphGame>(naming_, std::move(left)); }

std::string GraphGame::absences_text() const {
  // A vertex that was never in play goes without saying.
  const bool sheds_isolated = left_.rule().pick == DeletionRule::Pick::joined_vertex;
  std::string text;
  auto present = left_.vertices().begin();
  for (Vertex v = 0; v < left_.whole_graph().size(); ++v) {
    if (present != left_.vertices().end() && *present == v) {
      ++present;
    } else if (!(sheds_isolated && left_.whole_graph().degree(v) == 0)) {
      text += (text.empty() ? " without " : ",") + arena().vertex_text(v);
    }
  }
  return text;
}

std::string GraphGame::text() const {
  const std::string head = std::string(keyword()) + "(";
  const std::string absences = absences_text();
  if (!arena().text.empty()) {
    return left_.vertices().empty() && !absences.empty() ? head + ")" : head + arena().text + absences + ")";
  }
  std::vector<Edge> edges = left_.graph().edges();
  for (Edge& edge : edges) edge = {left_.vertices()[edge.from], left_.vertices()[edge.to]};
  // Until play starts, a vertex that never counted is still shown, so that an editor can join it up.
  return head + arena().listing(edges, absences.empty() ? arena().vertices() : left_.vertices()) + ")";
}

View GraphGame::view() const {
  return {.graph = arena().view(left_.whole_graph().edges(), left_.vertices())};
}

std::string GraphGame::move_words(const Move& move) const {
  const std::string first = arena().given.name(static_cast<Vertex>(move[0]));
  if (move.size() == 1) return "Take vertex " + first;
  return "Take the edge " + first + " to " + arena().given.name(static_cast<Vertex>(move[1]));
}

Target GraphGame::target(const Move& move) const {
  Target target{.removes = left_.deleted_by(move)};
  for (const Count v : move) target.vertices.push_back(static_cast<Vertex>(v));
  return target;
}

std::string GraphGame::edited(const Edit& edit) const {
  return std::string(keyword()) + "(" + edited_graph(edit, Material::edges) + ")";
}

std::string GraphGame::move_text(const Move& move) const {
  std::string text;
  for (const Count v : move) text += (text.empty() ? "" : "-") + arena().vertex_text(static_cast<Vertex>(v));
  return text;
}

std::optional<Move> GraphGame::read_move(std::string_view text) const {
  const std::vector<Node> values = parse_values(text);
  if (values.size() != 1) return std::nullopt;
  Move move;
  for (const Node& name : values[0].kind == Node::Kind::edges ? values[0].children : values) {
    const auto vertex = arena().find(name);
    if (!vertex || !left_.holds(*vertex)) return std::nullopt;
    move.push_back(*vertex);
  }
  std::ranges::sort(move);
  return left_.is_legal(move) ? std::optional(move) : std::nullopt;
}

void GraphGame::append_key(std::string& key) const {
  // Seven vertices to a byte for small graphs, whose keys then need no allocation; else the gaps.
  constexpr Vertex small = 63;
  if (left_.whole_graph().size() <= small) {
    std::uint64_t mask = 0;
    for (const Vertex v : left_.vertices()) mask |= std::uint64_t{1} << v;
    append_number(key, mask);
    return;
  }
  append_number(key, left_.vertices().size());
  Vertex previous = 0;
  for (const Vertex v : left_.vertices()) append_number(key, v - std::exchange(previous, v));
}

bool GraphGame::for_each_part(Visitor<GamePtr> visit) const {
  std::vector<std::vector<Vertex>> pieces = components(left_.graph());
  if (pieces.size() == 1) return visit(shared_from_this());
  for (std::vector<Vertex>& piece : pieces) {
    for (Vertex& v : piece) v = left_.vertices()[v];
    if (!visit(with(left_.on(std::move(piece))))) return false;
  }
  return true;
}

GamePtr GraphGame::random_instance(Random& random) const {
  for (;;) {
    auto naming = std::make_shared<const Naming>(
        Naming{keyword(), naming_->rules, random_arena("gnp", bulk(), Material::edges, random)});
    Subgraph start = starting_subgraph(left_.rule(), *naming->arena, nullptr);
    if (components(start.whole_graph()).size() == 1)
      return std::make_shared<GraphGame>(std::move(naming), std::move(start));
  }
}

Subgraph starting_subgraph(DeletionRule rule, const Arena& arena, const Node* without) {
  std::vector<Vertex> vertices = arena.vertices();
  if (without != nullptr) {
    std::vector<bool> absent(vertices.size());
    for (const Node& name : without->children) absent[arena.read_vertex(name)] = true;
    std::erase_if(vertices, [&](Vertex v) -> bool { return absent[v]; });
  }
  auto ground = std::make_shared<const Subgraph::Ground>(rule, Graph(arena.given.size, arena.given.edges));
  return Subgraph(std::move(ground), std::move(vertices)).in_play();
}

GamePtr read_graph_game(std::string_view keyword, std::string_view words, DeletionRule rule,
                        const Term& term) {
  const Arguments arguments(term.call, {"without"});
  if (rule.takes_one_joined_vertex() && arguments.section("without") == nullptr) {
    if (GamePtr unbuilt = unbuilt_multipartite({keyword, words, nullptr}, arguments.plain())) return unbuilt;
  }
  const auto arena = read_arena(arguments.plain(), term.call.span, Material::edges, term.file_graph);
  return std::make_shared<GraphGame>(
      std::make_shared<const GraphGame::Naming>(GraphGame::Naming{keyword, words, arena}),
      starting_subgraph(rule, *arena, arguments.section("without")));
}

}  // namespace nimlab
