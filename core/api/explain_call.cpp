// The call "explain": the facts behind a verdict.
#include "api/answers.hpp"
#include "api/views.hpp"
#include "base/text.hpp"
#include "contract/solution.hpp"
#include "explain/game_graph.hpp"
#include "explain/mirror_strategy.hpp"
#include "explain/misere_form.hpp"
#include "explain/two_moves.hpp"
#include "game/subgraph.hpp"
#include "play/dialogue.hpp"

namespace nimlab {
namespace {

contract::Columns fact(const Position& position, const Columns& columns) {
  const std::span<const std::size_t> ones = columns.sums.ones();
  contract::Columns shown{.reading = columns.reading,
                          .modulus = columns.modulus,
                          .omitted = columns.omitted_rows,
                          .ones = {ones.begin(), ones.end()},
                          .sum = columns.nim_sum(),
                          .large = columns.large_rows,
                          .previous_wins = columns.previous_wins};
  for (const Columns::Row& row : columns.rows)
    shown.rows.push_back({row.term, row.part, row.value, row.text, row.vertices});
  if (const auto& change = columns.change)
    shown.change = {change->row, change->to, view_if_any(position, change->move)};
  shown.distance = columns.distance;
  for (const Columns::Change& change : columns.descent)
    shown.descent.push_back({change.row, change.to, view_if_any(position, change.move)});
  return shown;
}

contract::GameGraph fact(const Position& position, const std::vector<GameNode>& nodes) {
  contract::GameGraph graph{position.alternates()};
  for (const GameNode& node : nodes) {
    contract::GameNode shown{told(node.verdict, node.nimber)};
    std::vector<std::string> summaries;
    for (const GamePtr& term : node.position.terms()) summaries.push_back(term->summary());
    shown.caption = joined(summaries, " + ");
    if (const Subgraph* game = only_subgraph(node.position)) shown.vertices = game->vertices();
    shown.mover = node.position.mover();
    shown.mover_wins = node.verdict.favours(shown.mover);
    for (const GameNode::Option& option : node.options) {
      shown.options.push_back({option.node, option.moves});
      if (option.node == node.choice) shown.move = move_view(node.position, option.first);
    }
    shown.line = node.line;
    shown.best_moves = node.best_moves;
    shown.choice = node.choice;
    shown.preference = node.preference;
    graph.nodes.push_back(std::move(shown));
  }
  return graph;
}

contract::Mirror fact(Position position, const MirrorStrategy& strategy) {
  contract::Mirror mirror{view_if_any(position, strategy.opening), strategy.pairs};
  if (strategy.opening) position = position.after(*strategy.opening);
  for (const TermMove& move : strategy.sample) {
    mirror.sample.push_back(move_view(position, move));
    position = position.after(move);
  }
  mirror.sample_ends = position.is_over();
  return mirror;
}

std::vector<contract::Opening> fact(const Position& position, const std::vector<Opening>& openings) {
  std::vector<contract::Opening> shown;
  for (const auto& [move, reply] : openings) {
    const Position after = position.after(move);
    shown.push_back({move_view(position, move), view_if_any(after, reply),
                     (reply ? after.after(*reply) : after).is_over()});
  }
  return shown;
}

contract::TokenValues fact(const Position& position, const TokenValues& values) {
  contract::TokenValues shown{
      values.term, {}, values.rest, values.finite_sum, values.prospect, view_if_any(position, values.move)};
  for (const VertexValue& value : values.vertices)
    shown.vertices.push_back({value.finite, value.options, value.prospect()});
  return shown;
}

contract::FormPicture fact(const Position& /*position*/, const FormPicture& picture) {
  return {told(picture.character), picture.graph, picture.genera};
}

contract::Dialogue fact(Position position, const std::vector<TermMove>& moves) {
  contract::Dialogue shown;
  for (const TermMove& move : moves) {
    shown.moves.push_back({move_view(position, move), position.mover()});
    position = position.after(move);
  }
  shown.ends = position.is_over();
  return shown;
}

std::vector<TermMove> moves_named(Position position, const std::vector<std::string>& texts) {
  std::vector<TermMove> moves;
  for (const std::string& text : texts)
    position = position.after(moves.emplace_back(position.read_move(text)));
  return moves;
}

}  // namespace

contract::Facts explain_call(Session& session, const contract::ExplainRequest& request) {
  const Position position = session.line(request).current();
  const auto if_found = [&](const auto& found) {
    return found ? std::optional(fact(position, *found)) : std::nullopt;
  };
  // The size of a game graph is bounded, so it is never left for want of the request's time or memory.
  Budget unhurried(default_time);
  Memory room(std::uint64_t{16} << 20U);

  contract::Facts facts{.columns = if_found(nim_columns(position)),
                        .graph = if_found(game_graph(position, {session.solver(), unhurried}, room)),
                        .rounds = backward_rounds(position, unhurried),
                        .form = if_found(form_picture(position))};
  Budget budget = session.budget(request);
  const Evidence evidence(session.solver(), budget);
  try {
    facts.mirror = if_found(mirror_strategy(position, budget));
    facts.token_values = if_found(token_values(position, evidence));
    facts.sum = if_found(sum_columns(position, evidence));
    facts.openings = if_found(two_moves(position, evidence));
    facts.row = pile_row(position, evidence);
    facts.dialogue =
        if_found(dialogue(position, moves_named(position, request.picked), session.solver(), budget));
  } catch (const OutOfTime&) {
    facts.resumable = true;
  }
  return facts;
}

}  // namespace nimlab
