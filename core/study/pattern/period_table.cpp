#include "study/pattern/period_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "study/proof/game_periods.hpp"

namespace nimlab::study {
namespace {

using automata::Automata;

std::uint64_t side_of(const Regularity& regularity, std::size_t size) {
  return static_cast<std::uint64_t>(regularity.starts[size] + regularity.periods[size]);
}

std::optional<Regularity> regularity_of(const OpenPosition& position) {
  const std::size_t width = position.open.size();
  std::vector<Symbol> slots;
  for (const Expression& part : position.shape.parts) slots.push_back(Symbol::of(part.value));
  for (std::size_t i = 0; i < width; ++i) {
    slots[position.open[i]] = {.kind = Symbol::Kind::linear, .form = {0, std::vector<std::int64_t>(width)}};
    slots[position.open[i]].form.factors[i] = 1;
  }
  Regularity regularity{std::vector<std::int64_t>(width, 0), std::vector<std::int64_t>(width, 1)};
  try {
    GamePeriods().keep_steady(position.shape, slots, regularity);
    return regularity;
  } catch (const OutOfScope&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<PeriodTable> PeriodTable::of(const OpenPosition& position, Budget& budget) {
  constexpr std::uint64_t most_entries = 30'000;
  const std::optional<Regularity> regularity = position.open.empty() ? std::nullopt : regularity_of(position);
  if (!regularity) return std::nullopt;
  std::vector<Count> sizes(position.open.size());
  std::uint64_t count = 1;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    count *= side_of(*regularity, i);
    if (count > most_entries) return std::nullopt;
  }
  PeriodTable table;
  table.regularity_ = *regularity;
  Solver solver(std::uint64_t{64} << 20U);
  while (table.entries_.size() < count) {
    std::uint64_t rest = table.entries_.size();
    for (std::size_t i = sizes.size(); i-- > 0; rest /= side_of(*regularity, i))
      sizes[i] = rest % side_of(*regularity, i);
    Entry& entry = table.entries_.emplace_back();
    const std::optional<Position> own = position.with(sizes, budget);
    if (!own) continue;
    table.like = own;
    entry.verdict = solver.verdict(*own, budget);
    if (own->has_nimber()) entry.nimber = solver.nimber(own->terms(), budget).nimber;
    budget.check();
    if (!entry.verdict->known() || !own->rules().has_plain_values()) return std::nullopt;
  }
  return table.like ? std::optional(std::move(table)) : std::nullopt;
}

automata::Statement PeriodTable::where(std::span<const automata::Linear> sizes,
                                       language::Translator& translator,
                                       const std::function<bool(const Entry&)>& is_wanted) const {
  std::vector<bool> wanted;
  std::ranges::transform(entries_, std::back_inserter(wanted), is_wanted);
  const auto build = [regularity = regularity_, wanted](Automata& automata,
                                                        const std::vector<automata::Variable>& variables) {
    // A key is the entry of the binary digits so far. One more digit doubles a size, which keeps a period.
    const auto step = [&](std::size_t size, Automata::Key key, automata::Digit digit) {
      std::uint64_t place = 1;
      for (std::size_t later = size + 1; later < variables.size(); ++later)
        place *= side_of(regularity, later);
      const std::uint64_t own = key / place % side_of(regularity, size);
      std::uint64_t next = (2 * own) + digit;
      if (const auto start = static_cast<std::uint64_t>(regularity.starts[size]); next > start)
        next = start + ((next - start) % static_cast<std::uint64_t>(regularity.periods[size]));
      return key - (own * place) + (next * place);
    };
    return automata.explored(variables, 0, step, [&](Automata::Key key) {
      return wanted[static_cast<std::size_t>(key)] ? 1U : 0U;
    });
  };
  return machine_at(translator, sizes, {}, build);
}

std::string PeriodTable::words() const {
  std::vector<std::string> all;
  for (std::size_t i = 0; i < regularity_.periods.size(); ++i) {
    const std::string own = "the period " + std::to_string(regularity_.periods[i]) + " from " +
                            std::to_string(regularity_.starts[i]) + " on";
    if (std::ranges::count(all, own) == 0) all.push_back(own);
  }
  return listed(all);
}

}  // namespace nimlab::study
