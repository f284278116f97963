// GML: nested lists of keys and values, as in `graph [ node [ id 1 ] edge [ source 1 target 1 ] ]`.
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/encoding.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

/// Strings hold quotes, ampersands and all beyond ASCII as entities.
std::string without_entities(std::string_view text) {
  constexpr std::size_t longest = 10;
  std::string result;
  for (Cursor cursor(text); !cursor.done();) {
    const std::string_view ahead = cursor.rest().substr(0, longest);
    const std::size_t length = cursor.peek() == '&' ? ahead.find(';') + 1 : 0;
    const std::string_view name = length > 0 ? ahead.substr(1, length - 2) : "";
    std::uint64_t code = 0;
    if (name.starts_with('#')) code = whole_number(name.substr(1)).value_or(0);
    if (name.starts_with("#x")) code = hexadecimal(name.substr(2), name.size() - 2).value_or(0);
    for (const auto& [entity, c] : {std::pair("quot", U'"'), {"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}}) {
      if (name == entity) code = c;
    }
    if (code == 0) result += cursor.peek();
    if (code != 0) append_utf8(result, static_cast<std::uint32_t>(code));
    cursor.advance(code == 0 ? 1 : length);
  }
  return result;
}

class GmlReader {
 public:
  GmlReader(std::string_view text, GraphBuilder& builder) : cursor_(text), builder_(&builder) {}

  void read_file() {
    for (skip(); !cursor_.done(); skip()) {
      if (key() == "graph") {
        read_graph();
      } else {
        value();
      }
    }
  }

 private:
  struct Record {
    std::string id, label, source, target;
    Span span;
  };

  void skip() { cursor_.skip_space({"#"}); }

  std::string key() {
    if (!is_letter(cursor_.peek()) && cursor_.peek() != '_') cursor_.expected("a key or ]");
    std::string name = lower(cursor_.word("[]\""));
    skip();
    return name;
  }

  /// A list is skipped, and counts as empty.
  std::string value() {
    std::string text;
    std::size_t depth = 0;
    for (bool more = true; more; more = depth > 0) {
      skip();
      text.clear();
      if (cursor_.done() || (depth == 0 && cursor_.peek() == ']')) cursor_.expected("a value");
      if (cursor_.eat("[")) {
        ++depth;
      } else if (cursor_.eat("]")) {
        --depth;
      } else if (cursor_.peek() == '"') {
        const std::string_view string = cursor_.quoted(false);
        text = without_entities(string.substr(1, string.size() - 2));
      } else {
        text = cursor_.word("[]\"");
      }
    }
    return text;
  }

  void open() {
    if (!cursor_.eat("[")) cursor_.expected("[");
  }

  bool closes() {
    skip();
    return cursor_.eat("]");
  }

  Record record() {
    const std::size_t begin = cursor_.at();
    Record result;
    for (open(); !closes();) {
      const std::string name = key();
      const std::string text = value();
      if (name == "id") result.id = text;
      if (name == "label") result.label = text;
      if (name == "source") result.source = text;
      if (name == "target") result.target = text;
    }
    result.span = cursor_.span_from(begin);
    return result;
  }

  void read_graph() {
    std::vector<Record> edges;
    std::vector<std::string> labels;
    Joint joint = Joint::edge;
    for (open(); !closes();) {
      const std::string name = key();
      if (name == "edge") {
        edges.push_back(record());
      } else if (name == "node") {
        const Record node = record();
        // A node that no edge uses needs no id.
        const std::string made_up = node.label.empty() ? "node " + std::to_string(labels.size()) : node.label;
        builder_->declare(node.id.empty() ? made_up : node.id, node.span);
        labels.push_back(node.label);
      } else if (const std::string text = value(); name == "directed" && is_among(lower(text), "1 true")) {
        joint = Joint::arc;
      }
    }
    for (const Record& edge : edges) {
      if (edge.source.empty() || edge.target.empty())
        throw InputError("an edge needs a source and a target", edge.span);
      const Vertex from = builder_->declared(edge.source, edge.span);
      builder_->join(from, builder_->declared(edge.target, edge.span), joint, edge.span);
    }
    builder_->label(std::move(labels));
    builder_->finish_graph();
  }

  Cursor cursor_;
  GraphBuilder* builder_;
};

}  // namespace

Fit gml_fit(const Source& source) {
  Cursor cursor(source.text);
  // Keys such as Creator and Version may come first.
  for (int keys = 0; keys < 8; ++keys) {
    cursor.skip_space({"#"});
    const std::string key = lower(cursor.word("["));
    cursor.skip_space({"#"});
    if (key == "graph" && cursor.eat("[")) {
      cursor.skip_space({"#"});
      return cursor.peek() == '{' ? Fit::no : Fit::certain;
    }
    if (cursor.peek() == '"' && cursor.rest().find('"', 1) != std::string_view::npos) {
      cursor.quoted(false);
    } else {
      cursor.word();
    }
  }
  return Fit::no;
}

void read_gml(const Source& source, GraphBuilder& builder) { GmlReader(source.text, builder).read_file(); }

}  // namespace nimlab::formats
