#include "game/rulebook/one_rule.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "game/reading/read_position.hpp"
#include "game/reading/value_text.hpp"
#include "game/rulebook/rulebook.hpp"
#include "language/linear/linear_rule.hpp"
#include "syntax/code.hpp"

namespace nimlab {
namespace {

GamePtr game_of(const std::string& code) {
  return read_position(std::string(code_keyword) + "(" + code + ")").terms()[0];
}

void add_namings(const language::Pattern& pattern, const std::string& value,
                 std::vector<std::string>& ranges) {
  if (pattern.parts.empty()) ranges.push_back("let " + pattern.name + " = " + value);
  for (std::size_t i = 0; i < pattern.parts.size(); ++i)
    add_namings(pattern.parts[i], value + "[" + std::to_string(i + 1) + "]", ranges);
}

/// The moves of one of the states, as moves of the tuple of them all.
void add_moves(const Rulebook& book, std::vector<std::string> states, std::size_t moving,
               std::vector<std::string>& moves) {
  const language::Rule& rule = book.rule();
  std::vector<std::string> ranges;
  add_namings(rule.pattern, states[moving], ranges);
  if (rule.until)
    ranges.push_back("goes_on_ in 1..(if " + code_on_one_line(book.typed(rule.until->whole_span())) +
                     " then 0 else 1)");
  for (const language::Clause& clause : rule.clauses) {
    const Span option = clause.option.whole_span();
    const std::string after = code_on_one_line(book.typed({option.end, clause.end}));
    const std::string rest = after.substr(find_in_code(after, 0, "fw"));
    states[moving] = code_on_one_line(book.typed(option));
    moves.push_back("(" + joined(states, ", ") + ") for " + joined(ranges, ", ") +
                    (rest.starts_with("for") ? "," + rest.substr(3) : " " + rest));
  }
}

GamePtr sum_of(const std::vector<Written>& parts) {
  std::vector<std::string> names;
  std::vector<std::string> starts;
  std::vector<std::string> moves;
  std::set<std::string> definitions;
  while (names.size() < parts.size()) names.push_back("part" + std::to_string(names.size() + 1) + "_");
  for (const auto& [book, states] : parts) {
    language::Scanner text(*book->text());
    for (const language::DefinitionText& each : take_definitions(text))
      definitions.emplace(text_at(*book->text(), each.span));
    add_moves(*book, names, starts.size(), moves);
    starts.push_back(state_text(states[0]));
  }
  const std::vector<std::string> defined(definitions.begin(), definitions.end());
  return game_of(joined(defined, " ") + "(" + joined(names, ", ") + ") -> " + joined(moves, "; ") + " @ (" +
                 joined(starts, ", ") + ")");
}

}  // namespace

std::optional<OneRule> OneRule::of(const std::vector<GamePtr>& terms) {
  constexpr std::size_t most = language::LinearRule::most_numbers;
  OneRule one;
  std::vector<Written> parts;
  try {
    for (const GamePtr& term : terms) {
      const bool is_short = term->pile_sizes().size() <= most;
      const std::string code = is_short && term->written() == nullptr ? term->as_rule() : "";
      const GamePtr own = code.empty() ? term : game_of(code);
      if (own->written() == nullptr) {
        if (!term->is_over()) return std::nullopt;
        one.widths.push_back(0);
        continue;
      }
      const std::size_t before = one.numbers.size();
      for (const language::Datum& state : own->written()->states) {
        if (!add_numbers(state, one.numbers) || one.numbers.size() > most) return std::nullopt;
        parts.push_back({own->written()->book, {state}});
      }
      one.widths.push_back(one.numbers.size() - before);
    }
    if (one.numbers.empty()) return std::nullopt;
    one.game = parts.size() == 1 ? written_game(parts[0]) : sum_of(parts);
    return one;
  } catch (const InputError&) {
    // Two rules may give one name different meanings.
    return std::nullopt;
  }
}

TermMove OneRule::move_to(const std::vector<GamePtr>& terms, std::span<const Count> left) const {
  std::size_t term = 0;
  for (std::span<const Count> now = numbers;
       std::ranges::equal(now.first(widths.at(term)), left.first(widths[term])); ++term) {
    now = now.subspan(widths[term]);
    left = left.subspan(widths[term]);
  }
  return {term, terms[term]->move_to(left.first(widths[term]))};
}

}  // namespace nimlab
