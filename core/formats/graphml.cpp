// GraphML. Nested graphs are flattened, ports and all data but names are passed over, and hyperedges are
// refused.

// The parser's built-in pool would fill WebAssembly's stack.
#define BOOST_PROPERTY_TREE_RAPIDXML_STATIC_POOL_SIZE 256
#include <boost/property_tree/detail/rapidxml.hpp>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;
using Element = rapidxml::xml_node<char>;

void skip_past(Cursor& cursor, std::string_view end) {
  while (!cursor.done() && !cursor.eat(end)) cursor.advance();
}

/// The rest of a start tag. Returns whether content follows it.
bool skip_start_tag(Cursor& cursor) {
  for (char last = '<'; !cursor.done();) {
    const char c = cursor.peek();
    const bool quote = c == '"' || c == '\'';
    if (quote && last != '=') cursor.expected("an attribute, as in id=\"a\"");
    if (quote) {
      cursor.quoted(false);
    } else {
      cursor.advance();
    }
    if (c == '>') return last != '/';
    if (!is_space(c)) last = c;
    if (last == '/' && cursor.peek() != '>') cursor.expected(">");
  }
  return false;
}

/// The parser recurses once for each open element, so their depth is checked before it runs.
void check_depth(std::string_view text) {
  std::size_t depth = 0;
  Cursor cursor(text);
  for (skip_past(cursor, "<"); !cursor.done(); skip_past(cursor, "<")) {
    const std::size_t begin = cursor.at() - 1;
    if (cursor.eat("!--")) {
      skip_past(cursor, "-->");
    } else if (cursor.eat("![CDATA[")) {
      skip_past(cursor, "]]>");
    } else if (cursor.eat("?")) {
      skip_past(cursor, "?>");
    } else if (cursor.eat("!")) {
      skip_past(cursor, ">");
      if (cursor.text_from(begin).find('[') != std::string_view::npos) {
        throw InputError("XML with declarations of its own is not read", cursor.span_from(begin));
      }
    } else if (cursor.eat("/")) {
      skip_past(cursor, ">");
      if (depth > 0) --depth;
    } else {
      cursor.word("/>=\"'");
      if (is_one_of(cursor.peek(), "=\"'")) cursor.expected("a space after the tag's name");
      if (skip_start_tag(cursor)) check_nesting(++depth, cursor.span_from(begin));
    }
  }
}

std::string local_name(const Element& element) {
  const std::string_view name(element.name(), element.name_size());
  return lower(name.substr(name.find(':') + 1));
}

std::string_view attribute(const Element& element, const char* name) {
  const auto* found = element.first_attribute(name, 0, false);
  return found == nullptr ? "" : trimmed({found->value(), found->value_size()});
}

class GraphmlReader {
 public:
  GraphmlReader(std::string_view text, GraphBuilder& builder) : buffer_(text), builder_(&builder) {}

  void read_file() {
    rapidxml::xml_document<char> document;
    try {
      document.parse<rapidxml::parse_no_data_nodes | rapidxml::parse_no_string_terminators |
                     rapidxml::parse_validate_closing_tags>(buffer_.data());
    } catch (const rapidxml::parse_error& error) {
      throw InputError(std::string("this is not well-formed XML: ") + error.what(),
                       span_in(buffer_, std::string_view(error.where<char>()).substr(0, 0)));
    }
    const Element* root = document.first_node();
    if (root == nullptr) return;
    if (local_name(*root) != "graphml")
      throw InputError("this XML is not GraphML, which opens with <graphml>", span(*root));
    for (const Element* child = root->first_node(); child != nullptr; child = child->next_sibling()) {
      if (local_name(*child) == "key") read_key(*child);
      if (local_name(*child) == "graph") read_graph(*child);
    }
  }

 private:
  void read_key(const Element& key) {
    const std::string name = lower(attribute(key, "attr.name"));
    const std::string_view domain = attribute(key, "for");
    if (is_among(name, "label name") && !is_among(domain, "edge graph graphml") && label_key_.empty())
      label_key_ = attribute(key, "id");
    if (name == "weight" && domain == "edge") builder_->note("weights ignored");
  }

  void read_graph(const Element& graph) {
    collect(graph, Joint::pair);
    for (const auto& [edge, joint] : edges_) join(*edge, joint);
    edges_.clear();
    builder_->label(std::exchange(labels_, {}));
    builder_->finish_graph();
  }

  [[nodiscard]] std::string label_of(const Element& node) const {
    for (const Element* data = node.first_node(); data != nullptr; data = data->next_sibling()) {
      if (!label_key_.empty() && local_name(*data) == "data" && attribute(*data, "key") == label_key_)
        return std::string(trimmed({data->value(), data->value_size()}));
    }
    return "";
  }

  [[nodiscard]] Span span(const Element& element) const {
    return span_in(buffer_, {element.name(), element.name_size()});
  }

  /// Edges wait until the end, as they may come before their nodes.
  void collect(const Element& parent, Joint joint) {  // check_depth bounds it
    if (const std::string way = lower(attribute(parent, "edgedefault")); !way.empty()) {
      if (!is_among(way, "directed undirected"))
        throw InputError("edgedefault is directed or undirected", span(parent));
      joint = way == "directed" ? Joint::arc : Joint::edge;
    }
    std::uint64_t nodes = 0;
    std::uint64_t edges = 0;
    for (const Element* child = parent.first_node(); child != nullptr; child = child->next_sibling()) {
      const std::string name = local_name(*child);
      if (name == "hyperedge")
        throw InputError("hyperedges are not read: an edge has two ends", span(*child));
      if (name == "locator")
        throw InputError("this graph is kept in another file, which is not read", span(*child));
      if (name == "node") {
        builder_->declare(attribute(*child, "id"), span(*child));
        labels_.push_back(label_of(*child));
        ++nodes;
      }
      if (name == "edge") {
        edges_.emplace_back(child, joint);
        ++edges;
      }
      if (name == "graph") builder_->note("nested graphs flattened");
      if (is_among(name, "node edge graph")) collect(*child, joint);
    }
    builder_->check_edge_count("parse.edges", whole_number(attribute(parent, "parse.edges")).value_or(edges),
                               edges);
    if (const auto said = whole_number(attribute(parent, "parse.nodes")); said && *said != nodes) {
      builder_->warn("parse.nodes says " + std::to_string(*said) + ", but the file lists " +
                     std::to_string(nodes) + "; those listed were read");
    }
  }

  void join(const Element& edge, Joint joint) {
    if (const auto flag = attribute(edge, "directed"); !flag.empty())
      joint = joint_if_directed(flag, span(edge));
    const Vertex from = builder_->declared(attribute(edge, "source"), span(edge));
    builder_->join(from, builder_->declared(attribute(edge, "target"), span(edge)), joint, span(edge));
  }

  std::string buffer_;
  GraphBuilder* builder_;
  std::vector<std::pair<const Element*, Joint>> edges_;
  std::string_view label_key_;
  std::vector<std::string> labels_;
};

}  // namespace

Fit graphml_fit(const Source& source) {
  const std::string_view text = trimmed(source.text);
  const bool tag = text.size() > 1 && text[0] == '<' && (is_letter(text[1]) || is_one_of(text[1], "?!"));
  return tag ? Fit::certain : Fit::no;
}

void read_graphml(const Source& source, GraphBuilder& builder) {
  check_depth(source.text);
  GraphmlReader(source.text, builder).read_file();
}

}  // namespace nimlab::formats
