#include "study/report.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "formats/writing.hpp"

namespace nimlab::study {
namespace {

std::size_t width_of(const std::string& cell) {
  return cell.size() - static_cast<std::size_t>(std::ranges::count_if(cell, is_continuation));
}

std::string aligned(const Sheet& sheet) {
  std::vector<std::size_t> widths;
  std::vector<bool> numeric(sheet.columns.size(), true);
  for (const std::string& name : sheet.columns) widths.push_back(width_of(name));
  for (const Row& row : sheet.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(row[i]));
      if (row[i].find_first_not_of("0123456789.?") != std::string::npos) numeric[i] = false;
    }
  }
  std::string text = sheet.title.empty() ? "" : sheet.title + '\n';
  const auto add = [&](const Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      text += (numeric[i] ? padding + row[i] : row[i] + padding) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  add(sheet.columns);
  for (const Row& row : sheet.rows) add(row);
  return text;
}

/// Braces keep a bracket at the start of a row from being read as an argument of the line break before it.
std::string latex_cell(std::string_view cell) {
  constexpr std::string_view special = "\\~^<>|`\"";
  constexpr std::array names{"textbackslash", "textasciitilde", "textasciicircum", "textless",
                             "textgreater",   "textbar",        "textasciigrave",  "texttt{\\char34}"};
  std::string text;
  for (const char c : cell) {
    if (const std::size_t index = special.find(c); index != std::string_view::npos) {
      text += std::string("\\") + names[index] + "{}";
    } else if (c == '[' || c == ']' || c == '*') {
      text += {'{', c, '}'};
    } else {
      if (std::string_view("&%$#_{}").find(c) != std::string_view::npos) text += '\\';
      text += is_space(c) ? ' ' : c;
    }
  }
  return text;
}

std::string line_of(Row row, std::string (*escape)(std::string_view), std::string_view separator) {
  for (std::string& cell : row) cell = escape(cell);
  return joined(row, separator);
}

std::string latex(const Sheet& sheet) {
  const std::size_t columns = sheet.columns.size();
  std::string text = "\\begin{tabular}{l|" + std::string(columns - 1, 'r') + "}\n";
  if (!sheet.title.empty()) {
    text += "\\multicolumn{" + std::to_string(columns) + "}{c}{" + latex_cell(sheet.title) + "} \\\\\n";
  }
  text += line_of(sheet.columns, latex_cell, " & ") + " \\\\\n\\hline\n";
  for (const Row& row : sheet.rows) text += line_of(row, latex_cell, " & ") + " \\\\\n";
  return text + "\\end{tabular}\n";
}

}  // namespace

void Report::note(Status at_best, std::string sentence) {
  status = std::max(status, at_best);
  notes.push_back(std::move(sentence));
}

std::string report_text(const Report& report, std::string_view format) {
  std::string text;
  if (format == "csv") {
    text = line_of(report.data.columns, formats::csv_cell, ",") + '\n';
    for (const Row& row : report.data.rows) text += line_of(row, formats::csv_cell, ",") + '\n';
    return text;
  }
  if (format == "b-file") {
    if (report.sequence.empty()) {
      throw InputError("a b-file needs a table of numbers over one variable that goes up in steps of 1");
    }
    for (const Row& row : report.sequence) text += joined(row, " ") + '\n';
    return text;
  }
  if (format != "text" && format != "latex") throw InputError("no format " + in_quotes(format));
  for (const Sheet& sheet : report.layout.empty() ? std::span(&report.data, 1) : std::span(report.layout)) {
    if (!sheet.rows.empty()) text += (format == "text" ? aligned(sheet) : latex(sheet)) + '\n';
  }
  for (std::string note : report.notes) {
    std::ranges::replace_if(note, is_space, ' ');
    text += (format == "text" ? "" : "% ") + note + '\n';
  }
  return text;
}

std::string counted(std::uint64_t count, std::string_view thing) {
  std::string text = std::to_string(count);
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, ",");
  return text + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

}  // namespace nimlab::study
