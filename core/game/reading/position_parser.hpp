// The one parser of positions. An expression may stand wherever a number does.
#pragma once

#include <string_view>

#include "game/reading/code_parser.hpp"
#include "language/evaluator.hpp"

namespace nimlab {

/// The call that makes a value of a game in notation. Its one part is that position.
inline constexpr std::string_view game_in_notation = "(game)";

class PositionParser : public CodeParser {
 public:
  using CodeParser::CodeParser;

  /// Within an expression: notation up to a colon, an unmatched bracket or the end.
  language::Expression position() override { return notation(false); }
  /// A text that is just a position and its definitions, with its expressions worked out. Throws InputError.
  static PositionTree read(std::string_view text);

 private:
  class SlotReader;

  /// Or a game in notation, such as `nim(3, 5)`.
  std::optional<language::Expression> written_graph() override;
  std::optional<language::Expression> as_position(const language::Expression& game) override;
  /// A call of the function on the term that stands there.
  language::Expression of_notation(const language::Function& function, std::size_t begin);

  language::Expression notation(bool one_term);
  language::Expression graph_with_variables(Span span) override;
};

/// A position's tree, with the values of these expressions in its slots. Its spans are still those of the
/// text.
PositionTree filled_tree(const PositionTree& tree, std::span<const language::Expression> slots,
                         language::Evaluator& evaluator);

}  // namespace nimlab
