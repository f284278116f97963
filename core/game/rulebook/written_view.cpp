#include "game/rulebook/written_view.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/game.hpp"
#include "game/reading/value_text.hpp"
#include "language/rule.hpp"

namespace nimlab {
namespace {

using language::Datum;
using language::GraphValue;
using States = std::span<const Datum>;

bool is_number_state(const Datum& state) { return state.kind == Datum::Kind::number; }

bool is_plain_list(const Datum& state) {
  return state.kind == Datum::Kind::list && std::ranges::all_of(*state.items, is_number_state);
}

bool add_piles(States states, std::vector<Count>& piles) {
  return std::ranges::all_of(states, [&](const Datum& state) {
    if (state.items) return add_piles(*state.items, piles);
    piles.push_back(static_cast<Count>(state.number));
    return is_number_state(state) && state.number >= 0;
  });
}

/// All their numbers, in order, unless they hold a graph or a negative number.
std::optional<std::vector<Count>> piles_in(States states) {
  std::vector<Count> piles;
  return add_piles(states, piles) ? std::optional(std::move(piles)) : std::nullopt;
}

/// Piles can then come and go.
bool is_free_row(States states) {
  return std::ranges::all_of(states, is_number_state) || (states.size() == 1 && is_plain_list(states[0]));
}

/// The one pile that gets smaller. If the rule sorts the piles, it is told by its size.
std::optional<Stretch> lowered_pile(const std::vector<Count>& before, const std::vector<Count>& after,
                                    bool is_list) {
  if (before.size() != after.size() || before == after) return std::nullopt;
  const auto [old_size, new_size] = std::ranges::mismatch(before, after);
  if (std::equal(old_size + 1, before.end(), new_size + 1) && *new_size < *old_size)
    return Stretch{static_cast<std::size_t>(old_size - before.begin()), *new_size, *old_size};
  std::vector<Count> gone = before;
  std::vector<Count> come;
  for (const Count size : after) {
    const auto same = std::ranges::find(gone, size);
    if (same == gone.end()) {
      come.push_back(size);
    } else {
      gone.erase(same);
    }
  }
  if (!is_list || come.size() != 1 || come[0] > gone[0]) return std::nullopt;
  return Stretch{static_cast<std::size_t>(std::ranges::find(before, gone[0]) - before.begin()), come[0],
                 gone[0]};
}

std::optional<Stretch> stretch_of(States states, const WrittenMove& move) {
  const Datum& state = states[move.part];
  const auto after = piles_in(move.left);
  if (!after || !piles_in(states)) return std::nullopt;
  const std::vector<Count> before = *piles_in({&state, 1});
  std::optional<Stretch> stretch;
  if (move.left.size() == 1) {
    stretch = lowered_pile(before, *after, is_plain_list(state));
  } else if (is_number_state(state) && move.left.size() == 2 && after->size() == 2) {
    const Count right = std::ranges::count(*after, 0) > 0 ? 0 : after->back();
    const Count left = after->front() + after->back() - right;
    if (left + right <= before[0] && left < before[0]) stretch = {0, left, before[0] - right};
  }
  if (!stretch) return std::nullopt;
  // Moves that leave the same list are made in equal piles.
  for (std::size_t row = stretch->row + 1, left = static_cast<std::size_t>(move.repeat);
       left > 0 && row < before.size() && is_plain_list(state); ++row) {
    if (before[row] == stretch->to && --left == 0) stretch->row = row;
  }
  stretch->row += piles_in(states.first(move.part))->size();
  return stretch;
}

GraphView graph_view_of(const GraphValue& graph) {
  const Arena arena = arena_behind(graph);
  GraphValue ever = GraphValue::of(Graph(arena.given.size, arena.given.edges));
  for (const Edge edge : graph.edges) ever.add(edge);
  GraphView view = arena.view(ever.edges, graph.vertices);
  for (std::size_t i = 0; i < ever.edges.size(); ++i) {
    const Edge edge = ever.edges[i];
    if (graph.has(edge.from) && graph.has(edge.to) && !graph.has(edge)) view.cut.push_back(i);
  }
  return view;
}

std::string briefly(States states, std::string_view separator) {
  std::vector<std::string> texts;
  for (const Datum& state : states) texts.push_back(state_text(state));
  return texts.empty() ? "nothing" : joined(texts, separator);
}

/// The one edge that the move adds to a graph, if that is all it does.
std::optional<Edge> added_edge(const Datum& state, States left) {
  if (state.kind != Datum::Kind::graph || left.size() != 1 || left[0].kind != Datum::Kind::graph)
    return std::nullopt;
  const auto before = state.graph();
  const auto after = left[0].graph();
  if (before->origin != after->origin || before->vertices != after->vertices ||
      before->edges.size() + 1 != after->edges.size())
    return std::nullopt;
  // Both lists are in order, so they agree but for the new edge.
  const auto [rest, added] = std::ranges::mismatch(before->edges, after->edges);
  return std::equal(rest, before->edges.end(), added + 1) ? std::optional(*added) : std::nullopt;
}

std::string change_words(States states, const WrittenMove& move) {
  const Datum& state = states[move.part];
  if (!move.pick.empty()) {
    const NamedGraph given = arena_behind(*state.graph()).given;
    return move.pick.size() == 1
               ? "Take vertex " + given.name(move.pick[0])
               : "Take the edge " + given.name(move.pick[0]) + " to " + given.name(move.pick[1]);
  }
  if (const std::optional<Edge> edge = added_edge(state, move.left)) {
    const NamedGraph given = arena_behind(*state.graph()).given;
    return "Add the edge " + given.name(edge->from) + " to " + given.name(edge->to);
  }
  const std::string result = briefly(move.left, " and ");
  const std::optional<Stretch> stretch =
      state.kind == Datum::Kind::tuple ? std::nullopt : stretch_of(states, move);
  if (!stretch) return "Go from " + briefly({&state, 1}, "") + " to " + result;
  const std::string pile = "pile " + std::to_string(stretch->row + 1);
  if (stretch->from == stretch->to) return "Split " + pile + " into " + result;
  return "Take " + std::to_string(stretch->to - stretch->from) + " from " + pile + ", leaving " +
         (move.left.size() == 1 ? std::to_string(stretch->from) : result);
}

Datum refilled(const Datum& state, std::span<const Count>& sizes) {
  if (!state.items)
    return Datum::whole(static_cast<std::int64_t>(std::exchange(sizes, sizes.subspan(1)).front()));
  std::vector<Datum> items;
  for (const Datum& item : *state.items) items.push_back(refilled(item, sizes));
  return Datum::list(std::move(items), state.kind);
}

}  // namespace

Arena arena_behind(const GraphValue& graph) {
  const Vertex needed = graph.vertices.empty() ? 0 : graph.vertices.back() + 1;
  const language::GraphOrigin* origin = graph.origin.get();
  if (origin == nullptr || origin->given.size < needed) return {.given = {needed, graph.edges}};
  return {origin->given, origin->text, origin->family, origin->sizes};
}

std::optional<GraphValue> graph_of_all(States states) {
  if (states.empty() ||
      std::ranges::any_of(states, [](const Datum& state) { return state.kind != Datum::Kind::graph; }))
    return std::nullopt;
  GraphValue all{.origin = states[0].graph()->origin};
  const auto names = [](const GraphValue& graph) {
    return graph.origin ? graph.origin->given.names : std::vector<std::string>{};
  };
  for (const Datum& state : states) {
    const auto piece = state.graph();
    if (piece->origin != all.origin && names(*piece) != names(all)) return std::nullopt;
    all.vertices.insert(all.vertices.end(), piece->vertices.begin(), piece->vertices.end());
    for (const Edge edge : piece->edges) all.add(edge);
  }
  std::ranges::sort(all.vertices);
  return std::ranges::adjacent_find(all.vertices) == all.vertices.end() ? std::optional(std::move(all))
                                                                        : std::nullopt;
}

View states_view(States states) {
  if (auto piles = piles_in(states))
    return {.rows = RowsView{.sizes = std::move(*piles), .fixed = !is_free_row(states)}};
  if (const auto graph = graph_of_all(states)) return {.graph = graph_view_of(*graph)};
  return {.plain = states_text(states)};
}

Target written_target(States states, const WrittenMove& move) {
  Target target;
  if (const std::optional<Stretch> stretch = stretch_of(states, move)) target.stretches = {*stretch};
  if (move.pick.empty() || !graph_of_all(states)) return target;
  target.vertices = move.pick;
  for (const Vertex v : states[move.part].graph()->vertices) {
    const auto keeps = [&](const Datum& piece) { return piece.shape && piece.shape->has(v); };
    if (std::ranges::none_of(move.left, keeps)) target.removes.push_back(v);
  }
  return target;
}

std::string written_move_words(States states, const WrittenMove& move) {
  const bool is_told_apart =
      move.repeat == 0 || (is_plain_list(states[move.part]) && stretch_of(states, move));
  return change_words(states, move) + (is_told_apart ? "" : " (way " + std::to_string(move.repeat + 1) + ")");
}

std::string written_move_text(States states, const WrittenMove& move) {
  const Datum& state = states[move.part];
  std::string text = std::to_string(move.part + 1) + ":";
  if (move.pick.empty()) {
    std::vector<std::string> left;
    // As graph6, two graphs that differ in the numbers of their vertices would look the same.
    for (const Datum& piece : move.left)
      left.push_back(piece.text().find('"') == std::string::npos ? piece.text() : state_text(piece));
    text +=
        (state.depth < 2 && state.bulk() < 10 && !state.shape ? state.text() : "") + ">" + joined(left, "+");
  } else {
    const Arena arena = arena_behind(*state.graph());
    text = (states.size() > 1 ? text : "") + arena.vertex_text(move.pick[0]) +
           (move.pick.size() == 1 ? "" : "-" + arena.vertex_text(move.pick[1]));
  }
  return move.repeat == 0 ? text : text + "#" + std::to_string(move.repeat + 1);
}

std::vector<Datum> resized_states(States states, std::span<const Count> sizes) {
  const auto piles = piles_in(states);
  if (!piles || (piles->size() != sizes.size() && !is_free_row(states))) refuse_edit();
  if (std::ranges::any_of(sizes, [](Count size) { return !std::in_range<std::int64_t>(size); }))
    throw InputError(std::string(language::too_large));
  std::vector<Datum> shapes(states.begin(), states.end());
  if (is_free_row(states)) {
    const bool is_list = !states.empty() && states[0].items;
    shapes.assign(sizes.size(), {});
    if (is_list) shapes = {Datum::list(shapes)};
  }
  for (Datum& state : shapes) state = refilled(state, sizes);
  return shapes;
}

}  // namespace nimlab
