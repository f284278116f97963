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

}  // namespace

const Function* Parser::find_function(std::string_view name) const {
  const std::span<const Function> further = further_functions();
  const auto found = std::ranges::find(further, name, &Function::name);
  return found == further.end() ? built_in_function(name) : &*found;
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
  if (whole.kind != Kind::call || std::exchange(whole.is_settled, true)) return;
  if (!open_.empty() && whole.function->form == Form::position && whole.parts.empty())
    throw InputError("of what? In a definition, give a position in brackets", whole.span);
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
    throw InputError(
        "this nests too deep: there may be at most " + std::to_string(limits::nesting) + " levels",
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
  const auto is_endless = [&] {
    if (!is_variable(word_at(past_spaces(at()))) && take("infinity|inf|∞")) return true;
    Scanner ahead = *this;
    return ahead.start() == text().size() || ahead.take(",|:|)|on|where|by");
  };
  if (found->name() == ".." && is_endless()) {
    left = call(endless_range, begin, std::move(parts));
    return true;
  }
  const bool is_congruence = level == comparison && !found->function.empty();
  parts.push_back(
      part(level == implication || level == power ? level : Level(level + 1), is_congruence ? "mod" : stop));
  left = call(found->function.empty() ? found->name() : found->function, begin, std::move(parts));
  if (left.calls_any({"==", "!="})) left = with_modulus(std::move(left), begin, is_congruence);
  if (left.calls_any({"==", "!="})) ask_for_outcome(left, begin);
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

void Parser::ask_for_outcome(Expression& comparison, std::size_t begin) {
  const auto is_letter_alone = [](const Expression& side) {
    return side.calls_any({"N", "P"}) && side.parts.empty();
  };
  const std::size_t letter = is_letter_alone(comparison.parts[0]) ? 0 : 1;
  if (!is_letter_alone(comparison.parts[letter])) return;
  const Expression& game = comparison.parts[1 - letter];
  std::vector<Expression> position = game.calls("outcome") ? game.parts : std::vector<Expression>{};
  if (!game.calls("outcome")) {
    std::optional<Expression> whole = as_position(game);
    if (!whole) return;
    position.push_back(std::move(*whole));
  }
  const Expression asked = call(comparison.parts[letter].function->name, begin, std::move(position));
  comparison = comparison.calls("==") ? asked : call("not", begin, {asked});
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

/// A list in increasing order, with each number once.
Expression Parser::set(std::size_t begin) {
  std::vector<Expression> members = char_at(start()) == '}' ? std::vector<Expression>{} : items();
  expect("}");
  if (!std::ranges::all_of(members, &Expression::is_literal))
    return call("distinct", begin, {call("[", begin, std::move(members))});
  const auto number_of = [](const Expression& member) { return member.value.number; };
  std::ranges::sort(members, {}, number_of);
  const auto repeats = std::ranges::unique(members, {}, number_of);
  members.erase(repeats.begin(), repeats.end());
  return call("[", begin, std::move(members));
}

Expression Parser::primary() {
  const std::size_t begin = start();
  if (take("(|[")) return bracketed(begin);
  if (take("{")) return set(begin);
  if (text().substr(begin).starts_with("|V|")) {
    if (find_function("vertices")->form != Form::position)
      throw InputError("here, write vertices(G)", {begin, begin + 3});
    move_to(begin + 3);
    return call("vertices", begin, {});
  }
  const std::string_view word = word_at(begin);
  const bool names_variable = is_variable(word) && !opens_arguments(begin + word.size());
  if (defines_function(word) && !names_variable) {
    move_to(begin + word.size());
    return defined(definition_named(word).value(), begin);
  }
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
  if (word == "true" || word == "false") return {.span = span, .value = Datum::truth(word == "true")};
  // P2 is Player 2.
  if (word[0] == 'P' && word.size() <= 3 && is_numeral(word.substr(1)) && !has_bracket)
    return number(word.substr(1), span);
  std::vector<std::string_view> known(scope_.begin(), scope_.end());
  for (std::size_t i = 0; i < readings_.size(); ++i) known.push_back((*definitions_)[i].name);
  for (const Function& each : further_functions()) known.push_back(each.name);
  for (const auto functions : built_in_functions()) {
    for (const Function& each : functions) known.push_back(each.name);
  }
  std::string hint = word.size() > 2 ? suggestion(word, known) : "";
  if (hint.empty() && !has_bracket)
    hint = " Give it a range, as in " + std::string(word) + " in 1..9, or define it with let.";
  throw InputError("no variable or function " + in_quotes(word) + "." + hint, span);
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
  const auto innermost = std::find(scope_.rbegin(), scope_.rend(), text_at(text(), span));
  if (innermost == scope_.rend()) {
    Expression use = defined(definition_named(text_at(text(), span)).value(), span.begin);
    use.span = span;
    return use;
  }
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
  } else if (function.form == Form::binder ||
             (function.arity == Function::any && char_at(find_in_code(text(), at(), ":")) == ':')) {
    return over_ranges(function, begin);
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
