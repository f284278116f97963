// Edges under a line of counts, as programming contests give them: `n m`, or `n` alone for a tree, perhaps
// after a count of test cases. Matrix Market's `n n m` has the same shape.

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

struct Block {
  std::size_t header = 0;
  std::size_t first = 0;
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  /// A row may hold several edges, as nauty's showg -e writes them.
  bool flows = false;
};

std::optional<Block> block_at(const Source& source, std::size_t row, bool alone) {
  const TextTable& table = source.table;
  const auto vertices = row < table.size() ? table.whole(row, 0) : std::nullopt;
  if (!vertices) return std::nullopt;
  Block block{.header = row, .first = row + 1, .vertices = *vertices};
  std::optional<std::uint64_t> edges;
  if (table.width(row) == 2) edges = table.whole(row, 1);
  if (table.width(row) == 3 && !matrix_market_banner(source.text).empty() && table.whole(row, 1) == vertices)
    edges = table.whole(row, 2);
  if (table.width(row) == 1) edges = alone ? table.size() - block.first : *vertices - 1;
  if (table.width(row) == 1 && alone && row + 1 < table.size() && table.width(row + 1) == 1)
    edges = table.whole(block.first++, 0);
  block.edges = edges.value_or(0);
  return edges ? std::optional(block) : std::nullopt;
}

/// The blocks after a count of test cases, if they fill the table exactly.
std::vector<Block> test_cases(const Source& source, std::size_t row) {
  const TextTable& table = source.table;
  const std::uint64_t count =
      row < table.size() && table.width(row) == 1 ? table.whole(row, 0).value_or(0) : 0;
  std::vector<Block> blocks;
  for (++row; blocks.size() < count;) {
    const auto block = block_at(source, row, false);
    if (!block || block->edges > table.size() - block->first) return {};
    blocks.push_back(*block);
    row = block->first + static_cast<std::size_t>(block->edges);
  }
  return row == table.size() ? blocks : std::vector<Block>{};
}

struct Range {
  std::uint64_t least = UINT64_MAX;
  std::uint64_t most = 0;
  [[nodiscard]] bool within(std::uint64_t vertices) const {
    return least == 0 ? most < vertices : most <= vertices;
  }
};

/// Calls `visit(row, column)` for each end of each edge.
template <class Visit>
void for_each_end(const TextTable& table, const Block& block, Visit visit) {
  const std::size_t end = block.flows ? table.size() : block.first + static_cast<std::size_t>(block.edges);
  for (std::size_t row = block.first; row < end; ++row) {
    for (std::size_t column = 0; column < (block.flows ? table.width(row) : 2); ++column) visit(row, column);
  }
}

/// The block with the edges that do follow its header, to the end of the table.
Block as_listed(const TextTable& table, Block block) {
  const std::size_t rows = table.size() - block.first;
  std::uint64_t cells = 0;
  bool paired = true;
  for (std::size_t row = block.first; row < table.size(); ++row) {
    cells += table.width(row);
    paired = paired && table.width(row) % 2 == 0;
  }
  block.flows = paired && rows < block.edges && cells / 2 == block.edges;
  if (!block.flows) block.edges = rows;
  return block;
}

/// Nothing if some end is not a whole number. A row cut short is left for reading to refuse.
std::optional<Range> range_of(const TextTable& table, const Block& block) {
  Range range;
  bool numbers = true;
  for_each_end(table, block, [&](std::size_t row, std::size_t column) {
    const auto end = numbers ? table.whole(row, std::min(column, table.width(row) - 1)) : std::nullopt;
    numbers = end.has_value();
    if (end) range = {.least = std::min(range.least, *end), .most = std::max(range.most, *end)};
  });
  return numbers ? std::optional(range) : std::nullopt;
}

/// Whether the header could as well be an edge between two of the vertices listed.
bool may_be_edge(const TextTable& table, const Block& block) {
  const auto is_listed = [&](std::uint64_t v) {
    return table.any_row(
        block.first, [&](std::size_t row) { return table.whole(row, 0) == v || table.whole(row, 1) == v; });
  };
  const bool weighted = table.width(block.first) > 2 && table.width(table.size() - 1) > 2;
  return !weighted && block.vertices != block.edges && is_listed(block.vertices) && is_listed(block.edges);
}

void read_block(const TextTable& table, const Block& block, const std::string& banner,
                GraphBuilder& builder) {
  const std::uint64_t base = banner.empty() && range_of(table, block).value_or(Range{}).least == 0 ? 0 : 1;
  // Matrix Market gives one triangle of all but a general matrix.
  const Joint joint = banner.empty()                      ? Joint::pair
                      : banner.find("general") == nowhere ? Joint::edge
                                                          : Joint::neighbour;
  builder.number(base, block.vertices, table.span(block.header));
  builder.remark("numbered from " + std::to_string(base));
  Vertex previous = 0;
  for_each_end(table, block, [&](std::size_t row, std::size_t column) {
    const auto number = table.whole(row, column);
    if (!number || *number - base >= block.vertices) {
      throw InputError("expected one of the header's " + counted(block.vertices, "vertex", "vertices") +
                           ", numbered from " + std::to_string(base),
                       table.span(row, column));
    }
    const auto vertex = static_cast<Vertex>(*number - base);
    if (column % 2 == 1)
      builder.join(previous, vertex, joint, table.span(row), block.flows ? "" : table.cell(row, 2));
    previous = vertex;
  });
  builder.finish_graph();
}

}  // namespace

std::string matrix_market_banner(std::string_view text) {
  Cursor cursor(trimmed(text).substr(0, 200));
  const bool marked = cursor.eat("%%") || cursor.eat("%");
  const std::string line = lower(cursor.line());
  return marked && line.starts_with("matrixmarket") ? line : "";
}

Fit contest_fit(const Source& source) {
  const TextTable& table = source.table;
  if (table.bracket() != '\0') return Fit::no;
  const std::size_t top = table.first_numbers();
  if (!test_cases(source, top).empty()) return Fit::certain;
  const auto block = block_at(source, top, true);
  const auto range = block ? range_of(table, as_listed(table, *block)) : std::nullopt;
  if (!block || !range) return Fit::no;
  const std::size_t rows = table.size() - block->first;
  if (rows == 0) return block->edges == 0 ? Fit::plausible : Fit::no;
  const bool within = range->within(block->vertices);
  if (within && as_listed(table, *block).flows) return Fit::certain;
  if (table.width(top) == 1 && !within) return Fit::plausible;
  if (table.width(top) == 1) return counts_rows(table) ? Fit::likely : Fit::certain;
  // Under "x y" the counts may be the first edge.
  const bool headed = top > 0 && table.width(top - 1) == 2 && block->vertices != block->edges;
  if (block->edges == rows && within)
    return headed ? Fit::plausible : may_be_edge(table, *block) ? Fit::likely : Fit::certain;
  if (block->edges == rows) return rows > 3 && block->vertices + 1 >= range->most ? Fit::plausible : Fit::no;
  if (block->vertices < range->most || block->edges < 2) return Fit::no;
  const bool ragged = table.any_row(block->first, [&](std::size_t row) { return table.width(row) == 1; });
  return block->edges + 2 >= rows || ragged || !may_be_edge(table, *block) ? Fit::plausible : Fit::possible;
}

void read_contest(const Source& source, GraphBuilder& builder) {
  const TextTable& table = source.table;
  const std::string banner = matrix_market_banner(source.text);
  if (banner.find("array") != nowhere || banner.find("complex") != nowhere)
    throw InputError("of Matrix Market, only coordinates with real entries or none are read");
  const std::size_t top = table.first_numbers();
  std::vector<Block> blocks = test_cases(source, top);
  if (blocks.empty()) {
    const auto block = block_at(source, top, true);
    if (!block) {
      throw InputError(banner.empty()
                           ? "expected the counts of vertices and edges, as in \"4 3\""
                           : "expected the size of a square matrix and its count of entries, as in \"4 4 3\"",
                       top < table.size() ? table.span(top) : Span{});
    }
    blocks.push_back(as_listed(table, *block));
    builder.check_count("edges", block->edges, blocks[0].edges, table.span(top));
    builder.remark("first row " + table.shown(top) + " read as a header");
  }
  for (const Block& block : blocks) read_block(table, block, banner, builder);
}

}  // namespace nimlab::formats
