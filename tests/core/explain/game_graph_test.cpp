#include "explain/game_graph.hpp"

#include <catch2/catch_test_macros.hpp>

#include "consulting.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

std::optional<std::vector<GameNode>> graph_of(const std::string& text) {
  Consulting consulting;
  return game_graph(read_position(text), consulting.evidence, consulting.memory);
}

void check_node(const std::vector<GameNode>& nodes, std::size_t index) {
  const GameNode& node = nodes[index];
  INFO(node.position.text());
  CHECK(node.verdict.same_result(plain_verdict(node.position)));
  if (node.nimber) CHECK(node.nimber == plain_nimber(node.position));
  std::size_t moves = 0;
  for (const GameNode::Option& option : node.options) {
    CHECK(option.node < index);
    moves += option.moves;
  }
  CHECK(moves == node.position.count_moves(1000));
  Position reached = nodes.back().position;
  for (const std::string& move : node.line) reached = reached.after(reached.read_move(move));
  CHECK(reached.text() == node.position.text());
  if (!node.choice) return;
  std::size_t best_moves = 0;
  for (const TermMove& move : node.position.moves(1000))
    best_moves += plain_verdict(node.position.after(move)).same_result(node.verdict) ? 1U : 0U;
  if (node.position.rules().has_winner()) CHECK(node.best_moves == best_moves);
  const GameNode& chosen = nodes.at(*node.choice);
  if (nodes.back().position.alternates()) {
    CHECK(mover_wins(node.position) != mover_wins(chosen.position));
  } else {
    CHECK(node.verdict.same_result(chosen.verdict));
  }
}

}  // namespace

TEST_CASE("equal positions are merged") {
  CHECK(graph_of("nim(2,2)").value().size() == 6);
  CHECK(graph_of("nim(2) + nim(2)").value().size() == 6);
  CHECK(graph_of("grim(K(9))").value().size() == 9);
  CHECK(graph_of("grim(K(9))").value().back().options.at(0).moves == 9);
}

TEST_CASE("no game graph is offered for what is large or loops") {
  for (const char* text : {"nim(1000000000000000000)", "nim(9,9,9)", "grim(grid(5,5))", "token(a>b, b>a @ a)",
                           "subtraction({1}, 1000000)"}) {
    CHECK_FALSE(graph_of(text));
  }
}

TEST_CASE("a node says which preference decided it") {
  // Player 1 cannot win, and lets Player 2 rather than Player 3.
  const GameNode top = graph_of("nim(2,1); players 3; alliance [0,1,2],[0,1,2],[0,1,2]").value().back();
  CHECK(top.verdict.winner == 2);
  CHECK(top.preference == 1);
  const GameNode other = graph_of("nim(2,1); alliance [0,2,1],[0,1,2],[0,1,2]").value().back();
  CHECK(other.verdict.winner == 3);
  CHECK(other.preference == 1);
  CHECK(graph_of("nim(1,1); alliance [0,2,1],[0,1,2],[0,1,2]").value().back().preference == 2);
}

TEST_CASE("merged options keep their weight for a random player") {
  CHECK(graph_of("nim(1,1,2); random 1").value().back().verdict.chances.at(0) == "1/4");
}

TEST_CASE("payoffs are labelled by backward induction") {
  const auto nodes =
      graph_of("token(a>b, a>c, b>d, b>e @ a); owners a=1, b=2; payoffs c=(1,1), d=(0,2), e=(3,0)");
  CHECK(nodes.value().size() == 5);
  CHECK(nodes.value().at(nodes.value().back().choice.value()).position.place() == "c");
}

TEST_CASE("every label of a game graph agrees with plain search") {
  Random random(13);
  int drawn = 0;
  for (int round = 0; round < 200; ++round) {
    std::string text = any_term(random);
    if (round % 5 == 0) text += " + nim(1)";
    if (round % 4 != 0) text += round % 9 == 1 ? "; players 3; random 2" : random_rules(random);
    const auto nodes = graph_of(text);
    if (!nodes) continue;
    INFO(text);
    ++drawn;
    CHECK(nodes->back().position.text() == read_position(text).text());
    for (std::size_t index = 0; index < nodes->size(); ++index) check_node(*nodes, index);
  }
  CHECK(drawn > 100);
}
