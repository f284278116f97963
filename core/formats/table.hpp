// Rows of cells: the lines of a text, whatever separates their cells, or the inner lists of a literal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "formats/literal.hpp"
#include "formats/number.hpp"

namespace nimlab::formats {

class Table {
 public:
  Table() = default;
  /// Leaves out comments, blank rows, and blank cells at a row's end.
  explicit Table(std::string_view text);
  /// Stays empty unless the literal is a list of plain lists.
  explicit Table(const Literal& literal);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t width(std::size_t row) const { return starts_[row + 1] - starts_[row]; }
  /// As written. Past the row's end, cells are blank.
  [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;
  /// Without quotes, and with `3.0` as `3`.
  [[nodiscard]] std::string name(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::optional<Number> number(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::optional<std::uint64_t> whole(std::size_t row, std::size_t column) const;
  [[nodiscard]] Span span(std::size_t row, std::size_t column) const;
  [[nodiscard]] Span span(std::size_t row) const;
  /// The row's text, for a message.
  [[nodiscard]] std::string shown(std::size_t row) const;
  /// The bracket around the first row, or zero for a text.
  [[nodiscard]] char bracket() const { return bracket_; }

 private:
  struct Cell {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  void add_line(std::string_view line, char separator);
  void add_row(const std::vector<std::string_view>& cells);

  std::string_view text_;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> starts_{0};
  char bracket_ = '\0';
};

/// So many rows of title and header may stand above the data.
inline constexpr std::size_t most_title_rows = 8;

}  // namespace nimlab::formats
