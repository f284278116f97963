// Subtraction games: a move takes a number in the set from one pile.

#include <algorithm>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/heap_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

class SubtractionRule final : public HeapRule {
 public:
  explicit SubtractionRule(std::vector<TakeRange> ranges);

  [[nodiscard]] std::string_view keyword() const override { return "subtraction"; }
  [[nodiscard]] std::string words() const override;
  [[nodiscard]] std::vector<Run> options(Count heap) const override;
  [[nodiscard]] std::optional<Setting> parameter() const override;
  [[nodiscard]] std::optional<Setting> parameter_toggling(Count number) const override;
  [[nodiscard]] std::span<const TakeRange> subtraction_set() const override { return ranges_; }
  /// For a set that is one range.
  [[nodiscard]] std::optional<Nimber> nimber(Count heap) const override;
  [[nodiscard]] Count size_with(Nimber nimber, Count heap) const override;

 private:
  std::vector<TakeRange> ranges_;
};

TakeRange read_range(const Node& node) {
  const auto amount = [](const Node& number) {
    return read_count(number, "a number to take", 1, limits::pile_size);
  };
  if (node.kind == Node::Kind::edges) throw InputError("write a range as 1..5", node.span);
  if (node.kind != Node::Kind::range) return {amount(node), amount(node)};
  const TakeRange range{amount(node.children.front()), amount(node.children.back())};
  if (node.children.size() != 2 || range.high < range.low) {
    throw InputError("a range goes from its lowest number to its highest, as in 1..5", node.span);
  }
  return range;
}

SubtractionRule::SubtractionRule(std::vector<TakeRange> ranges) {
  std::ranges::sort(ranges, {}, &TakeRange::low);
  for (const TakeRange range : ranges) {
    if (!ranges_.empty() && range.low <= ranges_.back().high + 1) {
      ranges_.back().high = std::max(ranges_.back().high, range.high);
    } else {
      ranges_.push_back(range);
    }
  }
}

std::vector<Run> SubtractionRule::options(Count heap) const {
  std::vector<Run> runs;
  for (const TakeRange range : ranges_) {
    if (range.low > heap) break;
    runs.push_back(Run::leave(heap - std::min(heap, range.high), heap - range.low));
  }
  return runs;
}

std::optional<Setting> SubtractionRule::parameter() const {
  std::vector<std::string> items;
  for (const TakeRange range : ranges_) {
    items.push_back(std::to_string(range.low));
    if (range.high > range.low)
      items.back() += (range.high == range.low + 1 ? "," : "..") + std::to_string(range.high);
  }
  constexpr Count most_switches = 7;
  std::vector<Switch> switches;
  for (Count number = 1; number <= most_switches; ++number) {
    const auto holds = [&](TakeRange range) { return range.low <= number && number <= range.high; };
    switches.push_back({number, std::ranges::any_of(ranges_, holds)});
  }
  return Setting{"set", "{" + joined(items, ",") + "}", "Take", std::move(switches)};
}

std::optional<Setting> SubtractionRule::parameter_toggling(Count number) const {
  std::vector<TakeRange> ranges;
  bool was_in = false;
  for (const auto [low, high] : ranges_) {
    if (low < number) ranges.push_back({low, std::min(high, number - 1)});
    if (high > number) ranges.push_back({std::max(low, number + 1), high});
    was_in = was_in || (low <= number && number <= high);
  }
  if (!was_in) ranges.push_back({number, number});
  return SubtractionRule(std::move(ranges)).parameter();
}

std::string SubtractionRule::words() const {
  constexpr std::size_t most_said = 12;
  if (ranges_.size() > most_said) return "Take from one pile a number of counters that is in the set.";
  std::vector<std::string> amounts;
  for (const auto [low, high] : ranges_) {
    amounts.push_back(std::to_string(low));
    if (high == low + 1) amounts.push_back(std::to_string(high));
    if (high > low + 1) amounts.back() += " to " + std::to_string(high);
  }
  return "Take " + listed(amounts, "or") + (ranges_.back().high == 1 ? " counter" : " counters") +
         " from one pile.";
}

// For the set a..b the nimbers come in blocks of a, and start again every a + b.
std::optional<Nimber> SubtractionRule::nimber(Count heap) const {
  if (ranges_.size() != 1) return std::nullopt;
  return heap % (ranges_[0].low + ranges_[0].high) / ranges_[0].low;
}

Count SubtractionRule::size_with(Nimber nimber, Count heap) const {
  const Count block = ranges_[0].low;
  const Count period = block + ranges_[0].high;
  if (heap < block || nimber > (period - 1) / block) return heap;
  const Count first = nimber * block;
  const Count largest = heap - block;
  if (largest < first) return heap;
  const Count into_period = (largest - first) % period;
  return largest - into_period + std::min(into_period, std::min(block, period - first) - 1);
}

}  // namespace

std::shared_ptr<const HeapRule> subtraction_rule(std::vector<TakeRange> set) {
  return std::make_shared<SubtractionRule>(std::move(set));
}

GamePtr read_subtraction(const Term& term) {
  const std::span<const Node> values = Arguments(term.call, {}).plain();
  if (values.empty() || (values[0].kind != Node::Kind::set && values[0].kind != Node::Kind::list)) {
    throw InputError("subtraction takes a set and then piles, as in subtraction({1,3,4}, 10)",
                     term.call.span);
  }
  if (values[0].children.empty()) throw InputError("the set must hold at least one number", values[0].span);
  std::vector<TakeRange> ranges;
  for (const Node& item : values[0].children) {
    const TakeRange range = read_range(item);
    if (item.text == "..." && !ranges.empty() && ranges.back().high + 1 != range.low) {
      const auto spelt = [&](const char* dots) {
        return std::to_string(range.low) + dots + std::to_string(range.high);
      };
      throw InputError::question("these dots can be read in two ways. To go on by the same step, write " +
                                     spelt(",...,") + ". For every number, write " + spelt(".."),
                                 item.span);
    }
    ranges.push_back(range);
  }
  return std::make_shared<HeapGame>(subtraction_rule(std::move(ranges)), read_piles(values.subspan(1)));
}

}  // namespace nimlab
