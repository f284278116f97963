// Graphs that have a name: path(n), K(2,2,2), petersen. docs/notation.md gives their numbering.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "graph/named_graph.hpp"

namespace nimlab {

using Sizes = std::vector<std::uint64_t>;

struct Family {
  std::string_view name;
  std::string_view title;
  /// Other spellings, in lower case, between spaces.
  std::string_view aliases;
  /// The least value of each size.
  Sizes least;
  Sizes example;
  /// How many sizes must be given.
  std::size_t required;
  /// Whether more sizes, each like the last, may follow.
  bool variadic;
  NamedGraph (*generate)(const Sizes&);

  [[nodiscard]] bool takes_several() const { return variadic || least.size() > 1; }
  /// Throws InputError, without a place, for sizes that make no such graph or too large a one.
  [[nodiscard]] NamedGraph build(const Sizes& sizes) const;
};

std::span<const Family> families();

/// By name or alias, in any case.
const Family* find_family(std::string_view name);

}  // namespace nimlab
