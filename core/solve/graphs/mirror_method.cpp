// The mirror rule. If an automorphism swaps every vertex with one that is not its neighbour, under most
// deletion rules no move touches its own image. The second player answers each move with its image, and so
// moves last: in alternating normal play the position is P.
#include <algorithm>

#include "graph/mirror.hpp"
#include "graph/partition.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"

namespace nimlab {
namespace {

bool has_mirror(const Graph& graph, Search& search) {
  // Two partitions, and the candidates for a vertex's partner.
  const Lease working =
      Lease::for_working(search.memory(), 5 * Partition::bytes_for_a_vertex * graph.size() / 2);
  return find_mirror(graph, search.budget()).has_value();
}

/// A few moves on vertices that symmetry fixes or swaps in twos, in a graph with much symmetry. An edge whose
/// ends are swapped with each other is the likeliest, so those come first.
std::vector<Move> central_moves(const Subgraph& game, Search& search) {
  constexpr std::size_t most = 32;
  const Lease working =
      Lease::for_working(search.memory(), Partition::bytes_for_a_vertex * game.vertices().size());
  const Graph graph = graph_of(game, search.budget());
  const Partition partition(graph, search.budget());
  std::vector<Move> moves;
  if (2 * partition.cell_count() > graph.size() + 2) return moves;
  const auto cell_of = [&](Count vertex) {
    return partition.cell_of(game.place_of(static_cast<Vertex>(vertex)));
  };
  for (const bool in_one_cell : {true, false}) {
    game.for_each_move([&](const Move& move) {
      search.budget().spend(1);
      const auto is_central = [&](Count vertex) {
        return partition.cell(cell_of(vertex)).size() <= move.size();
      };
      if (moves.size() == most) return false;
      if (std::ranges::all_of(move, is_central) &&
          (cell_of(move.front()) == cell_of(move.back())) == in_one_cell)
        moves.push_back(move);
      return true;
    });
  }
  return moves;
}

/// Whether a move at the centre of a symmetric graph leaves a mirror, as in a grid with an odd side.
bool centre_leaves_mirror(const Subgraph& game, Search& search) {
  return std::ranges::any_of(central_moves(game, search), [&](const Move& move) {
    return has_mirror(graph_of(game.after(move), search.budget()), search);
  });
}

class MirrorMethod final : public Immediate<GraphMethod> {
 public:
  [[nodiscard]] std::string_view name() const override { return "mirror"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!position.alternates() || position.rules().misere) return std::nullopt;
    if (effort == Effort::cheap) {
      const std::optional<GraphSum> sum = as_one_graph(position.terms(), search.budget());
      if (sum && sum->rule.mirror_wins() && has_mirror(sum->graph, search))
        return alternating_verdict(position, false);
      return std::nullopt;
    }
    const Game* term = position.lone_term();
    const Subgraph* game = term == nullptr ? nullptr : term->subgraph();
    if (game == nullptr || !game->rule().mirror_wins() ||
        term->bulk() < search.thresholds().least_vertices_for_centre)
      return std::nullopt;
    if (centre_leaves_mirror(*game, search)) return alternating_verdict(position, true);
    return std::nullopt;
  }

 private:
  std::optional<Nimber> graph_nimber(const Graph& graph, DeletionRule rule, Effort effort,
                                     Search& search) override {
    if (effort == Effort::cheap && rule.mirror_wins() && has_mirror(graph, search)) return 0;
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Method> make_mirror_method() { return std::make_unique<MirrorMethod>(); }

}  // namespace nimlab
