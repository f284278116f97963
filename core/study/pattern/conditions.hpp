// The short conditions from which a formula is put together, each with the points of a sample that meet it.
#pragma once

#include <boost/dynamic_bitset.hpp>
#include <cstdint>
#include <string>
#include <vector>

#include "automata/numeration.hpp"

namespace nimlab::study {

using Point = std::vector<std::int64_t>;
using PointSet = boost::dynamic_bitset<std::uint64_t>;

struct Condition {
  /// In the language.
  std::string text;
  /// With their mathematics marked.
  std::string words;
  PointSet points;
  /// How hard it is to read.
  int cost = 1;
  /// If it says that a quantity has one value: that quantity, in the language and in words. Such conditions
  /// can be joined.
  std::string quantity;
  std::string quantity_words;
  std::int64_t value = 0;
};

/// Those that may tell the wanted points from the others, and that the numeration can check. No two hold on
/// the same points.
std::vector<Condition> conditions_for(const std::vector<std::string>& names, const std::vector<Point>& sample,
                                      const PointSet& wanted, automata::Numeration numeration);

}  // namespace nimlab::study
