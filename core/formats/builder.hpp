// What every reader fills in. The limits, and the doubts that all formats share, live here.
#pragma once

#include <ankerl/unordered_dense.h>

#include <optional>

#include "formats/reading.hpp"

namespace nimlab::formats {

/// For the value of a `directed` flag. Throws InputError unless it is 0, 1, false or true.
Joint joint_if_directed(std::string_view flag, Span span);

/// The same for names that differ only in case, Unicode form, a number's spelling, the kind of their quotes,
/// dashes or spaces, or a final period or separator.
std::string spelling_key(const std::string& name);

class GraphBuilder {
 public:
  /// Where names come `from_cells`, a spreadsheet's `3.0` is the vertex 3.
  GraphBuilder(const ReadOptions& options, bool from_cells) : options_(&options), from_cells_(from_cells) {}

  [[nodiscard]] const Assumptions& assumed() const { return options_->assumed; }
  /// Whether the user named the format.
  [[nodiscard]] bool told() const { return !options_->format.empty(); }
  /// Whether to read a row or a name that may be a title, a gap or a stray sign.
  [[nodiscard]] bool keeps_odd(const std::string& cause, Span span) const;

  /// Adds the vertex if it is new.
  Vertex vertex(std::string_view name, Span span);
  /// Says that the name is meant as it is spelt, however like another it is.
  void confirm(Vertex v) { mentions_[v].confirmed = true; }
  /// For formats that list their vertices: the first refuses a name that is taken, the second one that is
  /// not.
  Vertex declare(std::string_view name, Span span);
  [[nodiscard]] Vertex declared(std::string_view name, Span span) const;
  [[nodiscard]] std::optional<Vertex> find(std::string_view name) const;
  /// Instead of named vertices: vertex v is called `first + v`.
  void number(std::uint64_t first, std::uint64_t count, Span span);
  /// The graph has so many vertices, numbered from 0 or from 1, though its edges may not name them all.
  void expect_vertices(std::uint64_t count, Span span) { order_ = {count, span}; }
  /// Labels replace the names, if each vertex has its own.
  void label(std::vector<std::string> labels);

  /// `weight` is as written; it may be a dictionary of attributes.
  void join(Vertex from, Vertex to, Joint joint, Span span, std::string_view weight = {});
  /// What nimlab's own exports say beside the graph. `count` is as written, and may be empty.
  void name_game(std::string_view keyword) { graph_.game = keyword; }
  void mark(Vertex v, std::string_view count, Span span);
  /// Ends the graph, so that the next one can begin.
  void finish_graph();
  /// A whole graph from graph6.
  void add(NamedGraph graph);

  void remark(const std::string& text);
  /// Doubts a file whose header counts other than what it lists.
  void check_count(std::string_view things, std::uint64_t said, std::uint64_t listed, Span span) const;
  Reading reading() && { return std::move(reading_); }

 private:
  struct Mention {
    Span span;
    bool confirmed = false;
  };

  void add_expected_vertices(std::uint64_t count, Span span);
  void merge_spellings();
  void count_vertices(std::uint64_t count, Span span);

  const ReadOptions* options_;
  bool from_cells_;
  NamedGraph graph_;
  ankerl::unordered_dense::map<std::string, Vertex> numbers_;
  /// The first mention of each named vertex.
  std::vector<Mention> mentions_;
  std::optional<std::pair<std::uint64_t, Span>> order_;
  std::size_t all_vertices_ = 0;
  std::size_t all_edges_ = 0;
  std::size_t all_marks_ = 0;
  Reading reading_;
};

}  // namespace nimlab::formats
