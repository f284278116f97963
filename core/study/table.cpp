// One position, or two side by side, over the ranges of some variables.
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/arena.hpp"
#include "games/heap_game.hpp"
#include "games/read_position.hpp"
#include "solve/analysis.hpp"
#include "study/language/evaluator.hpp"
#include "study/sequence.hpp"
#include "study/study.hpp"
#include "study/text_error.hpp"
#include "syntax/values.hpp"

namespace nimlab::study {
namespace {

// A key is {case, side, state}. The example is {winner, nimber, position}, or the reason for an error.
enum State : std::uint8_t { case_solved, case_unknown, case_refused, case_left_out };
constexpr std::size_t side_width = 3;

std::string result_text(const Verdict& verdict) {
  if (!verdict.known()) return "?";
  if (!verdict.chances.empty()) return joined(verdict.chances, " ");
  if (!verdict.payoffs.empty()) {
    Row payoffs;
    for (const std::int64_t payoff : verdict.payoffs) payoffs.push_back(millionths_text(payoff));
    return '(' + joined(payoffs, ",") + ')';
  }
  if (verdict.winner != 0) return std::to_string(verdict.winner);
  if (!verdict.winners.empty()) return '{' + joined_numbers(verdict.winners) + '}';
  return verdict.outcome == Outcome::draw ? "draw" : "none";
}

/// The rows of a table of two variables, as a grid of the values in one column.
Sheet grid(const Sheet& data, std::size_t column, const std::string& title) {
  Sheet grid{title, {data.columns[0] + " \\ " + data.columns[1]}, {}};
  std::map<std::string, std::size_t> places;
  for (const Row& row : data.rows) {
    if (places.emplace(row[1], grid.columns.size()).second) grid.columns.push_back(row[1]);
  }
  for (const Row& row : data.rows) {
    // Ranges that depend on each other can leave a grid nearly empty.
    if (grid.rows.size() * grid.columns.size() > 4 * data.rows.size() + 1000)
      return {title, data.columns, data.rows};
    if (grid.rows.empty() || grid.rows.back()[0] != row[0])
      grid.rows.emplace_back(grid.columns.size())[0] = row[0];
    grid.rows.back()[places[row[1]]] = row[column];
  }
  return grid;
}

class Table final : public Study {
 public:
  explicit Table(const Request& request)
      : request_(request), ranges_(parse_ranges(request.text)), cases_(ranges_) {
    if (cases_.size() == 0) throw InputError("these ranges are empty", {0, request.text.size()});
    for (const std::string& text : request.positions) {
      templates_.push_back(reading(text, [&] { return parse_template(text, ranges_.names); }));
      shows_nimbers_.push_back(some_position(templates_.size() - 1).has_nimber() && !request.winners_only);
    }
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override { return cases_.size(); }

  std::uint64_t run(const Chunk& chunk, const Workbench& bench, Tally& tally) const override {
    std::uint64_t done = 0;
    for (; done < chunk.count && (done == 0 || !bench.slice.expired()); ++done) {
      Tally cell;
      for (std::size_t side = 0; side < templates_.size(); ++side) {
        Group group{.count = 1};
        const State state = solve(static_cast<std::size_t>(chunk.first + done), side, bench, group);
        cell.add({static_cast<std::int64_t>(chunk.first + done), static_cast<std::int64_t>(side), state},
                 group);
      }
      if (bench.stopped()) break;
      tally.add(cell);
    }
    return done;
  }

  [[nodiscard]] Report report(const Tally& tally, const View& view) const override {
    Report report;
    fill(report, tally);
    const bool finished = tally.groups().size() == cases_.size() * templates_.size();
    if (!finished) report.status = Status::incomplete;
    if (templates_.size() == 2) note_differences(report);
    lay_out(report);
    const Sequence sequence = sequence_of(report.data);
    for (const std::string& value : sequence.values) {
      if (!whole_number(value)) break;
      report.sequence.push_back({std::to_string(sequence.first + std::ssize(report.sequence)), value});
    }
    if (finished && sequence.values.size() > 1)
      report.notes.push_back(period_sentence(sequence, lone_heap()));
    if (finished && !trimmed(view.compare).empty()) {
      if (sequence.values.empty())
        throw InputError("numbers compare with a table over one variable, in steps of 1");
      const Comparison comparison = compare(sequence, view.compare);
      report.note(comparison.agrees ? Status::complete : Status::refuted, comparison.sentence);
    }
    return report;
  }

 private:
  [[nodiscard]] std::size_t width() const { return ranges_.names.size(); }
  [[nodiscard]] std::size_t shown_column(std::size_t side) const {
    return width() + (side * side_width) + (shows_nimbers_[side] ? 1 : 0);
  }

  [[nodiscard]] std::string notation(std::span<const Datum> values, std::size_t side) const {
    Budget budget(10);
    return reading(request_.positions[side],
                   [&] { return Evaluator(budget, values).notation(templates_[side]); });
  }

  /// A range may well start before its family does, but if no case reads, the text is at fault.
  [[nodiscard]] Position some_position(std::size_t side) const {
    for (std::size_t tries = 0;; ++tries) {
      constexpr std::size_t most_tries = 40;
      const std::size_t index = tries % 2 == 0 ? tries / 2 : tries * cases_.size() / most_tries;
      try {
        const std::string text = notation(cases_.at(tries == most_tries ? 0 : index % cases_.size()), side);
        return reading(text, [&] { return read_position(text); });
      } catch (const InputError&) {
        if (tries == most_tries) throw;
      }
    }
  }

  State solve(std::size_t index, std::size_t side, const Workbench& bench, Group& group) const {
    Budget budget = bench.budget();
    auto& [winner, nimber, text] = group.example;
    try {
      const auto is_wanted = [&] { return Evaluator(budget, cases_.at(index)).truth(*ranges_.condition); };
      if (ranges_.condition && !reading(request_.text, is_wanted)) return case_left_out;
      text = notation(cases_.at(index), side);
      const Analysis analysis =
          analyse(bench.solver, read_position(text), budget, {.nimber = shows_nimbers_[side]});
      winner = result_text(analysis.verdict());
      if (analysis.nimber()) nimber = std::to_string(*analysis.nimber());
      if (analysis.lacks_nimber()) nimber = "?";
      return analysis.verdict().known() && !analysis.lacks_nimber() ? case_solved : case_unknown;
    } catch (const TextError&) {
      throw;
    } catch (const InputError& error) {
      winner = error.what();
      return case_refused;
    } catch (const OutOfBudget&) {
      winner = "?";
      return case_unknown;
    }
  }

  void fill(Report& report, const Tally& tally) const {
    Sheet& data = report.data;
    data.columns = ranges_.names;
    for (std::size_t side = 0; side < templates_.size(); ++side) {
      for (const char* name : {"winner", "nimber", "position"}) {
        data.columns.push_back(std::string(side == 0 ? "" : "versus_") + name);
      }
    }
    Group unknowns;
    Group refusals;
    auto next = tally.groups().begin();
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      Row row(data.columns.size());
      for (std::size_t i = 0; i < width(); ++i) row[i] = cases_.at(index)[i].text();
      bool wanted = true;
      for (; next != tally.groups().end() && next->first[0] == static_cast<std::int64_t>(index); ++next) {
        const auto& [key, group] = *next;
        wanted = key[2] != case_left_out;
        if (key[2] == case_unknown) unknowns.add(group);
        if (key[2] == case_refused) refusals.add({1, index, group.example});
        const std::size_t start = key[1] == 0 ? width() : row.size() - side_width;
        if (key[2] != case_refused) std::ranges::copy(group.example, &row[start]);
      }
      if (wanted) data.rows.push_back(std::move(row));
    }
    if (unknowns.count > 0) {
      report.note(Status::incomplete,
                  "Out of budget, and shown as ?: " + counted(unknowns.count, "cell") + ".");
    }
    if (refusals.count > 0) {
      report.notes.push_back("Left empty, as no position: " + counted(refusals.count, "cell") + ". In " +
                             refusals.example[2] + ", " + refusals.example[0] + ".");
    }
  }

  void note_differences(Report& report) const {
    std::uint64_t compared = 0;
    std::uint64_t different = 0;
    for (const Row& row : report.data.rows) {
      const std::string& a = row[width()];
      const std::string& b = row[width() + side_width];
      if (a.empty() || b.empty() || a == "?" || b == "?") continue;
      ++compared;
      different += a == b ? 0 : 1;
    }
    report.notes.push_back("The winner differs in " + std::to_string(different) + " of " +
                           counted(compared, "cell") + ".");
  }

  void lay_out(Report& report) const {
    Sheet list{"", ranges_.names, {}};
    for (std::size_t side = 0; side < templates_.size(); ++side) {
      const std::string title =
          (shows_nimbers_[side] ? "nimber of " : "winner of ") + request_.positions[side];
      if (width() == 2) report.layout.push_back(grid(report.data, shown_column(side), title));
      list.columns.push_back(title);
    }
    if (width() == 2) return;
    for (const Row& row : report.data.rows) {
      Row& line = list.rows.emplace_back(row.data(), row.data() + width());
      for (std::size_t side = 0; side < templates_.size(); ++side) line.push_back(row[shown_column(side)]);
    }
    report.layout.push_back(std::move(list));
  }

  /// From the first cell with a value, for as long as the variable goes up by 1 and the values are known.
  [[nodiscard]] Sequence sequence_of(const Sheet& data) const {
    Sequence sequence{.variable = ranges_.names[0], .of_nimbers = shows_nimbers_[0]};
    if (width() != 1) return sequence;
    for (const Row& row : data.rows) {
      const std::string& value = row[shown_column(0)];
      const auto index = whole_number(row[0]);
      if (sequence.values.empty() && value.empty()) continue;
      if (!index || value.empty() || value == "?") break;
      if (sequence.values.empty()) sequence.first = static_cast<std::int64_t>(*index);
      if (*index != static_cast<std::uint64_t>(sequence.first) + sequence.values.size()) return {};
      sequence.values.push_back(value);
    }
    return sequence;
  }

  /// The position, if the variable stands once, as the size of a lone heap or path.
  [[nodiscard]] std::optional<Position> lone_heap() const {
    const std::vector<Expression>& parts = templates_[0].parts;
    if (parts.size() != 3 || parts[1].kind != Expression::Kind::variable) return std::nullopt;
    try {
      std::optional<Position> position;
      for (const std::int64_t size : {7, 10}) {
        const Datum value = Datum::whole(size);
        position = read_position(notation({&value, 1}, 0));
        const Board board = position->terms()[0]->board();
        const Sizes wanted{static_cast<Count>(size)};
        const bool is_path = board.arena && board.arena->family == find_family("path") &&
                             board.arena->sizes == wanted && board.vertices.size() == wanted[0];
        if (position->terms().size() > 1 || !(is_path || board.piles == wanted)) return std::nullopt;
      }
      return position;
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  Request request_;
  Ranges ranges_;
  Cases cases_;
  std::vector<Expression> templates_;
  std::vector<bool> shows_nimbers_;
};

}  // namespace

std::unique_ptr<Study> make_table(const Request& request) {
  if (request.positions.empty() || request.positions.size() > 2)
    throw InputError("a table has one position, or two");
  return reading(request.text, [&] { return std::make_unique<Table>(request); });
}

}  // namespace nimlab::study
