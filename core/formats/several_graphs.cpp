#include "formats/several_graphs.hpp"

#include "base/text.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

using Starts = std::vector<std::size_t>;
using Names = ankerl::unordered_dense::set<std::string_view>;

template <class IsTitle>
Starts at_titles(std::string_view text, const IsTitle& is_title) {
  Starts starts;
  for (Cursor cursor(text); !cursor.done();) {
    const std::string_view line = cursor.line();
    if (is_title(line)) starts.push_back(span_in(text, line).begin);
  }
  return starts;
}

bool is_our_mark(std::string_view line) { return line.starts_with(edge_list_mark); }

/// Lists of neighbours begin anew where the first vertex gets a second list.
Starts at_second_lists(const Source& source) {
  const auto head = [](std::string_view line) { return trimmed(line.substr(0, line.find(':'))); };
  const std::string_view first = head(source.lines[0]);
  Starts starts;
  Names heads;
  for (const std::string_view line : source.lines) {
    if (line.find(':') == nowhere) continue;
    if (head(line) == first && heads.size() != 1) {
      starts.push_back(span_in(source.text, line).begin);
      heads.clear();
    }
    // With one line for each edge, any vertex may head several.
    if (!heads.insert(head(line)).second) return {};
  }
  return starts;
}

/// Lists side by side, each on lines of its own, as a loop prints them.
Starts at_literals(const Source& source) {
  Starts starts;
  bool is_nested = false;
  for (const Item* item : source.literal.items[0].children()) {
    const std::string_view before = source.text.substr(0, item->at);
    const std::size_t last = before.find_last_not_of(" \t");
    if (!item->is_list() || item->link != Link::none || (last != nowhere && before[last] != '\n')) return {};
    const Items parts = item->children();
    // [(0, 0), (0, 1)] may also be one edge of a grid, and {0: [1]} one line of a dictionary.
    is_nested = is_nested || item->head().ends_with("graph") ||
                (item->bracket != '(' && parts.size() > 1 && parts[1]->is_list());
    starts.push_back(item->at);
  }
  return is_nested ? starts : Starts{};
}

/// Python's list of lists of edges. The edges of a grid would be tuples, or else lists throughout.
std::vector<Span> inner_lists(const Item& root) {
  std::vector<Span> lists;
  for (const Item* item : root.children()) {
    if (item->bracket != '[' || item->link != Link::none || item->inside == 0 ||
        std::next(item)->bracket != '(')
      return {};
    lists.push_back(item->span());
  }
  return lists;
}

/// Rows `n m`, each above m edges among n vertices, that fill the table exactly.
Starts at_counts(const Source& source) {
  const TextTable& table = source.table;
  Starts starts;
  for (std::size_t row = 0; row < table.size();) {
    const std::uint64_t vertices = table.whole(row, 0).value_or(0);
    const std::uint64_t edges = table.whole(row, 1).value_or(0);
    if (table.width(row) != 2 || edges == 0 || edges >= table.size() - row) return {};
    starts.push_back(source.text.rfind('\n', table.span(row).begin) + 1);
    for (const std::size_t end = ++row + static_cast<std::size_t>(edges); row < end; ++row) {
      if (std::max(table.whole(row, 0).value_or(UINT64_MAX), table.whole(row, 1).value_or(UINT64_MAX)) >
          vertices)
        return {};
    }
  }
  return starts;
}

/// Blank lines may also just group the rows of one graph, so some block must look like a fresh start.
Starts after_gaps(const Source& source) {
  const TextTable& table = source.table;
  std::vector<std::size_t> tops{0};
  for (std::size_t row = 1; row < table.size(); ++row) {
    const std::size_t above = table.span(row - 1).end;
    const std::string_view gap = source.text.substr(above, table.span(row).begin - above);
    // TGF has a lone "#" between its vertices and its edges.
    if (std::ranges::count(gap, '\n') > 1 && trimmed(gap) != "#") tops.push_back(row);
  }
  tops.push_back(table.size());
  if (tops.size() < 3 || 2 * (tops.size() - 1) > table.size() + 1) return {};
  Starts starts;
  Names earlier_rows;
  bool is_fresh = false;
  for (std::size_t i = 0; i + 1 < tops.size(); ++i) {
    const std::size_t top = tops[i];
    const std::size_t rows = tops[i + 1] - top;
    const auto text_of = [&](std::size_t row) {
      return source.text.substr(table.span(row).begin, table.span(row).end - table.span(row).begin);
    };
    for (std::size_t row = top; row < top + rows; ++row) is_fresh |= earlier_rows.contains(text_of(row));
    for (std::size_t row = top; row < top + rows; ++row) earlier_rows.insert(text_of(row));
    starts.push_back(source.text.rfind('\n', table.span(top).begin) + 1);
    if (i == 0) continue;
    const bool returns = table.cell(top, 0) == table.cell(0, 0) && table.cell(top - 1, 0) != table.cell(0, 0);
    const bool is_square = table.width(top) == rows && table.width(0) == tops[1] && rows + tops[1] > 4;
    const bool is_bits = table.cell(top, 0).size() == rows && table.widest() == 1;
    is_fresh = is_fresh || returns || is_square || is_bits;
  }
  return is_fresh ? starts : Starts{};
}

}  // namespace

bool is_graph_title(std::string_view line) {
  Cursor words(line);
  while (is_one_of(words.peek(), "#%/ ")) words.advance();
  if (!is_one_of(words.peek(), "gG") || lower(words.word("0123456789#_")) != "graph") return false;
  words.skip_space();
  return !words.word().empty() && words.done();
}

std::vector<Span> graph_parts(const Source& source) {
  Starts starts;
  if (is_our_mark(source.text)) {
    // The rows of an export are edges, whatever they look like. Two that were joined each have the mark.
    starts = at_titles(source.text, is_our_mark);
  } else if (source.literal.root != nullptr) {
    if (auto lists = inner_lists(*source.literal.root); lists.size() > 1) return lists;
    starts = at_literals(source);
  } else if (source.table.size() > 1 && !is_showg_title(source.lines[0])) {
    starts = at_titles(source.text,
                       [](std::string_view line) { return is_graph_title(line) || is_our_mark(line); });
    // Rows above the first title are a graph too.
    if (starts.size() > 1 && source.table.span(0).begin < starts[0]) starts.insert(starts.begin(), 0);
    if (starts.size() < 2) starts = at_second_lists(source);
    if (starts.size() < 2) starts = at_counts(source);
    if (starts.size() < 2) starts = after_gaps(source);
  }
  if (starts.size() < 2 || contest_fit(source) == Fit::certain || matrix_fit(source) == Fit::certain ||
      lgl_fit(source) != Fit::no)
    return {};
  starts.push_back(source.text.size());
  std::vector<Span> parts;
  for (std::size_t i = 1; i < starts.size(); ++i) parts.push_back({.begin = starts[i - 1], .end = starts[i]});
  return parts;
}

}  // namespace nimlab::formats
