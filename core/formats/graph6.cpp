#include "formats/graph6.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/input_error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace nimlab {
namespace {

// Each character holds six bits, highest first, as an offset from '?'.
constexpr char zero = '?';
constexpr char ones = '~';
constexpr std::uint64_t longest_short_size = 62;
constexpr std::uint64_t longest_medium_size = 258047;

std::uint64_t characters_for(std::uint64_t bits) { return (bits + 5) / 6; }
std::uint64_t pairs(std::uint64_t size) { return size * (size - 1) / 2; }
unsigned vertex_bits(Vertex size) { return size == 0 ? 0 : static_cast<unsigned>(std::bit_width(size - 1)); }

class BitReader {
 public:
  explicit BitReader(std::string_view code) : code_(code) {}
  [[nodiscard]] std::uint64_t left() const { return (6 * std::uint64_t{code_.size()}) - at_; }
  [[nodiscard]] std::size_t characters_read() const { return static_cast<std::size_t>(at_ / 6); }
  bool bit() {
    const auto six = static_cast<unsigned>(code_[characters_read()] - zero);
    return ((six >> (5 - (at_++ % 6))) & 1U) != 0;
  }
  std::uint64_t number(unsigned bits) {
    std::uint64_t value = 0;
    for (unsigned i = 0; i < bits; ++i) value = (2 * value) + (bit() ? 1 : 0);
    return value;
  }

 private:
  std::string_view code_;
  std::uint64_t at_ = 0;
};

class BitWriter {
 public:
  explicit BitWriter(std::string prefix) : code_(std::move(prefix)) {}
  void number(std::uint64_t value, unsigned bits) {
    while (bits-- > 0) {
      if (spare_ == 0) {
        code_ += zero;
        spare_ = 6;
      }
      code_.back() = static_cast<char>(code_.back() + static_cast<char>(((value >> bits) & 1U) << --spare_));
    }
  }
  void size(std::uint64_t vertices) {
    if (vertices > longest_medium_size) code_ += ones;
    if (vertices > longest_short_size) code_ += ones;
    const unsigned long_bits = vertices > longest_medium_size ? 36 : 18;
    number(vertices, vertices > longest_short_size ? long_bits : 6);
  }
  [[nodiscard]] unsigned spare() const { return spare_; }
  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  std::string code_;
  unsigned spare_ = 0;
};

/// One code being read: its name for messages, and its place in the line.
struct Code {
  const char* format;
  Span span;
  BitReader bits;

  [[noreturn]] void refuse(const std::string& reason) const { throw InputError(reason, span); }

  Vertex read_size() {
    const auto take = [&](unsigned count) {
      if (bits.left() < count) refuse(std::string(format) + " is cut short before its number of vertices");
      return bits.number(count);
    };
    std::uint64_t size = take(6);
    if (size > longest_short_size) {
      const std::uint64_t high = take(6);
      size = high > longest_short_size ? take(36) : (high << 12U) + take(12);
    }
    if (size > limits::vertices) {
      refuse(std::to_string(size) + " vertices are more than the limit of " +
             std::to_string(limits::vertices));
    }
    return static_cast<Vertex>(size);
  }

  void expect_bits(Vertex size, std::uint64_t count) const {
    const std::uint64_t found = bits.left() / 6;
    const std::uint64_t needed = characters_for(count);
    if (found == needed) return;
    const std::uint64_t head = span.end - span.begin - found;
    refuse(std::string(format) + " for " + std::to_string(size) + (size == 1 ? " vertex" : " vertices") +
           " needs " + std::to_string(head + needed) + (head + needed == 1 ? " character" : " characters") +
           ", and this has " + std::to_string(head + found) + (found < needed ? ": it is cut short" : ""));
  }

  void expect_padding() {
    if (bits.number(static_cast<unsigned>(bits.left())) == 0) return;
    throw InputError(
        "the last character of this " + std::string(format) + " sets bits that stand for no edge",
        {.begin = span.end - 1, .end = span.end});
  }

  void add(NamedGraph& graph, Vertex from, Vertex to) const {
    if (graph.edges.size() == limits::edges)
      refuse("more edges than the limit of " + std::to_string(limits::edges));
    graph.edges.push_back({.from = from, .to = to});
  }
};

void read_triangle(Code& code, NamedGraph& graph) {
  code.expect_bits(graph.size, pairs(graph.size));
  for (Vertex v = 1; v < graph.size; ++v) {
    for (Vertex u = 0; u < v; ++u) {
      if (code.bits.bit()) code.add(graph, u, v);
    }
  }
  code.expect_padding();
}

void read_square(Code& code, NamedGraph& graph) {
  graph.directed = true;
  code.expect_bits(graph.size, std::uint64_t{graph.size} * graph.size);
  for (Vertex u = 0; u < graph.size; ++u) {
    for (Vertex v = 0; v < graph.size; ++v) {
      if (code.bits.bit()) code.add(graph, u, v);
    }
  }
  code.expect_padding();
}

void read_sparse(Code& code, NamedGraph& graph) {
  const unsigned width = vertex_bits(graph.size);
  std::uint64_t current = 0;
  while (code.bits.left() > width) {
    const std::uint64_t unread = code.bits.left();
    if (code.bits.bit()) ++current;
    const std::uint64_t other = code.bits.number(width);
    if (current >= graph.size || other >= graph.size) {
      // Only padding may run past the last vertex.
      if (unread > 6)
        code.refuse("this sparse6 goes on past its " + std::to_string(graph.size) + " vertices");
      return;
    }
    if (other > current) {
      current = other;
    } else {
      code.add(graph, static_cast<Vertex>(other), static_cast<Vertex>(current));
    }
  }
}

/// A code of all zeros, long enough for `bits` after the size. Returns where those bits begin.
std::size_t blank_code(std::string& code, Vertex size, std::uint64_t bits) {
  if (characters_for(bits) > limits::input_bytes) {
    throw InputError(std::to_string(size) +
                     " vertices are too many for this format; sparse6 or an edge list fits");
  }
  BitWriter writer(code);
  writer.size(size);
  code = writer.code() + std::string(static_cast<std::size_t>(characters_for(bits)), zero);
  return writer.code().size();
}

void set_bit(std::string& code, std::size_t begin, std::uint64_t bit) {
  char& character = code[begin + static_cast<std::size_t>(bit / 6)];
  character = static_cast<char>((static_cast<unsigned>(character - zero) | (32U >> (bit % 6))) + zero);
}

}  // namespace

NamedGraph read_graph6(std::string_view line) {
  Span span{.begin = 0, .end = line.size()};
  while (span.end > 0 && is_space(line[span.end - 1])) --span.end;
  while (span.begin < span.end && is_space(line[span.begin])) ++span.begin;
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
    if (line.substr(span.begin).starts_with(header)) span.begin += header.size();
  }
  const char mark = span.begin < span.end ? line[span.begin] : zero;
  if (mark == ';')
    throw InputError("incremental sparse6 is not read; nauty's copyg -s makes it sparse6", span);
  const char* format = "graph6";
  if (mark == ':') format = "sparse6";
  if (mark == '&') format = "digraph6";
  const std::size_t first = span.begin + (mark == ':' || mark == '&' ? 1 : 0);
  for (std::size_t at = first; at < span.end; ++at) {
    if (line[at] >= zero && line[at] <= ones) continue;
    std::size_t end = at + 1;
    while (end < span.end && is_continuation(line[end])) ++end;
    throw InputError(in_quotes(line.substr(at, end - at)) + " cannot be in " + format +
                         ", which uses the characters from ? to ~",
                     {.begin = at, .end = end});
  }
  Code code{.format = format, .span = span, .bits = BitReader(line.substr(first, span.end - first))};
  NamedGraph graph;
  graph.size = code.read_size();
  if (mark == ':') {
    read_sparse(code, graph);
  } else if (mark == '&') {
    read_square(code, graph);
  } else {
    read_triangle(code, graph);
  }
  return graph;
}

std::string write_graph6(const Graph& graph) {
  std::string code;
  const std::size_t begin = blank_code(code, graph.size(), pairs(graph.size()));
  for (Vertex v = 0; v < graph.size(); ++v) {
    for (const Vertex u : graph.neighbours(v)) {
      if (u < v) set_bit(code, begin, pairs(v) + u);
    }
  }
  return code;
}

std::string write_sparse6(const Graph& graph) {
  BitWriter writer(":");
  writer.size(graph.size());
  const unsigned width = vertex_bits(graph.size());
  Vertex current = 0;
  for (Vertex v = 0; v < graph.size(); ++v) {
    for (const Vertex u : graph.neighbours(v)) {
      if (u > v) break;
      writer.number(v > current ? 1 : 0, 1);
      if (v > current + 1) {
        writer.number(v, width);
        writer.number(0, 1);
      }
      writer.number(u, width);
      current = v;
    }
  }
  // Here padding of ones alone would read as a loop on the last vertex.
  if (writer.spare() > width && current + 2 == graph.size() && std::has_single_bit(graph.size()))
    writer.number(0, 1);
  writer.number(~std::uint64_t{0}, writer.spare());
  return writer.code();
}

std::string write_digraph6(const NamedGraph& graph) {
  std::string code = "&";
  const std::uint64_t size = graph.size;
  const std::size_t begin = blank_code(code, graph.size, size * size);
  for (const Edge edge : graph.edges) {
    set_bit(code, begin, (edge.from * size) + edge.to);
    if (!graph.directed) set_bit(code, begin, (edge.to * size) + edge.from);
  }
  return code;
}

}  // namespace nimlab
