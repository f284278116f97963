// DIMACS: `c` comments, one `p edge n m` line, then `e u v` edges or `a u v w` arcs on vertices from 1.
// The PACE challenge writes the same without the `e`.
#include <optional>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

std::string_view next_word(Cursor& line) {
  line.skip_space();
  return line.word();
}

bool is_comment(std::string_view line) {
  Cursor cursor(line);
  return line.empty() || is_one_of(line[0], "#%") || lower(cursor.word("-=*")) == "c";
}

std::string_view next_statement(Cursor& cursor) {
  std::string_view line = cursor.line();
  while (!cursor.done() && is_comment(line)) line = cursor.line();
  return is_comment(line) ? line.substr(0, 0) : line;
}

struct Problem {
  std::string kind;
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
};

std::optional<Problem> problem_of(std::string_view line) {
  Cursor words(line);
  if (lower(next_word(words)) != "p") return std::nullopt;
  const std::string kind = lower(next_word(words));
  const auto vertices = whole_number(next_word(words));
  const auto edges = whole_number(next_word(words));
  if (kind.size() < 2 || !is_letter(kind[0]) || !vertices || !edges) return std::nullopt;
  return Problem{.kind = kind, .vertices = *vertices, .edges = *edges};
}

/// Returns whether the line was an edge.
bool read_statement(std::string_view text, std::string_view line, const Problem& problem,
                    GraphBuilder& builder) {
  Cursor words(line);
  const std::string kind = is_digit(line[0]) ? "e" : lower(words.word());
  // Weights, coordinates, parameters, an appended solution, or a comment with no space after its c.
  if (is_among(kind, "n d v x s b l") || kind.starts_with('c')) return false;
  if (kind != "e" && kind != "a")
    throw InputError("expected an edge, such as \"e 1 2\"", span_in(text, line));
  const auto end = [&] {
    const std::string_view word = next_word(words);
    const std::uint64_t number = whole_number(word).value_or(0);
    if (number >= 1 && number <= problem.vertices) return static_cast<Vertex>(number - 1);
    throw InputError(
        "expected a vertex from 1 to " + std::to_string(problem.vertices) + ", as the p line says",
        span_in(text, word));
  };
  const Vertex from = end();
  builder.join(from, end(), kind == "a" ? Joint::arc : Joint::edge, span_in(text, line));
  if (!next_word(words).empty()) builder.note("weights ignored");
  return true;
}

}  // namespace

Fit dimacs_fit(const Source& source) {
  Cursor cursor(source.text);
  const std::string_view line = next_statement(cursor);
  if (problem_of(line) || lower(line.substr(0, 7)) == "p edge ") return Fit::certain;
  // Edges with no p line are refused here, not read as a star around "e".
  Cursor words(line);
  const bool edge =
      next_word(words) == "e" && whole_number(next_word(words)) && whole_number(next_word(words));
  const std::string_view next = next_statement(cursor);
  return edge && (next.empty() || next.starts_with("e ")) ? Fit::likely : Fit::no;
}

void read_dimacs(const Source& source, GraphBuilder& builder) {
  Cursor cursor(source.text);
  for (std::string_view line = next_statement(cursor); !line.empty();) {
    const Span span = span_in(source.text, line);
    const auto problem = problem_of(line);
    if (!problem)
      throw InputError("DIMACS opens with its counts of vertices and edges, as in \"p edge 4 2\"", span);
    if (problem->kind.ends_with("cnf")) throw InputError("this DIMACS file is a formula, not a graph", span);
    builder.number(1, problem->vertices, span);
    std::uint64_t edges = 0;
    for (line = next_statement(cursor); !line.empty() && !problem_of(line); line = next_statement(cursor)) {
      if (read_statement(source.text, line, *problem, builder)) ++edges;
    }
    builder.check_edge_count("the p line", problem->edges, edges);
    builder.finish_graph();
  }
}

}  // namespace nimlab::formats
