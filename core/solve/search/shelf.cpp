#include "solve/search/shelf.hpp"

#include <algorithm>

namespace nimlab {

Subject::Subject(const Position& position) : rules_(position.shared_rules()) {
  for (const GamePtr& term : position.terms()) contexts_.push_back(term->context());
}

bool Subject::operator==(const Subject& other) const {
  const auto same = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
  return same(rules_, other.rules_) && std::ranges::equal(contexts_, other.contexts_, same);
}

bool is_same_position(const Position& a, const Position& b) {
  return a.turn() == b.turn() && Subject(a) == Subject(b) && a.text() == b.text();
}

}  // namespace nimlab
