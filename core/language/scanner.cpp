#include "language/scanner.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab::language {
namespace {

/// Words of the grammar, and the columns that a table puts beside its variables.
bool is_reserved(std::string_view name) {
  return Scanner(name).take(
      "for|where|on|then|else|without|position|winner|nimber|versus_winner|versus_nimber|versus_position|"
      "if|not|and|or|iff|implies|in|by|mod");
}

}  // namespace

Scanner::Scanner(std::string_view text, std::size_t longest) : text_(text) {
  if (text.size() > longest) {
    throw InputError("this may be at most " + grouped_number(longest) + " characters long",
                     {longest, longest});
  }
}

std::size_t Scanner::past_spaces(std::size_t from) const {
  for (from = past_comment(text_, from); is_space(char_at(from));)
    from = past_comment(text_, past_character(from));
  return from;
}

std::string_view Scanner::word_at(std::size_t from) const {
  std::size_t end = from;
  while (is_letter(char_at(end)) || is_digit(char_at(end)) || char_at(end) == '_') end = past_character(end);
  return end == from ? std::string_view() : text_.substr(from, end - from);
}

bool Scanner::take(std::string_view spellings) {
  const std::size_t next = past_spaces(at_);
  while (!spellings.empty()) {
    const std::string_view spelling = spellings.substr(0, spellings.find('|'));
    spellings.remove_prefix(std::min(spelling.size() + 1, spellings.size()));
    const std::size_t end = past_spelling(text_, next, spelling);
    if (end > next && (!is_letter(spelling[0]) || word_at(end).empty())) {
      at_ = end;
      return true;
    }
  }
  return false;
}

std::string Scanner::new_name() {
  const std::string_view name = word_at(start());
  if (name.empty() || !is_letter(name[0])) refuse("the name of a variable");
  // A variable may have the name of a function, since a bracket tells the two apart.
  if (is_reserved(name))
    throw InputError(in_quotes(name) + " has a meaning already", {at_, at_ + name.size()});
  at_ += name.size();
  return std::string(name);
}

bool Scanner::take_let() {
  Scanner ahead = *this;
  if (!ahead.take("let")) return false;
  const std::size_t name = ahead.start();
  if (!is_letter(char_at(name)) || ahead.take("in|and|or|mod|iff|implies|by")) return false;
  at_ = name;
  return true;
}

bool Scanner::opens_arguments(std::size_t at) const {
  return char_at(at) == '(' && lower(word_at(past_spaces(past_character(at)))) != "mod";
}

void Scanner::expect(std::string_view spelling) {
  if (!take(spelling)) refuse(in_quotes(spelling.substr(0, spelling.find('|'))));
}

void Scanner::expect_end() {
  if (start() < text_.size()) refuse("an operator, or the end,");
}

void Scanner::refuse(const std::string& expected) {
  const std::size_t begin = start();
  const std::size_t end = std::max({begin + 1, past_character(begin), begin + word_at(begin).size()});
  throw InputError(expected + " should come here" + (begin < text_.size() ? "" : ", but the text ends"),
                   {begin, end});
}

}  // namespace nimlab::language
