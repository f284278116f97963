// All that the solver has found out about the latest few rules that users wrote.
#pragma once

#include <algorithm>

#include "solve/written/rule_tables.hpp"

namespace nimlab {

class WrittenRules {
 public:
  /// For a game that offers `written`.
  RuleTables& tables_of(const Game& game, Search& search) {
    return shelf_.find_or_add(game, search.memory());
  }

  Course course(const Game& game, Search& search) {
    const Written& written = *game.written();
    Course course = Course::ends;
    for (const language::Datum& state : written.states)
      course = std::max(course, tables_of(game, search).course(*written.book, state, search));
    return course;
  }

  [[nodiscard]] bool has_looped(const Game& game) const {
    const RuleTables* tables = shelf_.find(game);
    return tables != nullptr && tables->has_looped();
  }

 private:
  Shelf<RuleTables> shelf_;
};

}  // namespace nimlab
