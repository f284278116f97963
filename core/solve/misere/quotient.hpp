// A misère quotient: what replaces the nimber for the sums of heaps of one game, up to some size.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/period.hpp"
#include "game/game.hpp"

namespace nimlab::misere {

/// 0 is the sum of no heaps.
using Element = std::uint16_t;
/// The sizes of some heaps, the largest first. Of two, the one that sorts first is the lesser.
using HeapSum = std::vector<Count>;

/// A commutative monoid, of which some elements are P, and an element for each heap. A sum of heaps has the
/// product of theirs. Until it is verified, it is only a guess at who wins.
struct Quotient {
  /// The least sum that has an element is `heap` beside the least sum that has `rest`.
  struct Origin {
    Element rest = 0;
    Count heap = 0;
  };

  /// By element, and so in increasing order of those sums.
  std::vector<Origin> origins{{}};
  std::vector<std::uint8_t> is_previous_win{0};
  std::vector<Element> products{0};
  /// By heap, from 0.
  std::vector<Element> values;
  /// Once it is proved. Then this is the quotient of all heaps.
  std::optional<Period> period;

  [[nodiscard]] std::size_t order() const { return origins.size(); }
  /// The products of an element with each.
  [[nodiscard]] std::span<const Element> row(Element a) const {
    return std::span(products).subspan(a * order(), order());
  }
  [[nodiscard]] Element times(Element a, Element b) const { return products[(a * order()) + b]; }
  [[nodiscard]] bool covers(Count heap) const { return period || heap < values.size(); }

  [[nodiscard]] Element of_heap(Count heap) const {
    return values[static_cast<std::size_t>(heap < values.size() || !period ? heap : period->reduced(heap))];
  }

  [[nodiscard]] Element of_sum(std::span<const Count> heaps) const {
    Element product = 0;
    for (const Count heap : heaps) product = times(product, of_heap(heap));
    return product;
  }

  [[nodiscard]] HeapSum least_sum(Element element) const {
    HeapSum sum;
    for (; element != 0; element = origins[element].rest) sum.push_back(origins[element].heap);
    return sum;
  }
};

}  // namespace nimlab::misere
