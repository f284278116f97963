#include "formats/leading_columns.hpp"

#include <ankerl/unordered_dense.h>

#include <array>

#include "base/text.hpp"
#include "formats/cursor.hpp"

namespace nimlab::formats {
namespace {

/// A date, or seconds since 1970, has at least so many characters.
constexpr std::size_t shortest_stamp = 8;
/// So many rows tell what a column holds.
constexpr std::size_t sampled_rows = 10'000;

bool may_lead(const std::string& heading) {
  return is_among(heading, index_words) || is_among(heading, "t year edge edgeid weight graph");
}

/// As in node1 and node2, gene_a and gene_b, or u and v.
bool are_ends(const std::string& first, const std::string& second) {
  if (first.empty() || first.size() != second.size()) return false;
  const std::size_t last = first.size() - 1;
  return first == second || (first.compare(0, last, second, 0, last) == 0 && first[last] + 1 == second[last]);
}

bool numbers_rise(const TextTable& table, std::size_t first) {
  return !table.any_row(first, [&](std::size_t row) {
    return !table.whole(row, 0) || (row > first && table.whole(row, 0) <= table.whole(row - 1, 0));
  });
}

}  // namespace

std::size_t leading_columns(const TextTable& table, std::size_t header) {
  const auto holds_name = [&](std::size_t column) {
    return table.stem(header, column) != "graph" && table.any_row(header + 1, [&](std::size_t row) {
      const std::string cell = table.name(row, column);
      return !table.number(row, column) && (cell.empty() || !is_digit(cell[0]));
    });
  };
  const std::size_t most = header + 1 < table.size() ? std::min(table.width(header), most_title_rows) : 0;
  const std::size_t blank = most > 2 && table.name(header, 0).empty() && !holds_name(0) ? 1 : 0;
  // Other headings must be followed by those of two ends, since "Edge list 3" may as well be a title.
  for (std::size_t column = blank; column + 2 < most; ++column) {
    const std::string first = table.stem(header, column + 1);
    const std::string second = table.stem(header, column + 2);
    // R heads an index that it has read back with X, as in X,V1,V2.
    const bool is_index = may_lead(table.stem(header, column)) ||
                          (is_among(table.name(header, column), "X id ID") && first == second);
    if (!is_index || holds_name(column)) break;
    if (are_ends(first, second)) return column + 1;
  }
  return blank;
}

bool heads_an_index(const TextTable& table, std::size_t header, std::size_t column) {
  const std::size_t width = table.width(header);
  if (table.name(header, column).empty()) return column + 1 < width;
  return width == table.width(table.size() - 1) && width > column + 2 && may_lead(table.stem(header, column));
}

bool has_row_numbers(const TextTable& table, std::size_t header) {
  return table.width(header) > 1 && header + 1 < table.size() && numbers_rise(table, header + 1) &&
         !table.any_row(header + 1, [&](auto row) { return table.width(row) != table.width(header) + 1; });
}

bool ends_may_follow(const TextTable& table, std::size_t first) {
  if (first >= table.size()) return false;
  const std::size_t end = std::min(table.size(), first + sampled_rows);
  std::array<ankerl::unordered_dense::set<std::string>, 3> names;
  bool words = false;
  bool stamped = true;
  // How many more loops the graph would have.
  std::ptrdiff_t loops = 0;
  for (std::size_t row = first; row < end; ++row) {
    const auto third = table.number(row, 2);
    // A fraction is a weight, and so are NetworkX's attributes.
    if (table.width(row) < 3 || (third && !third->whole) || table.cell(row, 2).starts_with('{')) return false;
    words = words || (!third && !means_nothing(table.cell(row, 2)));
    stamped = stamped && table.name(row, 0).size() >= shortest_stamp && is_digit(table.name(row, 0)[0]);
    loops += int{table.cell(row, 1) == table.cell(row, 2)} - int{table.cell(row, 0) == table.cell(row, 1)};
    for (std::size_t column = 0; column < names.size(); ++column)
      names.at(column).insert(table.name(row, column));
  }
  const auto shared = [&](std::size_t column) {
    return std::ranges::count_if(names.at(column),
                                 [&](auto& name) { return names.at(column + 1).contains(name); });
  };
  const std::size_t rows = end - first;
  if (stamped && shared(0) == 0 && table.name(first, 1).size() != table.name(first, 0).size()) return true;
  if (rows < 2 || (loops > 0 && shared(0) >= shared(1)) || (names[2].size() == 1 && names[2].contains("1")))
    return false;
  if (shared(1) > shared(0) && (words || rows > 2)) return true;
  const bool counts = numbers_rise(table, first) && table.whole(first, 0) <= 1U &&
                      table.whole(end - 1, 0) == table.whole(first, 0).value_or(0) + rows - 1;
  // A path with weights also opens its rows with 1, 2, 3, and then goes on to vertices of its own.
  const bool is_path = shared(0) > 0 && shared(1) == 0 && names[1].size() == rows && !words;
  return counts && !is_path;
}

}  // namespace nimlab::formats
