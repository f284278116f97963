// The language of claims, of tables and of the rules that users write. docs/own-games.md has its reference.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "base/visitor.hpp"
#include "language/datum.hpp"
#include "language/definition_text.hpp"
#include "syntax/tree.hpp"

namespace nimlab {
class PositionFunction;
}

namespace nimlab::language {

class Call;
class SymbolCall;
struct Definition;
struct Symbol;

/// A function or an operator.
struct Function {
  enum class Form : std::uint8_t {
    values,    ///< `min(a, b)`
    position,  ///< `winner(nim(n))`; or `winner` alone, for the position after `on`
    binder,    ///< `all(x in LIST: BODY)`, whose arguments are the list and the body
  };

  std::string_view name;
  Form form;
  /// How many arguments it takes; `any` for one or more.
  std::size_t arity;
  Datum (*apply)(const Call&);
  /// The same as instructions. Without this, compiled code has the evaluator work out the nearest number,
  /// condition or range round the call.
  Symbol (*compile)(const SymbolCall&) = nullptr;
  /// The kind of its value, if that is always a number or always a condition.
  std::optional<Datum::Kind> gives = std::nullopt;
  /// For a list that may be too long to hold: visits its items. False if the visitor stopped it.
  bool (*items)(const Call&, Visitor<Datum>) = nullptr;

  static constexpr std::size_t any = SIZE_MAX;
};

/// The name of `least..`, a range with no upper end.
inline constexpr std::string_view endless_range = "(endless)";

/// `/` and `sqrt` where rounding would change the meaning. The call's `value` is the question to ask if it
/// has to round.
inline constexpr std::string_view whole_quotient = "(/)";
inline constexpr std::string_view whole_square_root = "(sqrt)";
/// `[1, 3, ..., 9]`, as the list of the first numbers and then the last.
inline constexpr std::string_view dotted_range = "(dots)";

/// A use of a definition. Its parts are the variables that were given to the text, and then the arguments.
inline constexpr std::string_view defined_call = "(defined)";
/// Binders that add up their body's numbers, and that join its lists.
inline constexpr std::string_view summed = "(sum)";
inline constexpr std::string_view joined_lists = "(joined)";

std::span<const Function> binder_functions();
std::span<const Function> list_functions();
std::span<const Function> number_functions();
std::span<const Function> graph_functions();
/// Those, and the operators and the plainer functions.
std::array<std::span<const Function>, 5> built_in_functions();
/// Null if there is none.
const Function* built_in_function(std::string_view name);

inline constexpr Datum::Kind a_number = Datum::Kind::number;
inline constexpr Datum::Kind a_truth = Datum::Kind::truth;

struct Expression {
  enum class Kind : std::uint8_t {
    constant,
    variable,  ///< `number` is its place among the variables in scope.
    call,      ///< `number` is the place of the variable that it binds, or of the family that it builds.
    position,  ///< Its parts give the values of the slots in `tree`, in the order of the text.
  };

  Kind kind = Kind::constant;
  Span span;
  std::int64_t number = 0;
  std::shared_ptr<const PositionTree> tree;
  const Function* function = nullptr;
  std::vector<Expression> parts;
  Datum value;
  /// Of a position, if its cases need not be read from their text.
  std::shared_ptr<const PositionFunction> by_values;
  /// With the brackets round it, if it has some.
  std::optional<Span> bracketed;
  /// Of a `defined_call`. It keeps all the text's definitions alive, unless it lies in one of them.
  std::shared_ptr<const Definition> definition;
  /// See `Parser::settle`.
  bool is_settled = false;

  [[nodiscard]] Span whole_span() const { return bracketed.value_or(span); }
  /// Whether the variable in this place occurs in it.
  [[nodiscard]] bool mentions(std::int64_t variable) const {
    if (kind == Kind::variable) return number == variable;
    return std::ranges::any_of(parts, [&](const Expression& part) { return part.mentions(variable); });
  }
  [[nodiscard]] bool is_literal() const {
    return kind == Kind::constant && value.kind == Datum::Kind::number;
  }
  [[nodiscard]] bool calls_any(std::initializer_list<std::string_view> names) const {
    return function != nullptr && std::ranges::find(names, function->name) != names.end();
  }
  [[nodiscard]] bool calls(std::string_view name) const {
    return function != nullptr && function->name == name;
  }
};

/// Its value depends only on its arguments, and on the variables that were given to the text.
struct Definition : DefinitionText {
  Expression body;
  /// Of a value that has been worked out once for all.
  std::optional<Datum> value;
  bool is_recursive = false;
  /// How deep its evaluation nests, as far as the next recursive call.
  std::size_t height = 0;
  /// No two have the same.
  std::uint64_t serial = next_serial();

  static std::uint64_t next_serial();
};

using Definitions = std::deque<Definition>;

/// `m, n in 3..9, G in graphs(4) where m <= n`.
struct Ranges {
  std::vector<std::string> names;
  /// A list for each name, which may depend on the names before it.
  std::vector<Expression> lists;
  std::optional<Expression> condition;
  /// For each name, whether `let` gave it one value, so that nothing is chosen there.
  std::vector<bool> is_fixed;
};

}  // namespace nimlab::language
