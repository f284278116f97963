#include "formats/builder.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/encoding.hpp"

namespace nimlab::formats {
namespace {

constexpr std::size_t most_warnings = 20;

std::uint64_t key(Vertex from, Vertex to) { return (std::uint64_t{from} << 32U) | to; }

/// How many edges a rule changed, and the first of them.
struct Tally {
  std::size_t count = 0;
  Edge first;
  void add(Edge edge) {
    if (count++ == 0) first = edge;
  }
};

/// Names are one line of valid text, whatever escapes spelt them.
std::string tidy(std::string_view name) {
  std::string text(name);
  std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return utf8_of(text);
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

Joint joint_if_directed(std::string_view flag, Span span) {
  const std::string word = lower(flag);
  if (word == "1" || word == "true") return Joint::arc;
  if (word == "0" || word == "false") return Joint::edge;
  throw InputError("directed is 0, 1, false or true, not " + in_quotes(flag), span);
}

void GraphBuilder::count_vertices(std::uint64_t count, Span span) {
  if (count > limits::vertices - all_vertices_) {
    throw InputError("more vertices than the limit of " + std::to_string(limits::vertices), span);
  }
  all_vertices_ += static_cast<std::size_t>(count);
  graph_.size += static_cast<Vertex>(count);
}

std::optional<Vertex> GraphBuilder::find(std::string_view name) const {
  const auto found = numbers_.find(tidy(name));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Vertex GraphBuilder::vertex(std::string_view name, Span span) {
  const auto [entry, added] = numbers_.try_emplace(tidy(name), graph_.size);
  if (added) {
    if (entry->first.empty()) throw InputError("a vertex has no name here", span);
    count_vertices(1, span);
    graph_.names.push_back(entry->first);
  }
  return entry->second;
}

Vertex GraphBuilder::declare(std::string_view name, Span span) {
  const Vertex next = graph_.size;
  if (vertex(name, span) != next) throw InputError("two vertices are called " + in_quotes(name), span);
  return next;
}

Vertex GraphBuilder::declared(std::string_view name, Span span) const {
  if (const auto found = find(name)) return *found;
  throw InputError("an edge ends at " + in_quotes(name) + ", which is not among the vertices listed", span);
}

void GraphBuilder::number(std::uint64_t first, std::uint64_t count, Span span) {
  count_vertices(count, span);
  for (std::uint64_t v = 0; first > 0 && v < count; ++v) graph_.names.push_back(std::to_string(first + v));
}

void GraphBuilder::label(std::vector<std::string> labels) {
  std::map<std::string, Vertex, std::less<>> distinct;
  for (std::string& text : labels) distinct.try_emplace(text = tidy(text));
  if (distinct.size() == graph_.size && !distinct.contains("")) graph_.names = std::move(labels);
}

void GraphBuilder::join(Vertex from, Vertex to, Joint joint, Span span) {
  if (++all_edges_ > limits::edges) {
    throw InputError("more edges than the limit of " + std::to_string(limits::edges), span);
  }
  graph_.edges.push_back({.from = from, .to = to});
  joints_.push_back(joint);
}

std::string GraphBuilder::name(Vertex v) const { return in_quotes(graph_.name(v)); }

void GraphBuilder::simplify(const std::vector<Edge>& written) {
  ankerl::unordered_dense::set<std::uint64_t> seen;
  Tally loops;
  Tally repeats;
  Tally reversed;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const auto [from, to] = written[i];
    if (from == to && !graph_.directed) {
      loops.add(written[i]);
    } else if (!seen.insert(key(from, to)).second) {
      repeats.add(written[i]);
    } else if (graph_.directed || !seen.contains(key(to, from))) {
      graph_.edges.push_back(written[i]);
    } else if (joints_[i] == Joint::pair || joints_[i] == Joint::edge) {
      reversed.add(written[i]);
    }
    if (graph_.directed && joints_[i] == Joint::edge && seen.insert(key(to, from)).second) {
      graph_.edges.push_back({.from = to, .to = from});
    }
  }
  if (reversed.count > 0 && reversed.count == graph_.edges.size()) {
    note("each listed both ways");
  } else if (reversed.count > 0) {
    repeats = {.count = repeats.count + reversed.count, .first = reversed.first};
  }
  if (loops.count > 0) {
    warn(counted(loops.count, "loop was", "loops were") + " left out, as the game has none (at " +
         name(loops.first.from) + (loops.count > 1 ? ", for one)" : ")"));
  }
  if (repeats.count > 0) {
    warn(counted(repeats.count, "repeated edge was", "repeated edges were") + " counted once (" +
         name(repeats.first.from) + " to " + name(repeats.first.to) +
         (repeats.count > 1 ? ", for one)" : ")"));
  }
}

/// "Ana" beside "ANA" or "Ana." is more likely a slip than a second vertex. "a" beside "A" is not.
void GraphBuilder::check_spellings() {
  constexpr std::size_t most_typed_by_hand = 10'000;
  if (graph_.names.size() > most_typed_by_hand) return;
  std::map<std::string, Vertex, std::less<>> words;
  for (Vertex v = 0; v < graph_.names.size(); ++v) {
    std::string word = lower(graph_.names[v]);
    if (word.ends_with('.')) word.pop_back();
    if (word.size() < 3) continue;
    const auto [first, added] = words.try_emplace(std::move(word), v);
    if (added) continue;
    warn(name(first->second) + " and " + name(v) + " were read as two vertices");
    return;
  }
}

/// Vertices called 0 to n - 1 need no names, in whatever order they turned up.
void GraphBuilder::sort_numbered_vertices() {
  std::vector<Vertex> numbers;
  for (const std::string& text : graph_.names) {
    const auto number = whole_number(text);
    if (!number || *number >= graph_.size || std::to_string(*number) != text) return;
    numbers.push_back(static_cast<Vertex>(*number));
  }
  if (numbers.empty()) return;
  for (Edge& edge : graph_.edges) edge = {.from = numbers[edge.from], .to = numbers[edge.to]};
  graph_.names.clear();
}

void GraphBuilder::finish_graph() {
  const auto has = [&](Joint joint) { return std::ranges::find(joints_, joint) != joints_.end(); };
  graph_.directed = takes_ == Takes::arcs || (takes_ == Takes::as_written && has(Joint::arc));
  if (!graph_.directed && has(Joint::arc)) warn("arcs were read as edges, as the game has no directions");
  if (graph_.directed && has(Joint::edge)) warn("each undirected edge was read as an arc both ways");
  simplify(std::exchange(graph_.edges, {}));
  check_spellings();
  sort_numbered_vertices();
  keep(std::exchange(graph_, {}));
  joints_.clear();
  numbers_.clear();
}

void GraphBuilder::add(NamedGraph graph) {
  joints_.assign(graph.edges.size(), graph.directed ? Joint::arc : Joint::edge);
  graph_ = std::move(graph);
  finish_graph();
}

void GraphBuilder::keep(NamedGraph graph) {
  if (reading_.count++ == 0) {
    reading_.description =
        counted(graph.size, "vertex", "vertices") + ", " +
        counted(graph.edges.size(), graph.directed ? "arc" : "edge", graph.directed ? "arcs" : "edges");
  }
  if (reading_.graphs.size() < most_graphs_) reading_.graphs.push_back(std::move(graph));
}

void GraphBuilder::note(const std::string& text) {
  if (std::ranges::find(notes_, text) == notes_.end()) notes_.push_back(text);
}

void GraphBuilder::warn(const std::string& text) {
  auto& warnings = reading_.warnings;
  if (warnings.size() < most_warnings && std::ranges::find(warnings, text) == warnings.end())
    warnings.push_back(text);
}

void GraphBuilder::check_edge_count(std::string_view header, std::uint64_t said, std::uint64_t listed) {
  if (said == listed) return;
  warn(std::string(header) + " says " + counted(said, "edge", "edges") + ", but the file lists " +
       std::to_string(listed) + "; those listed were read");
}

Reading GraphBuilder::reading(std::string_view title) && {
  if (reading_.count == 0) throw InputError("there is no graph in this " + std::string(title));
  if (reading_.count > 1) reading_.description = std::to_string(reading_.count) + " graphs";
  notes_.insert(notes_.begin(), std::string(title) + ", " + reading_.description);
  reading_.description = joined(notes_, ", ");
  return std::move(reading_);
}

}  // namespace nimlab::formats
