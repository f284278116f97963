#include "rules/chance_scoring.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/random.hpp"

namespace nimlab {
namespace {

using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Player i + 1 wins with chance shares[i] / total.
struct Chances {
  std::vector<Integer> shares;
  Integer total;
  friend bool operator==(const Chances&, const Chances&) = default;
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
      : rules_(std::move(rules)), lease_(memory), roughly_(static_cast<std::size_t>(rules_->players)) {
    const auto players = static_cast<std::size_t>(rules_->players);
    for (std::size_t seat = 0; seat < players; ++seat) {
      Chances sure{std::vector<Integer>(players), 1};
      sure.shares[seat] = 1;
      value_of(std::move(sure));
    }
  }

  Value at_end(Turn turn, const std::string& /*place*/) override {
    return certain(rules_->winner_at_end(turn));
  }

  Value combine(Player mover, std::span<const Value> options, Budget& budget) override {
    if (mover == rules_->random_player) return average(options, {}, budget);
    budget.spend(options.size() / 4);
    const std::vector<double>& own = roughly_[certain(mover)];
    Value best = options[0];
    for (const Value option : options) {
      if (option != best && own[option] > own[best] - surely_apart && prefers(mover, option, best, budget))
        best = option;
    }
    return best;
  }

  Value combine_merged(Player mover, std::span<const Value> options, std::span<const std::uint64_t> moves,
                       Budget& budget) override {
    return mover == rules_->random_player ? average(options, moves, budget) : combine(mover, options, budget);
  }

  [[nodiscard]] std::optional<Value> unbeatable(Player mover) const override {
    return mover == rules_->random_player ? std::nullopt : std::optional(certain(mover));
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
  static constexpr double surely_apart = 1e-12;

  static Value certain(Player winner) { return static_cast<Value>(winner - 1); }

  /// Compares one player's chance in `a` with theirs in `b`.
  [[nodiscard]] int compare(Player player, Value a, Value b, Budget& budget) const {
    const auto seat = static_cast<std::size_t>(player - 1);
    const double gap = roughly_[seat][a] - roughly_[seat][b];
    if (std::abs(gap) > surely_apart) return gap > 0 ? 1 : -1;
    if (chances_[a].total == chances_[b].total)
      return chances_[a].shares[seat].compare(chances_[b].shares[seat]);
    budget.spend(work_on(chances_[a].total));
    return Integer(chances_[a].shares[seat] * chances_[b].total)
        .compare(chances_[b].shares[seat] * chances_[a].total);
  }

  [[nodiscard]] bool prefers(Player mover, Value a, Value b, Budget& budget) const {
    int order = compare(mover, a, b, budget);
    for (int rank = 0; order == 0 && rank < rules_->players; ++rank)
      order = compare(rules_->choice(mover, rank), a, b, budget);
    return order > 0;
  }

  /// Without weights, each option counts once.
  Value average(std::span<const Value> options, std::span<const std::uint64_t> weights, Budget& budget) {
    // Most options are what the other players chose, and they choose the same few again and again.
    std::vector<std::pair<Value, std::uint64_t>> times;
    for (std::size_t i = 0; i < options.size(); ++i) {
      std::uint32_t& place = places_[options[i]];
      if (place >= times.size() || times[place].first != options[i]) {
        place = static_cast<std::uint32_t>(times.size());
        times.emplace_back(options[i], 0);
      }
      times[place].second += weights.empty() ? 1 : weights[i];
    }
    budget.spend(options.size());
    if (times.size() == 1) return options[0];
    Chances mean{std::vector<Integer>(chances_[0].shares.size()), 1};
    // The largest denominator goes first, as most of the others divide it.
    const auto total_of = [&](const auto& each) -> const Integer& { return chances_[each.first].total; };
    std::iter_swap(times.begin(), std::ranges::max_element(times, {}, total_of));
    std::uint64_t moves = 0;
    Integer scale;
    Integer rest;
    for (const auto& [option, weight] : times) {
      const auto& [shares, total] = chances_[option];
      divide_qr(mean.total, total, scale, rest);
      if (rest != 0) {
        const Integer factor = total / gcd(total, rest);
        for (Integer& share : mean.shares) share *= factor;
        mean.total *= factor;
        scale = mean.total / total;
      }
      scale *= weight;
      moves += weight;
      for (std::size_t seat = 1; seat < shares.size(); ++seat)
        mean.shares[seat] += multiply(rest, shares[seat], scale);
      budget.spend(work_on(mean.total) * shares.size());
    }
    mean.total *= moves;
    mean.shares[0] =
        std::accumulate(mean.shares.begin() + 1, mean.shares.end(), mean.total, std::minus<Integer>());
    Integer common = mean.total;
    for (const Integer& share : std::span(mean.shares).subspan(1)) {
      common = gcd(common, share);
      budget.spend(work_on(mean.total));
    }
    for (Integer& share : mean.shares) share /= common;
    mean.total /= common;
    return value_of(std::move(mean));
  }

  /// For chances in lowest terms. Equal ones mostly get one value, so that they need no comparing.
  Value value_of(Chances chances) {
    const auto dropped = static_cast<unsigned>(std::max<std::size_t>(msb(chances.total), 62) - 62);
    const auto leading = [&](const Integer& number) { return static_cast<std::uint64_t>(number >> dropped); };
    const auto fresh = static_cast<Value>(chances_.size());
    std::uint64_t print = 0;
    for (const Integer& share : chances.shares)
      print = Random(print ^ static_cast<std::uint32_t>(share & UINT32_MAX)).next();
    if (const auto like = by_print_.find(print); like != by_print_.end() && chances_[like->second] == chances)
      return like->second;
    lease_.grow((chances.shares.size() + 3) * (sizeof(Integer) + sizeof(double) + (msb(chances.total) / 8)));
    for (std::size_t seat = 0; seat < chances.shares.size(); ++seat)
      roughly_[seat].push_back(static_cast<double>(leading(chances.shares[seat])) /
                               static_cast<double>(leading(chances.total)));
    chances_.push_back(std::move(chances));
    places_.push_back(0);
    return by_print_[print] = fresh;
  }

  std::shared_ptr<const Rules> rules_;
  Lease lease_;
  /// The certain win of each seat comes first.
  std::vector<Chances> chances_;
  /// By seat and then by value: the same, to within 10^-15.
  std::vector<std::vector<double>> roughly_;
  ankerl::unordered_dense::map<std::uint64_t, Value> by_print_;
  /// By value: where `average` may have counted it.
  std::vector<std::uint32_t> places_;
};

}  // namespace

std::unique_ptr<Scoring> make_chance_scoring(std::shared_ptr<const Rules> rules, Memory& memory) {
  return std::make_unique<ChanceScoring>(std::move(rules), memory);
}

}  // namespace nimlab
