#include "language/definition_text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "syntax/code.hpp"

namespace nimlab::language {
namespace {

using Words = std::set<std::string_view>;

/// Also those in quotes, where one may stand between braces.
void add_words(std::string_view text, Words& words) {
  const Scanner scanner(text, SIZE_MAX);
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = scanner.word_at(at);
    if (!word.empty()) words.insert(word);
    at = word.empty() ? scanner.past_character(at) : at + word.size();
  }
}

/// Leaves those that the text may need, by its words and by theirs.
void keep_needed(std::vector<DefinitionText>& definitions, std::string_view source, std::string_view text) {
  Words words;
  add_words(text, words);
  for (std::size_t known = 0; std::exchange(known, words.size()) < words.size();) {
    for (const DefinitionText& each : definitions) {
      if (words.contains(each.name)) add_words(text_at(source, each.body_span), words);
    }
  }
  std::erase_if(definitions, [&](const DefinitionText& each) { return !words.contains(each.name); });
}

/// A missing `;` would hide what comes after it.
std::size_t end_of_body(const Scanner& text, const DefinitionText& open) {
  for (std::size_t at = text.at();; ++at) {
    at = find_in_code(text.text(), at, ";l");
    if (text.char_at(at) == ';') return at;
    Scanner ahead = text;
    ahead.move_to(at);
    if (text.char_at(at) == 'l' && !(text.word_at(at - 1).empty() && ahead.take_let())) continue;
    if (at < text.text().size() && text.char_at(at) != 'l') ahead.refuse("\";\"");
    throw InputError("the definition of " + in_quotes(open.name) +
                         " needs a \";\" at its end, with all its brackets closed",
                     {open.span.begin, text.at()});
  }
}

}  // namespace

std::vector<DefinitionText> take_definitions(Scanner& text) {
  constexpr std::size_t most_definitions = 200;
  constexpr std::size_t most_parameters = 8;
  std::vector<DefinitionText> found;
  for (std::size_t begin = text.past_spaces(text.at()); text.take_let();
       begin = text.past_spaces(text.at())) {
    DefinitionText made{text.new_name(), {}, {begin, text.at()}};
    if (found.size() == most_definitions) throw InputError("there may be at most 200 definitions", made.span);
    if (std::ranges::count(found, made.name, &DefinitionText::name) > 0)
      throw InputError(in_quotes(made.name) + " is defined already", made.span);
    if (text.take("(")) {
      do {
        const std::size_t place = text.start();
        const std::string& name = made.parameters.emplace_back(text.new_name());
        if (std::ranges::count(made.parameters, name) > 1 || made.parameters.size() > most_parameters)
          throw InputError("a function has up to 8 parameters, each with a name of its own",
                           {place, text.at()});
      } while (text.take(","));
      text.expect(")");
    }
    text.expect("=|:=");
    made.body_span = {text.at(), end_of_body(text, made)};
    made.span.end = text.past_character(made.body_span.end);
    text.move_to(made.span.end);
    found.push_back(std::move(made));
  }
  return found;
}

std::string with_definitions(std::string_view source, const std::string& text) {
  Scanner from(source, SIZE_MAX);
  std::vector<DefinitionText> given = take_definitions(from);
  if (given.empty()) return text;
  try {
    Scanner own(text, SIZE_MAX);
    for (const DefinitionText& made : take_definitions(own))
      std::erase_if(given, [&](const DefinitionText& each) { return each.name == made.name; });
  } catch (const InputError&) {
    // Reading the text names it.
    return text;
  }
  keep_needed(given, source, text);
  std::string lines;
  std::size_t done = 0;
  for (const DefinitionText& each : given) {
    lines.append(static_cast<std::size_t>(std::ranges::count(text_at(source, {done, each.span.begin}), '\n')),
                 '\n');
    lines.append(text_at(source, each.span));
    done = each.span.end;
  }
  return lines.empty() ? text : lines + '\n' + text;
}

std::string compact_text(std::string_view text) {
  Scanner scanner(text, SIZE_MAX);
  std::vector<DefinitionText> definitions = take_definitions(scanner);
  const std::string rest = code_on_one_line(text.substr(scanner.at()));
  keep_needed(definitions, text, rest);
  std::string line;
  for (const DefinitionText& each : definitions) line += code_on_one_line(text_at(text, each.span)) + ' ';
  return line + rest;
}

std::string with_definitions_first(std::string position) {
  const std::string opening = std::string(code_keyword) + "(let ";
  if (position.find(opening) == std::string::npos) return position;
  /// A rule with its definitions; the first stands for all that lies outside rules.
  struct Region {
    Words words;
    std::map<std::string, std::string_view> definitions;
  };
  std::vector<Region> regions(1);
  std::vector<std::pair<std::string, std::string_view>> in_order;
  std::string rest;
  Scanner text(position, SIZE_MAX);
  std::size_t done = 0;
  for (std::size_t at = 0; (at = find_in_code(position, at, "(")) < position.size();
       at = find_in_code(position, at + 1) + 1) {
    if (!std::string_view(position).substr(0, at).ends_with(code_keyword)) continue;
    add_words(text_at(position, {done, at}), regions[0].words);
    rest += text_at(position, {done, at + 1});
    text.move_to(at + 1);
    Region& rule = regions.emplace_back();
    for (const DefinitionText& each : take_definitions(text)) {
      const auto& named = *rule.definitions.emplace(each.name, text_at(position, each.span)).first;
      if (std::ranges::count(in_order, each.name, &decltype(in_order)::value_type::first) == 0)
        in_order.emplace_back(named);
    }
    done = find_in_code(position, text.start(), "@");
    add_words(text_at(position, {at, done}), rule.words);
    rest += text_at(position, {text.at(), done});
  }
  add_words(text_at(position, {done, position.size()}), regions[0].words);
  std::string front;
  for (const auto& [name, definition] : in_order) {
    for (Region& region : regions) {
      if (region.words.contains(name) && region.definitions[name] != definition) return position;
    }
    front.append(definition).append(" ");
  }
  return front + rest + position.substr(done);
}

}  // namespace nimlab::language
