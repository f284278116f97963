#include "language/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/congruences.hpp"
#include "language/roundings.hpp"
#include "syntax/code.hpp"

namespace nimlab::language {
namespace {

using Kind = Expression::Kind;
using Form = Function::Form;

using enum Parser::Level;

struct Operator {
  std::string_view spellings;
  Parser::Level level;
  /// Unless the first spelling names it.
  std::string_view function = {};

  [[nodiscard]] std::string_view name() const { return spellings.substr(0, spellings.find('|')); }
};

/// A spelling comes before any that it starts with.
constexpr std::array<Operator, 22> operators{{{"iff|if and only if|<=>|⇔", equivalence},
                                              {"implies|=>|⇒", implication},
                                              {"or", either},
                                              {"and", both},
                                              {"<=|≤", comparison},
                                              {">=|≥", comparison},
                                              {"!=|≠", comparison},
                                              {"==|=", comparison},
                                              {"≡", comparison, "=="},
                                              {"≢", comparison, "!="},
                                              {"<", comparison},
                                              {">", comparison},
                                              {"in|∈", comparison},
                                              {"..|…", interval},
                                              {"by", interval},
                                              {"+", sum},
                                              {"-", sum},
                                              {"*|·|⋅", product},
                                              {times_sign, product, "*"},
                                              {"/", product},
                                              {"mod|%", product},
                                              {"^", power}}};

const Operator* take_operator(Scanner& scanner) {
  const auto found =
      std::ranges::find_if(operators, [&](const Operator& op) { return scanner.take(op.spellings); });
  return found == operators.end() ? nullptr : &*found;
}

/// Words of the grammar, and the columns that a table puts beside its variables.
bool is_reserved(std::string_view name) {
  return Scanner(name).take(
      "for|where|on|then|else|without|position|winner|nimber|versus_winner|versus_nimber|versus_position|"
      "if|not|and|or|iff|implies|in|by|mod");
}

}  // namespace

const Function* Parser::find_function(std::string_view name) const {
  const std::span<const Function> further = further_functions();
  const auto found = std::ranges::find(further, name, &Function::name);
  return found == further.end() ? built_in_function(name) : &*found;
}

void Parser::declare(const std::string& name, Span span) {
  if (std::ranges::count(std::span(scope_).subspan(own_scope_), name) > 0)
    throw InputError(in_quotes(name) + " has a range already", span);
  constexpr std::size_t most_variables = 8;
  if (scope_.size() - own_scope_ == most_variables)
    throw InputError("there may be at most 8 variables", span);
  scope_.push_back(name);
}

Ranges Parser::ranges() {
  Ranges ranges;
  do {
    std::vector<std::string> names{new_name()};
    while (take(",")) names.push_back(new_name());
    expect("in|=|∈");
    const Expression list = expression(interval);
    for (const std::string& name : names) {
      if (migration != nullptr) migration->declare(scope_.size(), list);
      declare(name, list.span);
      ranges.names.push_back(name);
      ranges.lists.push_back(list);
    }
  } while (take(","));
  if (take("where")) ranges.condition = expression();
  return ranges;
}

Expression Parser::list() {
  const std::size_t begin = start();
  Expression whole = call("[", begin, items());
  settle(whole);
  return whole;
}

Expression Parser::expression(Level least) {
  Expression whole = part(least);
  settle(whole);
  return whole;
}

void Parser::settle(Expression& whole) {
  // The slots of a position were settled as they were read.
  if (whole.kind != Kind::call) return;
  if (whole.calls_any({"==", "!="})) read_equation(whole, *this, clarification_, migration);
  guard_roundings(whole, text(), migration);
  if (is_bare_remainder(whole, *this)) {
    const Expression& first = whole.parts[0];
    const Expression& dividend = first.calls("-") && !first.bracketed ? first.parts[1] : first;
    if (dividend.kind == Kind::variable && std::cmp_less(dividend.number, own_scope_))
      clarification_.wrap(whole.span);
  }
  if (migration != nullptr && !is_in_rule_) migration->mark_places_in(whole);
  for (Expression& operand : whole.parts) settle(operand);
}

Expression Parser::part(Level least, std::string_view stop) {
  if (++depth_ > limits::nesting)
    throw InputError("this nests too deep: " + std::to_string(limits::nesting) + " levels are the most",
                     {at(), at() + 1});
  const std::size_t begin = start();
  Expression left = operand(stop);
  while (extend(left, begin, least, stop)) {
  }
  --depth_;
  return left;
}

/// After the right side of `=` or `≡`.
Expression Parser::with_modulus(Expression comparison, std::size_t begin, bool is_needed) {
  Scanner ahead = *this;
  const bool has_brackets = ahead.take("(");
  if (!(has_brackets || is_needed) || !ahead.take("mod")) {
    if (is_needed) refuse("a modulus, such as (mod 3),");
    return comparison;
  }
  move_to(ahead.at());
  Expression modulus = part(sum);
  if (has_brackets) expect(")");
  comparison.span = {begin, at()};
  return congruence(std::move(comparison), std::move(modulus));
}

bool Parser::extend(Expression& left, std::size_t begin, Level least, std::string_view stop) {
  const std::size_t before = at();
  const Operator* found = take_operator(*this);
  if (found == nullptr || found->level < least || found->name() == stop) {
    move_to(before);
    return false;
  }
  const Level level = found->level;
  std::vector<Expression> parts;
  parts.push_back(std::move(left));
  if (Scanner ahead = *this; found->name() == ".." && ahead.take(",|:|)|on|where|by")) {
    left = call(endless_range, begin, std::move(parts));
    return true;
  }
  const bool is_congruence = level == comparison && !found->function.empty();
  parts.push_back(
      part(level == implication || level == power ? level : Level(level + 1), is_congruence ? "mod" : stop));
  left = call(found->function.empty() ? found->name() : found->function, begin, std::move(parts));
  if (left.calls_any({"==", "!="})) left = with_modulus(std::move(left), begin, is_congruence);
  if (level == equivalence || level == comparison) {
    // `a iff b iff c` says that all three agree, and neither way to bracket it does.
    Scanner ahead = *this;
    const Operator* next = take_operator(ahead);
    if (next != nullptr && next->level == level) {
      throw InputError("these do not chain. Join two with \"and\", or put one in brackets",
                       {begin, ahead.at()});
    }
  }
  return true;
}

bool Parser::is_variable(std::string_view name) const {
  return std::ranges::find(scope_, name) != scope_.end();
}

std::string Parser::new_name() {
  const std::string_view name = word_at(start());
  if (name.empty() || !is_letter(name[0])) refuse("the name of a variable");
  // A variable may have the name of a function, since a bracket tells the two apart.
  if (is_reserved(name)) {
    throw InputError(in_quotes(name) + " has a meaning already", {at(), at() + name.size()});
  }
  move_to(at() + name.size());
  return std::string(name);
}

/// Chains of operators nest without brackets, and evaluation recurses, so their number has a limit.
Expression Parser::call(std::string_view name, std::size_t begin, std::vector<Expression> parts) {
  constexpr std::size_t most_calls = 300;
  if (++calls_ > most_calls) throw InputError("there may be at most 300 operations", {begin, at()});
  return {.kind = Kind::call,
          .span = {begin, at()},
          .number = static_cast<std::int64_t>(scope_.size()),
          .function = find_function(name),
          .parts = std::move(parts)};
}

/// Among the sizes of a board, `×` stands between the rows and the columns.
std::vector<Expression> Parser::arguments(bool are_sizes) {
  std::vector<Expression> parts;
  do {
    parts.push_back(part(equivalence, are_sizes ? times_sign : ""));
  } while (take(are_sizes ? ",|×" : ","));
  return parts;
}

/// Those of a list, where dots go on from the items before them.
std::vector<Expression> Parser::items() {
  std::vector<Expression> found;
  do {
    const std::size_t begin = start();
    if (!take("...|…")) {
      found.push_back(part());
      continue;
    }
    take(",");
    const auto is_dotted = [](const Expression& item) { return item.calls(dotted_range); };
    const auto first = std::ranges::find_if(found.rbegin(), found.rend(), is_dotted).base();
    std::vector<Expression> terms_and_last;
    terms_and_last.push_back(call("[", begin, {std::move_iterator(first), std::move_iterator(found.end())}));
    found.erase(first, found.end());
    terms_and_last.push_back(part());
    found.push_back(call(dotted_range, begin, std::move(terms_and_last)));
  } while (take(","));
  return found;
}

Expression Parser::operand(std::string_view stop) {
  const std::size_t begin = start();
  std::vector<Expression> parts;
  if (take("not")) {
    parts.push_back(part(comparison));
    return call("not", begin, std::move(parts));
  }
  if (take("-")) {
    Expression negated = part(sign);
    // The text of a state may hold more negative numbers than there may be operations.
    if (negated.is_literal()) return {.span = {begin, at()}, .value = Datum::whole(-negated.value.number)};
    parts.emplace_back();
    parts.push_back(std::move(negated));
    return call("-", begin, std::move(parts));
  }
  if (take("if")) {
    for (const std::string_view keyword : {"then", "else"}) {
      parts.push_back(part());
      expect(keyword);
    }
    parts.push_back(part(equivalence, stop));
    return call("if", begin, std::move(parts));
  }
  Expression value = primary();
  while (char_at(at()) == '[') {
    expect("[");
    std::vector<Expression> list_and_index;
    list_and_index.push_back(std::move(value));
    list_and_index.push_back(part());
    expect("]");
    value = call("[]", begin, std::move(list_and_index));
  }
  Span raised{at(), at()};
  const std::string exponent = take_superscript(text(), raised.end);
  if (exponent.empty()) return value;
  move_to(raised.end);
  parts.push_back(std::move(value));
  parts.push_back(number(exponent, raised));
  return call("^", begin, std::move(parts));
}

/// After the opening bracket of a tuple, a list, or one expression.
Expression Parser::bracketed(std::size_t begin) {
  const bool is_list = char_at(begin) == '[';
  std::vector<Expression> inside;
  if (!is_list || char_at(start()) != ']') inside = is_list ? items() : arguments();
  expect(is_list ? "]" : ")");
  if (!is_list && inside.size() == 1) {
    inside[0].bracketed = Span{begin, at()};
    return std::move(inside[0]);
  }
  Expression group = call(is_list ? "[" : "(", begin, std::move(inside));
  // Brackets have a limit of their own to their nesting, and a state may hold very many.
  --calls_;
  return group;
}

Expression Parser::primary() {
  const std::size_t begin = start();
  if (take("(|[")) return bracketed(begin);
  if (text().substr(begin).starts_with("|V|")) {
    move_to(begin + 3);
    return call("vertices", begin, {});
  }
  const std::string_view word = word_at(begin);
  const bool names_variable = is_variable(word) && !opens_arguments(begin + word.size());
  if (std::optional<Expression> graph = names_variable ? std::nullopt : written_graph())
    return std::move(*graph);
  if (word.empty()) refuse("a number, a variable or a function");
  move_to(begin + word.size());
  if (is_digit(char_at(begin))) return number(code_on_one_line(word), {begin, at()});
  return names_variable ? variable({begin, at()}) : named(word, begin);
}

/// After a word that is no variable.
Expression Parser::named(std::string_view word, std::size_t begin) {
  const Span span{begin, at()};
  const bool has_bracket = opens_arguments(past_spaces(at()));
  const Function* function = find_function(word);
  if (function != nullptr && (has_bracket || word.size() > 1 || function->form == Form::position))
    return application(*function, begin);
  if (const Family* family = find_family(word); family != nullptr && (has_bracket || family->required == 0)) {
    Expression member = has_bracket ? application(*find_function("(family)"), begin, family->takes_several())
                                    : call("(family)", begin, {});
    member.number = family - families().data();
    return member;
  }
  std::vector<std::string_view> known(scope_.begin(), scope_.end());
  for (const Function& each : further_functions()) known.push_back(each.name);
  for (const auto functions : built_in_functions()) {
    for (const Function& each : functions) known.push_back(each.name);
  }
  throw InputError(
      "no variable or function " + in_quotes(word) + "." + (word.size() > 2 ? suggestion(word, known) : ""),
      span);
}

Expression Parser::number(std::string_view word, Span span) {
  const std::size_t e = word.find_first_of("eE");
  const std::string_view digits = word.substr(0, e);
  const std::string_view exponent = e == std::string_view::npos ? "0" : word.substr(e + 1);
  if (exponent.empty() || !std::ranges::all_of(digits, is_digit) ||
      !std::ranges::all_of(exponent, is_digit)) {
    throw InputError("this is no whole number. A product is written 2*n", span);
  }
  // 1,000 would otherwise be two numbers.
  if (digits.size() == 3 && digits[0] == '0')
    throw InputError("write large numbers without commas or spaces", span);
  constexpr std::uint64_t largest = largest_number;
  std::uint64_t value = whole_number(digits).value_or(UINT64_MAX);
  for (std::uint64_t zeros = whole_number(exponent).value_or(UINT64_MAX);
       zeros > 0 && value > 0 && value <= largest; --zeros)
    value = value > largest / 10 ? UINT64_MAX : value * 10;
  if (value > largest) throw InputError(std::string(too_large), span);
  return {.span = span, .value = Datum::whole(static_cast<std::int64_t>(value))};
}

Expression Parser::variable(Span span) {
  const auto innermost =
      std::find(scope_.rbegin(), scope_.rend(), text().substr(span.begin, span.end - span.begin));
  Expression use{.kind = Kind::variable, .span = span, .number = scope_.rend() - innermost - 1};
  if (std::cmp_less(use.number, own_scope_)) outer_uses_.push_back(use);
  return use;
}

Expression Parser::application(const Function& function, std::size_t begin, bool takes_sizes) {
  std::vector<Expression> parts;
  if (function.form == Form::position && !opens_arguments(past_spaces(at())))
    return call(function.name, begin, {});
  expect("(");
  if (function.form == Form::position) {
    parts.push_back(position());
  } else if (function.form == Form::binder) {
    std::string name = new_name();
    expect("in|∈");
    parts.push_back(part(interval));
    expect(":");
    if (migration != nullptr) migration->declare(scope_.size(), parts[0]);
    scope_.push_back(std::move(name));
    parts.push_back(part());
    scope_.pop_back();
  } else {
    parts = arguments(takes_sizes);
  }
  expect(")");
  if (function.arity != Function::any && parts.size() != function.arity) {
    throw InputError(std::string(function.name) + " takes " + std::to_string(function.arity) +
                         (function.arity == 1 ? " argument" : " arguments"),
                     {begin, at()});
  }
  return call(function.name, begin, std::move(parts));
}

}  // namespace nimlab::language
