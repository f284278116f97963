// The mirror rule. If an automorphism swaps every vertex with one that is not its neighbour, no move of Grim,
// Node Kayles or Arc Kayles touches its own image. The second player answers each move with its image, and so
// moves last: in alternating normal play the position is P.
#include <algorithm>

#include "graph/mirror.hpp"
#include "graph/partition.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/structural_methods.hpp"

namespace nimlab {
namespace {

/// Whether a move at the centre of a symmetric graph leaves a mirror, as in a grid with an odd side.
bool centre_leaves_mirror(const GraphGame& game, Budget& budget) {
  const Graph graph = game.graph();
  const Partition partition(graph);
  if (2 * partition.cell_count() > graph.size() + 2) return false;
  const auto is_central = [&](Count vertex) {
    const auto v =
        static_cast<Vertex>(std::ranges::lower_bound(game.vertices(), vertex) - game.vertices().begin());
    return partition.cell(partition.cell_of(v)).size() <=
           (game.play() == GraphGame::Play::arc_kayles ? 2 : 1);
  };
  bool found = false;
  int tries_left = 32;
  game.for_each_move([&](const Move& move) {
    const bool is_middle = std::ranges::all_of(move, is_central);
    if (!is_middle) return true;
    found = find_mirror(dynamic_cast<const GraphGame&>(*game.after(move)).graph(), budget).has_value();
    return !found && --tries_left > 0;
  });
  return found;
}

class MirrorMethod final : public GraphMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "mirror"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!position.alternates() || position.rules().misere) return std::nullopt;
    if (effort == Effort::cheap) {
      const std::optional<GraphSum> sum = as_one_graph(position.terms());
      if (sum && find_mirror(sum->graph, search.budget())) return alternating_verdict(position, false);
      return std::nullopt;
    }
    const auto* game = dynamic_cast<const GraphGame*>(position.terms()[0].get());
    // This tells the winner but not the nimber, so for small graphs it would only add to the time.
    constexpr std::size_t least_vertices = 28;
    if (position.terms().size() != 1 || game == nullptr || game->vertices().size() < least_vertices)
      return std::nullopt;
    if (centre_leaves_mirror(*game, search.budget())) return alternating_verdict(position, true);
    return std::nullopt;
  }

 private:
  std::optional<Nimber> graph_nimber(const Graph& graph, GraphGame::Play /*play*/, Effort effort,
                                     Search& search) override {
    if (effort == Effort::cheap && find_mirror(graph, search.budget())) return 0;
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Method> make_mirror_method() { return std::make_unique<MirrorMethod>(); }

}  // namespace nimlab
