// The Large Graph Layout's format, which igraph writes: `# a`, and under it a's neighbours, one on each line
// and each perhaps with a weight.
#include "base/text.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {

Fit lgl_fit(const Source& source) {
  if (!trimmed(source.text).starts_with("# ")) return Fit::no;
  ankerl::unordered_dense::set<std::string_view> heads;
  ankerl::unordered_dense::set<std::string_view> neighbours;
  // Without a sign, this is an edge list under a comment of one word.
  bool sign = false;
  bool bare = true;
  for (Cursor cursor(source.text); !cursor.done();) {
    const Cells cells = cells_of(cursor.line(), ' ');
    if (cells[0].empty()) continue;
    if (cells.size() > 2 || (cells[0] == "#" && cells.size() == 1)) return Fit::no;
    if (cells[0] == "#") {
      heads.insert(cells[1]);
      sign = sign || number_of(cells[1]);
      continue;
    }
    if (cells[0].find_first_of(",;:|>") != nowhere) return Fit::no;
    neighbours.insert(cells[0]);
    if (cells.size() == 1) continue;
    const auto weight = number_of(cells[1]);
    if (!weight) return Fit::no;
    bare = false;
    sign = sign || cells[1].find('.') != nowhere || !number_of(cells[0]);
  }
  const bool linked = std::ranges::any_of(heads, [&](auto head) { return neighbours.contains(head); });
  return !neighbours.empty() && (sign || bare || linked) ? Fit::possible : Fit::no;
}

void read_lgl(const Source& source, GraphBuilder& builder) {
  std::optional<Vertex> from;
  for (Cursor cursor(source.text); !cursor.done();) {
    const std::string_view line = cursor.line();
    if (line.empty()) continue;
    const bool opens = line[0] == '#';
    const Cells cells = cells_of(trimmed(line.substr(opens ? 1 : 0)), ' ');
    const Span span = span_in(source.text, line);
    if (cells.size() > (opens ? 1 : 2) || (!opens && !from) || (cells.size() == 2 && !number_of(cells[1])))
      throw InputError("expected \"#\" and a vertex, or under that a neighbour and its weight", span);
    const Vertex vertex = builder.vertex(cells[0], span);
    if (opens) from = vertex;
    if (from && !opens) builder.join(*from, vertex, Joint::pair, span, cells.size() > 1 ? cells[1] : "");
  }
  builder.finish_graph();
}

}  // namespace nimlab::formats
