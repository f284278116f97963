// Grundy's game: a move splits a pile into two unequal piles.
#include "game/catalogue.hpp"
#include "game/families/heap_game.hpp"

namespace nimlab {
namespace {

class Grundy final : public HeapRule {
 public:
  [[nodiscard]] std::string_view keyword() const override { return "grundy"; }
  [[nodiscard]] std::string words() const override { return "Split a pile into two unequal piles."; }
  [[nodiscard]] std::vector<Run> options(Count heap) const override { return {Run::split_unequally(heap)}; }
  [[nodiscard]] std::optional<TakeAndBreak> take_and_break() const override {
    return TakeAndBreak{{4}, true};
  }
};

}  // namespace

GamePtr read_grundy(const Term& term) {
  return std::make_shared<HeapGame>(std::make_shared<Grundy>(), read_only_piles(term.call));
}

}  // namespace nimlab
