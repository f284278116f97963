// The one parser of positions. An expression may stand wherever a number does.
#pragma once

#include <string_view>

#include "game/reading/code_parser.hpp"
#include "language/evaluator.hpp"

namespace nimlab {

class PositionParser : public CodeParser {
 public:
  using CodeParser::CodeParser;

  /// Within an expression: notation up to a colon, an unmatched bracket or the end.
  language::Expression position() override { return notation(false); }
  /// A text that is just a position, with its expressions worked out. Throws InputError.
  static PositionTree read(std::string_view text);

 private:
  class SlotReader;

  language::Expression notation(bool one_term);
  language::Expression graph_with_variables(Span span) override;
};

/// A position's tree, with the values of these expressions in its slots. Its spans are still those of the
/// text.
PositionTree filled_tree(const PositionTree& tree, std::span<const language::Expression> slots,
                         language::Evaluator& evaluator);

}  // namespace nimlab
