// A position with variables, read once, so that a case costs only the values of its start.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/position.hpp"
#include "game/rulebook/rulebook.hpp"
#include "language/evaluator.hpp"

namespace nimlab {

class PositionFunction {
 public:
  /// Null unless the position is one written game with no mistake in it, which has variables only in its
  /// start, and no graph there.
  static std::shared_ptr<const PositionFunction> of(const PositionTree& tree,
                                                    std::vector<language::Expression> starts);
  /// The same for a tree whose first term is a slot with this expression, if that calls for such a game.
  static std::shared_ptr<const PositionFunction> through(const PositionTree& tree,
                                                         const language::Expression& game);

  PositionFunction(std::shared_ptr<const Rulebook> book, language::Expression start,
                   std::shared_ptr<const Rules> rules, Turn turn)
      : book_(std::move(book)), start_(std::move(start)), rules_(std::move(rules)), turn_(turn) {}

  [[nodiscard]] const language::Expression& start() const { return start_; }
  /// Nothing if that is no state of the rule.
  [[nodiscard]] std::optional<Position> at(const language::Datum& start) const;
  /// Nothing if the evaluator's values make no position, or one that must be read from its text.
  [[nodiscard]] std::optional<Position> at(language::Evaluator& evaluator) const;

 private:
  static std::shared_ptr<const PositionFunction> under(const PositionTree& tree,
                                                       std::shared_ptr<const Rulebook> book,
                                                       language::Expression start);

  std::shared_ptr<const Rulebook> book_;
  language::Expression start_;
  std::shared_ptr<const Rules> rules_;
  Turn turn_;
};

}  // namespace nimlab
