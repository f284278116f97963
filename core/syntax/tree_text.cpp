#include "syntax/tree_text.hpp"

#include "syntax/code.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

void write_node(std::string& text, const Node& node);

/// `2 x 3` and `{1,3} {2}` are written without a comma.
bool are_spaced(const Node& left, const Node& right) {
  if (left.kind != right.kind) return false;
  if (left.kind == Node::Kind::set) return true;
  return left.kind == Node::Kind::word && (left.text == "x" || right.text == "x") && right.text[0] != '-';
}

void write_values(std::string& text, std::string_view opener, const Node& parent,
                  std::string_view closer = "") {
  text += opener;
  const Node* last = nullptr;
  for (const Node& node : parent.children) {
    if (last != nullptr && node.kind != Node::Kind::code)
      text += node.kind == Node::Kind::section || are_spaced(*last, node) ? ' ' : ',';
    write_node(text, node);
    last = &node;
  }
  text += closer;
}

void write_chain(std::string& text, const Node& chain, std::string_view link) {
  for (const Node& node : chain.children) {
    if (&node != chain.children.data()) {
      text += link;
      // Two dashes in a row would be read as one.
      if (node.text.starts_with('-')) text += ' ';
    }
    write_node(text, node);
  }
}

void write_node(std::string& text, const Node& node) {
  switch (node.kind) {
    case Node::Kind::word:
    case Node::Kind::code:
    case Node::Kind::slot:
      text += node.text;
      return;
    case Node::Kind::name:
      text += quoted_name(node.text);
      return;
    case Node::Kind::string:
      text += '"' + node.text + '"';
      return;
    case Node::Kind::call:
      if (!node.children.empty() && node.children[0].kind == Node::Kind::code) {
        std::string code;
        write_values(code, "", node);
        text += node.text + '(' + code_on_one_line(code) + ')';
        return;
      }
      write_values(text, node.text + '(', node, ")");
      return;
    case Node::Kind::set:
      write_values(text, "{", node, "}");
      return;
    case Node::Kind::list:
      write_values(text, "[", node, "]");
      return;
    case Node::Kind::group:
      write_values(text, "(", node, ")");
      return;
    case Node::Kind::range:
      write_chain(text, node, "..");
      return;
    case Node::Kind::dots:
      write_values(text, "...,", node);
      return;
    case Node::Kind::edges:
      write_chain(text, node, "-");
      return;
    case Node::Kind::arcs:
      write_chain(text, node, ">");
      return;
    case Node::Kind::weight:
      write_chain(text, node, "=");
      return;
    case Node::Kind::setting:
      write_values(text, name_text(node.text) + '=', node);
      return;
    case Node::Kind::section:
      write_values(text, node.text + ' ', node);
      return;
  }
}

}  // namespace

std::string tree_text(const PositionTree& tree) {
  std::string text;
  for (const Node& term : tree.terms) {
    if (!text.empty()) text += " + ";
    write_node(text, term);
  }
  for (const Node& rule : tree.rules)
    write_values(text, "; " + rule.text + (rule.children.empty() ? "" : " "), rule);
  return text;
}

}  // namespace nimlab
