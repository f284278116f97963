#include "study/latex_report.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "base/text.hpp"
#include "formats/latex.hpp"

namespace nimlab::study {
namespace {

using formats::latex_text;
using formats::latex_width;

// In points at 10 pt, with room to spare for an article at 12 pt.
constexpr double page_width = 320;
constexpr double column_gap = 12;
constexpr double widest_unwrapped = 110;
constexpr std::size_t page_lines = 34;

std::string paragraph(const std::string& latex) {
  return "\\begin{flushleft}\n" + latex + "\n\\end{flushleft}\n";
}

struct Column {
  std::size_t index = 0;
  /// Of its widest cell on one line.
  double natural = 0;
  double width = 0;
  bool is_key = false;

  [[nodiscard]] bool wraps() const { return width < natural; }
};

double width_of(const std::vector<Column>& columns) {
  return std::accumulate(columns.begin(), columns.end(), 0.0,
                         [](double sum, const Column& column) { return sum + column.width + column_gap; });
}

/// Sets of columns that fit side by side. Each starts with the columns that name the rows.
std::vector<std::vector<Column>> blocks_of(const Sheet& sheet) {
  std::vector<Column> keys;
  std::vector<std::vector<Column>> blocks;
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    Column column{.index = i, .natural = latex_width(sheet.columns[i]), .is_key = i < sheet.keys};
    for (const Row& row : sheet.rows) column.natural = std::max(column.natural, latex_width(row[i]));
    column.width = std::min(column.natural, widest_unwrapped);
    const double room = column.width + column_gap;
    if (blocks.empty() && column.is_key && width_of(keys) + room <= page_width / 2) {
      keys.push_back(column);
      continue;
    }
    if (blocks.empty() || width_of(blocks.back()) + room > page_width) blocks.push_back(keys);
    blocks.back().push_back(column);
  }
  if (blocks.empty()) blocks.push_back(keys);
  for (std::vector<Column>& block : blocks) {
    const auto wrapping = static_cast<double>(std::ranges::count_if(block, &Column::wraps));
    const double spare = page_width - width_of(block);
    for (Column& column : block) {
      if (column.wraps()) column.width = std::min(column.natural, column.width + (spare / wrapping));
    }
  }
  return blocks;
}

std::size_t lines_of(const Row& row, const std::vector<Column>& block) {
  // Ragged lines are not full.
  constexpr double slack = 1.3;
  double lines = 1;
  for (const Column& column : block) {
    if (column.wraps())
      lines = std::max(lines, std::ceil(slack * latex_width(row[column.index]) / column.width));
  }
  return static_cast<std::size_t>(lines);
}

std::string row_text(const Row& row, const std::vector<Column>& block, const Formulas& formulas) {
  Row cells;
  for (const Column& column : block) {
    const std::string& cell = row[column.index];
    if (!column.is_key && formulas.contains(cell)) {
      cells.push_back(formulas.at(cell));
      continue;
    }
    cells.push_back(column.wraps() ? "\\parbox[t]{" + decimal_text(column.width / 10, 1) +
                                         "em}{\\raggedright " + wrappable_latex(cell) + "\\strut}"
                                   : latex_text(cell));
  }
  return joined(cells, " & ") + " \\\\\n";
}

/// Narrow tables stand side by side, as words do in a line.
std::string tables_of(const Sheet& sheet, const std::vector<Column>& block, const Formulas& formulas) {
  const std::string head = "\\begin{tabular}[t]{l|" + std::string(block.size() - 1, 'r') + "}\n" +
                           row_text(sheet.columns, block, {}) + "\\hline\n";
  std::string text = "\\begin{flushleft}\\lineskip=1em\n";
  for (auto row = sheet.rows.begin(); row != sheet.rows.end();) {
    text += head;
    std::size_t lines = lines_of(sheet.columns, block);
    for (const auto first = row; row != sheet.rows.end(); ++row) {
      lines += lines_of(*row, block);
      if (lines > page_lines && row != first) break;
      text += row_text(*row, block, formulas);
    }
    text += row == sheet.rows.end() ? "\\end{tabular}\n" : "\\end{tabular}\\quad\n";
  }
  return text + "\\end{flushleft}\n";
}

}  // namespace

std::string wrappable_latex(std::string_view text) {
  constexpr double longest_word = 80;
  std::string latex;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view word =
        text.substr(start, std::min(text.find(' ', start), text.size()) - start + 1);
    const bool is_long = latex_width(word) > longest_word;
    for (std::size_t from = 0, to = 1; from < word.size(); ++to) {
      if (to < word.size() && (!is_long || is_continuation(word[to]))) continue;
      latex += latex_text(word.substr(from, to - from)) + (to < word.size() ? "\\allowbreak{}" : "");
      from = to;
    }
    start += word.size();
  }
  return latex;
}

std::string latex_report(const std::string& legend, std::span<const Sheet> sheets,
                         std::span<const std::string> notes, const Formulas& formulas) {
  std::string text = "% To \\input in any document. It needs no package.\n";
  if (!legend.empty()) text += paragraph(wrappable_latex(legend));
  for (const Sheet& sheet : sheets) {
    if (sheet.rows.empty()) continue;
    if (!sheet.title.empty()) text += paragraph(wrappable_latex(sheet.title)) + "\\nopagebreak\n";
    for (const std::vector<Column>& block : blocks_of(sheet)) text += tables_of(sheet, block, formulas);
  }
  for (const std::string& note : notes)
    text += paragraph(formulas.contains(note) ? formulas.at(note) : wrappable_latex(note));
  return text;
}

}  // namespace nimlab::study
