// Ranks turn orders by how evenly they share out the wins.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "base/input_error.hpp"
#include "study/survey.hpp"

namespace nimlab::study {
namespace {

/// Whether no shorter opening or cycle gives the same sequence of movers.
bool is_shortest(const TurnOrder& order) {
  if (!order.opening.empty() && order.opening.back() == order.cycle.back()) return false;
  for (std::size_t period = 1; period < order.cycle.size(); ++period) {
    const auto shifted = order.cycle.begin() + static_cast<std::ptrdiff_t>(period);
    if (order.cycle.size() % period == 0 && std::equal(shifted, order.cycle.end(), order.cycle.begin()))
      return false;
  }
  return true;
}

/// Every order that Player 1 opens, and whose opening and cycle together take at most `length` moves.
std::vector<TurnOrder> orders_up_to(std::uint64_t length, int players) {
  constexpr std::size_t most_orders = 2000;
  if (length < static_cast<std::uint64_t>(players) || length > 10 || players > 5) {
    throw InputError("the length must be from the number of players, at most 5, up to 10");
  }
  // The shortest way to write the compensation order.
  const TurnOrder compensation{{1, 2}, {2, 1}};
  std::vector<TurnOrder> orders;
  if (players == 2) orders.push_back(TurnOrder::compensation());
  for (std::vector<Player> moves{1}; moves.size() <= length;) {
    for (auto split = moves.begin(); split != moves.end(); ++split) {
      const TurnOrder order{{moves.begin(), split}, {split, moves.end()}};
      std::uint64_t seated = 0;
      for (const Player player : order.cycle) seated |= 1U << static_cast<unsigned>(player - 1);
      if (seated + 1 == 1U << static_cast<unsigned>(players) && is_shortest(order) && order != compensation) {
        orders.push_back(order);
      }
    }
    if (orders.size() > most_orders) throw InputError("that is more than 2000 orders. Give a smaller length");
    std::size_t place = moves.size() - 1;
    for (; place > 0 && moves[place] == players; --place) moves[place] = 1;
    if (place == 0) {
      moves.push_back(1);
    } else {
      ++moves[place];
    }
  }
  return orders;
}

/// How many graphs each seat wins.
struct Split {
  std::array<std::uint64_t, 6> wins{};
  std::uint64_t solved = 0;

  [[nodiscard]] double share(std::size_t player) const {
    return solved == 0 ? 0 : static_cast<double>(wins[player]) / static_cast<double>(solved);
  }
  /// How far from an even share the most favoured or least favoured seat is.
  [[nodiscard]] double gap(std::size_t players) const {
    std::uint64_t most = 0;
    for (std::size_t player = 1; player <= players; ++player) {
      const std::uint64_t scaled = wins[player] * players;
      most = std::max(most, scaled > solved ? scaled - solved : solved - scaled);
    }
    return solved == 0 ? 1 : static_cast<double>(most) / static_cast<double>(solved * players);
  }
};

class Orders final : public Survey {
 public:
  Orders(const Request& request, const std::vector<std::string>& positions)
      : Survey(request, positions, false) {}

  [[nodiscard]] Report report(const Tally& tally, const View& /*view*/) const override {
    const auto players = static_cast<std::size_t>(patterns()[0].rules.players);
    Report report;
    report.data.columns = {"rank", "order"};
    Row& shares = report.outline.shares;
    for (std::size_t player = 1; player <= players; ++player)
      report.outline.seats.push_back({shares.emplace_back("share_" + std::to_string(player))});
    shares.insert(shares.end(), {"gap", "worst_gap"});
    report.data.columns.insert(report.data.columns.end(), shares.begin(), shares.end());
    report.data.columns.insert(report.data.columns.end(), {"graphs", "unknown"});
    note_totals(tally, report);

    // The first place of a key is the gap, scaled so that equal gaps stay equal.
    std::map<Key, Row> ranking;
    for (std::int64_t index = 0; index < std::ssize(patterns()); ++index) {
      Split all;
      std::uint64_t unknown = 0;
      const double worst = add_up(tally, index, all, unknown);
      if (all.solved == 0) continue;
      Row row{"", patterns()[static_cast<std::size_t>(index)].rules.order.text()};
      for (std::size_t player = 1; player <= players; ++player) row.push_back(share_text(all.share(player)));
      row.insert(row.end(), {share_text(all.gap(players)), share_text(worst), std::to_string(all.solved),
                             std::to_string(unknown)});
      ranking[{std::llround(all.gap(players) * 1e15), index}] = std::move(row);
    }
    std::size_t rank = 0;
    std::int64_t last_gap = -1;
    for (auto& [key, row] : ranking) {
      if (std::exchange(last_gap, key[0]) != key[0]) rank = report.data.rows.size() + 1;
      row[0] = std::to_string(rank);
      if (report.data.rows.empty()) {
        report.notes.push_back("Nearest to an even split: " + row[1] + ", with Player 1's share at " +
                               row[2] + ".");
      }
      if (row[1] == "compensation") {
        report.notes.push_back("The compensation order 1,2,2,(1,2) has rank " + row[0] + " of " +
                               std::to_string(ranking.size()) + ", with Player 1's share at " + row[2] + ".");
      }
      report.data.rows.push_back(std::move(row));
    }
    return report;
  }

 private:
  /// Returns the largest gap among graphs of one size. An order may be even on the whole only because it
  /// gives the odd graphs to one player and the even ones to the other.
  double add_up(const Tally& tally, std::int64_t index, Split& all, std::uint64_t& unknown) const {
    const auto players = static_cast<std::size_t>(patterns()[0].rules.players);
    double worst = 0;
    Split of_size;
    const auto end = tally.groups().lower_bound({index + 1});
    for (auto next = tally.groups().lower_bound({index}); next != end;) {
      const auto& [key, group] = *next++;
      if (key[value] < 0 || key[value] >= std::ssize(all.wins)) {
        unknown += group.count;
        continue;
      }
      for (Split* split : {&all, &of_size}) {
        split->wins[static_cast<std::size_t>(key[value])] += group.count;
        split->solved += group.count;
      }
      if (next == end || next->first[vertices] != key[vertices])
        worst = std::max(worst, std::exchange(of_size, {}).gap(players));
    }
    return worst;
  }
};

}  // namespace

std::unique_ptr<Study> make_orders(const Request& request) {
  if (request.positions.size() != 1) throw InputError("give one position with G, such as grim(G)");
  const Pattern base(request.positions[0]);
  if (!base.rules.sides.empty()) throw InputError("orders are ranked for players who play for themselves");
  const auto is_order = [](const Node& clause) { return clause.text == "order"; };
  if (std::ranges::any_of(base.tree.rules, is_order))
    throw InputError("leave the order out: every order is tried");
  std::vector<std::string> positions;
  const std::string start = base.text.substr(0, base.text.find_last_not_of("; \t\r\n") + 1);
  for (const TurnOrder& order : orders_up_to(request.length, base.rules.players)) {
    positions.push_back(start + "; order " + order.text());
  }
  return std::make_unique<Orders>(request, positions);
}

}  // namespace nimlab::study
