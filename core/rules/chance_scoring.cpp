#include "rules/chance_scoring.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <map>
#include <utility>

namespace nimlab {
namespace {

using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Player i + 1 wins with chance shares[i] / total.
struct Chances {
  std::vector<Integer> shares;
  Integer total;
  /// The same chances, to within 10^-15.
  std::vector<double> roughly;
};

/// By hand, because the library's own printing would bring streams and locales into the WebAssembly build.
std::string integer_text(Integer number) {
  constexpr unsigned chunk = 1'000'000'000;
  std::string text;
  for (; number >= chunk; number /= chunk) {
    text.insert(0, std::to_string(chunk + static_cast<unsigned>(number % chunk)).substr(1));
  }
  return std::to_string(static_cast<unsigned>(number)) + text;
}

/// Of a product or a greatest common divisor. In a long game the numbers have thousands of digits.
std::uint64_t work_on(const Integer& number) {
  const std::uint64_t words = 1 + (msb(number) / 64);
  return words * words;
}

class ChanceScoring final : public Scoring {
 public:
  ChanceScoring(std::shared_ptr<const Rules> rules, Memory& memory)
      : rules_(std::move(rules)), lease_(memory) {
    const auto players = static_cast<std::size_t>(rules_->players);
    for (std::size_t seat = 0; seat < players; ++seat) {
      chances_.push_back({std::vector<Integer>(players), 1, std::vector<double>(players)});
      chances_.back().roughly[seat] = 1;
      chances_.back().shares[seat] = 1;
    }
  }

  Value at_end(Turn turn, const std::string& /*place*/) override {
    return certain(rules_->winner_at_end(turn));
  }

  Value combine(Player mover, std::span<const Value> options, Budget& budget) override {
    if (mover == rules_->random_player) return average(options, {}, budget);
    budget.spend(options.size() / 4);
    return *std::ranges::max_element(options, [&](Value a, Value b) { return prefers(mover, b, a, budget); });
  }

  Value combine_merged(Player mover, std::span<const Value> options, std::span<const std::uint64_t> moves,
                       Budget& budget) override {
    return mover == rules_->random_player ? average(options, moves, budget) : combine(mover, options, budget);
  }

  [[nodiscard]] bool settles(Player mover, Value option) const override {
    return mover != rules_->random_player && option == certain(mover);
  }

  [[nodiscard]] Verdict verdict(Turn /*turn*/, Value value) const override {
    Verdict verdict;
    verdict.outcome = Outcome::none;
    const Chances& chances = chances_[value];
    for (const Integer& share : chances.shares) {
      const Integer common = gcd(share, chances.total);
      const Integer denominator = chances.total / common;
      verdict.chances.push_back(integer_text(share / common) +
                                (denominator == 1 ? "" : "/" + integer_text(denominator)));
      if (share == chances.total) {
        verdict.outcome = Outcome::win;
        verdict.winner = static_cast<Player>(verdict.chances.size());
      }
    }
    return verdict;
  }

 private:
  static Value certain(Player winner) { return static_cast<Value>(winner - 1); }

  /// Compares one player's chance in `a` with theirs in `b`.
  [[nodiscard]] int compare(Player player, Value a, Value b, Budget& budget) const {
    constexpr double surely_apart = 1e-12;
    const auto seat = static_cast<std::size_t>(player - 1);
    const double gap = chances_[a].roughly[seat] - chances_[b].roughly[seat];
    if (std::abs(gap) > surely_apart) return gap > 0 ? 1 : -1;
    if (chances_[a].total == chances_[b].total)
      return chances_[a].shares[seat].compare(chances_[b].shares[seat]);
    budget.spend(work_on(chances_[a].total));
    return Integer(chances_[a].shares[seat] * chances_[b].total)
        .compare(chances_[b].shares[seat] * chances_[a].total);
  }

  [[nodiscard]] bool prefers(Player mover, Value a, Value b, Budget& budget) const {
    if (a == b) return false;
    int order = compare(mover, a, b, budget);
    for (int rank = 0; order == 0 && rank < rules_->players; ++rank)
      order = compare(rules_->choice(mover, rank), a, b, budget);
    return order > 0;
  }

  /// Without weights, each option counts once.
  Value average(std::span<const Value> options, std::span<const std::uint64_t> weights, Budget& budget) {
    // Most options are what the other players chose, and they choose the same few again and again.
    std::map<Value, std::uint64_t> times;
    for (std::size_t i = 0; i < options.size(); ++i) times[options[i]] += weights.empty() ? 1 : weights[i];
    budget.spend(options.size());
    if (times.size() == 1) return options[0];
    Chances mean{std::vector<Integer>(chances_[0].shares.size()), 1, {}};
    for (const auto& [option, weight] : times) {
      const Integer& total = chances_[option].total;
      if (const Integer rest = mean.total % total; rest != 0) mean.total *= total / gcd(total, rest);
      budget.spend(work_on(mean.total));
    }
    std::uint64_t moves = 0;
    for (const auto& [option, weight] : times) {
      const Integer scale = mean.total / chances_[option].total * weight;
      moves += weight;
      budget.spend(work_on(mean.total) * mean.shares.size());
      for (std::size_t seat = 0; seat < mean.shares.size(); ++seat) {
        mean.shares[seat] += chances_[option].shares[seat] * scale;
      }
    }
    mean.total *= moves;
    Integer common = mean.total;
    for (const Integer& share : mean.shares) {
      common = gcd(common, share);
      budget.spend(work_on(mean.total));
    }
    for (Integer& share : mean.shares) share /= common;
    mean.total /= common;
    const auto dropped = static_cast<unsigned>(std::max<std::size_t>(msb(mean.total), 62) - 62);
    const auto leading = [&](const Integer& number) {
      return static_cast<double>(static_cast<std::uint64_t>(number >> dropped));
    };
    for (const Integer& share : mean.shares) mean.roughly.push_back(leading(share) / leading(mean.total));
    lease_.grow((mean.shares.size() + 3) * (sizeof(Integer) + sizeof(double) + (msb(mean.total) / 8)));
    chances_.push_back(std::move(mean));
    return static_cast<Value>(chances_.size() - 1);
  }

  std::shared_ptr<const Rules> rules_;
  Lease lease_;
  /// The certain win of each seat comes first.
  std::vector<Chances> chances_;
};

}  // namespace

std::unique_ptr<Scoring> make_chance_scoring(std::shared_ptr<const Rules> rules, Memory& memory) {
  return std::make_unique<ChanceScoring>(std::move(rules), memory);
}

}  // namespace nimlab
