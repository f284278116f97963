// A position in notation, some of whose numbers depend on variables.
#pragma once

#include <optional>
#include <vector>

#include "language/linear/translator.hpp"
#include "study/language/evaluator.hpp"

namespace nimlab::study {

/// The games that it calls for by name are written out. It throws NotLinear.
struct OpenPosition {
  OpenPosition(const Expression& position, const language::Scope& scope, language::Translator& translator);

  /// With these in the open slots. Nothing if they make no position.
  [[nodiscard]] std::optional<Position> with(std::span<const Count> numbers, Budget& budget) const;

  /// Its parts are constants: the values of the fixed slots.
  Expression shape;
  /// The places among those parts that are open, and their numbers, for which the guard must hold.
  std::vector<std::size_t> open;
  std::vector<automata::Linear> values;
  language::Guard guard;
};

}  // namespace nimlab::study
