#include "study/quotient.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/reading/read_position.hpp"
#include "study/follower_family.hpp"
#include "study/latex_report.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

using misere::Element;
using misere::HeapSum;
using misere::Quotient;

constexpr Count most_heaps = 100'000;

Position read_game(const std::string& game) {
  return reading(game, [&] {
    const std::string text(trimmed(game));
    const bool is_code = !text.empty() && text.find_first_not_of("0123456789.") == std::string::npos;
    const bool is_name = !text.empty() && std::ranges::all_of(text, is_letter);
    std::optional<Position> position;
    try {
      position = read_position(is_code ? "octal(" + text + ")" : is_name ? text + "()" : game);
    } catch (const InputError& error) {
      throw InputError(error.what(), is_code || is_name ? Span{0, game.size()} : error.span());
    }
    if (!position->alternates())
      throw InputError("a quotient is for two players who take turns", {0, game.size()});
    return std::move(*position);
  });
}

/// An element's word is that of its least sum.
class Words {
 public:
  explicit Words(const Quotient& quotient) : quotient_(quotient) {
    for (const auto [rest, heap] : std::span(quotient.origins).subspan(1)) {
      if (rest == 0) generators.push_back(heap);
    }
  }

  [[nodiscard]] std::string letter(Count heap) const {
    const auto place = std::ranges::lower_bound(generators, heap) - generators.begin();
    return std::string(1, static_cast<char>('a' + (place % 26))) +
           std::string(static_cast<std::size_t>(place / 26), '\'');
  }

  [[nodiscard]] std::string of(Element element) const { return of(quotient_.least_sum(element)); }

  /// One for each sum that is not the least of its element, though all its parts are.
  [[nodiscard]] std::vector<std::string> relations() const {
    std::vector<std::string> relations;
    for (const Count heap : generators) {
      for (std::size_t rest = 0; rest < quotient_.order() && quotient_.origins[rest].heap <= heap; ++rest) {
        HeapSum sum = quotient_.least_sum(static_cast<Element>(rest));
        sum.insert(sum.begin(), heap);
        bool is_needed = !is_least(sum);
        for (std::ptrdiff_t i = 1; is_needed && i < std::ssize(sum); ++i) {
          HeapSum part = sum;
          part.erase(part.begin() + i);
          is_needed = is_least(part);
        }
        if (is_needed) relations.push_back(of(sum) + " = " + of(quotient_.of_sum(sum)));
      }
    }
    return relations;
  }

  std::vector<Count> generators;

 private:
  [[nodiscard]] bool is_least(const HeapSum& sum) const {
    return quotient_.least_sum(quotient_.of_sum(sum)) == sum;
  }

  [[nodiscard]] std::string of(const HeapSum& sum) const {
    std::string word;
    for (const Count heap : generators) {
      const auto power = std::ranges::count(sum, heap);
      if (power > 0) word += letter(heap) + (power > 1 ? "^" + std::to_string(power) : "");
    }
    return word.empty() ? "1" : word;
  }

  const Quotient& quotient_;
};

std::string headline_of(const QuotientAccount& account) {
  const std::string size = "has order " + std::to_string(account.order) + ", and its P portion has " +
                           counted(account.previous_wins.size(), "element") + ".";
  if (!account.positions.empty() && account.reason.empty())
    return "The quotient " + size + " It is verified for every sum of positions that play can reach.";
  std::string headline =
      "The quotient up to " + std::string(account.positions.empty() ? "heap " : "position ") +
      std::to_string(std::ssize(account.values) - 1) + " " + size +
      (account.positions.empty()
           ? " It is verified for every sum of those heaps, and says nothing of larger ones."
           : " It is verified for every sum of those positions, and says nothing of later ones.");
  if (account.period) {
    headline = "The quotient " + size + " The values of the heaps are proved to have period " +
               std::to_string(account.period->period) + " from heap " +
               std::to_string(account.period->preperiod) + " on.";
  }
  if (!account.reason.empty()) headline += " It stops there: " + account.reason + ".";
  return headline;
}

/// For a word, or an equation of two. The only digits in them are powers, and the element 1.
std::string formula_latex(const std::string& formula) {
  std::string latex = "$";
  for (std::size_t at = 0; at < formula.size(); ++at) {
    latex += formula[at];
    if (formula[at] != '^') continue;
    const std::size_t end = std::min(formula.find_first_not_of("0123456789", at + 1), formula.size());
    latex += '{' + formula.substr(at + 1, end - at - 1) + '}';
    at = end - 1;
  }
  return latex + '$';
}

/// After its letter comes a position, which is a user's text.
std::string generator_latex(const std::string& generator) {
  const std::size_t end = generator.find(' ');
  return formula_latex(generator.substr(0, end)) + wrappable_latex(generator.substr(end));
}

void note_list(Report& report, const std::string& title, Row items,
               std::string (*latex)(const std::string&)) {
  const auto sentence = [&] { return title + ": " + (items.empty() ? "none" : joined(items, ", ")) + "."; };
  report.notes.push_back(sentence());
  std::ranges::transform(items, items.begin(), latex);
  report.formulas[report.notes.back()] = sentence();
}

/// A study of one case. A key is {part, place}.
class QuotientStudy final : public Study {
 public:
  explicit QuotientStudy(const Request& request) : game_(request.text) {
    read_game(game_);
    if (trimmed(request.sizes).empty()) return;
    last_heap_ = whole_number(trimmed(request.sizes));
    if (!last_heap_)
      throw TextError(InputError("the last heap is a whole number", {0, request.sizes.size()}),
                      request.sizes);
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override { return 1; }

  std::uint64_t run(const Chunk& chunk, const Workbench& bench, Tally& tally) const override {
    if (chunk.count == 0) return 0;
    const QuotientAccount account = quotient_of(game_, last_heap_, bench);
    std::int64_t place = 0;
    tally.add({headline}, {1, 0, {headline_of(account), account.reason}});
    for (const auto& [letter, heap] : account.generators)
      tally.add({generator, place++},
                {1,
                 0,
                 {letter + " = " +
                  (account.positions.empty() ? "heap " + std::to_string(heap)
                                             : account.positions[static_cast<std::size_t>(heap)])}});
    for (const std::string& text : account.relations) tally.add({relation, place++}, {1, 0, {text}});
    for (const std::string& text : account.previous_wins) tally.add({p_element, place++}, {1, 0, {text}});
    misere::QuotientBuilder::Stage now{0, 1, 0};
    auto next = account.stages.begin();
    for (std::size_t heap = 0; heap < account.values.size(); ++heap) {
      if (next != account.stages.end() && next->heap == heap) now = *next++;
      tally.add(
          {row, place++},
          {1, heap, {account.values[heap], std::to_string(now.order), std::to_string(now.previous_wins)}});
      if (!account.positions.empty()) tally.add({example, place++}, {1, heap, {account.positions[heap]}});
    }
    return 1;
  }

  [[nodiscard]] Report report(const Tally& tally, const View& /*view*/) const override {
    constexpr std::size_t across = 10;
    Report report{.data = {.columns = {"heap", "element", "order", "p_portion"}}};
    Sheet values{.columns = {"heap"}};
    for (std::size_t i = 0; i < across; ++i) values.columns.push_back("+" + std::to_string(i));
    Sheet growth{.columns = {"from heap", "order", "P portion"}};
    Sheet positions{.columns = {"position", "element"}};
    Presentation monoid;
    for (const auto& [key, group] : tally.groups()) {
      const auto& [first, second, third] = group.example;
      if (key[0] == headline) report.note(second.empty() ? Status::complete : Status::incomplete, first);
      if (key[0] == generator) monoid.generators.push_back(first);
      if (key[0] == relation) monoid.relations.push_back(first);
      if (key[0] == p_element) monoid.p_portion.push_back(first);
      if (key[0] == example) {
        Row& record = report.data.rows.at(static_cast<std::size_t>(group.rank));
        positions.rows.push_back({first, record[1]});
        record.push_back(first);
      }
      if (key[0] != row) continue;
      const std::string heap = std::to_string(group.rank);
      report.data.rows.push_back({heap, first, second, third});
      report.formulas[first] = formula_latex(first);
      if (group.rank % across == 0) values.rows.emplace_back(1 + across).front() = heap;
      values.rows.back()[1 + static_cast<std::size_t>(group.rank % across)] = first;
      if (second != (growth.rows.empty() ? "1" : growth.rows.back()[1]))
        growth.rows.push_back({heap, second, third});
    }
    if (report.notes.empty()) {
      report.status = Status::incomplete;
    } else {
      note_list(report, "Generators", monoid.generators, generator_latex);
      note_list(report, "Relations", monoid.relations, formula_latex);
      note_list(report, "P portion", monoid.p_portion, formula_latex);
      report.outline = {.headline = report.notes[0], .presentation = std::move(monoid)};
    }
    report.layout = {std::move(values), std::move(growth)};
    if (positions.rows.empty()) return report;
    report.data.columns.emplace_back("position");
    report.layout = {std::move(positions)};
    return report;
  }

 private:
  enum Part : std::uint8_t { headline, generator, relation, p_element, row, example };

  std::string game_;
  std::optional<Count> last_heap_;
};

QuotientAccount account_of(const misere::HeapFamily& family, std::optional<Count> last_heap, Memory& memory,
                           Budget& budget) {
  misere::QuotientBuilder builder(family, static_cast<std::size_t>(Thresholds{}.quotient_order), memory);
  QuotientAccount account;
  try {
    builder.extend_to(std::min(last_heap.value_or(most_heaps), most_heaps), budget);
    account.reason = builder.obstacle().empty()
                         ? "no period shows in " + grouped_number(most_heaps) + " heaps"
                         : builder.obstacle();
  } catch (const OutOfBudget& shortage) {
    account.reason = shortage.what();
  }
  const Quotient& quotient = builder.quotient();
  if (quotient.covers(last_heap.value_or(UINT64_MAX))) account.reason.clear();

  const Words words(quotient);
  for (const Count heap : words.generators) account.generators.emplace_back(words.letter(heap), heap);
  account.relations = words.relations();
  account.order = quotient.order();
  for (std::size_t element = 0; element < quotient.order(); ++element) {
    if (quotient.is_previous_win[element] != 0)
      account.previous_wins.push_back(words.of(static_cast<Element>(element)));
  }
  for (const Element value : quotient.values) account.values.push_back(words.of(value));
  account.stages = builder.stages();
  account.period = quotient.period;
  return account;
}

QuotientAccount account_of_followers(const Position& position, Memory& memory, Budget& budget) {
  try {
    misere::FollowerFamily followers = misere::follower_family(position.terms(), memory, budget);
    QuotientAccount account = account_of(followers.family, followers.examples.size() - 1, memory, budget);
    account.positions = std::move(followers.examples);
    return account;
  } catch (const OutOfBudget& shortage) {
    return {.values = {"1"}, .positions = {"no move"}, .reason = shortage.what()};
  }
}

}  // namespace

QuotientAccount quotient_of(const std::string& game, std::optional<Count> last_heap, const Workbench& bench) {
  const Position position = read_game(game);
  const std::vector<GamePtr>& terms = position.terms();
  Memory memory(bench.solver.memory().limit());
  Budget budget = bench.budget();
  return reading(game, [&] {
    Budget setting_up(default_time);
    const auto heaps = terms.size() == 1 ? misere::family_heaps(*terms[0], setting_up)
                                         : misere::family_heaps(terms, setting_up);
    if (!heaps && last_heap)
      throw InputError("only a heap game has a last heap, and this is none", {0, game.size()});
    try {
      const bool has_sizes = heaps && !heaps->sizes.empty();
      if (heaps)
        return account_of(heaps->family, !last_heap && has_sizes ? std::ranges::max(heaps->sizes) : last_heap,
                          memory, budget);
    } catch (const InputError&) {
      // A rule on numbers may be finite though they do not always fall.
      if (last_heap || position.is_over()) throw;
    }
    return account_of_followers(position, memory, budget);
  });
}

std::unique_ptr<Study> make_quotient(const Request& request) {
  return std::make_unique<QuotientStudy>(request);
}

}  // namespace nimlab::study
