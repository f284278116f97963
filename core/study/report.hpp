// A study's results for people and their programs.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimlab::study {

using Row = std::vector<std::string>;

struct Sheet {
  std::string title;
  Row columns;
  std::vector<Row> rows;
  /// How many of the first columns say which row it is.
  std::size_t keys = 1;
};

/// The LaTeX of those cells and notes that are mathematics, by their plain texts.
using Formulas = std::map<std::string, std::string>;

/// From best to worst.
enum class Status : std::uint8_t {
  complete,
  incomplete,
  refuted,
  bad_input,  // as "bad input"
};

/// The columns of a survey that are about one player.
struct SeatColumns {
  std::string wins;
  /// A graph that they win.
  std::string example;
};

/// A monoid by generators and relations, each as it is printed.
struct Presentation {
  std::vector<std::string> generators;
  std::vector<std::string> relations;
  std::vector<std::string> p_portion;
};

/// What a screen needs to know of a report, so that it reads nothing from names or sentences.
struct Outline {
  /// The note that comes first to a reader.
  std::string headline;
  /// The columns that say which row it is: a table's variables, or what a census is grouped by.
  std::vector<std::string> keys;
  /// Those that hold a fraction of 1.
  std::vector<std::string> shares;
  std::vector<SeatColumns> seats;
  std::optional<Presentation> presentation;
};

struct Report {
  Status status = Status::complete;
  /// Sentences that sum it up.
  std::vector<std::string> notes;
  /// Everything, with one record in each row. An empty cell has no value.
  Sheet data;
  /// The same for reading, where `data` would read badly.
  std::vector<Sheet> layout;
  /// For a table over one whole number: the number and the value, as far as every value is a known number.
  std::vector<Row> sequence;
  /// For a table of two variables: the values of the second, in the order of its columns.
  Row across;
  /// What was asked, where neither a sheet nor a note says it.
  std::string subject;
  /// For a table: the positions that are too long for its headings. It stands once, above them.
  std::string legend;
  /// For a survey: how many of the answers that it shows were out of budget.
  std::uint64_t unknown = 0;
  Outline outline;
  Formulas formulas;

  void note(Status at_best, std::string sentence);
};

/// In "text", "csv", "latex" or "b-file". Throws InputError if it has no such form.
std::string report_text(const Report& report, std::string_view format);

inline constexpr std::string_view stopped_note = "Stopped early: these results are partial.";

/// For a file that must itself say that its study was stopped. CSV says it in a last column.
std::string partial_report_text(Report report, std::string_view format);

/// "1 case", "1,204 cases".
std::string counted(std::uint64_t count, std::string_view thing);

}  // namespace nimlab::study
