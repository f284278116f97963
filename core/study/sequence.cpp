#include "study/sequence.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/line_stream.hpp"
#include "game/reading/arena.hpp"
#include "solve/heaps/sequences.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

/// By the periodicity theorem of the game, which may need far more piles than the table has.
std::optional<Period> proved_for_nimbers(const Game& game, std::uint64_t largest_pile, Budget& budget) {
  Memory memory(std::uint64_t{64} << 20U);
  const std::optional<Heaps> heaps = game.heaps();
  const Subgraph* graph = game.subgraph();
  try {
    std::unique_ptr<HeapSequence> sequence;
    if (heaps) sequence = make_heap_sequence(*heaps->rule, memory);
    if (graph != nullptr) sequence = make_path_sequence(graph->rule(), memory);
    const std::uint64_t piles = 4 * std::clamp<std::uint64_t>(largest_pile, 5000, 250'000);
    const auto period = sequence ? sequence->period(piles, budget) : std::nullopt;
    return period && period->proved ? period : std::nullopt;
  } catch (const OutOfBudget&) {
    return std::nullopt;
  }
}

/// In plain rotation the winner of a pile follows from those of the m sizes below it, m being the most that a
/// move takes. So once m sizes in a row repeat, all later ones do.
std::optional<Period> proved_for_winners(const Position& heap, std::span<const std::uint32_t> values) {
  const std::optional<Heaps> heaps = heap.terms()[0]->heaps();
  const auto set = heaps ? heaps->rule->subtraction_set() : std::span<const TakeRange>();
  const Rules& rules = heap.rules();
  if (set.empty() || rules.model != Model::alliance || !rules.is_standard_rotation()) return std::nullopt;
  return proved_period(
      values, [&](const Period& period) { return period.preperiod + period.period + set.back().high; });
}

using Terms = std::vector<std::pair<std::int64_t, std::string>>;

Terms read_terms(const std::string& text, std::int64_t first) {
  std::vector<std::uint64_t> numbers;
  bool in_pairs = true;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = formats::take_line(rest);
    line = line.substr(0, line.find('#'));
    const std::size_t before = numbers.size();
    constexpr std::string_view separators = " \t,;[]{}()*.\u00A0\u2026\uFEFF";
    for (std::size_t at = 0; (at = line.find_first_not_of(separators, at)) != std::string_view::npos;) {
      std::size_t end = std::min(line.find_first_of(separators, at), line.size());
      const std::string_view digits = line.substr(at, end - at);
      // A point ends a list, unless a digit follows: 2.0 is one number, and 2.5 is none.
      if (end + 1 < line.size() && line[end] == '.' && is_digit(line[end + 1]))
        end = line.find_first_of(separators, end + 1);
      const std::string_view word = line.substr(at, end - at);
      const bool whole = word.find_first_not_of(".0", digits.size()) == std::string_view::npos;
      const auto number = whole ? whole_number(digits) : std::nullopt;
      const auto begin = static_cast<std::size_t>(word.data() - text.data());
      if (!number || *number > INT64_MAX) {
        throw TextError(InputError(in_quotes(word) + " is no whole number", {begin, begin + word.size()}),
                        text);
      }
      numbers.push_back(*number);
      at += word.size();
    }
    if (numbers.size() == before) continue;
    in_pairs =
        in_pairs && numbers.size() == before + 2 && (before == 0 || numbers[before] > numbers[before - 2]);
  }
  Terms terms;
  in_pairs = in_pairs && numbers.size() > 2;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::int64_t index = in_pairs ? static_cast<std::int64_t>(numbers[i++]) : first + std::ssize(terms);
    terms.emplace_back(index, std::to_string(numbers[i]));
  }
  return terms;
}

struct Overlap {
  std::uint64_t agreed = 0;
  std::uint64_t unknown = 0;
  std::string difference;
};

Overlap overlap(const Sequence& sequence, const Terms& terms, std::int64_t shift) {
  Overlap found;
  const std::int64_t first = sequence.first - shift;
  for (const auto& [index, value] : terms) {
    if (index < first || index >= first + std::ssize(sequence.values)) continue;
    const std::string& own = sequence.values[static_cast<std::size_t>(index - first)];
    found.unknown += own == "?" ? 1 : 0;
    if (own.empty() || own == "?") continue;
    if (own != value) {
      found.difference = sequence.variable + " = " + std::to_string(index) + ": the table has " + own +
                         ", and your numbers have " + value;
      break;
    }
    ++found.agreed;
  }
  return found;
}

}  // namespace

std::span<const std::string> Sequence::known() const {
  const auto is_missing = [](const std::string& value) { return value.empty() || value == "?"; };
  return {values.begin(), std::ranges::find_if(values, is_missing)};
}

std::string period_sentence(const Sequence& sequence, const std::optional<Position>& heap, Budget& budget) {
  std::map<std::string, std::size_t> codes;
  std::vector<std::uint32_t> values;
  for (const std::string& value : sequence.known()) {
    values.push_back(static_cast<std::uint32_t>(codes.emplace(value, codes.size()).first->second));
  }
  return period_sentence(sequence, values, heap, budget);
}

std::string period_sentence(const Sequence& sequence, std::span<const std::uint32_t> values,
                            const std::optional<Position>& heap, Budget& budget) {
  const std::int64_t last = sequence.first + std::ssize(values) - 1;
  const auto words = [&](const Period& period, std::int64_t start) {
    return std::to_string(period.period) + " from " + sequence.variable + " = " +
           std::to_string(start + static_cast<std::int64_t>(period.preperiod)) + " on";
  };
  std::optional<Period> period;
  if (heap && sequence.of == Sequence::Of::winners) period = proved_for_winners(*heap, values);
  if (!period) period = observed_period(values);
  if (period && period->proved) return "Period " + words(*period, sequence.first) + ": proved.";

  const bool shows_nimbers = sequence.of == Sequence::Of::nimbers;
  std::optional<Period> of_nimbers;
  if (heap && (shows_nimbers || heap->has_nimber()))
    of_nimbers = proved_for_nimbers(*heap->terms()[0], static_cast<std::uint64_t>(last), budget);
  if (of_nimbers && shows_nimbers) return "Period " + words(*of_nimbers, 0) + ": proved.";

  const std::string so_far = "up to " + sequence.variable + " = " + std::to_string(last) + '.';
  return (period ? "Period " + words(*period, sequence.first) + ": only observed, " : "No period shows ") +
         so_far + (of_nimbers ? " A table of the nimbers proves period " + words(*of_nimbers, 0) + '.' : "");
}

Comparison compare(const Sequence& sequence, const std::string& text) {
  const Terms terms = read_terms(text, sequence.first);
  const Overlap found = overlap(sequence, terms, 0);
  if (found.difference.empty()) {
    const Status status = found.unknown > 0 ? Status::incomplete : Status::complete;
    if (found.agreed == 0) return {Status::incomplete, "None of your numbers falls on a value of the table."};
    const std::uint64_t beyond = terms.size() - found.agreed;
    return {status, "Your numbers agree with the table, in " + counted(found.agreed, "place") +
                        (beyond == 0 ? "." : "; it does not reach " + counted(beyond, "other") + ".")};
  }
  std::string sentence = "The first difference is at " + found.difference + ".";
  // Published sequences start at 0 or at 1, and that is the usual cause.
  for (const std::int64_t shift : {1, -1, 2, -2}) {
    const Overlap shifted = overlap(sequence, terms, shift);
    if (shifted.agreed < 5 || !shifted.difference.empty()) continue;
    return {Status::refuted, sentence + " They agree if yours start at " + sequence.variable + " = " +
                                 std::to_string(terms[0].first + shift) + "."};
  }
  return {Status::refuted, sentence};
}

}  // namespace nimlab::study
