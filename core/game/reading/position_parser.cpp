#include "game/reading/position_parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/migration.hpp"
#include "game/reading/position_function.hpp"
#include "graph/operations.hpp"
#include "syntax/parser.hpp"
#include "syntax/tree_text.hpp"
#include "syntax/values.hpp"

namespace nimlab {

using language::Expression;

namespace {

bool is_constant(const Expression& expression) {
  return expression.kind != Expression::Kind::variable && !expression.definition &&
         std::ranges::all_of(expression.parts, is_constant);
}

/// How many numbers it joins with hyphens, as in `3-5-7`; 0 for anything else.
int hyphenated(const Expression& expression) {
  if (expression.bracketed) return 0;
  if (expression.is_literal()) return 1;
  if (!expression.calls("-") || expression.parts[1].span.begin != expression.parts[0].span.end + 1) return 0;
  const int before = hyphenated(expression.parts[0]);
  return before > 0 && hyphenated(expression.parts[1]) == 1 ? before + 1 : 0;
}

PositionTree tree_of(const language::Call& call) {
  const Expression& position = call.expression.parts[0];
  return filled_tree(*position.tree, position.parts, call.evaluator);
}

language::Datum counted(const language::Call& call, language::Datum made) {
  call.evaluator.spend_items(static_cast<double>(made.bulk()), call.expression.span);
  return made;
}

/// `graph(0-n)`: notation with variables.
constexpr language::Function graph_value{
    "(graph)", language::Function::Form::position, 1, [](const language::Call& call) {
      return counted(call, language::Datum::of(read_graph_value(tree_of(call).terms.at(0), nullptr)));
    }};

constexpr language::Function game_value{
    game_in_notation, language::Function::Form::position, 1, [](const language::Call& call) {
      return counted(call, language::Datum::written(language::Datum::Kind::game, tree_text(tree_of(call))));
    }};

bool is_game(const Expression& value) {
  if (value.definition) return !value.definition->is_recursive && is_game(value.definition->body);
  if (value.calls_any({"+", "if"}))
    return is_game(value.parts.back()) || (value.calls("+") && value.parts[0].calls(game_in_notation));
  return value.calls_any({game_in_notation, "(family)", "(graph)"}) || value.value.shape;
}

}  // namespace

class PositionParser::SlotReader final : public Host {
 public:
  SlotReader(PositionParser& parser, Expression& position, bool is_alone)
      : parser_(parser), slots_(position.parts), is_alone_(is_alone) {}

  [[nodiscard]] bool is_alone() const override { return is_alone_; }

  std::optional<Node> read(const Site& site) override {
    if (parser_.scope_.empty() && !parser_.has_definitions() && is_plain(site)) return std::nullopt;
    const std::size_t begin = site.token.span.begin;
    if (site.before.size() == 1 && is_random_family(site.call)) {
      if (std::optional<Node> chance = fraction_at(parser_.text(), begin)) return chance;
    }
    parser_.move_to(begin);
    const bool lists_vertices = !site.is_term && takes_graph(site.game) && !follows_bare_family(site);
    stop_ = takes_sizes(site.call) || (!site.is_term && follows_bare_family(site)) ? times_sign : "";
    if (!site.is_term && !lists_vertices && !site.in_section) {
      if (std::optional<Node> factor = part_of_product(site)) return factor;
    }
    parser_.depth_ += site.depth;
    std::optional<Expression> found = site.is_term || lists_vertices ? lone_operand(site) : arithmetic(site);
    parser_.depth_ -= site.depth;
    if (!found) return std::nullopt;
    refuse_unwritten_product({begin, parser_.at()});
    parser_.settle(*found);
    ask_about_operator(site, *found);
    if (parser_.migration != nullptr && (site.is_term || lists_vertices))
      parser_.migration->renumber(*found, {begin, parser_.at()});
    return slot(std::move(*found), {begin, parser_.at()});
  }

  std::vector<Node> read_code(Span span) override {
    const std::string_view text = parser_.text().substr(0, span.end);
    if (is_alone_ && !parser_.has_definitions())
      return {{Node::Kind::code, std::string(text_at(text, span)), span, {}}};
    CodeParser code(text, parser_.scope_, longest_code);
    // Reading the game tells whether there is a file.
    const NamedGraph any_graph;
    code.file_graph = is_alone_ ? &any_graph : nullptr;
    code.share_definitions(parser_);
    code.migration = parser_.migration;
    code.move_to(span.begin);
    starts = code.read_over_code();
    std::vector<Expression> uses = code.outer_uses();
    std::ranges::sort(uses, {}, [](const Expression& use) { return use.span.begin; });

    std::vector<Node> pieces;
    const auto add_stretch = [&](Span stretch) {
      std::size_t done = stretch.begin;
      const auto add_code = [&](std::size_t end) {
        pieces.push_back(
            {Node::Kind::code, code.clarification().applied(text, {done, end}), {done, end}, {}});
      };
      for (const Expression& use : uses) {
        if (use.span.begin < done || use.span.begin >= stretch.end) continue;
        add_code(use.span.begin);
        if (parser_.migration != nullptr) parser_.migration->renumber(use, use.span);
        const bool is_graph = use.kind == Expression::Kind::position;
        pieces.push_back(slot(is_graph ? parser_.graph_with_variables(use.span) : use, use.span));
        done = use.span.end;
      }
      add_code(stretch.end);
    };
    // The game takes along the definitions that it needs.
    for (const language::Definition* definition : code.used_definitions()) {
      if (definition->span.begin >= span.begin) continue;
      add_stretch(definition->span);
      pieces.back().text += ' ';
    }
    add_stretch(span);
    return pieces;
  }

  /// Of the last written game.
  std::vector<Expression> starts;

 private:
  /// Nearly all of a long text is such words.
  [[nodiscard]] bool is_plain(const Site& site) {
    if (site.token.kind == Token::Kind::mark) return site.in_section && is_alone_;
    const std::string_view rest = parser_.text().substr(site.token.span.end);
    if (site.token.kind != Token::Kind::word || rest.empty()) return site.token.kind != Token::Kind::stray;
    if (std::ranges::count(std::array{',', '}', ']', '=', '>'}, rest[0]) > 0) return true;
    if ((rest[0] == ')' || rest[0] == ';') && is_numeral(site.token.text)) return true;
    if (site.game != last_game_) {
      last_game_ = site.game;
      takes_graph_ = takes_graph(site.game);
    }
    return (takes_graph_ || site.in_section) &&
           parser_.char_at(parser_.past_spaces(site.token.span.end)) != '(';
  }

  /// `gnp(9, k/10)` is not meant as 0, nor `chomp(3*4)` as one row.
  void ask_about_operator(const Site& site, Expression& value) const {
    if (!value.calls_any({"*", "/"})) return;
    const auto typed = [&](const Expression& part) {
      return std::string(text_at(parser_.text(), part.whole_span()));
    };
    const bool takes_decimals = site.before.size() == 1 && is_random_family(site.call);
    const bool is_payoff = site.call.empty() && site.depth > 0;
    if (value.calls("/") && (takes_decimals || (is_payoff && is_constant(value)))) {
      value.function = language::built_in_function(language::whole_quotient);
      value.value = language::Datum::written(
          language::Datum::Kind::word, typed(value) + " is no whole number. To round it down, write floor(" +
                                           std::string(text_at(parser_.text(), value.span)) +
                                           "). A chance or a payoff is written with a point, as in 0.5");
    } else if (value.calls("*") && is_constant(value) && takes_sizes(site.call) && site.before.empty() &&
               !value.bracketed && parser_.char_at(parser_.past_spaces(value.span.end)) == ')') {
      throw InputError::question("this could be two sizes or one. For two, write " + typed(value.parts[0]) +
                                     "," + typed(value.parts[1]) + " or " + typed(value.parts[0]) + "x" +
                                     typed(value.parts[1]) + ". For one, write (" + typed(value) + ")",
                                 value.span);
    }
  }

  /// `without 3-1` has an edge, `nim(7-5-3)` and `{1-3}` are mistakes that a reader names, and so is `nim 3 +
  /// 5`.
  static bool is_notation(const Site& site, const Expression& constant) {
    if (site.in_section || takes_graph(site.game) ||
        (site.depth == 0 && !site.call.empty() && !constant.bracketed))
      return true;
    const int numbers = hyphenated(constant);
    return numbers > 2 || (numbers == 2 && (find_graph_operation(site.call) != nullptr ||
                                            constant.parts[0].value.number < constant.parts[1].value.number));
  }

  Node slot(Expression expression, Span span) {
    slots_.push_back(std::move(expression));
    return {Node::Kind::slot, "", span, {}};
  }

  [[nodiscard]] bool stands_at(std::size_t at, std::string_view text) const {
    return parser_.text().substr(at).starts_with(text);
  }

  /// In `grim(path n-1)`, sizes follow.
  [[nodiscard]] bool follows_bare_family(const Site& site) const {
    if (site.before.empty()) return false;
    const Node& first = site.before[0];
    return first.kind == Node::Kind::word && is_family_word(first.text) &&
           parser_.char_at(parser_.past_spaces(first.span.end)) != ',';
  }

  /// A variable, or a call of a function. `k=` opens a setting, and `K(` and `P(` a family, and `join(` a
  /// graph.
  [[nodiscard]] bool names_value(std::size_t at) const {
    const std::string_view word = parser_.word_at(at);
    const char after = parser_.char_at(parser_.past_spaces(at + word.size()));
    if (after == '(')
      return parser_.defines_function(word) || (word.size() > 1 && parser_.find_function(word) != nullptr &&
                                                find_graph_operation(word) == nullptr);
    return after != '=' && parser_.is_variable(word);
  }

  /// A term, or a vertex. There `+` and `-` are notation, so arithmetic needs brackets.
  std::optional<Expression> lone_operand(const Site& site) {
    const std::size_t begin = parser_.at();
    const std::size_t end = begin + parser_.word_at(begin).size();
    const bool is_longer = site.token.span.end > end || (site.is_term && parser_.char_at(end) == '-');
    if (!site.token.is('(') && (is_longer || !names_value(begin))) return std::nullopt;
    return parser_.part(whole);
  }

  std::optional<Expression> arithmetic(const Site& site) {
    const std::size_t begin = parser_.at();
    std::optional<Expression> value;
    if (parser_.take("(")) {
      // Unless one expression fills the brackets they hold a group, such as an order's cycle or payoffs.
      if (parser_.take(".")) return std::nullopt;
      value = parser_.part();
      if (!parser_.take(")")) return std::nullopt;
      value->bracketed = Span{begin, parser_.at()};
    } else if (starts_arithmetic(site.token)) {
      parser_.move_to(begin);
      value = parser_.part(sign, stop_);
    } else {
      return std::nullopt;
    }
    while (!(site.depth == 0 && at_next_term()) && parser_.extend(*value, begin, sum, stop_)) {
    }
    if (is_constant(*value) && is_notation(site, *value)) return std::nullopt;
    return value;
  }

  /// A number alone is notation, which has decimals and products such as `2x3` as well.
  bool starts_arithmetic(const Token& token) {
    bool negated = false;
    while (parser_.take("-")) negated = true;
    const std::size_t begin = parser_.start();
    if (names_value(begin) || parser_.take("(|if")) return true;
    if (!is_digit(parser_.char_at(begin))) return false;
    parser_.move_to(begin + parser_.word_at(begin).size());
    if (parser_.char_at(parser_.at()) == '.') return false;
    // The lexer takes `10^18` and `10⁶` whole.
    const std::size_t raised = token.text.find('^');
    if (!negated && raised != std::string::npos && is_numeral(token.text.substr(0, raised)) &&
        is_numeral(token.text.substr(raised + 1)))
      parser_.move_to(token.span.end);
    return negated || parser_.take("+|-|*|·|⋅|/|%|mod|^") || (stop_.empty() && parser_.take(times_sign));
  }

  /// Outside brackets, the `+` of `nim n + nim 3` belongs to the notation.
  bool at_next_term() {
    const std::size_t plus = parser_.past_spaces(parser_.at());
    if (parser_.char_at(plus) != '+') return false;
    const std::size_t next = parser_.past_spaces(parser_.past_character(plus));
    return !is_digit(parser_.char_at(next)) && parser_.char_at(next) != '(' && !names_value(next);
  }

  /// The next piece of `2xn`, `m×n` or `m x n`, where the lexer would take more or a variable would hide it.
  std::optional<Node> part_of_product(const Site& site) {
    const std::size_t begin = parser_.at();
    const auto piece = [&](std::string_view text, std::size_t length) {
      return Node{Node::Kind::word, std::string(text), {begin, begin + length}, {}};
    };
    if (stands_at(begin, times_sign)) return piece("x", times_sign.size());
    const std::string_view word = parser_.word_at(begin);
    if (!stop_.empty() && is_numeral(word) && stands_at(begin + word.size(), times_sign))
      return piece(word, word.size());
    const bool follows = !site.before.empty() && parser_.past_spaces(site.before.back().span.end) == begin;
    if (follows && lower(word) == "x") {
      if (!parser_.is_variable(word)) return piece("x", 1);
      const std::size_t next = parser_.past_spaces(begin + 1);
      if (parser_.word_at(next).empty() && parser_.char_at(next) != '(') return std::nullopt;
      throw InputError("this could be the variable or a times sign. Write commas, or ×", {begin, begin + 1});
    }
    if (parser_.is_variable(word)) return std::nullopt;
    for (std::size_t x = 0; (x = word.find_first_of("xX", x)) != std::string_view::npos; ++x) {
      const std::string_view left = word.substr(0, x);
      const std::string_view right = word.substr(x + 1);
      const auto is_factor = [&](std::string_view text) {
        return is_numeral(text) || parser_.is_variable(text);
      };
      if (left.empty() && follows && is_factor(right)) return piece("x", 1);
      if (!is_factor(left) || !(is_factor(right) || right.empty())) continue;
      if (!is_numeral(left)) return slot(parser_.variable({begin, begin + x}), {begin, begin + x});
      if (parser_.is_variable(right)) return piece(left, x);
    }
    return std::nullopt;
  }

  /// Notation needs no comma between values, so `2(n+1)` would be two piles.
  void refuse_unwritten_product(Span span) const {
    const std::string_view next = parser_.word_at(span.end);
    const bool touches_next = parser_.char_at(span.end) == '(' || (!next.empty() && lower(next)[0] != 'x');
    if (touches_next || (span.begin > 0 && is_digit(parser_.char_at(span.begin - 1)))) {
      throw InputError("write * for a product, or a comma between two values", span);
    }
  }

  PositionParser& parser_;
  std::vector<Expression>& slots_;
  bool is_alone_;
  std::string last_game_;
  bool takes_graph_ = false;
  /// The operator at which arithmetic ends at the present site.
  std::string_view stop_;
};

Expression PositionParser::of_notation(const language::Function& function, std::size_t begin) {
  move_to(begin);
  Expression made = call("[", begin, {notation(true)});
  made.function = &function;
  made.span.end = at();
  return made;
}

Expression PositionParser::graph_with_variables(Span span) { return of_notation(graph_value, span.begin); }

std::optional<Expression> PositionParser::written_graph() {
  const std::size_t begin = at();
  std::size_t end = begin + word_at(begin).size();
  while (end > begin && char_at(end) == '-' && is_letter(char_at(past_character(end))))
    end = past_character(end) + word_at(past_character(end)).size();
  const bool is_term = end > begin && char_at(past_spaces(end)) == '(' &&
                       Catalogue::built_in().find(text_at(text(), {begin, end})) != nullptr;
  return is_term ? of_notation(game_value, begin) : CodeParser::written_graph();
}

std::optional<Expression> PositionParser::as_position(const Expression& game) {
  if (game.calls(game_in_notation)) return game.parts[0];
  if (!is_game(game)) return std::nullopt;
  Expression position{.kind = Expression::Kind::position, .span = game.span, .parts = {game}};
  settle(position.parts[0]);
  position.tree = std::make_shared<const PositionTree>(PositionTree{{{Node::Kind::slot, "", game.span, {}}}});
  position.by_values = PositionFunction::through(*position.tree, position.parts[0]);
  return position;
}

PositionTree PositionParser::read(std::string_view text) {
  PositionParser parser(text, {}, SIZE_MAX);
  Expression position;
  SlotReader reader(parser, position, true);
  parser.declare_definitions();
  std::size_t end = parser.at();
  PositionTree tree = parse_position(text, end, reader);
  if (position.parts.empty()) return tree;
  Budget steps = Budget::of_work(language::most_listing_steps);
  language::Evaluator evaluator(steps, {});
  try {
    return filled_tree(tree, position.parts, evaluator);
  } catch (const OutOfTime&) {
    throw InputError("working out this position takes too many steps", {0, end});
  }
}

Expression PositionParser::notation(bool one_term) {
  Expression position{.kind = Expression::Kind::position};
  SlotReader reader(*this, position, false);
  const std::size_t begin = start();
  std::size_t end = begin;
  PositionTree tree = parse_position(text(), end, reader, one_term);
  for (Node& term : tree.terms) {
    if (migration != nullptr) spell_out_term(term, *migration);
    // `K(3)` should not print as `k(3)`.
    if (term.kind == Node::Kind::call && is_family_word(term.text))
      term.text = Lexer(text().substr(term.span.begin)).next().text;
  }
  if (migration == nullptr) {
    position.by_values = tree.terms[0].kind == Node::Kind::slot
                             ? PositionFunction::through(tree, position.parts[0])
                             : PositionFunction::of(tree, std::move(reader.starts));
  }
  position.tree = std::make_shared<const PositionTree>(std::move(tree));
  position.span = {begin, end};
  move_to(end);
  return position;
}

}  // namespace nimlab
