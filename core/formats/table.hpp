// Rows of cells: the lines of a text, whatever separates their cells, or the inner lists of a literal.
#pragma once

#include <cstdint>

#include "formats/lines.hpp"
#include "formats/literal.hpp"
#include "formats/number.hpp"

namespace nimlab::formats {

class TextTable {
 public:
  enum class Last : std::uint8_t { stays, dropped, first };

  TextTable() = default;
  /// Leaves out blank cells at a row's end.
  TextTable(std::string_view text, const Cells& lines);
  /// Stays empty unless the list holds plain lists.
  TextTable(std::string_view text, const Item& list);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t width(std::size_t row) const { return starts_[row + 1] - starts_[row]; }
  [[nodiscard]] std::size_t widest() const;
  /// As written. Past the row's end, cells are blank.
  [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;
  /// Without quotes.
  [[nodiscard]] std::string name(std::size_t row, std::size_t column) const;
  /// A cell's letters alone, so that `Node 1`, `node_2` and `NODE3` are one word.
  [[nodiscard]] std::string stem(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::optional<Number> number(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::optional<std::uint64_t> whole(std::size_t row, std::size_t column) const;
  [[nodiscard]] Span span(std::size_t row, std::size_t column) const;
  [[nodiscard]] Span span(std::size_t row) const;
  /// The row's text, for a message.
  [[nodiscard]] std::string shown(std::size_t row) const;
  /// The bracket around the first row, or zero for a text.
  [[nodiscard]] char bracket() const { return bracket_; }
  [[nodiscard]] char separator() const { return separator_; }
  /// The first row that starts with a number; those above it are titles.
  [[nodiscard]] std::size_t first_numbers() const;
  /// A copy with its last row and its last column dropped or moved.
  [[nodiscard]] TextTable with(Last row, Last column) const;

  template <class Test>
  [[nodiscard]] bool any_row(std::size_t first, Test test) const {
    while (first < size() && !test(first)) ++first;
    return first < size();
  }
  /// Calls `visit(row, column)` for those that are not blank.
  template <class Visit>
  void each_cell(std::size_t top, std::size_t left, Visit visit) const {
    for (std::size_t row = top; row < size(); ++row) {
      for (std::size_t column = left; column < width(row); ++column) {
        if (!cell(row, column).empty()) visit(row, column);
      }
    }
  }

 private:
  struct Cell {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  void add_line(std::string_view line);
  void add_row(const Cells& cells);

  std::string_view text_;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> starts_{0};
  char bracket_ = '\0';
  char separator_ = ',';
};

/// So many rows of title and header may stand above the data.
inline constexpr std::size_t most_title_rows = 8;

}  // namespace nimlab::formats
