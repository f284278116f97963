// What every reader fills in. The limits, and the rules for loops, repeats and directions, live here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "formats/reading.hpp"

namespace nimlab::formats {

enum class Joint : std::uint8_t {
  pair,       ///< two names side by side: an edge or an arc, whichever the game takes
  neighbour,  ///< a pair in a format that may list each edge from both ends
  edge,
  arc,
};

/// For the value of a `directed` flag. Throws InputError unless it is 0, 1, false or true.
Joint joint_if_directed(std::string_view flag, Span span);

class GraphBuilder {
 public:
  explicit GraphBuilder(const ReadOptions& options)
      : takes_(options.takes), most_graphs_(options.most_graphs) {}

  /// Adds the vertex if it is new.
  Vertex vertex(std::string_view name, Span span);
  /// For formats that list their vertices: the first refuses a name that is taken, the second one that is
  /// not.
  Vertex declare(std::string_view name, Span span);
  [[nodiscard]] Vertex declared(std::string_view name, Span span) const;
  [[nodiscard]] std::optional<Vertex> find(std::string_view name) const;
  /// Instead of named vertices: vertex v is called `first + v`.
  void number(std::uint64_t first, std::uint64_t count, Span span);
  /// Labels replace the names, if each vertex has its own.
  void label(std::vector<std::string> labels);

  void join(Vertex from, Vertex to, Joint joint, Span span);
  /// Ends the graph, so that the next one can begin.
  void finish_graph();
  /// A whole graph from graph6.
  void add(NamedGraph graph);

  /// Part of the description, such as "weights ignored".
  void note(const std::string& text);
  void warn(const std::string& text);
  /// Warns if a header's count of edges is not the number listed.
  void check_edge_count(std::string_view header, std::uint64_t said, std::uint64_t listed);
  /// `title` names the format to people.
  Reading reading(std::string_view title) &&;

 private:
  [[nodiscard]] std::string name(Vertex v) const;
  void simplify(const std::vector<Edge>& written);
  void check_spellings();
  void sort_numbered_vertices();
  void count_vertices(std::uint64_t count, Span span);
  void keep(NamedGraph graph);

  Takes takes_;
  std::size_t most_graphs_;
  NamedGraph graph_;
  std::vector<Joint> joints_;
  std::map<std::string, Vertex, std::less<>> numbers_;
  std::size_t all_vertices_ = 0;
  std::size_t all_edges_ = 0;
  std::vector<std::string> notes_;
  Reading reading_;
};

/// "1 vertex", "4 vertices".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

}  // namespace nimlab::formats
