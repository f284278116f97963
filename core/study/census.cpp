// Winners by group of graphs: exactly for a census, and with confidence intervals for a random sample.
#include <algorithm>
#include <array>
#include <cmath>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "study/survey.hpp"
#include "syntax/values.hpp"

namespace nimlab::study {
namespace {

struct Grouping {
  std::string_view name;
  Survey::Field field;
};

constexpr std::array<Grouping, 6> groupings{{{"vertices", Survey::vertices},
                                             {"parity", Survey::vertices},
                                             {"density", Survey::density},
                                             {"connectivity", Survey::connectivity},
                                             {"min-degree", Survey::min_degree},
                                             {"nimber", Survey::nimber}}};

std::vector<Grouping> read_groupings(const std::vector<std::string>& names) {
  std::vector<Grouping> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(groupings, name, &Grouping::name);
    if (found == groupings.end()) {
      throw InputError("no grouping " + in_quotes(name) +
                       ". There are vertices, parity, density, connectivity, min-degree and nimber");
    }
    if (std::ranges::find(chosen, name, &Grouping::name) == chosen.end()) chosen.push_back(*found);
  }
  return chosen;
}

std::string label(const Grouping& grouping, std::int64_t number) {
  if (number == Survey::missing) return "";
  if (grouping.name == "parity") return number == 0 ? "even" : "odd";
  return grouping.field == Survey::density ? millionths_text(number) : std::to_string(number);
}

/// An end of Wilson's 95% interval: the lower for a `side` of -1, the upper for 1.
double wilson(std::uint64_t successes, std::uint64_t trials, double side) {
  constexpr double z = 1.959964;
  const auto k = static_cast<double>(successes);
  const auto n = static_cast<double>(trials);
  return std::clamp(
      (k + (z * z / 2) + (side * z * std::sqrt((k * (n - k) / n) + (z * z / 4)))) / (n + (z * z)), 0.0, 1.0);
}

/// The graphs of one row. A team's win counts for each of its players.
struct Wins {
  std::uint64_t graphs = 0;
  std::uint64_t unknown = 0;
  std::uint64_t nobody = 0;
  std::vector<Group> players;

  void add(const Rules& rules, std::int64_t value, const Group& group) {
    graphs += group.count;
    if (value == Survey::missing) unknown += group.count;
    if (value == 0) nobody += group.count;
    players.resize(static_cast<std::size_t>(rules.players));
    for (Player player = 1; player <= rules.players; ++player) {
      if (rules.value_for(player) == value) players[static_cast<std::size_t>(player - 1)].add(group);
    }
  }
};

class Census final : public Survey {
 public:
  Census(const Request& request, const std::vector<std::string>& positions)
      : Survey(request, positions, true) {
    for (const Pattern& each : patterns())
      players_ = std::max(players_, static_cast<std::size_t>(each.rules.players));
  }

  [[nodiscard]] Report report(const Tally& tally, const View& view) const override {
    std::vector<std::string> usual{"vertices"};
    if (source().density(0) != missing) usual.emplace_back("density");
    const std::vector<Grouping> by = read_groupings(view.by.empty() ? usual : view.by);
    const bool by_nimber = std::ranges::find(by, nimber, &Grouping::field) != by.end();
    if (source().is_random() && by_nimber) {
      throw InputError("a sample finds only winners. A census counts nimbers");
    }
    Report report;
    report.outline = outline(by);
    report.data.columns = columns(report.outline);
    for (const Pattern& each : patterns()) {
      report.layout.push_back(
          {each.text, {report.data.columns.begin() + 1, report.data.columns.end()}, {}, by.size()});
    }
    for (const auto& [key, wins] : rows(tally, by)) {
      const auto index = static_cast<std::size_t>(key[0]);
      Row row;
      for (const Grouping& grouping : by) row.push_back(label(grouping, key[row.size() + 1]));
      add_cells(row, wins);
      report.layout[index].rows.push_back(row);
      row.insert(row.begin(), patterns()[index].text);
      report.data.rows.push_back(std::move(row));
    }
    note_totals(tally, report);
    if (by_nimber) note_unknown_nimbers(tally, report);
    if (report.data.rows.empty()) return report;
    report.notes.emplace_back(source().is_random()
                                  ? "The share is Player 1's; low and high bound it with 95% confidence."
                                  : "The share is Player 1's.");
    return report;
  }

 private:
  void note_unknown_nimbers(const Tally& tally, Report& report) const {
    std::uint64_t unknown = 0;
    for (const auto& [key, group] : tally.groups()) {
      if (key[pattern] < 0 || key[pattern] >= std::ssize(patterns())) continue;
      const bool has_one = patterns()[static_cast<std::size_t>(key[pattern])].has_nimbers;
      if (has_one && key[value] != missing && key[nimber] == missing) unknown += group.count;
    }
    report.unknown += unknown;
    if (unknown > 0)
      report.note(Status::incomplete, "Out of budget, and left empty: " + counted(unknown, "nimber") + ".");
  }

  [[nodiscard]] std::map<Key, Wins> rows(const Tally& tally, const std::vector<Grouping>& by) const {
    std::map<Key, Wins> rows;
    for (const auto& [key, group] : tally.groups()) {
      if (key[pattern] < 0 || key[pattern] >= std::ssize(patterns())) continue;
      Key row{key[pattern]};
      for (std::size_t i = 0; i < by.size(); ++i)
        row[i + 1] = by[i].name == "parity" ? key[vertices] % 2 : key[by[i].field];
      rows[row].add(patterns()[static_cast<std::size_t>(key[pattern])].rules, key[value], group);
    }
    return rows;
  }

  [[nodiscard]] bool may_have_no_winner() const {
    return std::ranges::any_of(patterns(), [](const Pattern& each) {
      return each.rules.model == Model::versus_all || each.may_loop;
    });
  }

  [[nodiscard]] Outline outline(const std::vector<Grouping>& by) const {
    Outline outline{.shares = source().is_random() ? Row{"share", "low", "high"} : Row{"share"}};
    for (const Grouping& grouping : by)
      outline.keys.emplace_back(grouping.name == "min-degree" ? "min_degree" : grouping.name);
    for (std::size_t player = 1; player <= players_; ++player)
      outline.seats.push_back({"player_" + std::to_string(player), "example_" + std::to_string(player)});
    return outline;
  }

  [[nodiscard]] Row columns(const Outline& outline) const {
    Row columns{"position"};
    columns.insert(columns.end(), outline.keys.begin(), outline.keys.end());
    columns.emplace_back("graphs");
    for (const SeatColumns& seat : outline.seats) columns.push_back(seat.wins);
    if (may_have_no_winner()) columns.emplace_back("nobody");
    columns.emplace_back("unknown");
    columns.insert(columns.end(), outline.shares.begin(), outline.shares.end());
    for (const SeatColumns& seat : outline.seats) columns.push_back(seat.example);
    return columns;
  }

  void add_cells(Row& row, const Wins& wins) const {
    const std::size_t seated = wins.players.size();
    const std::uint64_t first = wins.players[0].count;
    const std::uint64_t solved = wins.graphs - wins.unknown;
    row.push_back(std::to_string(wins.graphs));
    for (std::size_t i = 0; i < players_; ++i)
      row.push_back(i < seated ? std::to_string(wins.players[i].count) : "");
    if (may_have_no_winner()) row.push_back(std::to_string(wins.nobody));
    row.push_back(std::to_string(wins.unknown));
    row.push_back(solved == 0 ? "" : share_text(static_cast<double>(first) / static_cast<double>(solved)));
    if (source().is_random()) {
      // Hard graphs are no fair sample, so the interval allows for their going either way.
      row.push_back(share_text(wilson(first, wins.graphs, -1)));
      row.push_back(share_text(wilson(first + wins.unknown, wins.graphs, 1)));
    }
    for (std::size_t i = 0; i < players_; ++i) row.push_back(i < seated ? wins.players[i].example[0] : "");
  }

  std::size_t players_ = 0;
};

}  // namespace

std::unique_ptr<Study> make_census(const Request& request) {
  constexpr std::size_t most_positions = 16;
  if (request.positions.empty() || request.positions.size() > most_positions) {
    throw InputError("give from 1 to 16 positions with G, such as grim(G)");
  }
  return std::make_unique<Census>(request, request.positions);
}

}  // namespace nimlab::study
