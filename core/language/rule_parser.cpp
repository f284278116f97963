// The grammar of rules, on top of that of expressions.
#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/parser.hpp"
#include "syntax/code.hpp"

namespace nimlab::language {

Pattern Parser::pattern() {
  if (++depth_ > limits::nesting) throw InputError("this nests too deep", {at(), at() + 1});
  Pattern found{{start(), 0}};
  if (take("(")) {
    do {
      found.parts.push_back(pattern());
    } while (take(","));
    expect(")");
  } else {
    const std::string name = new_name();
    declare(name, {found.span.begin, at()});
  }
  found.span.end = at();
  --depth_;
  return found.parts.size() == 1 ? std::move(found.parts[0]) : std::move(found);
}

/// The variables of an option are declared after it, so those are read first.
Clause Parser::clause() {
  const std::size_t begin = start();
  const std::size_t named = scope_.size();
  std::size_t ranges_at = begin;
  for (;; ranges_at += word_at(ranges_at).size()) {
    ranges_at = find_in_code(text(), ranges_at, ";@fFwW");
    const std::string word = lower(word_at(ranges_at));
    if (word.empty() ||
        ((word == "for" || word == "where") && (ranges_at == 0 || word_at(ranges_at - 1).empty())))
      break;
  }
  Clause found;
  move_to(ranges_at);
  if (take("for")) {
    found.ranges = ranges();
  } else if (take("where")) {
    found.ranges.condition = expression();
  }
  const std::size_t end = at();
  move_to(begin);
  found.option = expression();
  if (start() != ranges_at) refuse(R"(an operator, "for" or "where")");
  move_to(end);
  scope_.resize(named);
  return found;
}

Rule Parser::rule() {
  const std::size_t outer = scope_.size();
  own_scope_ = outer;
  Rule found{pattern()};
  expect("->|→|=>");
  is_in_rule_ = true;
  do {
    found.clauses.push_back(clause());
  } while (take(";"));
  is_in_rule_ = false;
  scope_.resize(outer);
  return found;
}

std::vector<Expression> Parser::starts() {
  std::vector<Expression> found;
  if (start() == text().size()) return found;
  do {
    calls_ = 0;
    found.push_back(expression());
    if (migration != nullptr) migration->mark_places(found.back(), found.back());
  } while (take(","));
  return found;
}

}  // namespace nimlab::language
