#include "play/opponent.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "play/preference.hpp"

namespace nimlab {
namespace {

constexpr std::array<Level, 5> all_levels{
    {{"random", 0}, {"beginner", 0.3}, {"fair", 0.6}, {"strong", 0.85}, {"perfect", 1}}};

/// Traps are looked for among this many moves, each with at most this many replies.
constexpr std::size_t most_traps = 40;
constexpr std::size_t most_replies = 200;
/// A position with a longer text is too costly to copy for each reply, or to remember.
constexpr std::size_t most_text = 2000;
constexpr std::size_t most_remembered = 20'000;

/// `scores` has one entry for each option.
void keep_least(std::vector<Option>& options, const std::vector<double>& scores) {
  const double least = std::ranges::min(scores);
  std::vector<Option> kept;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (scores[i] == least) kept.push_back(std::move(options[i]));
  }
  options = std::move(kept);
}

/// The moves that leave the most to play for come first.
void sort_by_moves_left(const Position& position, std::vector<Option>& options) {
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Position after = position.after(options[i].move);
    auto size = static_cast<double>(after.count_moves(most_replies));
    // Past counting the moves, count the counters. Those taken, since a double has only 16 digits.
    Count taken = 0;
    for (const Count pile : position.terms()[options[i].move.term]->pile_sizes()) taken += pile;
    for (const Count pile : after.terms()[options[i].move.term]->pile_sizes()) taken -= pile;
    size += 1 / (2 + static_cast<double>(taken));
    order.emplace_back(-size, i);
  }
  std::ranges::sort(order);
  std::vector<Option> sorted;
  for (const auto& [size, i] : order) sorted.push_back(std::move(options[i]));
  options = std::move(sorted);
}

}  // namespace

std::span<const Level> levels() { return all_levels; }

Level level_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Level& level : all_levels) {
    if (level.name == name) return level;
    names.emplace_back(level.name);
  }
  throw InputError("no level " + in_quotes(name) + ". The levels are " + joined(names, ", "));
}

Choice Opponent::choose(const Position& position, Level level, Random& random, Budget& budget) {
  if (moves_by_lot(position) || !random.chance(level.care))
    return {position.random_move(random), true, "", false};
  const std::string text = position.text();
  if (const auto known = repertoire_.find(text); known != repertoire_.end())
    return {known->second[random.below(known->second.size())], true, "", false};

  BestMoves best = best_moves(solver_, position, budget);
  if (position.rules().first_move_breaks_ties()) {
    best.options.resize(1);
  } else if (is_favourite(position, best.options[0].verdict)) {
    keep_quickest(position, best.options, budget);
  } else if (best.sure && position.rules().has_plain_values() && !is_open_contest(position, best.verdict)) {
    keep_most_stubborn(position, best, text.size() <= most_text, budget);
  }

  std::vector<TermMove> moves;
  for (Option& option : best.options) moves.push_back(std::move(option.move));
  if (best.sure && text.size() <= most_text && repertoire_.size() < most_remembered)
    repertoire_[text] = moves;
  return {moves[random.below(moves.size())], best.sure, best.reason, best.resumable};
}

void Opponent::keep_quickest(const Position& position, std::vector<Option>& options, Budget& budget) {
  if (keep_by_length(position, options, false, budget)) return;
  std::vector<double> counters;
  for (const Option& option : options) counters.push_back(static_cast<double>(option.verdict.counter));
  keep_least(options, counters);
}

void Opponent::keep_most_stubborn(const Position& position, BestMoves& best, bool sets_traps,
                                  Budget& budget) {
  std::vector<Option>& options = best.options;
  if (!keep_by_length(position, options, true, budget) && solver_.can_loop(position, budget)) {
    // With no exact length to go by, a move that keeps a cycle within reach keeps the game going.
    std::vector<double> ends;
    for (const Option& option : options)
      ends.push_back(solver_.can_loop(position.after(option.move), budget) ? 0 : 1);
    keep_least(options, ends);
  }
  if (options.size() == 1) return;
  if (!sets_traps) options.resize(std::min(options.size(), most_traps));
  sort_by_moves_left(position, options);
  options.resize(sets_traps ? std::min(options.size(), most_traps) : 1);
  if (options.size() == 1) return;
  std::vector<double> shares;
  for (const Option& option : options) {
    const Verdict& result = option.verdict.known() ? option.verdict : best.verdict;
    shares.push_back(share_of_good_replies(position.after(option.move), result, budget));
  }
  const bool found_trap = std::ranges::min(shares) < 1;
  keep_least(options, shares);
  if (!found_trap && best.verdict.outcome != Outcome::draw) options.resize(1);
}

/// Returns false, and keeps them all, unless the length of each is known.
bool Opponent::keep_by_length(const Position& position, std::vector<Option>& options, bool longest,
                              Budget& budget) {
  if (options.size() == 1) return true;
  remoteness_.renew_allowance();
  std::vector<double> lengths;
  for (const Option& option : options) {
    std::optional<std::uint64_t> length = option.verdict.distance;
    if (const Position after = position.after(option.move); !length && solver_.must_end(after, budget))
      length = remoteness_.of(after);
    if (!length) return false;
    lengths.push_back(static_cast<double>(*length) * (longest ? -1 : 1));
  }
  keep_least(options, lengths);
  return true;
}

/// A reply whose worth is not at hand counts as good. A player who cannot do worse has no bad reply.
double Opponent::share_of_good_replies(const Position& after, const Verdict& result, Budget& budget) {
  const std::vector<TermMove> replies = after.moves(most_replies + 1);
  if (replies.empty() || replies.size() > most_replies || is_hopeless(after, result)) return 1;
  std::size_t good = 0;
  for (const TermMove& reply : replies) {
    const Verdict verdict = solver_.verdict(after.after(reply), budget, Effort::cheap);
    if (verdict.resumable()) return 1;
    if (!verdict.known() || verdict.same_result(result)) ++good;
  }
  return static_cast<double>(good) / static_cast<double>(replies.size());
}

}  // namespace nimlab
