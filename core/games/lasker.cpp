// Lasker's Nim: a move takes counters from a pile, or splits a pile in two.
#include "game/catalogue.hpp"
#include "game/families/heap_game.hpp"

namespace nimlab {
namespace {

/// The nimbers run 0, 1, 2, 4, 3, 5, 6, 8, 7, ...: 4k + 3 and 4k + 4 trade places. This is its own inverse.
Count swapped(Count n) {
  if (n % 4 == 3) return n + 1;
  return n % 4 == 0 && n > 0 ? n - 1 : n;
}

class Lasker final : public HeapRule {
 public:
  [[nodiscard]] std::string_view keyword() const override { return "lasker"; }
  [[nodiscard]] std::string words() const override {
    return "Take one or more counters from a pile, or split a pile in two.";
  }
  [[nodiscard]] std::vector<Run> options(Count heap) const override {
    return {Run::take_any(heap), Run::split(heap)};
  }
  [[nodiscard]] std::optional<Nimber> nimber(Count heap) const override { return swapped(heap); }
  [[nodiscard]] Count size_with(Nimber nimber, Count /*heap*/) const override { return swapped(nimber); }
};

}  // namespace

GamePtr read_lasker(const Term& term) {
  return std::make_shared<HeapGame>(std::make_shared<Lasker>(), read_only_piles(term.call));
}

}  // namespace nimlab
