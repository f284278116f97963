#include "language/roundings.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace nimlab::language {
namespace {

/// What a call needs of an operand that would be a fraction on paper.
enum class Need : std::uint8_t {
  /// Only its whole part matters, as on the right of `<=`.
  floor,
  exact
};

using Calls = std::vector<Expression*>;

bool rounds(const Expression& expression) {
  if (expression.calls_any({"/", "sqrt", whole_quotient, whole_square_root})) return true;
  return expression.calls_any({"+", "-", "*", "^", "min", "max", "abs", "sum", "if", "(", "["}) &&
         std::ranges::any_of(expression.parts, rounds);
}

/// `sqrt(n)^2` and `sqrt(n)*sqrt(n)` would just be n on paper, so there rounding is what is meant.
bool squares_a_root(const Expression& call, std::string_view text) {
  if (!call.calls_any({"^", "*"}) || !call.parts[0].calls("sqrt")) return false;
  const Expression& second = call.parts[1];
  return call.calls("^") ? second.is_literal() && second.value.number == 2
                         : text_at(text, second.span) == text_at(text, call.parts[0].span);
}

/// Finds the calls whose rounding would show, where this much is needed of `part`.
void find_roundings(Expression& part, Need need, std::string_view text, Calls& found) {
  if (!rounds(part) || squares_a_root(part, text)) return;
  if (need == Need::exact && part.calls_any({"/", "sqrt"})) found.push_back(&part);
  const bool keeps_order = part.calls_any({"min", "max", "if"});
  // One operand may round, if the result grows with it and the others are whole.
  bool may_round = need == Need::floor && part.calls_any({"+", "sum", "-", "/", "sqrt"});
  for (Expression& operand : std::span(part.parts).subspan(part.calls("if") ? 1 : 0)) {
    find_roundings(operand, keeps_order ? need : may_round ? Need::floor : Need::exact, text, found);
    may_round = may_round && part.calls_any({"+", "sum"}) && !rounds(operand);
  }
}

/// Text, and whether it needs brackets as a factor or as a divisor.
struct Formula {
  enum Binding : std::uint8_t { sum, product, single };

  std::string text = "1";
  Binding binding = single;

  [[nodiscard]] std::string as(Binding least) const { return binding < least ? '(' + text + ')' : text; }
};

Formula times(const Formula& a, const Formula& b) {
  if (a.text == "1" || b.text == "1") return a.text == "1" ? b : a;
  return {a.as(Formula::product) + '*' + b.as(Formula::product), Formula::product};
}

struct Fraction {
  Formula top;
  Formula bottom;
};

/// Nothing if a root, or a function such as `min`, keeps it from being one fraction.
std::optional<Fraction> fraction_of(const Expression& part, std::string_view text) {
  if (!rounds(part)) {
    const bool is_loose =
        part.calls_any({"+", "-", "mod", "if"}) || (part.is_literal() && part.value.number < 0);
    const Formula::Binding binding = part.calls_any({"*", "^"}) ? Formula::product : Formula::single;
    const std::string_view typed = text_at(text, part.span);
    return Fraction{{typed.empty() ? "0" : std::string(typed), is_loose ? Formula::sum : binding}};
  }
  if (!part.calls_any({"+", "-", "*", "/", "^"})) return std::nullopt;
  const std::optional<Fraction> a = fraction_of(part.parts[0], text);
  const std::optional<Fraction> b = fraction_of(part.parts[1], text);
  if (!a || !b) return std::nullopt;
  if (part.calls("*")) return Fraction{times(a->top, b->top), times(a->bottom, b->bottom)};
  const Formula left = times(b->bottom, a->top);
  const Formula right = times(a->bottom, b->top);
  if (part.calls("/")) return Fraction{left, right};
  if (part.calls("^")) {
    if (rounds(part.parts[1])) return std::nullopt;
    const auto raised = [&](const Formula& base) {
      return Formula{base.as(Formula::single) + '^' + b->top.as(Formula::single), Formula::product};
    };
    return Fraction{raised(a->top), raised(a->bottom)};
  }
  const std::string sign = part.calls("+") ? " + " : " - ";
  return Fraction{{left.text + sign + right.as(Formula::product), Formula::sum}, times(a->bottom, b->bottom)};
}

std::optional<std::string> exact_comparison(const Expression& call, std::string_view text) {
  const bool has_root = call.parts[0].calls("sqrt") || call.parts[1].calls("sqrt");
  const auto side = [&](const Expression& part) -> std::optional<Fraction> {
    if (part.calls("sqrt")) return fraction_of(part.parts[0], text);
    std::optional<Fraction> found = fraction_of(part, text);
    if (!found || !has_root) return found;
    return Fraction{times(found->top, found->top), times(found->bottom, found->bottom)};
  };
  const std::optional<Fraction> left = side(call.parts[0]);
  const std::optional<Fraction> right = side(call.parts[1]);
  if (!left || !right) return std::nullopt;
  const Span sign{call.parts[0].whole_span().end, call.parts[1].whole_span().begin};
  return times(right->bottom, left->top).text + ' ' + std::string(trimmed(text_at(text, sign))) + ' ' +
         times(left->bottom, right->top).text;
}

/// The same with one division, at the end.
std::optional<std::string> rounded_once(const Expression& call, std::string_view text) {
  const std::optional<Fraction> whole = fraction_of(call.calls("floor") ? call.parts[0] : call, text);
  if (!whole) return std::nullopt;
  return "floor(" + whole->top.as(Formula::product) + '/' + whole->bottom.as(Formula::single) + ')';
}

}  // namespace

void guard_roundings(Expression& call, std::string_view text, Spellings* spellings) {
  const bool compares = call.calls_any({"==", "!=", "<", "<=", ">", ">=", "in"});
  Calls found;
  const auto look_at = [&](std::size_t operand, bool may_round) {
    find_roundings(call.parts[operand], may_round ? Need::floor : Need::exact, text, found);
  };
  if (compares) {
    look_at(0, call.calls_any({"<", ">="}));
    look_at(1, call.calls_any({"<=", ">"}));
  } else if (call.calls_any({"*", "^"}) && !squares_a_root(call, text)) {
    look_at(0, false);
    look_at(1, false);
  } else if (call.calls("/")) {
    look_at(1, false);
  } else if (call.calls("floor")) {
    look_at(0, true);
  }
  if (found.empty()) return;

  Rewording floors;
  for (const Expression* rounding : found) {
    // A word may end just before a bracket, as in `where(n/2)*2 = n`.
    const Span span = rounding->whole_span();
    const bool takes_brackets = rounding->bracketed && (span.begin == 0 || !is_letter(text[span.begin - 1]));
    floors.wrap(takes_brackets ? span : rounding->span, takes_brackets ? "floor" : "floor(",
                takes_brackets ? "" : ")");
  }
  const std::optional<std::string> exact = compares ? exact_comparison(call, text) : rounded_once(call, text);
  const std::string other_way = compares ? "For the exact value, " : "To round only at the end, ";
  const std::string advice = " is no whole number, and rounding changes the meaning. To round down, write " +
                             floors.applied(text, call.span) + ". " + other_way +
                             (exact ? "write " + *exact : "multiply out the fractions and square the roots");
  for (Expression* rounding : found) {
    rounding->function = built_in_function(rounding->calls("/") ? whole_quotient : whole_square_root);
    rounding->value = Datum::written(Datum::Kind::word, std::string(text_at(text, rounding->span)) + advice);
  }
  if (spellings == nullptr) return;
  spellings->earlier.add(floors);
  if (exact) spellings->meant.replace(call.span, *exact);
}

}  // namespace nimlab::language
