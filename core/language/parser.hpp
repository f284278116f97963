#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "language/expression.hpp"
#include "language/migration.hpp"
#include "language/rule.hpp"
#include "language/scanner.hpp"

namespace nimlab::language {

/// The one parser of expressions: in conditions, in ranges, in rules and inside positions. Its faults are
/// InputErrors with a span of the text. What needs games is left to the classes that extend it.
class Parser : public Scanner {
 public:
  /// How tightly operators bind, loosest first. No operator binds as tightly as `whole`.
  enum Level : std::uint8_t {
    equivalence,
    implication,
    either,
    both,
    comparison,
    interval,
    sum,
    product,
    sign,
    power,
    whole
  };

  explicit Parser(std::string_view text, std::vector<std::string> variables = {},
                  std::size_t longest = longest_text)
      : Scanner(text, longest), scope_(std::move(variables)), given_(scope_.size()) {}
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  virtual ~Parser() = default;

  /// Steps over the definitions that come next. Each is read when it is first used, so one that the text does
  /// not need may call for functions or variables that this parser lacks.
  void declare_definitions(bool are_in_rule = false);
  /// Reads those too.
  void read_all_definitions();
  /// Those that have been read, in the order of the text.
  [[nodiscard]] std::vector<const Definition*> used_definitions() const;
  /// Works out those that are values, where that is quick. For a parser with no variables and no further
  /// functions.
  void fold_values();

  Ranges ranges() { return ranges_from(own_scope_); }
  /// Expressions between commas, as one list.
  Expression list();
  /// Up to the first operator that is looser than `least`.
  Expression expression(Level least = equivalence);
  /// Its own variables hide those that the parser was given.
  Rule rule();
  /// Expressions between commas, up to the end.
  std::vector<Expression> starts();
  /// Each use so far, in a rule or its starts, of a variable that the parser was given.
  [[nodiscard]] const std::vector<Expression>& outer_uses() const { return outer_uses_; }
  /// Spells the text out, so that it shows how it was read, and reads the same whatever numbers take the
  /// place of those variables.
  [[nodiscard]] const Rewording& clarification() const { return clarification_; }

  Migration* migration = nullptr;

 protected:
  /// They hide the language's own of the same name.
  [[nodiscard]] virtual std::span<const Function> further_functions() const { return {}; }
  /// The argument of a further function whose form is `position`.
  virtual Expression position() { refuse("a value"); }
  /// Steps over a graph in notation, if one comes next.
  virtual std::optional<Expression> written_graph() { return std::nullopt; }

  /// The position that is just this game. Nothing if the expression is not plainly a game.
  virtual std::optional<Expression> as_position(const Expression& /*game*/) { return std::nullopt; }

  /// For a parser of a later part of the same text, with the same variables.
  void share_definitions(const Parser& outer);
  [[nodiscard]] bool has_definitions() const { return definitions_ != nullptr; }
  [[nodiscard]] bool defines_function(std::string_view name) const;
  [[nodiscard]] const Function* find_function(std::string_view name) const;
  /// Or a defined value.
  [[nodiscard]] bool is_variable(std::string_view name) const;
  /// The same, but for the values that were defined within a rule.
  [[nodiscard]] bool is_outer_variable(std::string_view name) const;
  /// Part of an expression. It ends before the operator `stop`, unless that is in brackets.
  Expression part(Level least = equivalence, std::string_view stop = {});
  /// Takes one operator no looser than `least` and its right side, if there is one, and joins them to `left`.
  bool extend(Expression& left, std::size_t begin, Level least, std::string_view stop = {});
  /// Decides what `mod` and `/` mean, which takes a whole expression.
  void settle(Expression& whole);
  Expression call(std::string_view name, std::size_t begin, std::vector<Expression> parts);

  [[nodiscard]] Expression variable(Span span);

  std::vector<std::string> scope_;
  /// Where the variables of a rule begin in the scope.
  std::size_t own_scope_ = 0;
  std::vector<Expression> outer_uses_;
  std::size_t depth_ = 0;

 private:
  enum class Stage : std::uint8_t { unread, open, read };
  struct Reading {
    Stage stage = Stage::unread;
    /// The given variables that it needs, as bits.
    std::uint64_t needs = 0;
  };

  [[nodiscard]] std::optional<std::size_t> definition_named(std::string_view name) const;
  void read_definition(std::size_t index);
  /// After its name.
  Expression defined(std::size_t index, std::size_t begin);

  /// The names from `own` on in the scope are its own.
  Ranges ranges_from(std::size_t own);
  void declare(const std::string& name, Span span, std::size_t own);
  Expression list_of_one(Expression item);
  /// After the bracket of `count(`, or of a function that is given ranges and a colon.
  Expression over_ranges(const Function& function, std::size_t begin);
  Expression set(std::size_t begin);
  /// `GAME = P` is `P(GAME)`.
  void ask_for_outcome(Expression& comparison, std::size_t begin);
  std::vector<Expression> arguments(bool are_sizes = false);
  std::vector<Expression> items();
  Expression operand(std::string_view stop);
  Expression with_modulus(Expression comparison, std::size_t begin, bool is_needed);
  Expression primary();
  Expression bracketed(std::size_t begin);
  Expression named(std::string_view word, std::size_t begin);
  static Expression number(std::string_view word, Span span);
  Expression application(const Function& function, std::size_t begin, bool takes_sizes = false);
  Pattern pattern();
  Clause clause();
  void settings(Rule& rule);
  /// In single quotes. Without `has_expressions`, only the name of a value has a meaning between braces.
  Phrase phrase(bool has_expressions);

  /// How many variables the text was given. They come first in every scope.
  std::size_t given_;
  std::shared_ptr<Definitions> definitions_;
  std::vector<Reading> readings_;
  /// How many of the definitions lie outside any rule.
  std::size_t outer_definitions_ = 0;
  /// Those whose bodies are being read, each for the one before.
  std::vector<std::size_t> open_;

  std::size_t calls_ = 0;
  bool is_in_rule_ = false;
  Rewording clarification_;
};

}  // namespace nimlab::language
