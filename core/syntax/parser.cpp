#include "syntax/parser.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "syntax/code.hpp"
#include "syntax/dots.hpp"

namespace nimlab {
namespace {

using Kind = Node::Kind;

/// No game has use for more: the ends of every arc, and the arc.
constexpr std::size_t most_values = (3 * limits::edges) + limits::vertices;

class Parser {
 public:
  explicit Parser(std::string_view text, std::size_t at = 0, Host* host = nullptr)
      : text_(text), lexer_(text), host_(host), is_alone_(host == nullptr || host->is_alone()) {
    if (text.size() > limits::input_bytes) {
      throw InputError("a position may be at most " + std::to_string(limits::input_bytes >> 20U) +
                       " MB long");
    }
    lexer_.move_to(at);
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
      if (!at_end() && !token_.is(';')) tree.rules.push_back(rule());
    }
    if (token_.is('+')) throw InputError("rules apply to the whole sum, so write them after it", token_.span);
    finish("\"+\" before another game, or \";\" before a rule");
    return tree;
  }

  PositionTree lone_term() { return {{term()}, {}}; }

  std::vector<Node> bare_values() {
    std::vector<Node> result = values();
    finish("a name or a number");
    return result;
  }

  [[nodiscard]] std::size_t last_end() const { return last_end_; }

 private:
  Token advance() {
    last_end_ = token_.span.end;
    Token last = std::exchange(token_, lexer_.next());
    if (token_.kind == Token::Kind::stray && is_alone_) refuse_stray();
    return last;
  }

  [[noreturn]] void refuse_stray() const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> operations{
        {{"∪⊔⊕", "union"}, {"∨∇", "join"}, {"□◻☐", "product"}}};
    std::string hint;
    for (const auto& [signs, name] : operations) {
      if (token_.text.size() > 1 && signs.find(token_.text) != std::string_view::npos)
        hint = " For the " + std::string(name) + " of two graphs, write " + std::string(name) + "(K3, K2).";
    }
    throw InputError("the character " + in_quotes(token_.text) + " has no meaning here." + hint +
                         " Names with it go in single quotes, and graph6 in double quotes",
                     token_.span);
  }

  [[nodiscard]] bool at_end() const {
    if (token_.kind == Token::Kind::end) return true;
    return !is_alone_ && (token_.is(')') || (token_.kind == Token::Kind::stray && token_.text == ":"));
  }

  std::optional<Node> hosted(bool is_term) {
    const bool direct = !is_term && !in_section_ && depth_ == game_depth_;
    const std::span<const Node> before = run_ == nullptr ? std::span<const Node>() : *run_;
    std::optional<Node> node = host_->read(
        {token_, is_term, direct ? game_ : std::string_view(), call_, in_section_, before, depth_});
    if (node) {
      if (node->kind == Kind::slot) ++slots_;
      token_.span = node->span;
      lexer_.move_to(node->span.end);
      advance();
    }
    return node;
  }

  bool accept(char mark) {
    if (!token_.is(mark)) return false;
    advance();
    return true;
  }

  [[noreturn]] void expected(const std::string& what) const {
    const std::string found =
        token_.kind == Token::Kind::end ? "the text ends" : "found " + in_quotes(token_.text);
    throw InputError("expected " + what + ", but " + found, token_.span);
  }

  void finish(const std::string& what) const {
    if (!at_end()) expected(what);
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
    if (token_.is('*')) return star();
    if (host_ != nullptr) {
      if (std::optional<Node> slot = hosted(true)) return std::move(*slot);
    }
    Node node = keyword("a game, such as nim(3,5,7) or grim(wheel(6))");
    call_ = game_ = node.text;
    game_depth_ = token_.is('(') ? 1 : 0;
    if (node.text == code_keyword) {
      node.children = code();
    } else {
      // The second size of `K2,3`.
      const bool goes_on = is_digit(node.text.back()) && accept(',');
      if (goes_on && !at_value()) expected("a size");
      node.children = token_.is('(') && !goes_on ? bracketed(')') : values();
    }
    call_ = game_ = {};
    node.span.end = last_end_;
    return node;
  }

  /// `*3` is a heap of Nim, and `*` one of a single counter.
  Node star() {
    Node node{Kind::call, "nim", advance().span, {}};
    call_ = node.text;
    node.children.push_back(at_value() ? simple_value() : Node{Kind::word, "1", node.span, {}});
    call_ = {};
    node.span.end = last_end_;
    return node;
  }

  std::vector<Node> code() {
    if (!token_.is('(')) expected("a rule in brackets, as in game(n -> n - k for k in 1..n/2 @ 12)");
    const Span inside{token_.span.end, find_in_code(text_, token_.span.end)};
    if (inside.end == text_.size()) throw InputError("this bracket is never closed", token_.span);
    const Character closer = character_at(text_, inside.end);
    if (closer.plain != ')')
      throw InputError("this bracket closes nothing", {inside.end, inside.end + closer.size});
    std::vector<Node> pieces{
        {Kind::code, std::string(text_.substr(inside.begin, inside.end - inside.begin)), inside, {}}};
    if (host_ != nullptr) pieces = host_->read_code(inside);
    token_.span.end = inside.end + closer.size;
    lexer_.move_to(token_.span.end);
    advance();
    return pieces;
  }

  Node rule() {
    Node node = keyword("a rule, such as misere or players 3");
    accept('=');
    node.children = values();
    node.span.end = last_end_;
    return node;
  }

  std::vector<Node> bracketed(char closer, bool is_set = false) {
    const Token opener = advance();
    if (++depth_ > limits::nesting) {
      throw InputError("brackets may nest at most " + std::to_string(limits::nesting) + " deep", opener.span);
    }
    std::vector<Node> result = values(is_set);
    if (token_.kind == Token::Kind::end) throw InputError("this bracket is never closed", opener.span);
    if (!accept(closer)) expected(in_quotes(std::string(1, closer)));
    --depth_;
    return result;
  }

  [[nodiscard]] bool at_value() const {
    if (token_.kind != Token::Kind::mark)
      return token_.kind != Token::Kind::end && token_.kind != Token::Kind::stray;
    return token_.is('(') || token_.is('{') || token_.is('[') || token_.is('-');
  }

  [[nodiscard]] bool at_without() const {
    return token_.kind == Token::Kind::word && token_.text.size() == 7 && lower(token_.text) == "without";
  }

  /// Values, between commas or spaces.
  std::vector<Node> run(bool is_set = false) {
    std::vector<Node> result;
    const std::vector<Node>* outer = std::exchange(run_, &result);
    const std::size_t slots_before = slots_;
    bool has_dots = false;
    for (bool runs_on = false; at_value() || (token_.is('.') && !result.empty());) {
      has_dots = has_dots || token_.is('.');
      result.push_back(token_.is('.') ? dots() : value(runs_on));
      const bool has_comma = accept(',');
      if (!has_comma && at_without()) break;
      runs_on = !has_comma && text_at(text_, {last_end_, token_.span.begin}).find('\n') == std::string::npos;
    }
    run_ = outer;
    if (token_.is(',')) expected("a value");
    // A host writes them out once its slots have values.
    if (has_dots && is_alone_ && slots_ == slots_before) dots_.write_out(result, is_set);
    return result;
  }

  Node dots() {
    Node node{Kind::dots, "", advance().span, {}};
    accept(',');
    if (!at_value()) throw InputError("say where the numbers end, as in 1, 3, ..., 9", node.span);
    node.children.push_back(simple_value());
    node.span.end = last_end_;
    return node;
  }

  std::vector<Node> values(bool is_set = false) {
    std::vector<Node> result = run(is_set);
    while (token_.is('@') || at_without()) {
      Node section{Kind::section, lower(token_.text), token_.span, {}};
      advance();
      const bool outer = std::exchange(in_section_, true);
      section.children = run();
      in_section_ = outer;
      section.span.end = last_end_;
      result.push_back(std::move(section));
    }
    return result;
  }

  Node value(bool runs_on) {
    Node first = simple_value();
    first.runs_on = runs_on;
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
      if (link == '.' && text_at(text_, token_.span) != "..") node.text = "...";
      node.children.reserve(2);
      node.children.push_back(std::move(first));
      while (accept(link)) node.children.push_back(simple_value());
      if (token_.is('-')) expected("a comma");
      if (node.kind == Kind::edges && token_.is('=')) node = weighted(std::move(node));
    } else {
      return first;
    }
    node.span.end = last_end_;
    return node;
  }

  Node weighted(Node edges) {
    edges.span.end = last_end_;
    advance();
    Node node{Kind::weight, "", edges.span, {}};
    node.children.push_back(std::move(edges));
    // What follows is a number, where a host would otherwise look for a vertex.
    const std::string_view game = std::exchange(game_, {});
    node.children.push_back(simple_value());
    game_ = game;
    return node;
  }

  Node simple_value() {
    if (!at_value()) expected("a name or a number");
    if (++value_count_ > most_values) throw InputError("the position holds too many values", token_.span);
    if (host_ != nullptr) {
      if (std::optional<Node> slot = hosted(false)) return std::move(*slot);
    }
    Node node{Kind::word, "", token_.span, {}};
    if (token_.kind != Token::Kind::mark) {
      named_value(node);
    } else if (accept('-')) {
      if (token_.kind != Token::Kind::word || !is_digit(token_.text[0])) expected("a number");
      node.text = '-' + advance().text;
    } else if (token_.is('(')) {
      node = {Kind::group, "", node.span, bracketed(')')};
    } else if (token_.is('{')) {
      node = {Kind::set, "", node.span, bracketed('}', true)};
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
      const std::pair outer(game_, game_depth_);
      if (lower(node.text) == graph_keyword)
        std::tie(game_, game_depth_) = std::pair(graph_keyword, depth_ + 1);
      const std::string_view outer_call = std::exchange(call_, node.text);
      node.children = bracketed(token_.is('(') ? ')' : '}');
      call_ = outer_call;
      std::tie(game_, game_depth_) = outer;
    }
  }

  std::string_view text_;
  Lexer lexer_;
  Token token_;
  std::size_t last_end_ = 0;
  std::size_t depth_ = 0;
  std::size_t value_count_ = 0;
  DotWriter dots_;

  Host* host_;
  bool is_alone_;
  std::size_t slots_ = 0;
  // What the host is told of a site.
  std::string_view game_;
  std::string_view call_;
  std::size_t game_depth_ = 0;
  bool in_section_ = false;
  const std::vector<Node>* run_ = nullptr;
};

}  // namespace

PositionTree parse_position(std::string_view text) { return Parser(text).position(); }

PositionTree parse_position(std::string_view text, std::size_t& at, Host& host, bool one_term) {
  Parser parser(text, at, &host);
  PositionTree tree = one_term ? parser.lone_term() : parser.position();
  at = parser.last_end();
  return tree;
}

std::vector<Node> parse_values(std::string_view text, Host* host) {
  return Parser(text, 0, host).bare_values();
}

}  // namespace nimlab
