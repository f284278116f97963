#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/budget.hpp"
#include "game/subgraph.hpp"
#include "solve/pairs/table.hpp"

namespace nimlab::pairs {

/// The pair search's tables. A name says all that a table's keys mean, and is stored in files.
class Tables {
 public:
  using ByName = std::map<std::string, std::unique_ptr<PairTable>, std::less<>>;

  explicit Tables(Memory& memory) : memory_(memory), names_(memory) {}

  static std::string name_for_shapes(DeletionRule rule);
  static std::string name_for_tiles(unsigned rows);
  static std::string name_for_dense(const Graph& graph);

  /// Makes it if need be, of the kind that its name says. Null for a name that is of no kind.
  PairTable* named(const std::string& name);
  [[nodiscard]] const ByName& all() const { return tables_; }

 private:
  Memory& memory_;
  Lease names_;
  ByName tables_;
};

}  // namespace nimlab::pairs
