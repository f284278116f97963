// GraphML. Nested graphs are flattened, ports and all data but names, weights and nimlab's own are passed
// over, and hyperedges are refused.
#include <cstring>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

using Element = pugi::xml_node;

Span span_of(Element element) {
  const auto begin = static_cast<std::size_t>(element.offset_debug());
  return {.begin = begin, .end = begin + std::strlen(element.name())};
}

std::string local_name(Element element) {
  const std::string_view name = element.name();
  return lower(name.substr(name.find(':') + 1));
}

/// Those with one of the space-separated names.
std::vector<Element> elements_in(Element parent, std::string_view names) {
  std::vector<Element> elements;
  for (const Element child : parent.children()) {
    if (child.type() == pugi::node_element && is_among(local_name(child), names)) elements.push_back(child);
  }
  return elements;
}

/// The parser lets an attribute stand twice.
std::string_view attribute(Element element, std::string_view name) {
  pugi::xml_attribute found;
  for (const pugi::xml_attribute each : element.attributes()) {
    if (lower(each.name()) != name) continue;
    if (!found.empty()) throw InputError(std::string(name) + " is given twice", span_of(element));
    found = each;
  }
  return trimmed(found.value());
}

/// It may come in pieces, some as CDATA.
std::string text_in(Element element) {
  std::string text;
  for (const Element piece : element.children()) text += piece.value();
  return std::string(trimmed(text));
}

/// The first key for graphs, nodes or edges that has one of the names.
Element key_for(Element root, std::string_view domain, std::string_view names) {
  for (const Element key : elements_in(root, "key")) {
    const std::string_view use = attribute(key, "for");
    if ((use.empty() || use == "all" || use == domain) && is_among(lower(attribute(key, "attr.name")), names))
      return key;
  }
  return {};
}

/// An element's data under a key, or else the key's default.
std::string datum(Element element, Element key) {
  if (key.empty()) return "";
  for (const Element data : elements_in(element, "data")) {
    if (attribute(data, "key") == attribute(key, "id")) return text_in(data);
  }
  const std::vector<Element> defaults = elements_in(key, "default");
  return defaults.empty() ? "" : text_in(defaults[0]);
}

/// yEd keeps a node's label deep in the data that says how to draw the node.
std::string drawn_label(Element node) {
  const auto label_of = [](Element element) -> std::string {
    const std::string name = local_name(element);
    if (name == "label") return std::string(attribute(element, "text"));
    return is_among(name, "nodelabel label.text") ? text_in(element) : "";
  };
  for (const Element data : elements_in(node, "data")) {
    const Element found = data.find_node([&](Element element) { return !label_of(element).empty(); });
    if (!found.empty()) return label_of(found);
  }
  return "";
}

struct GraphmlReader {
  GraphBuilder& builder;
  Element label_key;
  Element weight_key;
  Element game_key;
  Element mark_key;
  std::vector<std::string> labels;
  /// They wait until the end, as they may come before their nodes.
  std::vector<std::pair<Element, Joint>> edges;

  void add_node(Element node) {
    const Vertex vertex = builder.declare(attribute(node, "id"), span_of(node));
    builder.mark(vertex, datum(node, mark_key), span_of(node));
    const std::string label = datum(node, label_key);
    labels.push_back(label.empty() ? drawn_label(node) : label);
  }

  void collect(Element parent, Joint joint, std::size_t depth) {
    check_nesting(depth, span_of(parent));
    if (const std::string way = lower(attribute(parent, "edgedefault")); !way.empty()) {
      if (!is_among(way, "directed undirected"))
        throw InputError("edgedefault is directed or undirected", span_of(parent));
      joint = way == "directed" ? Joint::arc : Joint::edge;
    }
    for (const Element child : elements_in(parent, "node edge graph hyperedge locator")) {
      const std::string name = local_name(child);
      if (name == "hyperedge")
        throw InputError("hyperedges are not read: an edge has two ends", span_of(child));
      if (name == "locator") throw InputError("this graph is kept in another file", span_of(child));
      if (name == "node") add_node(child);
      if (name == "edge") edges.emplace_back(child, joint);
      if (name == "graph") builder.remark("nested graphs flattened");
      collect(child, joint, depth + 1);
    }
    for (const auto& [header, name] : {std::pair("parse.nodes", "node"), {"parse.edges", "edge"}}) {
      if (const auto said = whole_number(attribute(parent, header)))
        builder.check_count(name + std::string("s"), *said, elements_in(parent, name).size(),
                            span_of(parent));
    }
  }

  void read(Element graph) {
    builder.name_game(datum(graph, game_key));
    collect(graph, Joint::pair, 1);
    for (auto [edge, joint] : edges) {
      const Span span = span_of(edge);
      if (const auto flag = attribute(edge, "directed"); !flag.empty()) joint = joint_if_directed(flag, span);
      const Vertex from = builder.declared(attribute(edge, "source"), span);
      const Vertex to = builder.declared(attribute(edge, "target"), span);
      builder.join(from, to, joint, span, datum(edge, weight_key));
    }
    builder.label(std::move(labels));
    builder.finish_graph();
  }
};

}  // namespace

Fit graphml_fit(const Source& source) {
  const std::string_view text = trimmed(source.text);
  const bool tag = text.size() > 1 && text[0] == '<' && (is_letter(text[1]) || is_one_of(text[1], "?!"));
  return tag ? Fit::certain : Fit::no;
}

void read_graphml(const Source& source, GraphBuilder& builder) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      source.text.data(), source.text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (parsed.status != pugi::status_ok) {
    const auto at = static_cast<std::size_t>(parsed.offset);
    throw InputError("this is not well-formed XML: " + lower(parsed.description()), {.begin = at, .end = at});
  }
  // Files that were joined have several roots.
  for (const Element root : document.children()) {
    // The parser expands no entity that a file declares, so a name would silently be another.
    if (root.type() == pugi::node_doctype && std::strchr(root.value(), '[') != nullptr)
      throw InputError("XML with declarations of its own is not read", span_of(root));
    if (root.type() != pugi::node_element) continue;
    if (local_name(root) != "graphml")
      throw InputError("this XML is not GraphML, which opens with <graphml>", span_of(root));
    const GraphmlReader reader{builder, key_for(root, "node", "label name"), key_for(root, "edge", "weight"),
                               key_for(root, "graph", game_attribute),
                               key_for(root, "node", "tokens ground")};
    for (const Element graph : elements_in(root, "graph")) GraphmlReader(reader).read(graph);
  }
}

}  // namespace nimlab::formats
