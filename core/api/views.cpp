#include "api/views.hpp"

#include "contract/solution.hpp"
#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"
#include "rules/places.hpp"
#include "rules/rules_words.hpp"

namespace nimlab {
namespace {

/// No screen shows more, and sending it would stall the page.
bool is_oversized(const Game& term) {
  constexpr std::size_t most_piles = 1000;
  constexpr std::size_t most_vertices = 2500;
  constexpr std::size_t most_edges = 40'000;
  const Arena* arena = term.given_graph();
  if (arena == nullptr) return term.pile_sizes().size() > most_piles;
  return arena->given.size > most_vertices || arena->given.edges.size() > most_edges;
}

void label_places(GraphView& graph, const Rules& rules) {
  for (std::size_t v = 0; v < graph.names.size(); ++v) {
    const std::string& name = graph.names[v];
    Caption label{v, place_label(rules, name)};
    if (rules.owners.contains(name) && !rules.payoffs.contains(name)) label.player = rules.owners.at(name);
    if (!label.text.empty()) graph.vertex_labels.push_back(std::move(label));
  }
}

}  // namespace

contract::TermView term_view(const Game& term, const Rules& rules) {
  const GameKind& kind = *Catalogue::built_in().find(term.keyword());
  const bool oversized = is_oversized(term);
  contract::TermView view{oversized ? View{} : term.view(),
                          kind.keyword,
                          term.title().empty() ? kind.title : term.title(),
                          term.material().value_or(kind.material),
                          term.text(),
                          term.rules_words(),
                          term.formula_words(),
                          oversized};
  view.drawn = drawn_of(view);
  view.written = term.written() != nullptr;
  view.caption = view.written ? view.title + (view.graph ? "" : ": " + term.summary()) : view.text;
  if (view.graph) label_places(*view.graph, rules);
  return view;
}

contract::RulesView rules_view(const Position& position) {
  const Rules& rules = position.rules();
  contract::RulesView view{.players = rules.players,
                           .misere = rules.misere,
                           .model = rules.model,
                           .order = name_of(rules.order, rules.players),
                           .order_text = rules.order.listing(),
                           .opening = rules.order.opening,
                           .cycle = rules.order.cycle,
                           .turn = position.turn(),
                           .allied = !rules.alliance.empty(),
                           .sides = rules.sides,
                           .owners = rules.owners,
                           .alternates = rules.players == 2 && position.alternates(),
                           .nimbers = position.has_nimber(),
                           .goal_words = goal_words(rules),
                           .order_words = order_words(rules),
                           .text = position_text("", rules, 1)};
  for (Player player = 1; player <= rules.players; ++player) {
    std::vector<int>& row = view.alliance.emplace_back();
    for (int rank = 0; rank < rules.players; ++rank)
      row.push_back((rules.choice(player, rank) - player + rules.players) % rules.players);
  }
  if (rules.random_player != 0) view.random = rules.random_player;
  for (const auto& [vertex, amounts] : rules.payoffs) view.payoffs[vertex] = payoff_amounts(amounts);
  return view;
}

contract::MoveView move_view(const Position& position, const TermMove& move) {
  const Game& term = *position.terms()[move.term];
  const bool is_drawn = !is_oversized(term);
  contract::MoveView view{{is_drawn ? term.target(move.move) : Target{}, position.move_words(move)},
                          position.move_text(move),
                          move.term};
  if (is_drawn) view.mirror = term.mirror_gesture(move.move);
  if (view.mirror) view.mirror->words += position.term_words(move.term);
  return view;
}

Nullable<contract::MoveView> view_if_any(const Position& position, const std::optional<TermMove>& move) {
  return move ? std::optional(move_view(position, *move)) : std::nullopt;
}

}  // namespace nimlab
