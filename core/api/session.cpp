#include "api/session.hpp"

#include <algorithm>

#include "base/machine_memory.hpp"
#include "base/text.hpp"
#include "game/reading/read_position.hpp"
#include "language/rule.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

constexpr std::uint64_t gigabyte = std::uint64_t{1} << 30U;
constexpr bool small_address_space = sizeof(void*) == 4;

/// Refuses a number below `least`, and caps one above `most`.
double within(const char* name, double number, double least, double most) {
  if (number < least)
    throw InputError(in_quotes(name) + " must be a number, at least " + decimal_text(least, 3));
  return std::min(number, most);
}

}  // namespace

Session::Session() : solver_(default_memory()) {}

Line Session::line(const contract::Line& request) {
  const std::string& text = request.position;
  if (!start_ || text != start_text_) {
    // In this order, a failure cannot leave one position under the text of another.
    start_.reset();
    start_text_ = text;
    start_ = read_position(text);
  }
  Line line{{*start_}, {}};
  // Nothing can stop this, so the work of users' rules has a bound: a few seconds.
  Budget budget = Budget::of_work(8 * language::most_listing_steps);
  for (const std::string& move : request.history) {
    try {
      line.moves.push_back(line.current().read_move(move, &budget));
    } catch (const OutOfTime&) {
      throw OutOfBudget("listing the moves of this game takes too many steps");
    } catch (const InputError& error) {
      throw InputError("move " + std::to_string(line.moves.size() + 1) + ": " + error.what());
    }
    line.positions.push_back(line.current().after(line.moves.back()));
  }
  solver_.focus(line.current());
  return line;
}

Budget Session::budget(const contract::Limits& limits) {
  const double memory = limits.memory.value_or(static_cast<double>(default_memory()));
  const double most_memory = small_address_space ? 3.0 * gigabyte : 0x1p60;
  solver_.set_memory_limit(static_cast<std::uint64_t>(within("memory", memory, 0, most_memory)));
  solver_.switch_off(limits.off);
  cancelled_ = false;
  Budget budget(within("time", limits.time, 0, 1e9),
                static_cast<int>(within("threads", limits.threads, 1, 1024)), &cancelled_);
  if (limits.sliced) budget.make_slice();
  return budget;
}

void Session::forget() {
  analyses_.clear();
  start_.reset();
  solver_.forget();
}

Analysis& Session::analysis(const Position& position, const Wanted& wanted) {
  std::erase_if(analyses_, [](const Analysis& analysis) { return !analysis.resumable(); });
  for (Analysis& analysis : analyses_) {
    if (analysis.wanted() == wanted && is_same_position(analysis.position(), position)) return analysis;
  }
  constexpr std::size_t most_kept = 4;
  if (analyses_.size() == most_kept) analyses_.erase(analyses_.begin());
  return analyses_.emplace_back(position, wanted);
}

}  // namespace nimlab
