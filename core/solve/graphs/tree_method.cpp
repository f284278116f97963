// Deleting one joined vertex at a time from a tree; see tree_solver.hpp.
#include <map>

#include "graph/rooting.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"
#include "solve/graphs/tree_solver.hpp"
#include "solve/search/lone_part.hpp"

namespace nimlab {
namespace {

/// Kept so that the next slice of time does not fill the memory all over again.
struct Refusal {
  Graph tree;
  std::uint64_t memory;
  OutOfMemory shortage;
};

static_assert(Thresholds{}.tree_vertices <= TreeSolver::most_vertices);

bool serves_tree(const Graph& graph, DeletionRule rule, const Thresholds& thresholds) {
  return rule.takes_one_joined_vertex() && graph.edge_count() + 1 == graph.size() &&
         graph.size() <= thresholds.tree_vertices;
}

/// About how many shapes the subtrees have that hold `v` but not `parent`. Branches with equal counts are
/// taken to be alike, so that their order does not count.
// Recurses as deep as the tree, which has at most `most_vertices`
double shapes_below(const Graph& tree, Vertex v, Vertex parent) {
  std::map<double, double> alike;
  double shapes = 1;
  for (const Vertex child : tree.neighbours(v)) {
    if (child == parent) continue;
    const double branch = shapes_below(tree, child, v);
    const double count = ++alike[branch];
    shapes *= (branch + count) / count;
  }
  return shapes;
}

class TreeMethod final : public GraphMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "tree-shapes"; }

  Cost cost(const Position& position, Search& search) override {
    const Game* term = position.lone_term();
    if (term == nullptr || term->bulk() > search.thresholds().tree_vertices) return std::nullopt;
    const GamePtr part = lone_part(position, &Game::subgraph, search.budget());
    if (!part) return std::nullopt;
    constexpr double nanoseconds_for_a_shape = 5;
    const Subgraph* game = part->subgraph();
    const Graph graph = graph_of(*game, search.budget());
    if (!serves_tree(graph, game->rule(), search.thresholds())) return std::nullopt;
    const Vertex root = Rooting(graph, 0).centroid();
    return nanoseconds_for_a_shape * shapes_below(graph, root, root);
  }

 private:
  std::optional<Nimber> graph_nimber(const Graph& graph, DeletionRule rule, Effort effort,
                                     Search& search) override {
    if (!serves_tree(graph, rule, search.thresholds())) return std::nullopt;
    if (effort == Effort::cheap) return solver_ ? solver_->known_nimber(graph) : std::nullopt;
    if (refusal_ && refusal_->tree == graph && search.memory().available() <= refusal_->memory)
      throw refusal_->shortage;
    if (!solver_) solver_.emplace(search.memory());
    try {
      return solver_->nimber(graph, search.budget());
    } catch (const OutOfMemory& shortage) {
      // The next method should not find the memory full of shapes that led nowhere.
      solver_.reset();
      refusal_.emplace(Refusal{graph, search.memory().available(), shortage});
      throw;
    }
  }

  std::optional<TreeSolver> solver_;
  std::optional<Refusal> refusal_;
};

}  // namespace

std::unique_ptr<Method> make_tree_method() { return std::make_unique<TreeMethod>(); }

}  // namespace nimlab
