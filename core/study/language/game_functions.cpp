// The claim language's functions of positions and graphs.
#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "analysis/analysis.hpp"
#include "base/finally.hpp"
#include "base/text.hpp"
#include "game/subgraph.hpp"
#include "game/unsplit_sum.hpp"
#include "graph/connectivity.hpp"
#include "study/language/compiled_questions.hpp"
#include "study/language/evaluator.hpp"
#include "study/small_graphs.hpp"

namespace nimlab::study {
namespace {

using Form = Function::Form;

/// Only a study's parser knows these functions, and only its evaluator runs what that parsed.
Evaluator& studying(const Call& call) {
  return static_cast<Evaluator&>(call.evaluator);  // NOLINT(*-static-cast-downcast)
}

Instance argument(const Call& call) {
  if (!call.expression.parts.empty()) return studying(call).instance(call.expression.parts[0]);
  const Instance* subject = studying(call).subject();
  if (subject == nullptr) call.refuse("of what? Give a position in brackets, or one after \"on\"");
  call.evaluator.budget.check();
  return *subject;
}

Solver& solver_for(const Call& call, const Position& position) {
  if (studying(call).solver == nullptr)
    call.refuse("nothing can be solved here. A claim can, after \"where\"");
  studying(call).solver->focus(position);
  return *studying(call).solver;
}

[[noreturn]] void give_up(const Call& call, const Instance& asked, const Shortfall& missing) {
  studying(call).unknown_position = asked.text;
  throw OutOfBudget(missing);
}

Verdict verdict(const Call& call, const Instance& asked) {
  Verdict verdict = solver_for(call, asked.position).verdict(asked.position, call.evaluator.budget);
  if (!verdict.known()) give_up(call, asked, verdict);
  call.evaluator.findings.add(asked.text, verdict.winner == 0
                                              ? "no single player wins"
                                              : "Player " + std::to_string(verdict.winner) + " wins");
  return verdict;
}

template <bool next>
Datum outcome_class(const Call& call) {
  const Instance asked = argument(call);
  if (!asked.position.rules().is_two_sided()) call.refuse("N and P need two sides. Ask for the winner");
  const Verdict found = verdict(call, asked);
  return Datum::truth(found.outcome != Outcome::draw && found.favours(asked.position.mover()) == next);
}

Datum outcome(const Call& call) {
  const Instance asked = argument(call);
  if (!asked.position.rules().is_two_sided()) call.refuse("N and P need two sides. Ask for the winner");
  const Verdict found = verdict(call, asked);
  const char* letter = found.favours(asked.position.mover()) ? "N" : "P";
  return Datum::written(Datum::Kind::word, found.outcome == Outcome::draw ? "draw" : letter);
}

Datum winning_moves(const Call& call) {
  const Position position = argument(call).position;
  const Analysis analysis = analyse(solver_for(call, position), position, call.evaluator.budget,
                                    {.nimber = false, .moves = true, .winning = true});
  if (!analysis.verdict().known()) throw OutOfBudget(analysis.verdict());
  if (analysis.lacks_moves() || !analysis.lists_every_win())
    throw OutOfBudget("not every move is within reach");
  std::vector<Datum> items;
  for (const MoveAnalysis& option : analysis.moves())
    call.append(items, Datum::written(Datum::Kind::word, position.move_text(option.move)));
  return Datum::list(std::move(items));
}

Datum nimber(const Call& call) {
  const Instance asked = argument(call);
  if (!asked.position.has_nimber()) call.refuse("only alternating normal play for two has nimbers");
  Solver& solver = solver_for(call, asked.position);
  const bool plain = studying(call).plain;
  if (plain && solver.can_loop(asked.position, call.evaluator.budget))
    throw OutOfBudget("plain search finds no nimber where play can go on for ever", Cause::loops);
  // The nimber of a sum of parts rests on Sprague and Grundy's theorem, whichever methods are on.
  const NimberAnswer answer = solver.nimber(
      plain ? std::vector{unsplit_sum(asked.position)} : asked.position.terms(), call.evaluator.budget);
  if (!answer.nimber && answer.cause) give_up(call, asked, answer);
  if (!answer.nimber) throw OutOfBudget("the nimber is infinite", Cause::loops);
  if (*answer.nimber > Nimber{language::largest_number}) call.refuse(std::string(language::too_large));
  call.evaluator.findings.add(asked.text, "the nimber is " + std::to_string(*answer.nimber));
  return Datum::whole(static_cast<std::int64_t>(*answer.nimber));
}

Datum remoteness(const Call& call) {
  const Instance asked = argument(call);
  if (!asked.position.rules().is_two_sided()) call.refuse("remoteness needs two sides");
  const std::optional<std::uint64_t> moves =
      solver_for(call, asked.position).remoteness(asked.position, call.evaluator.budget);
  if (!moves) throw OutOfBudget("it is a draw, so best play never ends", Cause::loops);
  call.evaluator.findings.add(asked.text, "the remoteness is " + std::to_string(*moves));
  return Datum::whole(static_cast<std::int64_t>(*moves));
}

/// The solver relies on some theorems, and a check of those must not.
Datum plain(const Call& call) {
  Evaluator& evaluator = studying(call);
  Solver* usual = evaluator.solver;
  if (usual == nullptr || evaluator.plain) return call.value(0);
  // The two solvers share one budget.
  if (usual->memory().used() > usual->memory().available()) usual->forget();
  Solver solver(std::min(usual->memory().available(), std::uint64_t{256} << 20U));
  solver.use_only({"mex", "minimax", "retrograde"});
  evaluator.solver = &solver;
  evaluator.plain = true;
  const Finally restore([&] {
    evaluator.solver = usual;
    evaluator.plain = false;
  });
  return evaluator.afresh(call.expression.parts[0]);
}

/// The games that one move leads to; or, with `onward`, this game and all that any moves lead to.
template <bool onward>
Datum reachable(const Call& call) {
  std::vector<Position> positions{Position(argument(call).position.terms())};
  std::vector<Datum> items;
  std::set<std::string> seen;
  const auto add = [&](const Position& position) {
    std::string text = position.terms_text();
    call.evaluator.budget.tick(text.size());
    if (!seen.insert(text).second) return false;
    call.evaluator.spend_items(15, call.expression.span);
    call.append(items, Datum::written(Datum::Kind::game, std::move(text)));
    return true;
  };
  if (onward) add(positions[0]);
  while (!positions.empty()) {
    const Position position = positions.back();
    positions.pop_back();
    position.for_each_paid_move(&call.evaluator.budget, [&](const TermMove& move) {
      const Position option(position.after(move).terms());
      if (add(option) && onward) positions.push_back(option);
      return true;
    });
  }
  if (onward) std::ranges::reverse(items);
  return Datum::list(std::move(items));
}

/// As it was given, with its isolated vertices, until a move has been made.
Graph graph_of(const Call& call, const Position& position) {
  const Subgraph* game = position.terms()[0]->subgraph();
  if (!position.terms()[0]->partite_sizes().empty()) throw OutOfBudget("this graph is too large to build");
  if (game == nullptr || position.terms().size() > 1)
    call.refuse("this needs a game on one undirected graph");
  const Graph graph = game->graph();
  const bool untouched = game->rule().pick == DeletionRule::Pick::joined_vertex &&
                         graph.edge_count() == game->whole_graph().edge_count();
  return untouched ? game->whole_graph() : graph;
}

Graph graph_of(const Call& call) { return graph_of(call, argument(call).position); }

Datum vertices(const Call& call) {
  const Position position = argument(call).position;
  const std::span<const Count> parts = position.terms()[0]->partite_sizes();
  if (parts.empty() || position.terms().size() > 1) return Datum::whole(graph_of(call, position).size());
  return Datum::whole(static_cast<std::int64_t>(std::reduce(parts.begin(), parts.end())));
}

Datum connectivity(const Call& call) {
  const auto found = cohesion(graph_of(call)).connectivity;
  if (!found) throw OutOfBudget("the connectivity of so large a graph is out of reach");
  return Datum::whole(*found);
}

Datum degrees(const Call& call) {
  const Graph graph = graph_of(call);
  std::vector<std::int64_t> degrees;
  for (Vertex v = 0; v < graph.size(); ++v) degrees.push_back(graph.degree(v));
  std::ranges::sort(degrees);
  return call.list_of(degrees);
}

template <GraphClass wanted>
Datum graphs(const Call& call) {
  std::vector<Datum> items;
  for (const std::int64_t vertices : language::distinct(call.numbers())) {
    try {
      for (const std::string& code : small_graphs(wanted, vertices, call.evaluator.budget)) {
        call.append(items, Datum::written(Datum::Kind::graph, '"' + code + '"', vertices));
      }
    } catch (const InputError& error) {
      call.refuse(error.what());
    }
  }
  return Datum::list(std::move(items));
}

// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr Function functions_of_games[] = {
    {"winner", Form::position, 1, [](const Call& c) { return Datum::whole(verdict(c, argument(c)).winner); },
     compiled_as<Asked::winner>, language::a_number},
    {"nimber", Form::position, 1, nimber, compiled_as<Asked::nimber>, language::a_number},
    {"N", Form::position, 1, outcome_class<true>, compiled_as<Asked::next>, language::a_truth},
    {"P", Form::position, 1, outcome_class<false>, compiled_as<Asked::previous>, language::a_truth},
    {"remoteness", Form::position, 1, remoteness},
    {"outcome", Form::position, 1, outcome},
    {"winning", Form::position, 1, winning_moves},
    {"over", Form::position, 1,
     [](const Call& c) { return Datum::truth(argument(c).position.is_over(&c.evaluator.budget)); }},
    {"options", Form::position, 1, reachable<false>},
    {"followers", Form::position, 1, reachable<true>},
    {"plain", Form::values, 1, plain},
    {"vertices", Form::position, 1, vertices},
    {"edges", Form::position, 1,
     [](const Call& c) { return Datum::whole(static_cast<std::int64_t>(graph_of(c).edge_count())); }},
    {"degrees", Form::position, 1, degrees},
    {"connectivity", Form::position, 1, connectivity},
    {"graphs", Form::values, Function::any, graphs<GraphClass::all>},
    {"connected", Form::values, Function::any, graphs<GraphClass::connected>},
    {"trees", Form::values, Function::any, graphs<GraphClass::trees>},
};

}  // namespace

std::span<const Function> game_functions() { return functions_of_games; }

}  // namespace nimlab::study
