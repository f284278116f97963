#include "solve/heaps/sequences.hpp"

#include "games/octal.hpp"
#include "solve/heaps/octal_sequence.hpp"
#include "solve/heaps/subtraction_sequence.hpp"

namespace nimlab {

using Digits = std::vector<std::uint8_t>;

std::unique_ptr<HeapSequence> make_heap_sequence(const HeapRule& rule, Memory& memory) {
  if (const auto* octal = dynamic_cast<const OctalRule*>(&rule)) {
    return std::make_unique<OctalSequence>(octal->digits(), false, memory);
  }
  if (const auto* subtraction = dynamic_cast<const SubtractionRule*>(&rule)) {
    return std::make_unique<SubtractionSequence>(*subtraction, memory);
  }
  if (rule.keyword() == "grundy") return std::make_unique<OctalSequence>(Digits{4}, true, memory);
  return nullptr;
}

std::unique_ptr<HeapSequence> make_path_sequence(GraphGame::Play play, Memory& memory) {
  // Grim takes one vertex, but never a lone one. Node Kayles takes one, two at an end, or three. Arc Kayles
  // takes two.
  Digits digits{0, 6};
  if (play == GraphGame::Play::node_kayles) digits = {0, 1, 3, 7};
  if (play == GraphGame::Play::arc_kayles) digits = {0, 0, 7};
  return std::make_unique<OctalSequence>(std::move(digits), false, memory);
}

}  // namespace nimlab
