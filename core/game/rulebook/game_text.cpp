#include "game/rulebook/game_text.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/reading/read_position.hpp"
#include "game/rulebook/rulebook.hpp"
#include "language/definition_text.hpp"
#include "syntax/code.hpp"

namespace nimlab {
namespace {

using language::Datum;
using language::DefinitionText;
using language::Scanner;

/// Steps over a number of up to six digits, if one comes next.
std::optional<int> take_number(Scanner& text) {
  const int sign = text.take("-") ? -1 : 1;
  const std::string_view word = text.word_at(text.start());
  const auto size = word.size() <= 6 ? whole_number(word) : std::nullopt;
  if (size) text.move_to(text.at() + word.size());
  return size ? std::optional(sign * static_cast<int>(*size)) : std::nullopt;
}

void set_ends(Slider& slider, std::string_view rest_of_line) {
  const std::string_view comment = trimmed(rest_of_line);
  Scanner ends(comment.substr(comment.starts_with('#') ? 1 : comment.size()), SIZE_MAX);
  const std::optional<int> least = take_number(ends);
  const std::optional<int> most = least && ends.take("..") ? take_number(ends) : std::nullopt;
  int round = 10;
  while (round < 2 * std::abs(slider.value)) round *= std::to_string(round)[0] == '2' ? 5 : 2;
  slider.least = std::min(slider.value, most ? *least : slider.value < 0 ? -round : 0);
  slider.most = std::max(slider.value, most.value_or(round));
}

std::size_t end_of_definitions(std::string_view text) {
  Scanner scanner(text, SIZE_MAX);
  take_definitions(scanner);
  return scanner.at();
}

/// Of the text between the brackets of `game`.
std::string rule_on_lines(std::string_view code) {
  std::string lines;
  Scanner text(code, SIZE_MAX);
  const auto end_line = [&](std::size_t end) {
    lines.append("\n  ").append(trimmed(text_at(code, {text.at(), end})));
    text.move_to(end);
  };
  for (Scanner ahead = text; const DefinitionText& each : take_definitions(ahead)) end_line(each.span.end);
  const auto is_setting = [](Scanner ahead) { return ahead.take("name|says|cells") && ahead.take("="); };
  while (is_setting(text)) end_line(find_in_code(code, text.at(), ",") + 1);
  for (std::size_t end = 0; (end = find_in_code(code, text.at(), ";@")) < code.size() && code[end] == ';';)
    end_line(end + 1);
  end_line(find_in_code(code, text.at(), "@"));
  end_line(code.size());
  return lines + '\n';
}

/// The starts that a sweep puts in place of a game's own, and their ranges.
std::optional<std::pair<std::string, std::string>> varied_start(const Written& written, bool has_slider) {
  const Datum& state = written.states[0];
  if (const std::vector<std::string> names = number_names(written); !names.empty()) {
    const std::string all = joined(names, ", ");
    const std::string start = !state.items                      ? all
                              : state.kind == Datum::Kind::list ? "[" + all + "]"
                                                                : "(" + all + ")";
    return std::pair(start, all + (names.size() == 1   ? " in 0..60"
                                   : names.size() == 2 ? " in 0..15"
                                                       : " in 0..5"));
  }
  if (has_slider) return std::nullopt;
  if (state.shape) return std::pair("H", "H in connected(1..5)");
  if (state.kind != Datum::Kind::list) return std::nullopt;
  if (written.book->rule().cells.empty())
    return state.depth == 1
               ? std::optional(std::pair<std::string, std::string>(
                     "piles", "piles in tuples(" +
                                  std::to_string(std::min<std::size_t>(state.items->size(), 8)) + ", 1..2)"))
               : std::nullopt;
  if (state.depth == 1) return std::pair("repeat(0, width)", "width in 1..12");
  return std::pair("repeat(repeat(0, width), height)", "height, width in 1..3");
}

}  // namespace

std::vector<Slider> sliders_in(std::string_view text) {
  std::vector<Slider> sliders;
  Scanner scanner(text, SIZE_MAX);
  for (const DefinitionText& each : take_definitions(scanner)) {
    scanner.move_to(each.body_span.begin);
    const std::size_t begin = scanner.start();
    const std::optional<int> value = take_number(scanner);
    const std::size_t end = scanner.at();
    if (!value || !each.parameters.empty() || scanner.start() != each.body_span.end) continue;
    Slider& slider = sliders.emplace_back(Slider{.name = each.name,
                                                 .value = *value,
                                                 .before = std::string(text.substr(0, begin)),
                                                 .after = std::string(text.substr(end))});
    const std::string_view rest = text.substr(each.span.end);
    set_ends(slider, rest.substr(0, rest.find('\n')));
  }
  return sliders;
}

std::string with_rules(std::string_view text, const Rules& rules) {
  const std::size_t begin = end_of_definitions(text);
  const std::size_t clauses = find_in_code(text, begin, ";");
  // The new clauses follow the last game at once, and every comment stays.
  std::size_t end = begin;
  std::string comments;
  for (std::size_t at = begin; at < text.size(); ++at) {
    const std::size_t past = past_comment(text, at);
    if (past > at) {
      comments.append(comments.empty() ? "  " : "\n").append(trimmed(text_at(text, {at, past})));
      at = past - 1;
    } else if (at < clauses && !is_space(text[at])) {
      if (text[at] == '(') at = find_in_code(text, at + 1);
      end = at + 1;
      comments.clear();
    }
  }
  return std::string(text.substr(0, end)) + position_text("", rules, 1) + comments +
         (text.ends_with('\n') ? "\n" : "");
}

std::string laid_out(std::string_view text) {
  constexpr std::size_t longest_line = 60;
  std::string lines;
  Scanner scanner(text, SIZE_MAX);
  for (const DefinitionText& each : take_definitions(scanner))
    lines.append(text_at(text, each.span)).append("\n");
  std::size_t done = scanner.start();
  for (std::size_t at = done; (at = find_in_code(text, at, "(")) < text.size();) {
    const std::size_t end = find_in_code(text, at + 1);
    if (text.substr(0, at).ends_with(code_keyword) && end - at > longest_line) {
      lines.append(text_at(text, {done, at + 1})).append(rule_on_lines(text_at(text, {at + 1, end})));
      done = end;
    }
    at = end + 1;
  }
  return lines.append(text.substr(done));
}

std::vector<std::string> number_names(const Written& written) {
  const language::Rule& rule = written.book->rule();
  if (written.states.empty()) return {};
  const Datum& state = written.states[0];
  if (state.kind == Datum::Kind::number) return {rule.pattern.name};
  const auto is_number = [](const Datum& item) { return item.kind == Datum::Kind::number; };
  if (!state.items || state.items->size() > 3 || !std::ranges::all_of(*state.items, is_number) ||
      (state.kind == Datum::Kind::list && !rule.cells.empty()))
    return {};
  std::vector<std::string> names;
  for (std::size_t i = 0; i < state.items->size(); ++i)
    names.push_back(rule.pattern.parts.empty() ? rule.pattern.name + std::to_string(i + 1)
                                               : rule.pattern.parts[i].name);
  return names;
}

std::optional<Sweep> sweep_of(const Position& position, std::string_view text) {
  const Written* written = position.terms()[0]->written();
  const std::vector<Slider> sliders = sliders_in(text);
  const auto start =
      written == nullptr || written->states.empty() ? std::nullopt : varied_start(*written, !sliders.empty());
  Sweep sweep;
  if (start) {
    const std::string game =
        std::string(code_keyword) + "(" + *written->book->text() + " @ " + start->first + ")";
    sweep = {position_text(game, position.rules(), 1), start->second};
  } else if (!sliders.empty()) {
    const Slider& slider = sliders[0];
    const std::string rest = slider.before.substr(0, slider.before.rfind("let")) +
                             slider.after.substr(find_in_code(slider.after, 0, ";") + 1);
    sweep = {language::compact_text(rest), slider.name + " in " + std::to_string(slider.least) + ".." +
                                               std::to_string(std::min(slider.most, slider.least + 40))};
  } else {
    return std::nullopt;
  }
  if (start && !number_names(*written).empty())
    sweep.all_sizes = joined(number_names(*written), ", ") + " in 0..";
  const std::size_t split = end_of_definitions(sweep.position);
  sweep.claim = sweep.position.substr(0, split) + (split > 0 ? " " : "") + "for " + sweep.ranges + " on " +
                std::string(trimmed(sweep.position.substr(split))) + ": winner = P1 or over";
  return sweep;
}

std::string title_of(std::string_view text) {
  constexpr std::size_t longest = 48;
  std::string line = code_on_one_line(text);
  try {
    line.erase(0, end_of_definitions(line));
    if (std::string name = read_position(text).terms()[0]->title(); !name.empty()) return name;
  } catch (const InputError&) {
    // One that is half typed keeps its name.
    const std::size_t begin = line.find('\'', line.find("name"));
    if (begin != std::string::npos) line = line.substr(begin + 1, line.find('\'', begin + 1) - begin - 1);
  }
  std::string_view rest = trimmed(line);
  if (rest.starts_with("game(")) rest = trimmed(rest.substr(code_keyword.size() + 1));
  std::size_t end = 0;
  while (end < std::min(rest.size(), longest)) end += character_at(rest, end).size;
  return rest.empty() ? "Empty" : std::string(rest.substr(0, end)) + (end < rest.size() ? "…" : "");
}

}  // namespace nimlab
