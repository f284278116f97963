// Edges under a line of counts, as programming contests give them: `n m`, or `n` alone for a tree, perhaps
// after a count of test cases. Matrix Market's `n n m` has the same shape.
#include <algorithm>
#include <optional>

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

bool is_matrix_market(std::string_view text) {
  return lower(trimmed(text).substr(0, 14)) == "%%matrixmarket";
}

/// Leading rows that do not start with a number are titles.
std::size_t first_numbers(const Table& table) {
  std::size_t row = 0;
  while (row < std::min(table.size(), most_title_rows) && !table.number(row, 0)) ++row;
  return row;
}

std::optional<Block> block_at(const Source& source, std::size_t row, bool alone) {
  const Table& table = source.table;
  const auto vertices = row < table.size() ? table.whole(row, 0) : std::nullopt;
  if (!vertices) return std::nullopt;
  Block block{.header = row, .first = row + 1, .vertices = *vertices};
  std::optional<std::uint64_t> edges;
  if (table.width(row) == 2) edges = table.whole(row, 1);
  if (table.width(row) == 3 && is_matrix_market(source.text) && table.whole(row, 1) == vertices)
    edges = table.whole(row, 2);
  if (table.width(row) == 1) edges = alone ? table.size() - block.first : *vertices - 1;
  if (table.width(row) == 1 && alone && row + 1 < table.size() && table.width(row + 1) == 1)
    edges = table.whole(block.first++, 0);
  block.edges = edges.value_or(0);
  return edges ? std::optional(block) : std::nullopt;
}

/// The blocks after a count of test cases, if they fill the table exactly.
std::vector<Block> test_cases(const Source& source, std::size_t row) {
  const Table& table = source.table;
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
void for_each_end(const Table& table, const Block& block, Visit visit) {
  const std::size_t end = block.flows ? table.size() : block.first + static_cast<std::size_t>(block.edges);
  for (std::size_t row = block.first; row < end; ++row) {
    for (std::size_t column = 0; column < (block.flows ? table.width(row) : 2); ++column) visit(row, column);
  }
}

/// The block with the edges that do follow its header, to the end of the table.
Block as_listed(const Table& table, Block block) {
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

/// Nothing if some end is not a whole number.
std::optional<Range> range_of(const Table& table, const Block& block) {
  std::optional<Range> range = Range{};
  for_each_end(table, block, [&](std::size_t row, std::size_t column) {
    const auto end = range ? table.whole(row, column) : std::nullopt;
    range =
        end ? std::optional(Range{.least = std::min(range->least, *end), .most = std::max(range->most, *end)})
            : std::nullopt;
  });
  return range;
}

void read_block(const Table& table, const Block& block, Joint joint, GraphBuilder& builder) {
  const std::uint64_t base = range_of(table, block).value_or(Range{}).least == 0 ? 0 : 1;
  builder.number(base, block.vertices, table.span(block.header));
  builder.note("numbered from " + std::to_string(base));
  Vertex previous = 0;
  for_each_end(table, block, [&](std::size_t row, std::size_t column) {
    const auto number = table.whole(row, column);
    if (!number || *number - base >= block.vertices) {
      throw InputError("expected one of the header's " + counted(block.vertices, "vertex", "vertices") +
                           ", numbered from " + std::to_string(base),
                       table.span(row, column));
    }
    const auto vertex = static_cast<Vertex>(*number - base);
    if (column % 2 == 1) builder.join(previous, vertex, joint, table.span(row));
    if (!block.flows && table.width(row) > 2) builder.note("weights ignored");
    previous = vertex;
  });
  builder.finish_graph();
}

}  // namespace

Fit contest_fit(const Source& source) {
  const Table& table = source.table;
  if (table.bracket() != '\0') return Fit::no;
  if (is_matrix_market(source.text)) return Fit::certain;
  const std::size_t top = first_numbers(table);
  if (!test_cases(source, top).empty()) return Fit::certain;
  const auto block = block_at(source, top, true);
  const auto range = block ? range_of(table, as_listed(table, *block)) : std::nullopt;
  if (!block || !range) return Fit::no;
  const std::size_t rows = table.size() - block->first;
  if (rows == 0) return block->edges == 0 ? Fit::plausible : Fit::no;
  const bool within = range->within(block->vertices);
  if (within && as_listed(table, *block).flows) return Fit::certain;
  if (table.width(top) == 1) return within ? Fit::certain : Fit::plausible;
  // As an edge, this first row would be a loop, or the only one without a weight.
  const bool no_edge =
      block->vertices == block->edges || (table.width(top + 1) > 2 && table.width(table.size() - 1) > 2);
  if (block->edges == rows && within) {
    if (top > 0 && !no_edge) return Fit::plausible;
    return no_edge || block->edges > block->vertices + 1 ? Fit::certain : Fit::likely;
  }
  const bool counts_nearly = block->edges > 1 && block->edges + 2 >= rows && block->vertices >= range->most;
  const bool range_nearly = block->edges == rows && rows > 3 && block->vertices + 1 >= range->most;
  if (counts_nearly || range_nearly) return no_edge && block->vertices > 2 ? Fit::likely : Fit::plausible;
  return within && block->edges > 1 ? Fit::plausible : Fit::no;
}

void read_contest(const Source& source, GraphBuilder& builder) {
  const Table& table = source.table;
  const std::size_t top = first_numbers(table);
  std::vector<Block> blocks = test_cases(source, top);
  if (blocks.empty()) {
    const auto block = block_at(source, top, true);
    if (!block)
      throw InputError("expected the counts of vertices and edges, as in \"4 3\"",
                       top < table.size() ? table.span(top) : Span{});
    const Block listed = as_listed(table, *block);
    builder.check_edge_count("the header", block->edges, listed.edges);
    builder.note("first row " + table.shown(top) + " read as a header");
    blocks.push_back(listed);
  }
  const bool symmetric =
      is_matrix_market(source.text) && source.text.find("symmetric") < source.text.find('\n');
  for (const Block& block : blocks) read_block(table, block, symmetric ? Joint::edge : Joint::pair, builder);
}

}  // namespace nimlab::formats
