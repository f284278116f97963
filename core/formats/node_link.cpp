// Node-link data as NetworkX and D3 write it, and its kin from Cytoscape, graphology and the JSON Graph
// Format.
#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

using Item = Literal::Item;

constexpr std::string_view node_keys = "nodes vertices";
constexpr std::string_view edge_keys = "links edges arcs";
constexpr std::string_view source_keys = "source from src u";
constexpr std::string_view target_keys = "target to dst v";

std::optional<Item> list_at(const Literal& literal, Item item, std::string_view keys) {
  const auto found = literal.find(item, keys);
  return found && literal.is_list(*found) ? found : std::nullopt;
}

/// The dictionary that has the nodes and edges: this one, or the one that it wraps.
std::optional<Item> graph_in(const Literal& literal, Item item) {
  for (const auto candidate :
       {std::optional(item), literal.find(item, "elements"), literal.find(item, "graph")}) {
    if (candidate && (list_at(literal, *candidate, "nodes") || list_at(literal, *candidate, edge_keys)))
      return candidate;
  }
  return std::nullopt;
}

class NodeLinkReader {
 public:
  NodeLinkReader(const Literal& literal, GraphBuilder& builder) : literal_(&literal), builder_(&builder) {}

  void read_graph(Item outer) {
    const auto graph = graph_in(*literal_, outer);
    if (!graph)
      throw InputError(R"(expected a graph, with "nodes" and "links" or "edges")", literal_->span(outer));
    joint_ = joint_of(*graph, joint_of(outer, literal_->find(*graph, "arcs") ? Joint::arc : Joint::pair));
    const auto nodes = list_at(*literal_, *graph, node_keys);
    listed_ = nodes.has_value();
    node_count_ = 0;
    named_by_number_ = false;
    if (nodes) read_nodes(*nodes);
    if (const auto edges = list_at(*literal_, *graph, edge_keys)) {
      read_edges(*edges);
    } else if (const auto adjacency = list_at(*literal_, *graph, "adjacency")) {
      read_adjacency(*adjacency);
    } else {
      throw InputError(R"(this graph has "nodes", but no "links" or "edges")", literal_->span(outer));
    }
  }

  void read_edges(Item edges) {
    for (const Item entry : literal_->children(edges)) {
      const Item edge = data_of(entry);
      const std::vector<Item> parts = literal_->children(edge);
      const bool plain = !literal_->is_dictionary(edge) && parts.size() >= 2;
      const auto source = plain ? parts[0] : literal_->find(edge, source_keys);
      const auto target = plain ? parts[1] : literal_->find(edge, target_keys);
      if (!source || !target)
        throw InputError(R"(an edge needs a "source" and a "target")", literal_->span(edge));
      if (plain ? parts.size() > 2 : literal_->find(edge, "weight value").has_value())
        builder_->note("weights ignored");
      const Vertex from = end(*source);
      builder_->join(from, end(*target), joint_of(edge, joint_), literal_->span(edge));
    }
    builder_->finish_graph();
  }

 private:
  [[nodiscard]] Joint joint_of(Item item, Joint otherwise) const {
    const auto directed = literal_->find(item, "directed");
    if (!directed) return otherwise;
    return is_among(lower(literal_->name(*directed)), "true 1") ? Joint::arc : Joint::edge;
  }

  /// Cytoscape keeps everything one level down.
  [[nodiscard]] Item data_of(Item item) const {
    const auto data = list_at(*literal_, item, "data");
    return data && !literal_->find(item, "id source") ? *data : item;
  }

  [[nodiscard]] std::optional<Item> id_of(Item node) const {
    return literal_->is_dictionary(node) ? literal_->find(data_of(node), "id key name label") : node;
  }

  void read_nodes(Item nodes) {
    const bool keyed = literal_->is_dictionary(nodes);
    for (const Item node : literal_->children(nodes)) {
      if (keyed && literal_->link(node) != Literal::Link::colon) continue;
      const auto id = literal_->text(node) == "{}" ? std::nullopt : id_of(node);
      const std::string name = id ? literal_->name(*id) : std::to_string(node_count_);
      named_by_number_ = named_by_number_ || (id && whole_number(name));
      builder_->declare(name, literal_->span(id.value_or(node)));
      ++node_count_;
    }
  }

  void read_adjacency(Item lists) {
    Vertex from = 0;
    for (const Item list : literal_->children(lists)) {
      if (from == node_count_)
        throw InputError("there are more adjacency lists than nodes", literal_->span(list));
      for (const Item neighbour : literal_->children(list)) {
        builder_->join(from, end(neighbour), joint_ == Joint::arc ? joint_ : Joint::neighbour,
                       literal_->span(neighbour));
      }
      ++from;
    }
    builder_->finish_graph();
  }

  /// An end is a node's id, the node itself, or in older D3 its place in the list.
  Vertex end(Item item) {
    const Item id = id_of(item).value_or(item);
    const std::string name = literal_->name(id);
    if (!listed_) return builder_->vertex(name, literal_->span(id));
    const auto index = whole_number(literal_->text(id));
    if (index && *index < node_count_ && !named_by_number_) return static_cast<Vertex>(*index);
    return builder_->declared(name, literal_->span(id));
  }

  const Literal* literal_;
  GraphBuilder* builder_;
  Joint joint_ = Joint::pair;
  bool listed_ = false;
  bool named_by_number_ = false;
  Vertex node_count_ = 0;
};

/// The one graph, or each of a list of them.
std::vector<Item> graphs_of(const Literal& literal) {
  const Item list = list_at(literal, literal.root(), "graphs").value_or(literal.root());
  return literal.is_dictionary(list) ? std::vector{list} : literal.children(list);
}

bool is_edge(const Literal& literal, Item item) {
  const auto source = literal.find(item, source_keys);
  return source && !literal.is_list(*source) && literal.find(item, target_keys);
}

}  // namespace

Fit node_link_fit(const Source& source) {
  if (source.literal.empty()) return Fit::no;
  const std::vector<Item> items = graphs_of(source.literal);
  return !items.empty() && (graph_in(source.literal, items[0]) || is_edge(source.literal, items[0]))
             ? Fit::certain
             : Fit::no;
}

void read_node_link(const Source& source, GraphBuilder& builder) {
  if (node_link_fit(source) == Fit::no)
    throw InputError(R"(expected a JSON object with "nodes" and "links")");
  NodeLinkReader reader(source.literal, builder);
  const std::vector<Item> items = graphs_of(source.literal);
  if (is_edge(source.literal, items[0])) {
    reader.read_edges(source.literal.root());
  } else {
    for (const Item graph : items) reader.read_graph(graph);
  }
}

}  // namespace nimlab::formats
