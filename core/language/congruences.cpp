#include "language/congruences.hpp"

#include <algorithm>
#include <utility>

namespace nimlab::language {
namespace {

bool is_arithmetic(const Expression& expression) { return expression.calls_any({"+", "-", "*", "/", "mod"}); }

bool has_remainder(const Expression& expression) {
  return expression.calls("mod") ||
         (is_arithmetic(expression) && std::ranges::any_of(expression.parts, has_remainder));
}

bool is_numbers_only(const Expression& expression) {
  return expression.is_literal() ||
         (is_arithmetic(expression) && std::ranges::all_of(expression.parts, is_numbers_only));
}

/// What is compared with a remainder, and is hardly ever one side of a congruence.
bool is_small_value(const Expression& left) {
  if (left.calls("plain")) return is_small_value(left.parts[0]);
  return left.is_literal() || left.calls_any({"nimber", "winner"}) || has_remainder(left);
}

std::size_t place_of_mod(const Expression& remainder, const Scanner& text) {
  return text.past_spaces(remainder.parts[0].whole_span().end);
}

class EquationReader {
 public:
  EquationReader(Expression& equation, const Scanner& text, Spellings* spellings)
      : equation_(equation), text_(text), spellings_(spellings) {}

  void read(Rewording& clear) {
    Expression& left = equation_.parts[0];
    Expression& right = equation_.parts[1];
    if (!is_small_value(left)) {
      find_moduli(right);
      if (!remainders_.empty()) {
        meant_.wrap({place_of_mod(*remainders_[0], text_), right.span.end});
        const bool is_plain = remainders_[0] == &right && right.parts[0].is_literal();
        return is_plain && spellings_ == nullptr ? make_congruence(clear)
                                                 : ask("a congruence", "a remainder");
      }
    }
    look_at_sum(left, right);
    look_at_sum(right, left);
    if (!remainders_.empty()) ask("the remainder of the whole sum", "that of its last term");
  }

 private:
  /// A `mod` whose modulus may be meant to run to the end of the equation. In `k = n mod 4 + 1` it is not.
  void find_moduli(Expression& part) {
    if (part.bracketed || !is_arithmetic(part)) return;
    if (!is_bare_remainder(part, text_)) {
      for (Expression& operand : part.parts) find_moduli(operand);
    } else if (part.span.end == equation_.span.end || part.parts[0].is_literal() ||
               !part.parts[1].is_literal()) {
      remainders_.push_back(&part);
    }
  }

  /// Nobody means `n + (1 mod 3)` by `n + 1 mod 3`, nor `a + (b mod 3) = 0` by `a + b mod 3 = 0`.
  void look_at_sum(Expression& side, const Expression& other) {
    if (!side.calls_any({"+", "-"}) || is_numbers_only(side.parts[0])) return;
    Expression& last = side.parts[1];
    if (!is_bare_remainder(last, text_) || has_remainder(side.parts[0])) return;
    if (!last.parts[0].is_literal() && !other.is_literal()) return;
    remainders_.push_back(&last);
    const Span sum{side.span.begin, last.parts[0].whole_span().end};
    meant_.wrap(sum);
  }

  void make_congruence(Rewording& clear) {
    clear.add(meant_);
    Expression remainder = std::move(equation_.parts[1]);
    equation_.parts[1] = std::move(remainder.parts[0]);
    equation_ = congruence(std::move(equation_), std::move(remainder.parts[1]));
  }

  void ask(const std::string& one, const std::string& other) {
    Rewording earlier;
    for (Expression* remainder : remainders_) {
      earlier.wrap(remainder->span);
      remainder->bracketed = remainder->span;
    }
    if (spellings_ == nullptr) {
      const auto spelt = [&](const Rewording& way) { return way.applied(text_.text(), equation_.span); };
      throw InputError::question("this \"mod\" can be read in two ways. For " + one + ", write " +
                                     spelt(meant_) + ". For " + other + ", write " + spelt(earlier),
                                 equation_.span);
    }
    spellings_->earlier.add(earlier);
    spellings_->meant.add(meant_);
  }

  Expression& equation_;
  const Scanner& text_;
  Spellings* spellings_;
  /// Those in doubt.
  std::vector<Expression*> remainders_;
  /// Spells out the reading in which they are not just remainders.
  Rewording meant_;
};

}  // namespace

Expression congruence(Expression comparison, Expression modulus) {
  const Span span = comparison.span;
  const auto call = [&](std::string_view name, std::vector<Expression> parts) {
    return Expression{.kind = Expression::Kind::call,
                      .span = span,
                      .function = built_in_function(name),
                      .parts = std::move(parts),
                      .bracketed = span};
  };
  std::vector<Expression> operands;
  operands.push_back(call("-", std::move(comparison.parts)));
  operands.push_back(std::move(modulus));
  comparison.parts.clear();
  comparison.parts.push_back(call("mod", std::move(operands)));
  comparison.parts.push_back({.span = span});
  return comparison;
}

bool is_bare_remainder(const Expression& expression, const Scanner& text) {
  return expression.calls("mod") && !expression.bracketed &&
         text.char_at(place_of_mod(expression, text)) != '%';
}

void read_equation(Expression& equation, const Scanner& text, Rewording& clear, Spellings* spellings) {
  EquationReader(equation, text, spellings).read(clear);
}

}  // namespace nimlab::language
