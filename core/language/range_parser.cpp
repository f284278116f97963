// The grammar of ranges, and of the functions that go through them.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "language/parser.hpp"

namespace nimlab::language {

void Parser::declare(const std::string& name, Span span, std::size_t own) {
  if (std::ranges::count(std::span(scope_).subspan(own), name) > 0)
    throw InputError(in_quotes(name) + " has a range already", span);
  constexpr std::size_t most_variables = 8;
  if (scope_.size() - own == most_variables) throw InputError("there may be at most 8 variables", span);
  scope_.push_back(name);
}

Expression Parser::list_of_one(Expression item) {
  const Span span = item.span;
  const auto listed = [&](Expression inner) {
    Expression list = call("[", span.begin, {std::move(inner)});
    list.span = span;
    return list;
  };
  // Directly in a list, a range stands for its numbers.
  return listed(item.calls_any({"..", "by", endless_range}) ? listed(std::move(item)) : std::move(item));
}

Ranges Parser::ranges_from(std::size_t own) {
  Ranges ranges;
  do {
    const bool is_fixed = take_let();
    std::vector<std::string> names{new_name()};
    while (!is_fixed && take(",")) names.push_back(new_name());
    expect(is_fixed ? "=" : "in|=|∈");
    const Expression list = is_fixed ? list_of_one(expression()) : expression(interval);
    for (const std::string& name : names) {
      if (migration != nullptr) migration->declare(scope_.size(), list);
      declare(name, list.span, own);
      ranges.names.push_back(name);
      ranges.lists.push_back(list);
      ranges.is_fixed.push_back(is_fixed);
    }
  } while (take(","));
  if (take("where")) ranges.condition = expression();
  return ranges;
}

/// Several ranges become as many binders, each within the last.
Expression Parser::over_ranges(const Function& function, std::size_t begin) {
  const std::size_t outer = scope_.size();
  Ranges ranges = ranges_from(outer);
  expect(":");
  Expression body = part();
  expect(")");
  const auto both = [&](std::string_view name, Expression a, Expression b) {
    return call(name, begin, {std::move(a), std::move(b)});
  };
  const bool gathers_for_function = function.form != Function::Form::binder && function.name != "sum";
  std::string_view name = function.name == "sum" ? summed : gathers_for_function ? "each" : function.name;
  std::optional<Expression> condition = std::move(ranges.condition);
  if (name == "filter" && ranges.names.size() > 1) {
    condition = condition ? both("and", std::move(*condition), std::move(body)) : std::move(body);
    std::vector<Expression> chosen;
    for (std::size_t i = 0; i < ranges.names.size(); ++i) {
      if (!ranges.is_fixed[i])
        chosen.push_back({.kind = Expression::Kind::variable,
                          .span = {begin, at()},
                          .number = static_cast<std::int64_t>(outer + i)});
    }
    body = chosen.size() == 1 ? std::move(chosen[0]) : call("(", begin, std::move(chosen));
    name = "each";
  }
  if (condition && name == "each") {
    body = call("if", begin, {std::move(*condition), list_of_one(std::move(body)), call("[", begin, {})});
    name = joined_lists;
  } else if (condition && name == summed) {
    body = call("if", begin, {std::move(*condition), std::move(body), Expression{}});
  } else if (condition) {
    body = both(name == "all" ? "implies" : "and", std::move(*condition), std::move(body));
  }
  for (; !ranges.lists.empty(); ranges.lists.pop_back()) {
    scope_.pop_back();
    body = both(name, std::move(ranges.lists.back()), std::move(body));
    name = name == "count" ? summed : name == "each" ? joined_lists : name;
  }
  return gathers_for_function ? call(function.name, begin, {std::move(body)}) : body;
}

}  // namespace nimlab::language
