#include "game/families/walking_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace nimlab {

WalkingGame::Ways::Ways(std::shared_ptr<const Arena> walked, std::string_view keyword)
    : arena(std::move(walked)), exits(arena->given.size) {
  std::string text = std::string(keyword) + (arena->given.directed ? '>' : '-');
  std::uint32_t edge = 0;
  for (const auto [from, to] : arena->given.edges) {
    exits[from].push_back({edge, to});
    if (!arena->given.directed && from != to) exits[to].push_back({edge, from});
    append_number(text, from);
    append_number(text, to);
    ++edge;
  }
  context = std::make_shared<const std::string>(std::move(text));
}

std::vector<WalkingGame::Exit> WalkingGame::open_exits(Vertex from) const {
  std::vector<Exit> open;
  if (from < ways_->exits.size())
    std::ranges::copy_if(ways_->exits[from], std::back_inserter(open),
                         [&](Exit exit) { return is_open(exit); });
  return open;
}

std::vector<std::uint32_t> WalkingGame::edges_within_reach() const {
  std::vector<std::uint32_t> edges;
  std::vector<bool> reached(arena().given.size + 1);
  reached[token_] = true;
  for (std::vector waiting{token_}; !waiting.empty();) {
    const Vertex from = waiting.back();
    waiting.pop_back();
    for (const auto [edge, to] : open_exits(from)) {
      edges.push_back(edge);
      if (!reached[to]) waiting.push_back(to);
      reached[to] = true;
    }
  }
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  return edges;
}

std::size_t WalkingGame::rank_of(const Move& move) const {
  return static_cast<std::size_t>(std::ranges::count_if(ways_->exits[token_], [&](Exit exit) {
    return exit.to == move[1] && exit.edge <= move[0] && is_open(exit);
  }));
}

std::string WalkingGame::move_text(const Move& move) const {
  const std::size_t rank = rank_of(move);
  return arena().vertex_text(token_) + ">" + arena().vertex_text(static_cast<Vertex>(move[1])) +
         (rank > 1 ? "#" + std::to_string(rank) : "");
}

std::string WalkingGame::move_words(const Move& move) const {
  const std::size_t rank = rank_of(move);
  return "Go from " + arena().given.name(token_) + " to " + arena().given.name(static_cast<Vertex>(move[1])) +
         (rank > 1 ? " by edge " + std::to_string(rank) : "");
}

std::optional<WalkingGame::Exit> WalkingGame::read_exit(std::string_view text) const {
  std::string wanted(trimmed(text));
  if (wanted.find('\'') == std::string::npos) std::erase(wanted, ' ');
  for (const Exit exit : open_exits(token_)) {
    if (wanted.find(arena().vertex_text(exit.to)) != std::string::npos &&
        WalkingGame::move_text({exit.edge, exit.to}) == wanted)
      return exit;
  }
  return std::nullopt;
}

Target WalkingGame::target(const Move& move) const {
  return {.vertices = {token_, static_cast<Vertex>(move[1])}, .edge = static_cast<std::size_t>(move[0])};
}

View WalkingGame::walking_view(std::span<const Vertex> in_play) const {
  View view{.graph = arena().view(arena().given.edges, in_play)};
  view.graph->mark = VertexMark::walker;
  if (token_ < arena().given.size) view.graph->marked = {token_};
  return view;
}

std::string WalkingGame::edited_walk(Edit edit, Material material) {
  if (edit.drawing && !edit.drawing->marked.empty()) edit.drawing->marked = {edit.drawing->marked.back()};
  return edited_marked_graph(edit, material);
}

Vertex read_walker(const Node& call, const Node* section, const Arena& arena) {
  // An editor starts from an empty graph, and a pattern for many graphs is first tried on one.
  if (section != nullptr && section->children.empty() && arena.given.size == 0) return 0;
  if (section == nullptr || section->children.size() != 1)
    throw InputError("say where the one token starts, as in " + call.text + "(a-b, b-c @ a)",
                     section == nullptr ? call.span : section->span);
  return arena.read_vertex(section->children[0]);
}

}  // namespace nimlab
