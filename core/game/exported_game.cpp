#include "game/exported_game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/file_graph.hpp"
#include "game/rulebook/rulebook.hpp"

namespace nimlab {
namespace {

/// The only game whose labels on edges are part of its state.
constexpr std::string_view weighted_game = "graph-nim";
/// Cram's board is a graph only as this game sees it.
constexpr std::string_view game_on_tiles = "arc-kayles";

bool has_marks(const GameKind& kind) { return kind.material != Material::edges; }

NamedGraph graph_of_view(const GraphView& view, bool whole, bool weighted) {
  constexpr Vertex gone = UINT32_MAX;
  NamedGraph graph{.directed = view.directed};
  std::vector<Vertex> numbers(view.names.size(), gone);
  for (Vertex v = 0; v < view.names.size(); ++v) {
    if (!whole && std::ranges::binary_search(view.removed, v)) continue;
    numbers[v] = graph.size++;
    graph.names.push_back(view.names[v]);
  }
  std::vector<std::string> weights(weighted ? view.edges.size() : 0);
  for (const Caption& label : view.edge_labels) {
    if (weighted) weights[label.at] = label.text;
  }
  for (std::size_t i = 0; i < view.edges.size(); ++i) {
    const Edge edge{numbers[view.edges[i].from], numbers[view.edges[i].to]};
    if (edge.from == gone || edge.to == gone || std::ranges::binary_search(view.cut, i)) continue;
    graph.edges.push_back(edge);
    if (weighted) graph.weights.push_back(std::move(weights[i]));
  }
  for (const Vertex v : view.marked) graph.marked.push_back(numbers[v]);
  graph.marks_ground = view.mark == VertexMark::ground;
  return graph;
}

std::string weighted_listing(const Arena& arena) {
  std::vector<std::string> items;
  std::vector<bool> met(arena.given.size);
  for (const Count weight : weights_of(arena.given)) {
    const auto [from, to] = arena.given.edges[items.size()];
    items.push_back(arena.vertex_text(from) + "-" + arena.vertex_text(to) + "=" + std::to_string(weight));
    met[from] = met[to] = true;
  }
  std::vector<Vertex> lone = arena.vertices();
  std::erase_if(lone, [&](Vertex v) -> bool { return met[v]; });
  if (!lone.empty()) items.push_back(arena.listing({}, lone));
  return joined(items, ", ");
}

std::string term_of_file(const GameKind& kind, const NamedGraph& graph) {
  const Arena arena{.given = graph};
  const std::string listing =
      kind.keyword == weighted_game ? weighted_listing(arena) : arena.listing(graph.edges, arena.vertices());
  return kind.keyword + "(" + listing + (has_marks(kind) ? " @ " + arena.vertices_text(graph.marked) : "") +
         ")";
}

}  // namespace

ExportedGame exported_game(const Game& game, bool whole) {
  const View view = game.view();
  if (!view.graph) throw InputError("this term is not played on a graph");
  // A user's rule may treat a graph otherwise than the sum of its pieces.
  if (game.written() != nullptr && game.written()->states.size() > 1)
    throw InputError("this game is a sum of several graphs, which no graph file holds. Share it as a link");
  ExportedGame exported{graph_of_view(*view.graph, whole, game.keyword() == weighted_game),
                        {"edges", "dot", "graphml"}};
  if (game.written() == nullptr) exported.graph.game = view.grid ? game_on_tiles : game.keyword();
  // These hold nothing but a simple graph, which reads back into a game on the board that takes one.
  if (!view.graph->mark && !view.grid)
    exported.formats.insert(exported.formats.begin(), {"graph6", "sparse6"});
  return exported;
}

const GameKind* game_of_file(const NamedGraph& graph) {
  const GameKind* kind = graph.game.empty() ? nullptr : Catalogue::built_in().find(graph.game);
  return kind != nullptr && kind->material != Material::numbers ? kind : nullptr;
}

std::optional<std::string> position_with_file(const Position* position, const NamedGraph& graph) {
  const GameKind* kind = game_of_file(graph);
  if (kind == nullptr) return std::nullopt;
  if (position == nullptr) return term_of_file(*kind, graph);
  const std::vector<GamePtr>& games = position->terms();
  const auto same = std::ranges::find(games, kind->keyword, &Game::keyword);
  if (same == games.end()) {
    const auto takes_graph = [](const GamePtr& game) {
      return game->material().value_or(Catalogue::built_in().find(game->keyword())->material) !=
             Material::numbers;
    };
    if (!has_marks(*kind) && std::ranges::any_of(games, takes_graph)) return std::nullopt;
    return term_of_file(*kind, graph);
  }
  std::vector<std::string> terms;
  for (auto game = games.begin(); game != games.end(); ++game)
    terms.push_back(game == same ? term_of_file(*kind, graph) : (*game)->text());
  // Owners and payoffs were written for the graph that is gone.
  return position_text(joined(terms, " + "), position->rules().goes_by_places() ? Rules{} : position->rules(),
                       1);
}

}  // namespace nimlab
