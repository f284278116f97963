// `P(game(RULE @ (x, y)))` and its like within compiled code, where a case costs a look-up.
#pragma once

#include "language/compiled/expression_compiler.hpp"

namespace nimlab::study {

enum class Asked : std::uint8_t { winner, nimber, next, previous };

/// For a position that is one state of a written rule, with variables only in that state. Throws
/// NotCompilable.
language::Symbol compiled_question(const language::SymbolCall& call, Asked asked);

template <Asked asked>
language::Symbol compiled_as(const language::SymbolCall& call) {
  return compiled_question(call, asked);
}

}  // namespace nimlab::study
