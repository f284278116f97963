#pragma once

#include <string>
#include <vector>

#include "language/parser.hpp"
#include "syntax/lexer.hpp"

namespace nimlab {

/// The language's parser, with graphs in notation: `"Ch"`, `graph(a-b, b-c)`, and `G` for a file's.
class CodeParser : public language::Parser {
 public:
  using Parser::Parser;
  using Parser::share_definitions;

  /// `RULE @ STARTS`, up to the end of the text. Returns the starts. Throws InputError.
  std::vector<language::Expression> read_over_code();

  const NamedGraph* file_graph = nullptr;
  /// How many more vertices and edges those graphs may have in all.
  std::size_t room = language::most_items;

 protected:
  std::optional<language::Expression> written_graph() override;
  /// For `graph(0-n)`, which has been stepped over. Here it is one of the `outer_uses`, for a study to fill
  /// in.
  virtual language::Expression graph_with_variables(Span span);

 private:
  /// The words within that are variables.
  [[nodiscard]] std::vector<Token> variables_within(Span span) const;
  language::Expression constant_graph(Span span, std::string_view notation);
};

/// A rule is short, but the states after it may be long.
inline constexpr std::size_t longest_code = 1'000'000;

/// GRAPH, perhaps with `without`. Throws InputError.
language::GraphValue read_graph_value(const Node& call, const NamedGraph* file_graph);

}  // namespace nimlab
