#include "game/families/heap_game.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab {

GamePtr HeapGame::with(std::vector<Count> sizes) const {
  return std::make_shared<HeapGame>(rule_, std::move(sizes), context_);
}

PileGame::Settings HeapGame::settings() const {
  const auto parameter = rule_->parameter();
  return parameter ? Settings{*parameter} : Settings{};
}

std::string HeapGame::notation(const Settings& settings, const std::vector<Count>& sizes) const {
  if (settings.empty()) return SinglePileGame::notation(settings, sizes);
  return std::string(keyword()) + "(" + settings[0].value + (sizes.empty() ? "" : ", ") +
         joined_numbers(sizes, ", ") + ")";
}

std::string HeapGame::edited(const Edit& edit) const {
  return SinglePileGame::edited(edit.toggled ? Edit{.setting = rule_->parameter_toggling(*edit.toggled)}
                                             : edit);
}

std::string HeapGame::summary() const {
  std::vector<Count> sizes = piles();
  std::erase(sizes, 0);
  std::ranges::sort(sizes);
  return sizes.empty() ? "0" : joined_numbers(sizes);
}

bool HeapGame::for_each_part(Visitor<GamePtr> visit) const {
  if (piles().size() == 1 && piles()[0] > 0) return visit(shared_from_this());
  return std::ranges::all_of(piles(), [&](Count heap) { return heap == 0 || visit(with({heap})); });
}

std::optional<Nimber> HeapGame::nimber_by_formula() const {
  Nimber sum = 0;
  for (const Count heap : piles()) {
    const auto nimber = rule_->nimber(heap);
    if (!nimber) return std::nullopt;
    sum ^= *nimber;
  }
  return sum;
}

bool HeapGame::for_each_key_move(Nimber change, Visitor<Move> visit) const {
  const std::vector<Count>& sizes = piles();
  if (sizes.empty()) return true;
  for (std::size_t i = 0; i < sizes.size() && change != 0; ++i) {
    const auto nimber = rule_->nimber(sizes[i]);
    if (nimber && !offer(i, rule_->size_with(*nimber ^ change, sizes[i]), visit)) return false;
  }
  // Misère and many-player endings turn on emptying a heap, leaving one counter, or levelling down to the
  // smallest heap. The largest heap is the likeliest place.
  const auto largest = static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
  Count smallest = sizes[largest];
  for (const Count heap : sizes) smallest = heap > 0 ? std::min(smallest, heap) : smallest;
  for (std::size_t step = 0; step < sizes.size(); ++step) {
    const std::size_t i = (largest + step) % sizes.size();
    for (const Count left : {Count{0}, Count{1}, smallest, sizes[i] - 1}) {
      if (!offer(i, left, visit)) return false;
    }
  }
  // Where nimbers are periodic, the splits with one small piece already reach every value.
  constexpr Count per_run = 1000;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (!offer_runs(i, per_run, visit)) return false;
  }
  return true;
}

std::optional<std::vector<Move>> HeapGame::possible_wins(Nimber nimber, bool alone, bool misere) const {
  // Where the options of a heap are the sizes just below it, they all differ in their nimbers.
  const std::span<const TakeRange> set = rule_->subtraction_set();
  const bool is_nim = rule_->takes_any_number();
  if (misere ? !(is_nim && alone) : !(is_nim || (set.size() == 1 && set[0].low == 1))) return std::nullopt;
  std::vector<Move> moves;
  const auto add = [&](const Move& move) {
    moves.push_back(move);
    return true;
  };
  for (std::size_t i = 0; i < piles().size(); ++i) {
    const Count size = rule_->size_with(rule_->nimber(pile(i)).value_or(0) ^ nimber, pile(i));
    offer(i, size, add);
    // Misère Nim is played as normal Nim is, but for whether the last large heap is left at 0 or at 1.
    if (misere && size < 2) offer(i, 1 - size, add);
  }
  return moves;
}

double HeapGame::least_work() const {
  if (piles().empty()) return 0;
  // The largest heap passes through about as many sizes as its shortest step goes into it.
  const Count largest = std::ranges::max(piles());
  double options = 0;
  Count step = largest;
  for (const Run& run : rule_->options(largest)) {
    if (run.size() == 0) continue;
    options += static_cast<double>(run.size());
    step = std::min(step, run.total == 0 ? largest - run.high : 1);
  }
  return options == 0 ? 0 : options * static_cast<double>(largest) / static_cast<double>(step) / 2;
}

std::string HeapGame::as_rule() const {
  constexpr std::size_t most_ranges = 40;
  // A machine needs more states than the period has entries, and sequences find longer periods sooner.
  constexpr Count largest_take = 100;
  std::vector<std::string> moves;
  if (rule_->takes_any_number()) moves.emplace_back("n - k for k in 1..n");
  for (const auto [low, high] : rule_->subtraction_set()) {
    if (moves.size() == most_ranges || high > largest_take) return "";
    moves.push_back("n - k for k in " + std::to_string(low) + ".." + std::to_string(high) + " where k <= n");
  }
  return moves.empty() ? "" : "n -> " + joined(moves, "; ") + " @ " + joined_numbers(piles());
}

}  // namespace nimlab
