#include "syntax/parser.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "syntax/lexer.hpp"

namespace nimlab {
namespace {

using Kind = Node::Kind;

/// No game has use for more: the ends of every arc, and the arc.
constexpr std::size_t most_values = (3 * limits::edges) + limits::vertices;

class Parser {
 public:
  explicit Parser(std::string_view text) : lexer_(text) {
    if (text.size() > limits::input_bytes) {
      throw InputError("a position may be at most " + std::to_string(limits::input_bytes >> 20U) +
                       " MB long");
    }
    advance();
  }

  PositionTree position() {
    PositionTree tree;
    tree.terms.push_back(term());
    while (accept('+')) {
      if (tree.terms.size() == limits::terms) {
        throw InputError("a sum may have at most " + std::to_string(limits::terms) + " terms", token_.span);
      }
      tree.terms.push_back(term());
    }
    while (accept(';')) {
      if (token_.kind != Token::Kind::end && !token_.is(';')) tree.rules.push_back(rule());
    }
    if (token_.is('+')) throw InputError("rules apply to the whole sum, so write them after it", token_.span);
    finish("\"+\" before another game, or \";\" before a rule");
    return tree;
  }

  std::vector<Node> bare_values() {
    std::vector<Node> result = values();
    finish("a name or a number");
    return result;
  }

 private:
  Token advance() {
    last_end_ = token_.span.end;
    return std::exchange(token_, lexer_.next());
  }

  bool accept(char mark) {
    if (!token_.is(mark)) return false;
    advance();
    return true;
  }

  [[noreturn]] void expected(const std::string& what) const {
    const bool at_end = token_.kind == Token::Kind::end;
    const std::string found = at_end ? "the text ends" : "found " + in_quotes(token_.text);
    throw InputError("expected " + what + ", but " + found, token_.span);
  }

  void finish(const std::string& what) const {
    if (token_.kind != Token::Kind::end) expected(what);
  }

  [[nodiscard]] bool touches_last() const { return token_.span.begin == last_end_; }

  /// A word, or several joined by hyphens.
  Node keyword(const std::string& what) {
    if (token_.kind != Token::Kind::word) expected(what);
    Node node{Kind::call, "", token_.span, {}};
    node.text = lower(advance().text);
    while (token_.is('-') && touches_last()) {
      advance();
      if (token_.kind != Token::Kind::word) expected("the rest of the name");
      node.text += '-' + lower(advance().text);
    }
    return node;
  }

  Node term() {
    Node node = keyword("a game, such as nim(3,5,7) or grim(wheel(6))");
    node.children = token_.is('(') ? bracketed(')') : values();
    node.span.end = last_end_;
    return node;
  }

  Node rule() {
    Node node = keyword("a rule, such as misere or players 3");
    accept('=');
    node.children = values();
    node.span.end = last_end_;
    return node;
  }

  std::vector<Node> bracketed(char closer) {
    const Token opener = advance();
    if (++depth_ > limits::nesting) {
      throw InputError("brackets may nest at most " + std::to_string(limits::nesting) + " deep", opener.span);
    }
    std::vector<Node> result = values();
    if (token_.kind == Token::Kind::end) throw InputError("this bracket is never closed", opener.span);
    if (!accept(closer)) expected(in_quotes(std::string(1, closer)));
    --depth_;
    return result;
  }

  [[nodiscard]] bool at_value() const {
    if (token_.kind != Token::Kind::mark) return token_.kind != Token::Kind::end;
    return token_.is('(') || token_.is('{') || token_.is('[') || token_.is('-');
  }

  [[nodiscard]] bool at_without() const {
    return token_.kind == Token::Kind::word && token_.text.size() == 7 && lower(token_.text) == "without";
  }

  /// Values, between commas or spaces.
  std::vector<Node> run() {
    std::vector<Node> result;
    while (at_value()) {
      result.push_back(value());
      if (!accept(',') && at_without()) break;
    }
    if (token_.is(',')) expected("a value");
    return result;
  }

  std::vector<Node> values() {
    std::vector<Node> result = run();
    while (token_.is('@') || at_without()) {
      Node section{Kind::section, lower(token_.text), token_.span, {}};
      advance();
      section.children = run();
      section.span.end = last_end_;
      result.push_back(std::move(section));
    }
    return result;
  }

  Node value() {
    Node first = simple_value();
    Node node{Kind::word, "", first.span, {}};
    if (accept('=')) {
      if (first.kind != Kind::word && first.kind != Kind::name) {
        throw InputError("only a name can stand before \"=\"", first.span);
      }
      node = {Kind::setting, first.text, first.span, {}};
      node.children.push_back(simple_value());
    } else if (token_.is('-') || token_.is('>') || token_.is('.')) {
      const char link = token_.text[0];
      node.kind = Kind::range;
      if (link != '.') node.kind = link == '-' ? Kind::edges : Kind::arcs;
      node.children.reserve(2);
      node.children.push_back(std::move(first));
      while (accept(link)) node.children.push_back(simple_value());
      if (token_.is('-')) expected("a comma");
    } else {
      return first;
    }
    node.span.end = last_end_;
    return node;
  }

  Node simple_value() {
    if (!at_value()) expected("a name or a number");
    if (++value_count_ > most_values) throw InputError("the position holds too many values", token_.span);
    Node node{Kind::word, "", token_.span, {}};
    if (token_.kind != Token::Kind::mark) {
      named_value(node);
    } else if (accept('-')) {
      if (token_.kind != Token::Kind::word || !is_digit(token_.text[0])) expected("a number");
      node.text = '-' + advance().text;
    } else if (token_.is('(')) {
      node = {Kind::group, "", node.span, bracketed(')')};
    } else if (token_.is('{')) {
      node = {Kind::set, "", node.span, bracketed('}')};
    } else {
      node = {Kind::list, "", node.span, bracketed(']')};
    }
    node.span.end = last_end_;
    return node;
  }

  void named_value(Node& node) {
    if (token_.kind == Token::Kind::name) node.kind = Kind::name;
    if (token_.kind == Token::Kind::string) node.kind = Kind::string;
    node.text = advance().text;
    if (node.kind != Kind::word || !is_letter(node.text[0])) return;
    if (token_.is('(') || (token_.is('{') && touches_last())) {
      node.kind = Kind::call;
      node.children = bracketed(token_.is('(') ? ')' : '}');
    }
  }

  Lexer lexer_;
  Token token_;
  std::size_t last_end_ = 0;
  std::size_t depth_ = 0;
  std::size_t value_count_ = 0;
};

}  // namespace

PositionTree parse_position(std::string_view text) { return Parser(text).position(); }

std::vector<Node> parse_values(std::string_view text) { return Parser(text).bare_values(); }

}  // namespace nimlab
