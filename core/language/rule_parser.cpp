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
    found.name = new_name();
    declare(found.name, {found.span.begin, at()}, own_scope_);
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
  if (take("as")) found.words = phrase(true);
  found.end = end > ranges_at ? end : at();
  Scanner ahead = *this;
  if (start() != ranges_at && !(end == ranges_at && ahead.take("until")))
    refuse(R"(an operator, "for" or "where")");
  move_to(found.end);
  scope_.resize(named);
  return found;
}

Phrase Parser::phrase(bool has_expressions) {
  const std::size_t begin = start();
  if (!take("'|‘")) refuse("words in single quotes");
  const std::string_view closer = char_at(begin) == '\'' ? "'" : "’";
  Phrase found{{""}};
  for (;;) {
    const std::string_view rest = text().substr(at());
    if (rest.empty() || rest[0] == '\n' || rest[0] == '\r')
      throw InputError("this quote is never closed. Write '' for a quote within the words", {begin, at()});
    const bool is_doubled = (closer == "'" && rest.starts_with("''")) ||
                            (has_expressions && (rest.starts_with("{{") || rest.starts_with("}}")));
    if (!is_doubled && rest.starts_with(closer)) break;
    const std::string_view name = word_at(at() + 1);
    const bool names_value = is_variable(name) && char_at(at() + 1 + name.size()) == '}';
    if (is_doubled || rest[0] != '{' || !(has_expressions || names_value)) {
      // Words come from strangers, and go to terminals too.
      found.texts.back() += is_ascii(rest[0]) && rest[0] < ' ' ? ' ' : rest[0];
      move_to(at() + (is_doubled ? 2 : 1));
      continue;
    }
    const std::size_t brace = at();
    const std::size_t uses = outer_uses_.size();
    expect("{");
    const Expression& value = found.values.emplace_back(expression());
    expect("}");
    found.texts.emplace_back();
    // A number between braces would mean nothing there, so it takes their place too.
    if (!has_expressions && value.kind == Expression::Kind::variable && outer_uses_.size() > uses)
      outer_uses_.back().span = {brace, at()};
  }
  move_to(at() + closer.size());
  return found;
}

void Parser::settings(Rule& rule) {
  constexpr std::size_t most_marks = 36;
  for (;;) {
    const Span name{start(), at() + word_at(at()).size()};
    Scanner ahead = *this;
    ahead.move_to(name.end);
    if (name.end == name.begin || ahead.take("=>") || !ahead.take("=")) return;
    const std::string_view word = text_at(text(), name);
    if (word != "name" && word != "says" && word != "cells")
      throw InputError("a game has the settings name, says and cells", name);
    if (!(word == "name" ? rule.name.empty() : word == "says" ? rule.says.empty() : rule.cells.empty()))
      throw InputError("this is given twice", name);
    move_to(ahead.at());
    Phrase words = phrase(false);
    if (word == "cells") {
      const std::string& marks = words.texts[0];
      for (std::size_t at = 0; at < marks.size(); at += character_at(marks, at).size)
        rule.cells.push_back(marks[at] == '.' ? "" : marks.substr(at, character_at(marks, at).size));
      if (rule.cells.empty() || rule.cells.size() > most_marks || !words.values.empty())
        throw InputError("cells has a mark for 0, for 1 and so on, up to 36 marks, as in cells='.XO'",
                         {name.begin, at()});
    } else {
      (word == "name" ? rule.name : rule.says) = std::move(words);
    }
    expect(",");
  }
}

Rule Parser::rule() {
  const std::size_t outer = scope_.size();
  own_scope_ = outer;
  declare_definitions(true);
  Rule found{.definitions = definitions_};
  settings(found);
  found.pattern = pattern();
  expect("->|→|=>");
  is_in_rule_ = true;
  do {
    found.clauses.push_back(clause());
  } while (take(";"));
  if (take("until")) found.until = expression();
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
