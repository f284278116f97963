#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "study/language/expression.hpp"
#include "study/language/scanner.hpp"

namespace nimlab::study {
namespace {

using Kind = Expression::Kind;
using Form = Function::Form;

enum Level : std::uint8_t {
  equivalence,
  implication,
  either,
  both,
  comparison,
  interval,
  sum,
  product,
  sign
};

struct Operator {
  /// The first names the function.
  std::string_view spellings;
  Level level;
};

/// A spelling comes before any that it starts with.
constexpr std::array<Operator, 18> operators{{{"iff|if and only if|<=>|⇔", equivalence},
                                              {"implies|=>|⇒", implication},
                                              {"or", either},
                                              {"and", both},
                                              {"<=|≤", comparison},
                                              {">=|≥", comparison},
                                              {"!=|≠", comparison},
                                              {"==|=", comparison},
                                              {"<", comparison},
                                              {">", comparison},
                                              {"in|∈", comparison},
                                              {"..|…", interval},
                                              {"by", interval},
                                              {"+", sum},
                                              {"-|−", sum},
                                              {"*|·", product},
                                              {"/", product},
                                              {"mod|%", product}}};

const Function* find_function(std::string_view name) {
  for (const auto functions : {value_functions(), game_functions()}) {
    const auto found = std::ranges::find(functions, name, &Function::name);
    if (found != functions.end()) return &*found;
  }
  return nullptr;
}

class Parser : public Scanner {
 public:
  explicit Parser(std::string_view text, std::vector<std::string> variables = {})
      : Scanner(text), scope_(std::move(variables)) {}

  Ranges ranges() {
    Ranges ranges;
    do {
      std::vector<std::string> names{new_name()};
      while (take(",")) names.push_back(new_name());
      expect("in|=|∈");
      const Expression list = expression(interval);
      for (const std::string& name : names) {
        constexpr std::size_t most_variables = 8;
        if (is_variable(name)) throw InputError(in_quotes(name) + " has a range already", list.span);
        if (scope_.size() == most_variables) throw InputError("there may be at most 8 variables", list.span);
        scope_.push_back(name);
        ranges.lists.push_back(list);
      }
    } while (take(","));
    ranges.names = scope_;
    if (take("where")) ranges.condition = expression();
    return ranges;
  }

  Expression list() {
    const std::size_t begin = start();
    return call("[", begin, arguments());
  }

  Expression expression(Level least = equivalence) {
    if (++depth_ > limits::nesting) throw InputError("this nests too deep", {at(), at() + 1});
    const std::size_t begin = start();
    Expression left = operand();
    for (;;) {
      const std::size_t before = at();
      const auto found =
          std::ranges::find_if(operators, [&](const Operator& op) { return take(op.spellings); });
      // In a position, the + of `G + nim(3)` belongs to the notation.
      if (found == operators.end() || found->level < least || (depth_ == hole_depth_ && !starts_operand())) {
        move_to(before);
        break;
      }
      std::vector<Expression> parts;
      parts.push_back(std::move(left));
      parts.push_back(expression(found->level == implication ? implication : Level(found->level + 1)));
      left = call(found->spellings.substr(0, found->spellings.find('|')), begin, std::move(parts));
    }
    --depth_;
    return left;
  }

  /// Notation up to a colon, an unmatched bracket or the end, with arithmetic wherever a variable stands.
  Expression position() {
    Expression whole{.kind = Kind::position, .span = {start(), at()}};
    std::size_t copied = at();
    const auto copy = [&] {
      whole.parts.push_back({.kind = Kind::text, .text = std::string(text().substr(copied, at() - copied))});
    };
    for (int open = 0; at() < text().size();) {
      const char c = char_at(at());
      if (c == ':' || (c == ')' && open == 0)) break;
      if (starts_hole()) {
        copy();
        const std::size_t outer = std::exchange(hole_depth_, depth_ + 1);
        whole.parts.push_back(expression(sum));
        hole_depth_ = outer;
        copied = at();
        continue;
      }
      std::size_t end = at() + std::max<std::size_t>(1, word_at(at()).size());
      if (c == '"' || c == '\'') end = std::min(text().find(c, end), text().size() - 1) + 1;
      // The bracket after a name opens its arguments, and never arithmetic.
      if (is_letter(c) && char_at(past_spaces(end)) == '(') end = past_spaces(end) + 1;
      open += char_at(end - 1) == '(' ? 1 : c == ')' ? -1 : 0;
      move_to(end);
    }
    copy();
    whole.span.end = at();
    if (whole.span.begin == at()) refuse("a position");
    return whole;
  }

 private:
  [[nodiscard]] bool is_variable(std::string_view name) const {
    return std::ranges::find(scope_, name) != scope_.end();
  }

  /// Whether arithmetic that is more than plain notation starts here.
  [[nodiscard]] bool starts_hole() const {
    std::size_t next = at();
    if (char_at(next) != '(' && word_at(next).empty()) return false;
    next = std::min(text().find_first_not_of("0123456789+-*/%( ", next), text().size());
    if (next > at() && is_digit(char_at(next - 1))) return false;
    const std::string_view word = word_at(next);
    const char after = char_at(past_spaces(next + word.size()));
    const bool is_call = after == '(' && word.size() > 1 && find_function(word) != nullptr;
    return is_call || (is_variable(word) && after != '(' && after != '=');
  }

  bool starts_operand() { return is_digit(char_at(start())) || char_at(at()) == '(' || starts_hole(); }

  std::string new_name() {
    const std::string_view name = word_at(start());
    if (name.empty() || !is_letter(name[0])) refuse("the name of a variable");
    if (name.size() > 1 && (find_function(name) != nullptr || name == "position")) {
      throw InputError(in_quotes(name) + " has a meaning already", {at(), at() + name.size()});
    }
    move_to(at() + name.size());
    return std::string(name);
  }

  /// Chains of operators nest without brackets, and evaluation recurses, so their number has a limit.
  Expression call(std::string_view name, std::size_t begin, std::vector<Expression> parts) {
    constexpr std::size_t most_calls = 300;
    if (++calls_ > most_calls) throw InputError("there may be at most 300 operations", {begin, at()});
    return {.kind = Kind::call,
            .span = {begin, at()},
            .number = static_cast<std::int64_t>(scope_.size()),
            .function = find_function(name),
            .parts = std::move(parts)};
  }

  std::vector<Expression> arguments() {
    std::vector<Expression> parts;
    do {
      parts.push_back(expression());
    } while (take(","));
    return parts;
  }

  Expression operand() {
    const std::size_t begin = start();
    std::vector<Expression> parts;
    if (take("not")) {
      parts.push_back(expression(comparison));
      return call("not", begin, std::move(parts));
    }
    if (take("-|−")) {
      parts.emplace_back();
      parts.push_back(expression(sign));
      return call("-", begin, std::move(parts));
    }
    if (take("if")) {
      for (const std::string_view keyword : {"then", "else"}) {
        parts.push_back(expression());
        expect(keyword);
      }
      parts.push_back(expression());
      return call("if", begin, std::move(parts));
    }
    Expression value = primary();
    if (char_at(at()) != '[') return value;
    expect("[");
    parts.push_back(std::move(value));
    parts.push_back(expression());
    expect("]");
    return call("[]", begin, std::move(parts));
  }

  Expression primary() {
    const std::size_t begin = start();
    if (take("(")) {
      Expression inner = expression();
      expect(")");
      return inner;
    }
    if (take("[")) {
      std::vector<Expression> items = arguments();
      expect("]");
      return call("[", begin, std::move(items));
    }
    if (text().substr(begin).starts_with("|V|")) {
      move_to(begin + 3);
      return call("vertices", begin, {});
    }
    const std::string_view word = word_at(begin);
    if (word.empty()) refuse("a number, a variable or a function");
    move_to(begin + word.size());
    const Span span{begin, at()};
    if (is_digit(word[0])) {
      const std::uint64_t number = whole_number(word).value_or(UINT64_MAX);
      if (number > limits::pile_size) {
        throw InputError("this is no whole number up to 10^18. A product is written 2*n", span);
      }
      return {.span = span, .number = static_cast<std::int64_t>(number)};
    }
    if (is_variable(word) && char_at(at()) != '(') {
      const auto innermost = std::find(scope_.rbegin(), scope_.rend(), word);
      return {.kind = Kind::variable, .span = span, .number = scope_.rend() - innermost - 1};
    }
    if (const Function* function = find_function(word)) return application(*function, begin);
    std::vector<std::string_view> known(scope_.begin(), scope_.end());
    for (const auto functions : {value_functions(), game_functions()}) {
      for (const Function& function : functions) known.push_back(function.name);
    }
    throw InputError(
        "no variable or function " + in_quotes(word) + "." + (word.size() > 2 ? suggestion(word, known) : ""),
        span);
  }

  Expression application(const Function& function, std::size_t begin) {
    std::vector<Expression> parts;
    if (function.form == Form::position && char_at(past_spaces(at())) != '(')
      return call(function.name, begin, {});
    expect("(");
    if (function.form == Form::position) {
      parts.push_back(position());
    } else if (function.form == Form::binder) {
      std::string name = new_name();
      expect("in|∈");
      parts.push_back(expression(interval));
      expect(":");
      scope_.push_back(std::move(name));
      parts.push_back(expression());
      scope_.pop_back();
    } else {
      parts = arguments();
    }
    expect(")");
    if (function.arity != Function::any && parts.size() != function.arity) {
      throw InputError(std::string(function.name) + " takes " + std::to_string(function.arity) +
                           (function.arity == 1 ? " argument" : " arguments"),
                       {begin, at()});
    }
    return call(function.name, begin, std::move(parts));
  }

  std::vector<std::string> scope_;
  std::size_t depth_ = 0;
  /// The depth of the arithmetic that stands directly in a position.
  std::size_t hole_depth_ = 0;
  std::size_t calls_ = 0;
};

template <class Result>
Result whole_text(Parser& parser, Result result) {
  parser.expect_end();
  return result;
}

}  // namespace

Claim parse_claim(std::string_view text) {
  Parser parser(text);
  Claim claim;
  if (parser.take("for all|for")) claim.ranges = parser.ranges();
  if (parser.take("on")) claim.subject = parser.position();
  if (claim.subject || !claim.ranges.names.empty()) parser.expect(":");
  claim.body = whole_text(parser, parser.expression());
  return claim;
}

Ranges parse_ranges(std::string_view text) {
  Parser parser(text);
  parser.take("for");
  return whole_text(parser, parser.ranges());
}

Expression parse_list(std::string_view text) {
  Parser parser(text);
  return whole_text(parser, parser.list());
}

Expression parse_template(std::string_view text, const std::vector<std::string>& variables) {
  Parser parser(text, variables);
  return whole_text(parser, parser.position());
}

}  // namespace nimlab::study
