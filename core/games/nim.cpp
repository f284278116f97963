// Nim: a move takes one or more counters from one pile.
#include "game/catalogue.hpp"
#include "game/families/heap_game.hpp"

namespace nimlab {
namespace {

class Nim final : public HeapRule {
 public:
  [[nodiscard]] std::string_view keyword() const override { return "nim"; }
  [[nodiscard]] std::string words() const override { return "Take one or more counters from one pile."; }
  [[nodiscard]] std::vector<Run> options(Count heap) const override { return {Run::take_any(heap)}; }
  [[nodiscard]] bool takes_any_number() const override { return true; }
  [[nodiscard]] std::optional<Nimber> nimber(Count heap) const override { return heap; }
  [[nodiscard]] Count size_with(Nimber nimber, Count /*heap*/) const override { return nimber; }
};

}  // namespace

GamePtr nim_heap(Count size) {
  return std::make_shared<HeapGame>(std::make_shared<Nim>(), std::vector{size});
}

GamePtr read_nim(const Term& term) {
  return std::make_shared<HeapGame>(std::make_shared<Nim>(), read_only_piles(term.call));
}

}  // namespace nimlab
