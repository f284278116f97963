#include "solve/pairs/tables.hpp"

#include "base/text.hpp"
#include "solve/pairs/dense_board.hpp"
#include "solve/pairs/shape_board.hpp"
#include "solve/pairs/tile_board.hpp"

namespace nimlab::pairs {

std::string Tables::name_for_shapes(DeletionRule rule) { return "shapes " + std::to_string(rule.index()); }

std::string Tables::name_for_tiles(unsigned rows) { return "tiles " + std::to_string(rows); }

std::string Tables::name_for_dense(const Graph& graph) {
  std::string name = "dense";
  for (Vertex v = 0; v < graph.size(); ++v) {
    for (const std::uint64_t word : DenseBoard::Rest::of(graph.neighbours(v)).words)
      append_number(name, word);
  }
  return name;
}

PairTable* Tables::named(const std::string& name) {
  if (const auto found = tables_.find(name); found != tables_.end()) return found->second.get();
  std::unique_ptr<PairTable> table;
  if (name.starts_with("shapes")) table = std::make_unique<ShapeTable>(memory_);
  if (name.starts_with("tiles")) table = std::make_unique<TileBoard::KeptTable>(memory_);
  if (name.starts_with("dense")) table = std::make_unique<DenseBoard::KeptTable>(memory_);
  if (!table) return nullptr;
  names_.grow(name.size());
  return tables_.emplace(name, std::move(table)).first->second.get();
}

}  // namespace nimlab::pairs
