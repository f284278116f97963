// Geography: the token moves along an edge or an arc, to a vertex that it has not been on. In edge geography
// it may come back to a vertex, but crosses no edge twice.
#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#include <map>

#include "base/text.hpp"
#include "game/families/walking_game.hpp"
#include "game/reading/file_graph.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

/// The formulas take cubic time at worst, and nothing can stop them.
constexpr std::size_t largest_for_formulas = 20'000;
constexpr Vertex most_formula_vertices = 2000;

std::size_t matching_size(Vertex vertices, std::span<const Edge> edges) {
  using Undirected = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  Undirected graph(vertices);
  for (const auto [from, to] : edges) boost::add_edge(from, to, graph);
  std::vector<std::size_t> mates(vertices);
  // Boost's usual first guess sorts in a way that some standard libraries warn of.
  const auto numbers = boost::get(boost::vertex_index, graph);
  boost::matching<Undirected, std::size_t*, std::remove_const_t<decltype(numbers)>,
                  boost::edmonds_augmenting_path_finder, boost::greedy_matching, boost::no_matching_verifier>(
      graph, mates.data(), numbers);
  return boost::matching_size(graph, mates.data());
}

/// Over the field with two elements.
bool is_sum_of_some(boost::dynamic_bitset<> wanted, std::vector<boost::dynamic_bitset<>> rows) {
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const std::size_t pivot = row->find_first();
    if (row->none()) continue;
    for (auto later = row + 1; later != rows.end(); ++later) {
      if (later->test(pivot)) *later ^= *row;
    }
    if (wanted.test(pivot)) wanted ^= *row;
  }
  return wanted.none();
}

class Geography final : public WalkingGame {
 public:
  /// `used` is of the edges, or else of the vertices that the token has left.
  Geography(std::shared_ptr<const Ways> ways, Vertex token, bool uses_edges, std::vector<bool> used)
      : WalkingGame(std::move(ways), token), uses_edges_(uses_edges), used_(std::move(used)) {}

  static GamePtr on(std::shared_ptr<const Arena> arena, Vertex token, bool uses_edges,
                    std::span<const Vertex> left = {}) {
    std::vector<bool> used(uses_edges ? arena->given.edges.size() : arena->given.size);
    for (const Vertex v : left) used[v] = true;
    return std::make_shared<Geography>(std::make_shared<const Ways>(std::move(arena), keyword_of(uses_edges)),
                                       token, uses_edges, std::move(used));
  }

  static std::string_view keyword_of(bool uses_edges) { return uses_edges ? "edge-geography" : "geography"; }
  static Material material_of(bool uses_edges, bool directed) {
    if (directed) return uses_edges ? Material::multidigraph : Material::arcs;
    return uses_edges ? Material::multigraph : Material::edges;
  }

  [[nodiscard]] std::string_view keyword() const override { return keyword_of(uses_edges_); }
  [[nodiscard]] std::optional<Material> material() const override {
    return material_of(uses_edges_, is_directed());
  }

  [[nodiscard]] std::string rules_words() const override {
    const std::string way = is_directed() ? "an arrow" : "an edge";
    return "Move the token along " + way +
           (uses_edges_ ? " that it has not crossed before." : ", to a vertex that it has not been on.");
  }

  [[nodiscard]] std::string formula_words() const override {
    return uses_edges_ ? "On a bipartite graph the mover loses just if some vertices on the token's side, "
                         "with the token's among them, have an even number of edges to each vertex opposite."
                       : "The mover wins just if every largest matching covers the token's vertex: they then "
                         "always move along the matching.";
  }

  [[nodiscard]] std::string text() const override {
    const std::vector<Edge> edges = edges_left();
    const bool has_name = !arena().text.empty() && edges.size() == arena().given.edges.size();
    std::string text = has_name ? arena().text : arena().listing(edges, arena().vertices());
    if (const std::vector<Vertex> left = vertices_where(true); !left.empty())
      text += " without " + arena().vertices_text(left);
    return std::string(keyword()) + "(" + (text.empty() ? "@" : text + " @ " + arena().vertex_text(token())) +
           ")";
  }

  bool for_each_move(Visitor<Move> visit) const override {
    return std::ranges::all_of(open_exits(token()), [&](Exit exit) { return visit({exit.edge, exit.to}); });
  }

  bool for_each_key_move(Nimber /*change*/, Visitor<Move> visit) const override {
    return for_each_move(visit);
  }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    std::vector<bool> used = used_;
    used[uses_edges_ ? static_cast<std::size_t>(move[0]) : token()] = true;
    return std::make_shared<Geography>(ways(), static_cast<Vertex>(move[1]), uses_edges_, std::move(used));
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    const std::optional<Exit> exit = read_exit(text);
    return exit ? std::optional(Move{exit->edge, exit->to}) : std::nullopt;
  }

  void append_key(std::string& key) const override {
    const std::vector<std::uint32_t> edges = edges_within_reach();
    append_number(key, token());
    append_number(key, edges.size());
    for (const std::uint32_t edge : edges) append_number(key, edge);
  }

  [[nodiscard]] std::optional<Box> box() const override { return walking_box({}, !uses_edges_); }

  /// Both are theorems of Fraenkel, Scheinerman and Ullman.
  [[nodiscard]] std::optional<bool> wins_by_formula(bool misere) const override {
    if (misere || is_directed() || arena().given.size > most_formula_vertices ||
        bulk() > largest_for_formulas || is_over())
      return std::nullopt;
    if (uses_edges_) return wins_if_bipartite();
    std::vector<Edge> edges;
    for (const std::uint32_t edge : edges_within_reach()) edges.push_back(arena().given.edges[edge]);
    const std::size_t with_token = matching_size(arena().given.size, edges);
    std::erase_if(edges, [&](Edge edge) { return edge.from == token() || edge.to == token(); });
    return matching_size(arena().given.size, edges) < with_token;
  }

  [[nodiscard]] GamePtr random_instance(Random& random) const override {
    const std::size_t like = std::min<std::size_t>(arena().given.size, uses_edges_ ? 7 : 10);
    return on(random_arena(is_directed() ? "oriented" : "gnp", like, *material(), random), 0, uses_edges_);
  }

  [[nodiscard]] View view() const override {
    View view = walking_view(vertices_where(false));
    for (std::size_t edge = 0; uses_edges_ && edge < used_.size(); ++edge) {
      if (used_[edge]) view.graph->cut.push_back(edge);
    }
    view.settings = {{.name = "graph",
                      .value = is_directed() ? "directed" : "undirected",
                      .label = "Graph",
                      .choices = std::vector<std::string>{"undirected", "directed"}}};
    return view;
  }

  [[nodiscard]] Target target(const Move& move) const override {
    Target target = WalkingGame::target(move);
    if (!uses_edges_) target.removes = {token()};
    return target;
  }

  [[nodiscard]] std::string edited(const Edit& edit) const override {
    if (!edit.setting) return std::string(keyword()) + "(" + edited_walk(edit, *material()) + ")";
    Arena other{.given = arena().given};
    other.given.directed = edit.setting->value == "directed";
    other.given.edges = edges_left();
    return on(std::make_shared<const Arena>(std::move(other)), token(), uses_edges_, vertices_where(true))
        ->text();
  }

 private:
  [[nodiscard]] bool is_directed() const { return arena().given.directed; }
  [[nodiscard]] bool is_open(Exit exit) const override {
    return uses_edges_ ? !used_[exit.edge] : !used_[exit.to] && exit.to != token();
  }

  [[nodiscard]] std::vector<Edge> edges_left() const {
    std::vector<Edge> edges;
    for (std::size_t edge = 0; edge < arena().given.edges.size(); ++edge) {
      if (!uses_edges_ || !used_[edge]) edges.push_back(arena().given.edges[edge]);
    }
    return edges;
  }

  [[nodiscard]] std::vector<Vertex> vertices_where(bool used) const {
    std::vector<Vertex> vertices = arena().vertices();
    std::erase_if(vertices, [&](Vertex v) { return (!uses_edges_ && used_[v]) != used; });
    return vertices;
  }

  /// The mover loses if the token's row of the adjacency matrix is a sum of other rows from its side.
  [[nodiscard]] std::optional<bool> wins_if_bipartite() const {
    std::map<Vertex, bool> is_opposite{{token(), false}};
    std::vector<boost::dynamic_bitset<>> rows;
    std::vector reached{token()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const bool side = is_opposite[reached[next]];
      boost::dynamic_bitset<> row(arena().given.size);
      for (const Exit exit : open_exits(reached[next])) {
        const auto [entry, is_new] = is_opposite.emplace(exit.to, !side);
        if (entry->second == side) return std::nullopt;
        if (is_new) reached.push_back(exit.to);
        row.flip(exit.to);
      }
      if (!side) rows.push_back(std::move(row));
    }
    return !is_sum_of_some(rows.front(), {rows.begin() + 1, rows.end()});
  }

  bool uses_edges_;
  std::vector<bool> used_;
};

bool names_digraph(const Node& node, const NamedGraph* file_graph) {
  const std::string text = lower(node.text);
  if (node.kind == Node::Kind::word && text == "g" && file_graph != nullptr) {
    if (has_unmarked_arcs(*file_graph))
      throw InputError(
          "the file's pairs may be edges or arcs. Give --assume undirected, or write each arc as a>b",
          node.span);
    return file_graph->directed;
  }
  if (node.kind == Node::Kind::string) return text.find('&') != std::string::npos;
  return node.kind == Node::Kind::arcs ||
         (node.kind == Node::Kind::call && (text == "dag" || text == "oriented"));
}

GamePtr read_either_geography(const Term& term, bool uses_edges) {
  const Arguments arguments =
      uses_edges ? Arguments(term.call, {"@"}) : Arguments(term.call, {"@", "without"});
  const std::span<const Node> nodes = arguments.plain();
  const bool directed = std::ranges::any_of(nodes, [&](const Node& node) {
    return names_digraph(node, nodes.size() == 1 ? term.file_graph : nullptr);
  });
  if (const auto edge = std::ranges::find(nodes, Node::Kind::edges, &Node::kind);
      uses_edges && directed && edge != nodes.end())
    throw InputError(
        "among arcs this could be crossed once, or once each way. Write only edges, or only arcs",
        edge->span);
  Arena arena =
      *read_arena(nodes, term.call.span, Geography::material_of(uses_edges, directed), term.file_graph);
  if (!uses_edges && !directed) arena.given.edges = Graph(arena.given.size, arena.given.edges).edges();
  const Vertex token = read_walker(term.call, arguments.section("@"), arena);
  std::vector<Vertex> left;
  if (const Node* section = arguments.section("without")) {
    for (const Node& name : section->children) {
      if (left.emplace_back(arena.read_vertex(name)) == token)
        throw InputError("the token stands on this vertex", name.span);
    }
  }
  return Geography::on(std::make_shared<const Arena>(std::move(arena)), token, uses_edges, left);
}

}  // namespace

GamePtr read_geography(const Term& term) { return read_either_geography(term, false); }
GamePtr read_edge_geography(const Term& term) { return read_either_geography(term, true); }

}  // namespace nimlab
