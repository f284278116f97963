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

/// The names of U+00A0 to U+00FF, in order.
constexpr std::string_view latin_entities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
    "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde "
    "Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute "
    "Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde "
    "auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute "
    "ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// Zero if there is no such entity.
std::uint64_t entity_code(std::string_view name) {
  if (name.starts_with("#x")) return hexadecimal(name.substr(2), name.size() - 2).value_or(0);
  if (name.starts_with('#')) return whole_number(name.substr(1)).value_or(0);
  for (const auto& [entity, c] :
       {std::pair("quot", U'"'), {"apos", U'\''}, {"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}}) {
    if (name == entity) return c;
  }
  std::uint64_t code = 0xA0;
  for (Cursor names(latin_entities); !names.done(); names.advance(), ++code) {
    if (names.word() == name) return code;
  }
  return 0;
}

/// Strings hold quotes, ampersands and all beyond ASCII as entities.
std::string without_entities(std::string_view text) {
  constexpr std::size_t longest = 10;
  std::string result;
  for (Cursor cursor(text); !cursor.done();) {
    const std::string_view ahead = cursor.rest().substr(0, longest);
    const std::size_t length = cursor.peek() == '&' ? ahead.find(';') + 1 : 0;
    const std::uint64_t code = length > 0 ? entity_code(ahead.substr(1, length - 2)) : 0;
    if (code == 0) result += cursor.peek();
    if (code != 0) append_utf8(result, static_cast<std::uint32_t>(code));
    cursor.advance(code == 0 ? 1 : length);
  }
  return result;
}

/// `+7` and `007` are the integer 7.
std::string plain_integer(std::string_view word) {
  const auto number = whole_number(word.substr(word.starts_with('+') ? 1 : 0));
  return number ? std::to_string(*number) : std::string(word);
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
        text = plain_integer(cursor_.word("[]\""));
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

  Record record(bool is_edge) {
    const std::size_t begin = cursor_.at();
    Record result;
    for (open(); !closes();) {
      const std::size_t at = cursor_.at();
      const std::string name = key();
      const std::string text = value();
      const auto once = [&](std::string& field) {
        if (!field.empty()) throw InputError(name + " is given twice", cursor_.span_from(at));
        field = text;
      };
      if (name == "label") result.label = text;
      if (name == "id" && !is_edge) once(result.id);
      if (name == "source" && is_edge) once(result.source);
      if (name == "target" && is_edge) once(result.target);
      if (is_edge && is_among(name, "weight value")) builder_->note("weights ignored");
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
        edges.push_back(record(true));
      } else if (name == "node") {
        const Record node = record(false);
        // A node that no edge uses needs no id.
        const std::string made_up = node.label.empty() ? "node " + std::to_string(labels.size()) : node.label;
        builder_->declare(node.id.empty() ? made_up : node.id, node.span);
        labels.push_back(node.label);
      } else if (const std::size_t at = cursor_.at(); name == "directed") {
        const std::string text = value();
        joint = joint_if_directed(text, cursor_.span_from(at));
      } else {
        value();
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
