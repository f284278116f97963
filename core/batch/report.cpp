#include "batch/report.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "contract/codec.hpp"
#include "formats/writing.hpp"

namespace nimlab {
namespace {

constexpr std::array columns{"position", "status", "outcome", "winner", "nimber",
                             "class",    "method", "reason",  "line",   "column"};

template <class Item>
std::string plain(const Item& item) {
  if constexpr (std::same_as<Item, std::string>) {
    return item;
  } else if constexpr (std::is_enum_v<Item>) {
    return contract::Names<Item>::all.at(static_cast<std::size_t>(item));
  } else if constexpr (std::integral<Item>) {
    return std::to_string(item);
  } else if constexpr (contract::codec::is_a<Item, std::optional>) {
    return item ? plain(*item) : "";
  } else if constexpr (contract::codec::is_a<Item, std::vector>) {
    std::vector<std::string> items;
    items.reserve(item.size());
    for (const auto& each : item) items.push_back(plain(each));
    return joined(items, ", ");
  } else {
    return json_text(contract::encode(item));
  }
}

std::string verdict_text(const contract::Verdict& verdict, const std::vector<contract::Lack>& incomplete = {},
                         const contract::Character& character = {}) {
  std::vector<std::string> parts;
  const auto add = [&](const std::string& before, const std::string& text, const std::string& after = "") {
    if (!text.empty()) parts.push_back(before + text + after);
  };
  add("Player ", plain(verdict.winner), " wins");
  if (verdict.winners && verdict.winners->size() > 1)
    add("Players ", plain(verdict.winners), " win together");
  if (verdict.outcome == Outcome::draw || verdict.outcome == Outcome::unknown)
    add("", plain(verdict.outcome));
  if (parts.empty() && !verdict.chances && !verdict.payoffs) add("", "no single winner");
  add("nimber ", plain(verdict.nimber));
  add("genus ", plain(character.genus), character.tame == true ? ", tame" : ", wild");
  add("class ", plain(verdict.propp_class));
  add("chances ", plain(verdict.chances));
  add("ranking ", plain(verdict.ranking));
  add("payoffs ", plain(verdict.payoffs));
  add("path ", plain(verdict.path));
  if (verdict.outcome != Outcome::unknown) add("out of reach: ", plain(incomplete));
  return joined(parts, "; ");
}

std::string shortened(const std::string& position) {
  constexpr std::size_t longest = 500;
  if (position.size() <= longest) return position;
  std::size_t end = longest;
  while (end > 0 && is_continuation(position[end])) --end;
  return position.substr(0, end) + "...";
}

std::string text_line(const std::string& position, const std::string& outcome, const std::string& note) {
  return for_terminal(shortened(position) + ": " + outcome + " (" + note + ")") + "\n";
}

/// Of moves, or of vertices.
template <class Item, class Named>
std::string item_lines(const std::optional<std::vector<Item>>& items, std::string Named::* name) {
  if (!items) return "";
  std::size_t width = 0;
  for (const Item& item : *items) width = std::max(width, (item.*name).size());
  std::string text;
  for (const Item& item : *items)
    text += for_terminal("  " + item.*name + std::string(width - (item.*name).size() + 2, ' ') +
                         verdict_text(item)) +
            "\n";
  return text;
}

std::string cut_line(const contract::Solution& solution) {
  if (std::ranges::count(solution.incomplete, contract::Lack::moves) == 0 || !solution.listed) return "";
  return solution.listed == contract::Listed::wins
             ? "  There are too many moves to list. These are all that win.\n"
             : "  This list is cut: other moves may win too.\n";
}

/// `rest` fills the columns from the method on.
std::string csv_line(const contract::Heading& heading, const contract::Verdict& verdict,
                     const std::array<std::string, 4>& rest) {
  std::string row = formats::csv_cell(heading.position);
  for (const std::string& cell : {plain(heading.status), plain(verdict.outcome), plain(verdict.winner),
                                  plain(verdict.nimber), plain(verdict.propp_class)})
    row += "," + cell;
  for (const std::string& cell : rest) row += "," + formats::csv_cell(cell);
  return row + "\n";
}

}  // namespace

std::string for_terminal(std::string text) {
  std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return text;
}

std::string report_header(ReportFormat format) {
  return format == ReportFormat::csv
             ? joined(std::vector<std::string>(columns.begin(), columns.end()), ",") + "\n"
             : "";
}

std::string report_line(const contract::Solution& solution, ReportFormat format) {
  if (format == ReportFormat::json) return json_text(contract::encode(solution)) + "\n";
  if (format == ReportFormat::csv)
    return csv_line(solution, solution, {plain(solution.method), plain(solution.reason)});
  std::vector<contract::Lack> lacks = solution.incomplete;
  if (solution.listed) std::erase(lacks, contract::Lack::moves);
  return text_line(solution.position, verdict_text(solution, lacks, solution),
                   plain(solution.method ? solution.method : solution.reason)) +
         item_lines(solution.moves, &contract::MoveMade::move) + cut_line(solution) +
         item_lines(solution.vertices, &contract::VertexName::vertex);
}

std::string early_line(const contract::Solution& solution) {
  return text_line(solution.position, verdict_text(solution), "working on the rest; Ctrl-C stops");
}

std::string report_line(const contract::BadPosition& bad, ReportFormat format) {
  if (format == ReportFormat::json) return json_text(contract::encode(bad)) + "\n";
  if (format == ReportFormat::csv)
    return csv_line(bad, bad, {"", bad.reason, plain(bad.line), plain(bad.column)});
  return text_line(bad.position, "error on line " + plain(bad.line), bad.reason);
}

std::string error_display(const InputError& error, std::string_view text) {
  const std::string reason = for_terminal(error.what()) + "\n";
  const bool placed = error.span().end > 0 && !text.empty();
  return placed ? underline(error.span(), text) + " " + reason : reason;
}

std::string readings_display(const contract::BadPosition& bad) {
  if (!bad.readings) return "";
  std::string text = bad.readings->size() > 1 ? "Say which is meant:\n" : "To go on, say so:\n";
  for (const auto& [flags, meaning, reading] : *bad.readings)
    text.append("  ")
        .append(flags)
        .append("\n      ")
        .append(for_terminal(meaning + ": " + reading))
        .append("\n");
  return text;
}

}  // namespace nimlab
