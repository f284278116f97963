#include "game/reading/read_position.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/position_parser.hpp"
#include "graph/digraph.hpp"
#include "graph/operations.hpp"
#include "rules/read_rules.hpp"
#include "syntax/code.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

GamePtr read_term(const Node& call, const NamedGraph* file_graph, const Catalogue& catalogue,
                  std::size_t rules) {
  if (const GameKind* kind = catalogue.find(call.text))
    return kind->read({call, file_graph, call.text == code_keyword ? rules : 1});
  if (call.text == graph_keyword || is_family_word(call.text) || find_graph_operation(call.text) != nullptr) {
    const GameKind& usual = catalogue.for_bare_graph();
    return usual.read({{Node::Kind::call, usual.keyword, call.span,
                        call.text == graph_keyword ? call.children : std::vector{call}},
                       file_graph});
  }
  std::vector<std::string_view> keywords;
  for (const GameKind& kind : catalogue.kinds()) keywords.push_back(kind.keyword);
  std::string hint = suggestion(call.text, keywords);
  if (folded_keyword(call.text) == "misere") hint = " Rules come last, as in \"nim(3,5,7); misere\".";
  if (hint.empty()) hint = " Try nim(3,5,7) or grim(wheel(6)).";
  throw InputError("no game " + in_quotes(call.text) + "." + hint,
                   {call.span.begin, std::min(call.span.end, call.span.begin + call.text.size())});
}

void check_stations(const Position& position, const PositionTree& tree) {
  const std::vector<Station> stations = stations_of(position);
  if (stations.empty()) {
    throw InputError("owners and payoffs are for one token on a digraph, as in token(a>b, a>c @ a)",
                     {tree.rules.front().span.begin, tree.rules.back().span.end});
  }
  check_places(position.rules(), stations, tree.rules);
}

void check_loops(const Position& position, const PositionTree& tree) {
  const Rules& rules = position.rules();
  if (rules.is_two_sided()) return;
  for (std::size_t i = 0; i < tree.terms.size(); ++i) {
    if (position.terms()[i]->course() != Course::loops) continue;
    throw InputError(
        rules.model == Model::random
            ? "a token can reach a cycle, and chances are computed only for games that must end"
            : "a token can reach a cycle, and endless play has a value only between two opposed sides",
        tree.terms[i].span);
  }
}

}  // namespace

Position read_position(const PositionTree& tree, const NamedGraph* file_graph, const Catalogue& catalogue) {
  std::vector<GamePtr> terms;
  std::size_t vertices = 0;
  std::size_t edges = 0;
  std::size_t piles = 0;
  const auto rules = static_cast<std::size_t>(std::ranges::count(tree.terms, code_keyword, &Node::text));
  for (const Node& call : tree.terms) {
    terms.push_back(read_term(call, file_graph, catalogue, rules));
    if (tree.terms.size() == 1) break;
    // A few characters can name a huge term, so the limits hold for the sum as well.
    if (const Arena* arena = terms.back()->given_graph()) {
      vertices += arena->given.size;
      edges += arena->given.edges.size();
    }
    piles += terms.back()->pile_sizes().size();
    if (vertices > limits::vertices || edges > limits::edges || piles > limits::piles) {
      throw InputError("a sum may have at most " + std::to_string(limits::vertices) + " vertices, " +
                           std::to_string(limits::edges) + " edges and " + std::to_string(limits::piles) +
                           " piles in all",
                       call.span);
    }
  }
  RulesAndTurn read = read_rules(tree.rules);
  Position position(std::move(terms), std::make_shared<const Rules>(std::move(read.rules)), read.turn);
  if (position.rules().goes_by_places()) {
    check_stations(position, tree);
  } else {
    check_loops(position, tree);
  }
  return position;
}

std::vector<Station> stations_of(const Position& position) {
  const Game& term = *position.terms()[0];
  const std::optional<Tokens> tokens = term.tokens();
  if (position.terms().size() != 1 || !tokens || tokens->places.size() != 1) return {};
  std::vector<Station> stations;
  stations.reserve(tokens->digraph.size());
  for (Vertex v = 0; v < tokens->digraph.size(); ++v)
    stations.push_back({term.given_graph()->given.name(v), tokens->digraph.successors(v).empty()});
  for (std::vector open{tokens->places[0]}; !open.empty();) {
    const Vertex v = open.back();
    open.pop_back();
    if (!std::exchange(stations[v].is_reachable, true))
      std::ranges::copy(tokens->digraph.successors(v), std::back_inserter(open));
  }
  return stations;
}

Position read_position(std::string_view text, const NamedGraph* file_graph, const Catalogue& catalogue) {
  return read_position(PositionParser::read(text), file_graph, catalogue);
}

}  // namespace nimlab
