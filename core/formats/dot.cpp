// Graphviz's DOT language. Attributes say only how to draw, so all are passed over.
#include <cstddef>
#include <map>
#include <set>
#include <string>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/readers.hpp"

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
  void need(std::string_view symbol) {
    if (!take(symbol)) expected(std::string(symbol));
  }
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

 private:
  /// Quoted strings joined by `+`. A backslash escapes only a quote or a line's end.
  std::string strings() {
    std::string text;
    for (bool more = true; more; more = take("+")) {
      if (next() != '"') expected("a quoted string");
      const std::string_view string = quoted(true);
      for (Cursor inside(string.substr(1, string.size() - 2)); !inside.done();) {
        if (inside.eat("\\\n")) continue;
        if (inside.eat("\\\\")) {
          text += "\\\\";
          continue;
        }
        if (inside.rest().starts_with("\\\"")) inside.advance();
        text += inside.peek();
        inside.advance();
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

class DotReader {
 public:
  DotReader(std::string_view text, GraphBuilder& builder) : lexer_(text), builder_(&builder) {}

  void read_file() {
    while (lexer_.next() != '\0') {
      lexer_.keyword("strict");
      directed_ = lexer_.keyword("digraph");
      if (!directed_ && !lexer_.keyword("graph")) lexer_.expected("graph or digraph");
      if (lexer_.next() != '{') lexer_.id();
      block(1);
      lexer_.take(";");
      builder_->finish_graph();
      subgraphs_.clear();
    }
  }

 private:
  /// One end of an edge statement. A named subgraph also has the vertices of its earlier blocks.
  struct Operand {
    Members here;
    const Members* named = nullptr;
    [[nodiscard]] const Members& all() const { return named != nullptr ? *named : here; }
  };

  // The next three recurse, to a depth that check_nesting bounds.
  Members block(std::size_t depth) {
    lexer_.need("{");
    check_nesting(depth, lexer_.span_from(lexer_.at() - 1));
    Members members;
    while (!lexer_.take("}")) {
      if (lexer_.take(";")) continue;
      if (lexer_.done()) lexer_.expected("}");
      if (!lexer_.keyword("graph") && !lexer_.keyword("node") && !lexer_.keyword("edge"))
        statement(depth, members);
      skip_attributes();
    }
    return members;
  }

  void statement(std::size_t depth, Members& members) {
    if (skip_setting()) return;
    const std::size_t begin = lexer_.at();
    Operand tail = operand(depth, members);
    while (edge_operator()) {
      Operand head = operand(depth, members);
      for (const Vertex from : head.all().empty() ? head.all() : tail.all()) {
        for (const Vertex to : head.all()) {
          builder_->join(from, to, directed_ ? Joint::arc : Joint::edge, lexer_.span_from(begin));
        }
      }
      tail = std::move(head);
    }
  }

  Operand operand(std::size_t depth, Members& members) {
    Operand result;
    if (lexer_.keyword("subgraph") || lexer_.peek() == '{') {
      Members* named = lexer_.next() == '{' ? nullptr : &subgraphs_[lexer_.id()];
      if (named == nullptr || lexer_.next() == '{') result.here = block(depth + 1);
      if (named != nullptr) named->insert(result.here.begin(), result.here.end());
      result.named = named;
    } else {
      for (bool more = true; more; more = lexer_.take(",")) result.here.insert(node());
    }
    if (depth > 1) members.insert(result.here.begin(), result.here.end());
    return result;
  }

  Vertex node() {
    lexer_.next();
    const std::size_t begin = lexer_.at();
    const std::string name = lexer_.id();
    const Vertex vertex = builder_->vertex(name, lexer_.span_from(begin));
    while (lexer_.take(":")) lexer_.id();
    return vertex;
  }

  bool edge_operator() {
    if (lexer_.take(directed_ ? "--" : "->")) {
      throw InputError(directed_ ? "a digraph joins its nodes with ->"
                                 : "a graph joins its nodes with --; -> needs a digraph",
                       lexer_.span_from(lexer_.at() - 2));
    }
    return lexer_.take(directed_ ? "->" : "--");
  }

  bool skip_setting() {
    if (lexer_.next() == '{') return false;
    DotLexer ahead = lexer_;
    ahead.id();
    if (!ahead.take("=")) return false;
    ahead.id();
    lexer_ = ahead;
    return true;
  }

  void skip_attributes() {
    while (lexer_.take("[")) {
      while (!lexer_.take("]")) {
        if (!lexer_.take(",") && !lexer_.take(";") && !lexer_.take("=") && lexer_.id() == "weight") {
          builder_->note("weights ignored");
        }
      }
    }
  }

  DotLexer lexer_;
  GraphBuilder* builder_;
  bool directed_ = false;
  std::map<std::string, Members> subgraphs_;
};

}  // namespace

Fit dot_fit(const Source& source) {
  try {
    DotLexer lexer(source.text);
    lexer.keyword("strict");
    if (!lexer.keyword("graph") && !lexer.keyword("digraph")) return Fit::no;
    if (lexer.next() != '{') lexer.id();
    return lexer.next() == '{' ? Fit::certain : Fit::no;
  } catch (const InputError&) {
    return Fit::no;
  }
}

void read_dot(const Source& source, GraphBuilder& builder) { DotReader(source.text, builder).read_file(); }

}  // namespace nimlab::formats
