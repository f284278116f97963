#include "study/table_stream.hpp"

#include <map>

#include "base/text.hpp"
#include "formats/writing.hpp"
#include "study/sequence.hpp"
#include "study/table_cells.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

constexpr std::uint64_t most_terms = 20'000'000;

struct Interval {
  std::int64_t first = 0;
  std::uint64_t terms = 0;
};

Interval interval_of(const Cells& cells) {
  const Ranges& ranges = cells.ranges();
  if (ranges.lists.size() != 1 || !ranges.lists[0].calls("..")) return {};
  return reading(cells.request().text, [&]() -> Interval {
    Budget budget(default_time);
    Evaluator evaluator(budget, {});
    const Call ends(evaluator, ranges.lists[0]);
    const std::int64_t first = ends.number(0);
    const std::int64_t last = ends.number(1);
    if (last < first) return {};
    const std::uint64_t steps = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
    if (steps >= most_terms)
      ends.refuse("a sequence may have at most " + grouped_number(most_terms) + " terms");
    return {first, steps + 1};
  });
}

class Stream {
 public:
  Stream(const Cells& cells, std::string_view format)
      : cells_(cells), format_(format), sequence_{.variable = cells.ranges().names[0]} {
    if (format == "csv") text_ = joined(cells.columns(), ",") + '\n';
  }

  /// False if no later row can be written.
  bool add(std::int64_t index, const Cell& cell) {
    if (cell.state == Cell::refused && refused_++ == 0)
      first_refusal_ = "In " + cell.position + ", " + cell.winner + ".";
    if (cell.state == Cell::refused || cell.state == Cell::left_out) {
      is_unbroken_ = rows_ == 0;
      return is_unbroken_ || format_ != "b-file";
    }
    if (rows_++ == 0) begin(index, cell);
    const std::string& value = cells_.shows_expression()
                                   ? cell.shown
                                   : (sequence_.of == Sequence::Of::nimbers ? cell.nimber : cell.winner);
    unknown_ += cell.state == Cell::unknown ? 1 : 0;
    is_unbroken_ = is_unbroken_ && cell.state == Cell::solved && !value.empty();
    if (is_unbroken_ && has_few_values_) remember(value);
    if (format_ == "b-file" && !(is_unbroken_ && whole_number(value))) return false;
    write_row(index, cell, value);
    return true;
  }

  std::string& text() { return text_; }

  [[nodiscard]] Report report(bool finished, const Workbench& bench) const {
    Report report;
    if (rows_ == 0)
      report.note(refused_ > 0 ? Status::bad_input : Status::incomplete,
                  "There is no cell, so nothing was checked.");
    if (unknown_ > 0)
      report.note(Status::incomplete, "Out of budget, and shown as ?: " + counted(unknown_, "cell") + ".");
    if (refused_ > 0)
      report.notes.push_back("Left out, as no position: " + counted(refused_, "cell") + ". " +
                             first_refusal_);
    if (!finished && !bench.stopped()) report.note(Status::incomplete, "A b-file ends at its first gap.");
    if (finished && has_few_values_ && codes_.size() > 1 && !cells_.is_filtered()) {
      Budget budget(seconds_for_proofs, 1, bench.stop);
      report.notes.push_back(period_sentence(sequence_, codes_, cells_.lone_heap(0, {}), budget));
    }
    return report;
  }

 private:
  void begin(std::int64_t index, const Cell& cell) {
    sequence_.first = index;
    sequence_.of = cells_.sequence_kind(!cell.nimber.empty());
    if (format_ == "text" && !cells_.legend().empty()) text_ += cells_.legend() + "\n\n";
    if (format_ == "text") text_ += sequence_.variable + "  " + cells_.title(0, !cell.nimber.empty()) + '\n';
  }

  /// For the period. With too many different values, none is looked for.
  void remember(const std::string& value) {
    constexpr std::size_t most_values = 100'000;
    codes_.push_back(numbers_.try_emplace(value, static_cast<std::uint32_t>(numbers_.size())).first->second);
    has_few_values_ = numbers_.size() < most_values;
  }

  void write_row(std::int64_t index, const Cell& cell, const std::string& value) {
    text_ += std::to_string(index);
    if (format_ == "csv") {
      for (const std::string* field : {&cell.winner, &cell.nimber, &cell.position})
        text_ += ',' + formats::csv_cell(*field);
      if (cells_.shows_expression()) text_ += ',' + formats::csv_cell(cell.shown);
    } else {
      text_ += (format_ == "text" ? "  " : " ") + (value.empty() ? cell.winner : value);
    }
    text_ += '\n';
  }

  const Cells& cells_;
  std::string_view format_;
  std::string text_;
  std::uint64_t rows_ = 0;
  std::uint64_t unknown_ = 0;
  std::uint64_t refused_ = 0;
  std::string first_refusal_;

  Sequence sequence_;
  bool is_unbroken_ = true;
  bool has_few_values_ = true;
  std::map<std::string, std::uint32_t> numbers_;
  std::vector<std::uint32_t> codes_;
};

}  // namespace

bool is_long_sequence(const Request& request) { return interval_of(Cells(request)).terms > Cases::most; }

Report stream_sequence(const Request& request, std::string_view format, const Workbench& bench,
                       const std::function<void(std::string_view)>& write) {
  const Cells cells(request);
  if (cells.sides() > 1 || (format != "text" && format != "csv" && format != "b-file"))
    throw InputError("a sequence of over " + grouped_number(Cases::most) +
                     " terms is of one position, and prints as text, csv or b-file");
  const auto [first, terms] = interval_of(cells);
  const auto index_of = [first](std::uint64_t term) { return first + static_cast<std::int64_t>(term); };
  const std::string some = std::to_string(first) + ", " + std::to_string(index_of(terms / 2)) + ", " +
                           std::to_string(index_of(terms - 1));
  cells.check(Cases(parse_ranges("n in [" + some + "]")));
  Stream stream(cells, format);
  Budget until_written(0);
  std::uint64_t term = 0;
  for (; term < terms; ++term) {
    const Datum value = Datum::whole(index_of(term));
    const Cell cell = cells.at({&value, 1}, 0, bench);
    if (bench.stopped() || !stream.add(value.number, cell)) break;
    if (!until_written.expired()) continue;
    write(std::exchange(stream.text(), {}));
    until_written = Budget(0.05);
  }
  write(stream.text());
  Report report = stream.report(term == terms, bench);
  const Datum last = Datum::whole(index_of(terms - 1));
  if (const auto note = cells.fixed_set_note(0, {&last, 1})) report.notes.push_back(*note);
  return report;
}

}  // namespace nimlab::study
