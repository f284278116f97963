#include "game/reading/code_parser.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/migration.hpp"
#include "syntax/code.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {

using language::Expression;
using language::GraphValue;

namespace {

GraphValue read_graph_within(const Node& call, const NamedGraph* file_graph, std::size_t& room) {
  const Arguments arguments(call, {"without"});
  const auto arena = read_arena(arguments.plain(), call.span, Material::edges, file_graph);
  const std::size_t bulk = arena->given.size + arena->given.edges.size();
  if (bulk > room) {
    throw InputError("the graphs of a position's rules and starts may have " +
                         grouped_number(language::most_items) + " vertices and edges in all",
                     call.span);
  }
  room -= bulk;
  std::vector<Vertex> gone;
  if (const Node* section = arguments.section("without")) {
    for (const Node& name : section->children) gone.push_back(arena->read_vertex(name));
  }
  std::ranges::sort(gone);
  return GraphValue::of({arena->given, arena->text, arena->family, arena->sizes}).without(gone);
}

}  // namespace

GraphValue read_graph_value(const Node& call, const NamedGraph* file_graph) {
  std::size_t room = language::most_items;
  return read_graph_within(call, file_graph, room);
}

std::vector<Expression> CodeParser::read_over_code() {
  rule();
  expect("@");
  std::vector<Expression> found = starts();
  expect_end();
  return found;
}

std::vector<Token> CodeParser::variables_within(Span span) const {
  std::vector<Token> found;
  if (scope_.empty() && !has_definitions()) return found;
  Lexer lexer(text().substr(0, span.end));
  lexer.move_to(span.begin);
  for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
    const bool is_value = char_at(token.span.end) != '(' && char_at(past_spaces(token.span.end)) != '=';
    if (token.kind == Token::Kind::word && is_value && is_outer_variable(text_at(text(), token.span)))
      found.push_back(token);
  }
  return found;
}

Expression CodeParser::constant_graph(Span span, std::string_view notation) {
  try {
    Node call = std::move(parse_values(notation).at(0));
    if (call.kind != Node::Kind::call) call = {Node::Kind::call, "", call.span, {call}};
    return {.span = span, .value = language::Datum::of(read_graph_within(call, file_graph, room))};
  } catch (const InputError& error) {
    throw error.retold(error.what(), {span.begin + error.span().begin, span.begin + error.span().end});
  }
}

Expression CodeParser::graph_with_variables(Span span) {
  for (const Token& token : variables_within(span)) {
    if (std::ranges::count(std::span(scope_).subspan(own_scope_), token.text) == 0) continue;
    throw InputError::question(
        "a variable of the rule cannot stand in graph(…). To add an edge, write G + (u, " + token.text +
            "). For a vertex of this name, write " + quoted_name(token.text),
        token.span);
  }
  return outer_uses_.emplace_back(Expression{.kind = Expression::Kind::position, .span = span});
}

std::optional<Expression> CodeParser::written_graph() {
  const std::size_t begin = at();
  const std::string_view word = word_at(begin);
  std::size_t end = begin + word.size();
  if (char_at(begin) == '"') {
    end = past_character(std::min(text().find('"', begin + 1), text().size()));
  } else if (word == graph_keyword && char_at(end) == '(') {
    end = past_character(find_in_code(text(), past_character(end)));
  } else if (word != "G" || file_graph == nullptr) {
    return std::nullopt;
  }
  const Span span{begin, end};
  const std::string_view notation = text_at(text(), span);
  move_to(end);
  const std::vector<Token> variables = word == graph_keyword ? variables_within(span) : std::vector<Token>{};
  if (migration == nullptr)
    return variables.empty() ? constant_graph(span, notation) : graph_with_variables(span);

  Spellings own;
  const std::vector<Node> values = parse_values(notation);
  if (values.at(0).kind == Node::Kind::call) spell_out_term(values[0], own);
  for (const Token& name : variables)
    own.earlier.replace({name.span.begin - begin, name.span.end - begin}, quoted_name(name.text));
  migration->earlier.add(own.earlier, begin);
  migration->meant.add(own.meant, begin);
  return constant_graph(span, own.earlier.applied(notation));
}

}  // namespace nimlab
