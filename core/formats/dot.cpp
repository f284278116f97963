// Graphviz's DOT language. Of the attributes, only an edge's `dir` and `weight` are read, and those in
// which nimlab's exports hold their game.
#include <map>
#include <set>

#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

using Members = std::set<Vertex>;

bool is_id_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '.' || static_cast<unsigned char>(c) >= 0x80;
}

class DotLexer : public Cursor {
 public:
  using Cursor::Cursor;

  char next() {
    skip_space({"//", "/*", "#"});
    return peek();
  }
  bool take(std::string_view symbol) { return next() == symbol[0] && eat(symbol); }
  bool keyword(std::string_view word) {
    next();
    if (is_id_character(peek(word.size())) || lower(rest().substr(0, word.size())) != word) return false;
    advance(word.size());
    return true;
  }

  std::string id() {
    if (next() == '"') return strings();
    if (peek() == '<') return html();
    const std::size_t begin = at();
    if (peek() == '-' && (is_digit(peek(1)) || peek(1) == '.')) advance();
    while (is_id_character(peek())) advance();
    if (at() == begin) expected("a name");
    return std::string(text_from(begin));
  }

  /// What stands before a graph's brace. Returns whether it is directed.
  bool opening() {
    keyword("strict");
    const bool directed = keyword("digraph");
    if (!directed && !keyword("graph")) expected("graph or digraph");
    if (next() != '{') id();
    return directed;
  }

 private:
  /// Quoted strings joined by `+`. A backslash escapes only a quote or a line's end.
  std::string strings() {
    std::string text;
    for (bool more = true; more; more = take("+")) {
      if (next() != '"') expected("a quoted string");
      const std::string_view string = quoted(true);
      for (Cursor inside(string.substr(1, string.size() - 2)); !inside.done(); inside.advance()) {
        while (inside.eat("\\\n")) continue;
        if (inside.peek() == '\\' && is_one_of(inside.peek(1), "\\\"") && inside.eat("\\") &&
            inside.peek() == '\\')
          text += '\\';
        text += inside.rest().substr(0, 1);
      }
    }
    return text;
  }

  std::string html() {
    advance();
    const std::size_t begin = at();
    for (std::size_t depth = 1; depth > 0; advance()) {
      if (done()) expected(">");
      if (peek() == '<') ++depth;
      if (peek() == '>') --depth;
    }
    return std::string(text_from(begin).substr(0, at() - begin - 1));
  }
};

struct DotReader {
  DotLexer& lexer;
  GraphBuilder& builder;
  bool directed = false;
  std::map<std::string, Members> subgraphs;

  /// One end of an edge statement. A named subgraph also has the vertices of its earlier blocks.
  struct Operand {
    Members here;
    const Members* named = nullptr;
    [[nodiscard]] const Members& all() const { return named != nullptr ? *named : here; }
  };

  struct Style {
    std::string dir;
    std::string weight;
    std::string marks;
  };

  // The next three recurse, to a depth that check_nesting bounds.
  Members block(std::size_t depth, Style style) {
    if (!lexer.take("{")) lexer.expected("{");
    check_nesting(depth, lexer.span_from(lexer.at() - 1));
    Members members;
    while (!lexer.take("}")) {
      if (lexer.take(";")) continue;
      if (lexer.done()) lexer.expected("}");
      if (lexer.keyword("edge")) {
        style = attributes(style);
      } else if (lexer.keyword("graph") || lexer.keyword("node") || setting()) {
        attributes({});
      } else {
        statement(depth, style, members);
      }
    }
    return members;
  }

  void statement(std::size_t depth, const Style& usual, Members& members) {
    const std::size_t begin = lexer.at();
    std::vector<Operand> chain;
    for (bool more = true; more; more = edge_operator()) chain.push_back(operand(depth, usual, members));
    const auto [dir, weight, marks] = attributes(usual);
    const Joint joint = is_among(dir, "both none") || (dir.empty() && !directed) ? Joint::edge : Joint::arc;
    if (chain.size() == 1 && depth == 1 && chain[0].here.size() == 1) {
      builder.confirm(*chain[0].here.begin());
      builder.mark(*chain[0].here.begin(), marks, lexer.span_from(begin));
    }
    for (std::size_t i = 1; i < chain.size(); ++i) {
      const Members& tails = chain[dir == "back" ? i : i - 1].all();
      const Members& heads = chain[dir == "back" ? i - 1 : i].all();
      for (const Vertex from : heads.empty() ? heads : tails) {
        for (const Vertex to : heads) builder.join(from, to, joint, lexer.span_from(begin), weight);
      }
    }
  }

  Operand operand(std::size_t depth, const Style& style, Members& members) {
    Operand result;
    if (lexer.keyword("subgraph") || lexer.peek() == '{') {
      Members* named = lexer.next() == '{' ? nullptr : &subgraphs[lexer.id()];
      if (named == nullptr || lexer.next() == '{') result.here = block(depth + 1, style);
      if (named != nullptr) named->insert(result.here.begin(), result.here.end());
      result.named = named;
    } else {
      for (bool more = true; more; more = lexer.take(",")) result.here.insert(node());
    }
    if (depth > 1) members.insert(result.here.begin(), result.here.end());
    return result;
  }

  Vertex node() {
    lexer.next();
    const std::size_t begin = lexer.at();
    const std::string name = lexer.id();
    const Vertex vertex = builder.vertex(name, lexer.span_from(begin));
    while (lexer.take(":")) lexer.id();
    return vertex;
  }

  bool edge_operator() {
    if (!lexer.take(directed ? "--" : "->")) return lexer.take(directed ? "->" : "--");
    throw InputError("a graph joins its nodes with --, and a digraph with ->",
                     lexer.span_from(lexer.at() - 2));
  }

  bool setting() {
    if (lexer.next() == '{') return false;
    DotLexer ahead = lexer;
    const std::string name = ahead.id();
    if (!ahead.take("=")) return false;
    const std::string value = ahead.id();
    if (name == game_attribute) builder.name_game(value);
    lexer = ahead;
    return true;
  }

  Style attributes(Style style) {
    while (lexer.take("[")) {
      while (!lexer.take("]")) {
        if (lexer.take(",") || lexer.take(";")) continue;
        const std::size_t begin = lexer.at();
        const std::string name = lexer.id();
        const std::string value = lexer.take("=") ? lexer.id() : "";
        if (name == "weight") style.weight = value;
        if (name == "tokens" || name == "ground") style.marks = value;
        if (name == game_attribute) builder.name_game(value);
        if (name == "dir") style.dir = lower(value);
        if (!style.dir.empty() && !is_among(style.dir, "forward back both none"))
          throw InputError("dir is forward, back, both or none", lexer.span_from(begin));
      }
    }
    return style;
  }
};

}  // namespace

Fit dot_fit(const Source& source) {
  try {
    DotLexer lexer(source.text);
    lexer.opening();
    return lexer.next() == '{' ? Fit::certain : Fit::no;
  } catch (const InputError&) {
    return Fit::no;
  }
}

void read_dot(const Source& source, GraphBuilder& builder) {
  for (DotLexer lexer(source.text); lexer.next() != '\0'; lexer.take(";")) {
    const bool directed = lexer.opening();
    DotReader{lexer, builder, directed}.block(1, {});
    builder.finish_graph();
  }
}

}  // namespace nimlab::formats
