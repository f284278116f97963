// Deleting one joined vertex at a time from a graph that a few vertices cut in two; see cut_table.hpp.
#include <algorithm>
#include <cmath>

#include "solve/graphs/cut_side.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"
#include "solve/search/lone_part.hpp"

namespace nimlab {
namespace {

class CutGraph {
 public:
  CutGraph(const Graph& graph, const Cut& cut, Memory& memory)
      : graph_(graph.neighbour_masks()),
        cut_(cut),
        memory_(memory),
        rows_(graph_, cut.middle, memory),
        columns_(graph_, cut.middle, memory) {}

  [[nodiscard]] bool is_solved() const { return table_ && table_->is_full(); }

  /// Of any set of its vertices. It goes on from where OutOfTime stopped it.
  std::uint32_t nimber(BitGraph::Set vertices, Budget& budget) {
    if (!table_) {
      rows_.remains(stand_in(cut_.middle), cut_.sides[0], budget);
      columns_.remains(stand_in(cut_.middle), cut_.sides[1], budget);
      std::vector<std::size_t> middle;
      for (BitGraph::Set left = cut_.middle; left != 0; left &= left - 1)
        middle.push_back(stand_in(graph_.neighbours(BitGraph::lowest(left))));
      table_.emplace(rows_.side(), columns_.side(), std::move(middle), memory_);
    }
    table_->fill(budget);
    const std::size_t stand = stand_in(vertices);
    const Hanging row = rows_.remains(stand, vertices & cut_.sides[0], budget);
    return table_->nimber(stand, row, columns_.remains(stand, vertices & cut_.sides[1], budget));
  }

 private:
  [[nodiscard]] std::size_t stand_in(BitGraph::Set vertices) const {
    std::size_t stand = 0;
    while (rows_.vertices_of(stand) != (vertices & cut_.middle)) ++stand;
    return stand;
  }

  BitGraph graph_;
  Cut cut_;
  Memory& memory_;
  CutSide rows_;
  CutSide columns_;
  std::optional<CutTable> table_;
};

class CutMethod final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "cut-tables"; }

  Cost cost(const Position& position, Search& search) override {
    constexpr double nanoseconds_for_a_state = 3000;
    constexpr double nanoseconds_for_a_cell = 20;
    const GamePtr part = served_part(position, search);
    const std::optional<Cut> cut = part ? cut_of(*part, search) : std::nullopt;
    if (!cut) return std::nullopt;
    const auto [rows, columns] = cut->states;
    double leaves = 0;
    for (Vertex v = 0; v < last_graph_.size(); ++v) leaves += last_graph_.degree(v) == 1 ? 1 : 0;
    // Sets that play alike share a cell, and the more leaves there are, the more of them do.
    const double merging = 1 - (0.3 * leaves / last_graph_.size());
    return (nanoseconds_for_a_state * (rows + columns)) +
           (nanoseconds_for_a_cell * std::pow(rows * columns, merging));
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const GamePtr part = effort == Effort::full ? served_part(position, search) : nullptr;
    const std::optional<Nimber> found = part ? nimber(*part, effort, search) : std::nullopt;
    return found ? std::optional(alternating_verdict(position, *found != 0)) : std::nullopt;
  }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const Subgraph* game = part.subgraph();
    if (game == nullptr) return std::nullopt;
    if (effort == Effort::full && !(table_ && within_table(*game))) {
      const std::optional<Cut> cut = cut_of(part, search);
      if (!cut) return std::nullopt;
      tabled_ = part.shared_from_this();
      table_.emplace(game->graph(), *cut, search.memory());
    }
    const std::optional<BitGraph::Set> vertices = table_ ? within_table(*game) : std::nullopt;
    if (!table_ || !vertices || (effort == Effort::cheap && !table_->is_solved())) return std::nullopt;
    try {
      return table_->nimber(*vertices, search.budget());
    } catch (const OutOfMemory&) {
      // The methods that come next need the room.
      table_.reset();
      throw;
    }
  }

 private:
  static GamePtr served_part(const Position& position, Search& search) {
    const bool is_normal = position.alternates() && !position.rules().misere;
    return is_normal && position.bulk() <= 1000 ? lone_part(position, &Game::subgraph, search.budget())
                                                : nullptr;
  }

  /// A table answers for all that play can leave of its graph.
  [[nodiscard]] std::optional<BitGraph::Set> within_table(const Subgraph& game) const {
    const Subgraph& whole = *tabled_->subgraph();
    if (game.context() != whole.context() && *game.context() != *whole.context()) return std::nullopt;
    if (!std::ranges::includes(whole.vertices(), game.vertices())) return std::nullopt;
    BitGraph::Set vertices = 0;
    for (const Vertex v : game.vertices()) vertices |= BitGraph::Set{1} << whole.place_of(v);
    return vertices;
  }

  std::optional<Cut> cut_of(const Game& part, Search& search) {
    constexpr double most_states = 400'000;
    const Subgraph* game = part.subgraph();
    if (game == nullptr || !game->rule().takes_one_joined_vertex() || part.bulk() > 64 ||
        part.bulk() < search.thresholds().least_vertices_for_cut) {
      return std::nullopt;
    }
    Graph graph = graph_of(*game, search.budget());
    if (graph.edge_count() > std::size_t{2} * graph.size()) return std::nullopt;
    if (!(graph == last_graph_)) {
      // Looking for a cut must not take longer than a sweep would.
      const double worth = std::max(std::ldexp(1e-5, static_cast<int>(graph.size())), 4096.0);
      last_cut_ = find_cut(BitGraph(graph.neighbour_masks()), std::min(worth, most_states), search.budget());
      last_graph_ = std::move(graph);
    }
    return last_cut_;
  }

  GamePtr tabled_;
  std::optional<CutGraph> table_;
  /// A question asks for the cost and then for the answer, and again in each slice of time.
  Graph last_graph_;
  std::optional<Cut> last_cut_;
};

}  // namespace

std::unique_ptr<Method> make_cut_method() { return std::make_unique<CutMethod>(); }

}  // namespace nimlab
