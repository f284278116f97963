// One position, or two side by side, over the ranges of some variables.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>

#include "base/text.hpp"
#include "game/reading/value_text.hpp"
#include "game/rulebook/advice.hpp"
#include "study/sequence.hpp"
#include "study/table_cells.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

// A key is {case, side, state}. The example is {winner, nimber, position}; for a refusal, with the reason
// first. What the cell shows is the example of a second group, whose key goes on with 1.
constexpr std::size_t side_width = 3;

bool is_settled(const std::string& cell) { return !cell.empty() && cell != "?"; }

/// Numbers and lists of them, by size.
bool comes_before(const std::string& a, const std::string& b) {
  const auto numbers = [](const std::string& text) {
    std::vector<long long> found;
    for (std::size_t at = 0; (at = text.find_first_of("-0123456789", at)) != std::string::npos;
         at = text.find(',', at))
      found.push_back(std::strtoll(&text[at], nullptr, 10));
    return std::pair(found.size(), found);
  };
  return numbers(a) < numbers(b);
}

/// A condition can hold a value back from the first rows, so the order in which values turn up need not be
/// theirs. It stands only where the user chose one that does not rise.
Row values_across(const Sheet& data) {
  Row values;
  std::set<std::string> seen;
  bool rises = true;
  const Row* last = nullptr;
  for (const Row& row : data.rows) {
    if (seen.insert(row[1]).second) values.push_back(row[1]);
    rises = rises && !row[1].starts_with('"') &&
            (last == nullptr || (*last)[0] != row[0] || comes_before((*last)[1], row[1]));
    last = &row;
  }
  if (rises) std::ranges::sort(values, comes_before);
  return values;
}

/// The rows of a table of two variables, as a grid.
Sheet grid(Sheet data, const Row& across) {
  Sheet grid{data.title, {data.columns[0] + " \\ " + data.columns[1]}, {}};
  std::map<std::string, std::size_t> places;
  for (const std::string& value : across) {
    places.emplace(value, grid.columns.size());
    grid.columns.push_back(value);
  }
  for (const Row& row : data.rows) {
    // Ranges that depend on each other can leave a grid nearly empty.
    if (grid.rows.size() * grid.columns.size() > 4 * data.rows.size() + 1000)
      return {"", std::move(data.columns), std::move(data.rows), 2};
    if (grid.rows.empty() || grid.rows.back()[0] != row[0])
      grid.rows.emplace_back(grid.columns.size())[0] = row[0];
    grid.rows.back()[places[row[1]]] = row[2];
  }
  return grid;
}

class TableStudy final : public Study {
 public:
  explicit TableStudy(Cells cells) : cells_(std::move(cells)), cases_(cells_.ranges()) {
    if (cases_.size() == 0) throw InputError("these ranges are empty", {0, cells_.request().text.size()});
    cells_.check(cases_);
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override { return cases_.size(); }

  std::uint64_t run(const Chunk& chunk, const Workbench& bench, Tally& tally) const override {
    std::uint64_t done = 0;
    for (; done < chunk.count && (done == 0 || !bench.slice.expired()); ++done) {
      Tally found;
      const auto index = static_cast<std::int64_t>(chunk.first + done);
      for (std::size_t side = 0; side < cells_.sides(); ++side) {
        const Cell cell = cells_.at(cases_.at(static_cast<std::size_t>(index)), side, bench);
        found.add({index, static_cast<std::int64_t>(side), cell.state},
                  {1, 0, {cell.winner, cell.nimber, cell.position}});
        if (cells_.shows_expression())
          found.add({index, static_cast<std::int64_t>(side), cell.state, 1}, {1, 0, {cell.shown}});
      }
      if (bench.stopped()) break;
      tally.add(found);
    }
    return done;
  }

  [[nodiscard]] Report report(const Tally& tally, const View& view) const override {
    Report report;
    const bool finished =
        tally.groups().size() == cases_.size() * cells_.sides() * (cells_.shows_expression() ? 2 : 1);
    fill(report, tally, finished);
    if (!finished) report.status = Status::incomplete;
    if (report.data.rows.empty()) {
      report.note(Status::incomplete, "The condition leaves no cells, so nothing was checked.");
      return report;
    }
    if (cells_.sides() == 2) note_differences(report);
    lay_out(report);
    const Sequence sequence =
        width() == 1 ? sequence_of(shown(report.data, 0).rows, shows_nimbers(report.data, 0)) : Sequence{};
    for (const std::string& value : sequence.values) {
      if (!whole_number(value)) break;
      report.sequence.push_back({std::to_string(sequence.first + std::ssize(report.sequence)), value});
    }
    if (finished) note_periods(report, view);
    for (std::size_t side = 0; side < cells_.sides(); ++side) {
      if (const auto note = cells_.fixed_set_note(side, cases_.at(cases_.size() - 1)))
        report.notes.push_back(*note);
    }
    if (finished && !trimmed(view.compare).empty()) {
      if (sequence.values.empty())
        throw InputError("numbers compare with a table over one variable, in steps of 1");
      const Comparison comparison = compare(sequence, view.compare);
      report.note(comparison.status, naming(0) + comparison.sentence);
    }
    return report;
  }

 private:
  [[nodiscard]] std::size_t width() const { return cells_.ranges().names.size(); }
  [[nodiscard]] std::size_t winner_column(std::size_t side) const { return width() + (side * side_width); }
  [[nodiscard]] std::size_t shown_column(std::size_t side) const {
    return winner_column(cells_.sides()) + side;
  }

  /// A 2 must mean the same in every cell, so where one has no nimber, all show winners.
  [[nodiscard]] bool shows_nimbers(const Sheet& data, std::size_t side) const {
    bool some = false;
    for (const Row& row : data.rows) {
      const bool has_nimber = !row[winner_column(side) + 1].empty();
      if (!has_nimber && is_settled(row[winner_column(side)])) return false;
      some = some || has_nimber;
    }
    return some;
  }

  void fill(Report& report, const Tally& tally, bool finished) const {
    Sheet& data = report.data;
    data.columns = cells_.columns();
    report.outline.keys = cells_.ranges().names;
    Group unknowns;
    std::array<Group, 2> refusals;
    auto next = tally.groups().begin();
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      Row row(data.columns.size());
      for (std::size_t i = 0; i < width(); ++i) row[i] = value_text(cases_.at(index)[i]);
      // A filter keeps only what is known to meet it, or may.
      bool wanted = !cells_.is_filtered();
      for (; next != tally.groups().end() && next->first[0] == static_cast<std::int64_t>(index); ++next) {
        const auto& [key, group] = *next;
        const auto side = static_cast<std::size_t>(key[1]);
        if (key[3] == 1) {
          row[shown_column(side)] = group.example[0];
          continue;
        }
        if (side == 0)
          wanted = key[2] != Cell::left_out && !(key[2] == Cell::refused && cells_.is_filtered());
        if (key[2] == Cell::unknown) unknowns.add(group);
        if (key[2] == Cell::refused) refusals[side].add({1, index, group.example});
        if (key[2] != Cell::refused) std::ranges::copy(group.example, &row[winner_column(side)]);
      }
      if (wanted) data.rows.push_back(std::move(row));
    }
    if (unknowns.count > 0) {
      report.note(Status::incomplete,
                  "Out of budget, and shown as ?: " + counted(unknowns.count, "cell") + ".");
      if (const auto advice = advice_note(unknowns.example[2])) report.notes.push_back(*advice);
    }
    for (const Group& refused : refusals) {
      if (refused.count == 0) continue;
      const std::string example = "In " + refused.example[2] + ", " + refused.example[0] + ".";
      if (finished && refused.count == (cells_.is_filtered() ? cases_.size() : data.rows.size())) {
        report.note(Status::bad_input, "No cell is a position. " + example);
      } else {
        report.notes.push_back("Left empty, as no position: " + counted(refused.count, "cell") + ". " +
                               example);
      }
    }
  }

  void note_differences(Report& report) const {
    std::uint64_t compared = 0;
    std::uint64_t different = 0;
    for (const Row& row : report.data.rows) {
      const std::string& a = row[width()];
      const std::string& b = row[width() + side_width];
      if (!is_settled(a) || !is_settled(b)) continue;
      ++compared;
      different += a == b ? 0 : 1;
    }
    if (compared == 0) {
      report.note(Status::incomplete, "No cell has both winners, so nothing was compared.");
      return;
    }
    report.notes.push_back("The winner differs in " + std::to_string(different) + " of " +
                           counted(compared, "cell") + ".");
  }

  /// What opens a sentence about one position, where there are two.
  [[nodiscard]] std::string naming(std::size_t side) const {
    return cells_.sides() > 1 ? cells_.name(side) + ": " : "";
  }

  void note_periods(Report& report, const View& view) const {
    if (view.periods && width() > 2) throw InputError("periods are for a table over one variable or two");
    if (cells_.is_filtered() || width() > (view.periods ? 2 : 1)) return;
    Budget budget(seconds_for_proofs, 1, view.stop);
    for (std::size_t side = 0; side < cells_.sides(); ++side) {
      const std::vector<Row> rows = shown(report.data, side).rows;
      for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::find_if(first, rows.end(),
                                       [&](const Row& row) { return width() == 2 && row[0] != (*first)[0]; });
        const Sequence sequence = sequence_of({first, last}, shows_nimbers(report.data, side));
        const std::string row_name =
            width() == 2 ? cells_.ranges().names[0] + " = " + (*first)[0] + ": " : "";
        if (sequence.known().size() >= 2)
          report.notes.push_back(
              naming(side) + row_name +
              period_sentence(sequence, cells_.lone_heap(side, fixed_in_row((*first)[0])), budget));
        first = last;
      }
    }
  }

  /// The value of the first of two variables, from its text.
  [[nodiscard]] std::span<const Datum> fixed_in_row(const std::string& text) const {
    std::size_t index = 0;
    while (width() == 2 && value_text(cases_.at(index)[0]) != text) ++index;
    return cases_.at(index).first(width() - 1);
  }

  /// Each row's variables, and then what its cell shows.
  [[nodiscard]] Sheet shown(const Sheet& data, std::size_t side) const {
    const bool nimbers = shows_nimbers(data, side);
    Sheet sheet{cells_.title(side, nimbers), cells_.ranges().names, {}};
    sheet.columns.push_back(sheet.title);
    for (const Row& row : data.rows) {
      const bool has_nimber = nimbers && !row[winner_column(side) + 1].empty();
      const std::size_t column =
          cells_.shows_expression() ? shown_column(side) : winner_column(side) + (has_nimber ? 1 : 0);
      sheet.rows.emplace_back(row.data(), row.data() + width()).push_back(row[column]);
    }
    return sheet;
  }

  void lay_out(Report& report) const {
    if (width() == 2) report.across = values_across(report.data);
    for (std::size_t side = 0; side < cells_.sides(); ++side) {
      Sheet sheet = shown(report.data, side);
      if (width() == 2 && !cells_.is_filtered()) {
        report.layout.push_back(grid(std::move(sheet), report.across));
      } else if (side == 0) {
        report.layout.push_back({"", std::move(sheet.columns), std::move(sheet.rows), width()});
      } else {
        Sheet& list = report.layout[0];
        list.columns.push_back(sheet.title);
        for (std::size_t i = 0; i < list.rows.size(); ++i) list.rows[i].push_back(sheet.rows[i].back());
      }
    }
    report.legend = cells_.legend();
  }

  /// From the first cell that is a position, if the last variable goes up by 1 from there.
  [[nodiscard]] Sequence sequence_of(std::span<const Row> shown_rows, bool of_nimbers) const {
    Sequence sequence{.variable = cells_.ranges().names.back(), .of = cells_.sequence_kind(of_nimbers)};
    for (const Row& row : shown_rows) {
      if (sequence.values.empty() && row.back().empty()) continue;
      const std::string& place = row[width() - 1];
      const bool negative = place.starts_with('-');
      const auto size = whole_number(place.substr(negative ? 1 : 0));
      if (!size || *size > Sequence::largest_index) return {};
      const std::int64_t index = (negative ? -1 : 1) * static_cast<std::int64_t>(*size);
      if (sequence.values.empty()) sequence.first = index;
      if (index != sequence.first + std::ssize(sequence.values)) return {};
      sequence.values.push_back(row.back());
    }
    return sequence;
  }

  Cells cells_;
  Cases cases_;
};

}  // namespace

std::unique_ptr<Study> make_table(const Request& request) {
  const Cells cells(request);
  return reading(cells.request().text, [&] { return std::make_unique<TableStudy>(cells); });
}

}  // namespace nimlab::study
