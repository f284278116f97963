#include "rules/scoring.hpp"

#include <algorithm>
#include <utility>

#include "rules/chance_scoring.hpp"

namespace nimlab {
namespace {

class PlainScoring final : public Scoring {
 public:
  explicit PlainScoring(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

  Value at_end(Turn turn, const std::string& /*place*/) override { return rules_->value_at_end(turn); }

  Value combine(Player mover, std::span<const Value> options, Budget& /*budget*/) override {
    ValueSet set = 0;
    for (const Value option : options) set |= ValueSet{1} << option;
    return rules_->choose(mover, set);
  }

  [[nodiscard]] std::optional<Value> unbeatable(Player mover) const override {
    return rules_->favourite(mover);
  }

  [[nodiscard]] Verdict verdict(Turn turn, Value value) const override {
    return verdict_of(*rules_, turn, value);
  }

 private:
  std::shared_ptr<const Rules> rules_;
};

/// Kummer's terminal game. A value numbers the way that play takes from some vertex to its end.
class PayoffScoring final : public Scoring {
 public:
  explicit PayoffScoring(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

  Value at_end(Turn /*turn*/, const std::string& place) override {
    return way_from(place, {.payoffs = &rules_->payoffs.at(place)});
  }

  /// A tie goes to the move that comes first.
  Value combine(Player mover, std::span<const Value> options, Budget& /*budget*/) override {
    return *std::ranges::max_element(options, {}, [&](Value option) {
      return (*ways_[option].payoffs)[static_cast<std::size_t>(mover - 1)];
    });
  }

  Value through(const std::string& place, Value chosen) override {
    return way_from(place, {.payoffs = ways_[chosen].payoffs, .rest = chosen});
  }

  [[nodiscard]] Verdict verdict(Turn /*turn*/, Value value) const override {
    Verdict verdict;
    verdict.outcome = Outcome::none;
    verdict.payoffs = *ways_[value].payoffs;
    for (std::optional<Value> way = value; way; way = ways_[*way].rest)
      verdict.path.push_back(*ways_[*way].place);
    return verdict;
  }

 private:
  struct Way {
    const std::string* place = nullptr;
    const std::vector<std::int64_t>* payoffs = nullptr;
    std::optional<Value> rest;
  };

  Value way_from(const std::string& place, Way way) {
    const auto [entry, added] = numbers_.emplace(place, static_cast<Value>(ways_.size()));
    way.place = &entry->first;
    if (added) ways_.push_back(way);
    return entry->second;
  }

  std::shared_ptr<const Rules> rules_;
  std::map<std::string, Value> numbers_;
  std::vector<Way> ways_;
};

}  // namespace

std::unique_ptr<Scoring> make_scoring(std::shared_ptr<const Rules> rules, Memory& memory) {
  if (rules->model == Model::random) return make_chance_scoring(std::move(rules), memory);
  if (rules->model == Model::payoffs) return std::make_unique<PayoffScoring>(std::move(rules));
  return std::make_unique<PlainScoring>(std::move(rules));
}

std::vector<double> gains_at_end(const Rules& rules, Turn turn, const std::string& place) {
  std::vector<double> gains(static_cast<std::size_t>(rules.players));
  for (std::size_t seat = 0; seat < gains.size(); ++seat) {
    if (!rules.has_winner()) {
      gains[seat] = static_cast<double>(rules.payoffs.at(place)[seat]) / 1e6;
    } else if (rules.value_for(static_cast<Player>(seat + 1)) == rules.value_at_end(turn)) {
      gains[seat] = 1;
    }
  }
  return gains;
}

}  // namespace nimlab
