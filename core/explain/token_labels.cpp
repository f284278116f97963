#include "explain/token_labels.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "game/candidates.hpp"
#include "solve/plain/backward_labels.hpp"
#include "solve/tokens/generalised_nimbers.hpp"

namespace nimlab {
namespace {

std::vector<VertexValue> vertex_values(const Digraph& digraph, Budget& budget) {
  const std::vector<GeneralisedNimber> nimbers = generalised_nimbers(digraph, budget);
  std::vector<VertexValue> values(digraph.size());
  for (Vertex v = 0; v < digraph.size(); ++v) {
    values[v].finite = nimbers[v].finite;
    std::vector<Nimber>& options = values[v].options;
    for (const Vertex option : digraph.successors(v)) {
      if (const auto finite = nimbers[option].finite) options.push_back(*finite);
    }
    std::ranges::sort(options);
    options.erase(std::unique(options.begin(), options.end()), options.end());
  }
  return values;
}

void add_up(TokenValues& values, std::span<const Vertex> tokens) {
  std::vector<Vertex> infinite;
  values.finite_sum = values.rest.value_or(0);
  for (const Vertex token : tokens) {
    values.finite_sum ^= values.vertices[token].finite.value_or(0);
    if (!values.vertices[token].finite) infinite.push_back(token);
  }
  if (infinite.empty()) {
    values.prospect = values.finite_sum == 0 ? Prospect::loss : Prospect::win;
  } else if (infinite.size() == 1 &&
             std::ranges::binary_search(values.vertices[infinite[0]].options, values.finite_sum)) {
    values.prospect = Prospect::win;
  }
}

/// Where play can loop, a move can keep the win and yet lead nowhere. The least counter does lead to the end.
std::optional<TermMove> progressing_move(const Position& position, Nimber sum, Evidence evidence) {
  std::optional<TermMove> best;
  std::uint64_t least = 0;
  for (const TermMove& move : candidate_moves(position, sum, limits::listed_moves)) {
    const Verdict verdict = evidence.verdict(position.after(move));
    if (!verdict.favours(position.mover()) || (best && verdict.counter >= least)) continue;
    best = move;
    least = verdict.counter;
  }
  return best;
}

}  // namespace

std::optional<std::vector<VertexLabel>> backward_rounds(const Position& position, Budget& budget) {
  const std::optional<Tokens> game = position.terms()[0]->tokens();
  if (position.terms().size() != 1 || !game || game->places.size() != 1 ||
      game->digraph.size() > most_labelled_vertices || !position.alternates() || position.is_over()) {
    return std::nullopt;
  }
  const Digraph& digraph = game->digraph;
  std::vector<VertexLabel> labels;
  for (const Label& label : label_vertices(digraph, position.rules().misere, budget)) {
    const Prospect decided = label.winner == 1 ? Prospect::win : Prospect::loss;
    labels.push_back({label.winner == nobody ? Prospect::draw : decided, label.distance, {}});
  }
  for (Vertex v = 0; v < digraph.size(); ++v) {
    VertexLabel& label = labels[v];
    for (const Vertex option : digraph.successors(v)) {
      const VertexLabel& after = labels[option];
      const bool decides = after.prospect != Prospect::draw && after.prospect != label.prospect &&
                           after.round + 1 == label.round;
      if (!label.best && (label.prospect == Prospect::draw ? after.prospect == Prospect::draw : decides))
        label.best = option;
    }
  }
  return labels;
}

std::optional<TokenValues> token_values(const Position& position, Evidence evidence) {
  if (!position.alternates() || position.rules().misere || position.is_over()) return std::nullopt;
  TokenValues values;
  std::optional<Tokens> game;
  std::vector<GamePtr> others;
  for (std::size_t term = 0; term < position.terms().size(); ++term) {
    const std::optional<Tokens> tokens = position.terms()[term]->tokens();
    if (!tokens) {
      others.push_back(position.terms()[term]);
      continue;
    }
    if (game) return std::nullopt;
    game.emplace(*tokens);
    values.term = term;
  }
  if (!game || game->places.empty() ||
      std::max<std::size_t>(game->digraph.size(), game->places.size()) > most_labelled_vertices) {
    return std::nullopt;
  }
  if (!others.empty()) {
    values.rest = evidence.nimber(others);
    if (!values.rest) return std::nullopt;
  }
  values.vertices = vertex_values(game->digraph, evidence.budget());
  add_up(values, game->places);
  if (values.prospect == Prospect::win) values.move = progressing_move(position, values.finite_sum, evidence);
  return values;
}

}  // namespace nimlab
