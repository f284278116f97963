#include "play/opponent.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "play/preference.hpp"
#include "play/shortening.hpp"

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
constexpr double glance_seconds = 0.1;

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
    // Past counting the moves, count the counters.
    const std::int64_t taken = shortening(position, options[i].move).counters_taken;
    size += 1 / (2 + std::max(static_cast<double>(taken), -1.0));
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

Manner manner_among(std::span<const Level> seats) {
  const bool are_perfect = std::ranges::all_of(seats, [](const Level& level) { return level.care == 1; });
  return are_perfect ? Manner::brisk : Manner::stubborn;
}

Choice Opponent::choose(const Position& position, Level level, Random& random, Budget& budget) {
  if (moves_by_lot(position) || !random.chance(level.care))
    return {position.random_move(random), true, "", false};
  const std::string text = position.text();
  if (const auto known = repertoire_.find(text); known != repertoire_.end())
    return {known->second[random.below(known->second.size())], true, "", false};

  BestMoves best = best_moves(solver_, position, budget);
  if (!best.sure && position.rules().model == Model::random) guess_without_chances(position, best);
  break_ties(position, best, text.size() <= most_text, budget);
  if (is_hopeless(position, best.verdict) && is_long(position) &&
      shortening(position, best.options[0].move) == Shortening{})
    return {far_move(position, random), true, "", false};

  std::vector<TermMove> moves;
  for (Option& option : best.options) moves.push_back(std::move(option.move));
  if (best.sure && text.size() <= most_text && repertoire_.size() < most_remembered)
    repertoire_[text] = moves;
  return {moves[random.below(moves.size())], best.sure, best.reason, best.resumable};
}

/// Where the chances are out of reach, the move that would be best if nobody moved by lot is a good guess.
void Opponent::guess_without_chances(const Position& position, BestMoves& best) {
  auto rules = std::make_shared<Rules>(position.rules());
  rules->model = Model::alliance;
  rules->random_player = 0;
  Budget glance(glance_seconds);
  const Position plain(position.terms(), std::move(rules), position.turn());
  if (solver_.verdict(plain, glance, Effort::cheap).known())
    best.options = best_moves(solver_, plain, glance).options;
}

void Opponent::break_ties(const Position& position, BestMoves& best, bool sets_traps, Budget& budget) {
  std::vector<Option>& options = best.options;
  if (position.rules().first_move_breaks_ties()) return options.resize(1);
  if (options.size() == 1 || is_open_contest(position, best.verdict)) return;
  if (is_favourite(position, options[0].verdict)) return keep_quickest(position, options, budget);
  // No choice ends a drawn game, so there a trap is all that can be had.
  const bool hurries =
      best.verdict.outcome != Outcome::draw && (is_long(position) || (best.sure && manner_ == Manner::brisk));
  if (hurries) {
    keep_shortest(position, options);
  } else if (best.sure && position.rules().has_plain_values()) {
    keep_most_stubborn(position, best, sets_traps, budget);
  }
}

void Opponent::keep_quickest(const Position& position, std::vector<Option>& options, Budget& budget) {
  if (keep_by_length(position, options, false, budget)) return;
  std::vector<double> counters;
  for (const Option& option : options) counters.push_back(static_cast<double>(option.verdict.counter));
  keep_least(options, counters);
  keep_shortest(position, options);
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
