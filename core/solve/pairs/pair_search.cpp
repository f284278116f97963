#include "solve/pairs/pair_search.hpp"

#include "solve/pairs/dense_board.hpp"
#include "solve/pairs/searcher.hpp"
#include "solve/pairs/shape_board.hpp"
#include "solve/pairs/tile_board.hpp"

namespace nimlab::pairs {
namespace {

static_assert(Thresholds{}.dense_end_vertices <= DenseEnd::most_vertices);

/// Each thread makes a board of its own.
template <class MakeBoard>
NimberSet settle(PairTable& table, std::size_t threads, NimberSet wanted, Search& search,
                 const MakeBoard& make) {
  return Crew(table, search, threads).run([&](Crew::Hand& hand) {
    auto board = make(hand.budget());
    return Searcher(board, hand).settle(wanted);
  });
}

template <std::size_t Words>
NimberSet settle_shapes(const Graph& graph, DeletionRule rule, ShapeTable& table, NimberSet wanted,
                        Search& search) {
  return settle(table, 1, wanted, search,
                [&](Budget&) { return ShapeBoard<Words>(graph, rule, table, search.memory()); });
}

}  // namespace

NimberSet settle_by_shape(const Graph& graph, DeletionRule rule, NimberSet wanted, Tables& tables,
                          Search& search) {
  const std::string name = Tables::name_for_shapes(rule);
  if (wanted == 0 && !tables.all().contains(name)) return any_nimber;
  auto& table = static_cast<ShapeTable&>(*tables.named(name));
  return graph.size() <= search.thresholds().one_word_vertices
             ? settle_shapes<1>(graph, rule, table, wanted, search)
             : settle_shapes<most_vertices / 64>(graph, rule, table, wanted, search);
}

NimberSet settle_placed(const Subgraph& game, const Placing& placing, NimberSet wanted, Tables& tables,
                        Search& search) {
  const Thresholds& thresholds = search.thresholds();
  PairTable& table = *tables.named(placing.table_name);
  const bool is_long = wanted != 0 && game.vertices().size() >= thresholds.least_vertices_for_threads;
  const auto threads = static_cast<std::size_t>(is_long ? search.budget().threads() : 1);
  std::vector<Vertex> places;
  for (const Vertex v : game.vertices()) places.push_back(placing.game.place_of(v));

  if (const std::optional<Lattice>& lattice = placing.lattice) {
    TileBoard::Squares squares = 0;
    for (const Vertex place : places) squares |= bit(lattice->squares[place]);
    return settle(table, threads, wanted, search, [&](Budget&) {
      return TileBoard(lattice->rows, squares, static_cast<TileBoard::KeptTable&>(table));
    });
  }
  return settle(table, threads, wanted, search, [&](Budget& budget) {
    return DenseBoard(placing.graph, DenseBoard::Rest::of(places), thresholds.dense_end_vertices,
                      static_cast<DenseBoard::KeptTable&>(table), budget);
  });
}

}  // namespace nimlab::pairs
