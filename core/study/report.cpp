#include "study/report.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "formats/writing.hpp"
#include "study/latex_report.hpp"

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

std::string csv_line(Row row) {
  for (std::string& cell : row) cell = formats::csv_cell(cell);
  return joined(row, ",") + '\n';
}

}  // namespace

void Report::note(Status at_best, std::string sentence) {
  status = std::max(status, at_best);
  notes.push_back(std::move(sentence));
}

std::string report_text(const Report& report, std::string_view format) {
  std::string text;
  if (format == "csv") {
    text = csv_line(report.data.columns);
    for (const Row& row : report.data.rows) text += csv_line(row);
    return text;
  }
  if (format == "b-file") {
    if (report.sequence.empty()) {
      throw InputError("a b-file needs a table of numbers over one variable that goes up in steps of 1");
    }
    for (const Row& row : report.sequence) text += joined(row, " ") + '\n';
    return text;
  }
  const auto sheets = report.layout.empty() ? std::span(&report.data, 1) : std::span(report.layout);
  if (format == "latex") {
    Row notes = report.notes;
    if (!report.subject.empty()) notes.insert(notes.begin(), report.subject);
    return latex_report(report.legend, sheets, notes, report.formulas);
  }
  if (format != "text") throw InputError("no format " + in_quotes(format));
  if (!report.legend.empty()) text = report.legend + "\n\n";
  for (const Sheet& sheet : sheets) {
    if (!sheet.rows.empty()) text += aligned(sheet) + '\n';
  }
  for (std::string note : report.notes) {
    std::ranges::replace_if(note, is_space, ' ');
    text += note + '\n';
  }
  return text;
}

std::string partial_report_text(Report report, std::string_view format) {
  report.note(Status::incomplete, std::string(stopped_note));
  if (format == "csv") {
    report.data.columns.emplace_back("run");
    for (Row& row : report.data.rows) row.emplace_back("partial");
  }
  return (format == "b-file" ? "# " + std::string(stopped_note) + '\n' : "") + report_text(report, format);
}

std::string counted(std::uint64_t count, std::string_view thing) {
  const std::string text = grouped_number(count);
  return text + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

}  // namespace nimlab::study
