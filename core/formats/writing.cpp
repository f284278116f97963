#include "formats/writing.hpp"

#include <algorithm>
#include <vector>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/graph6.hpp"

namespace nimlab::formats {
namespace {

std::string in_doubled_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

bool is_plain_name(const std::string& name) {
  return std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
}

std::string mark_word(const NamedGraph& graph) { return graph.marks_ground ? "ground" : "tokens"; }

std::vector<std::size_t> mark_counts(const NamedGraph& graph) {
  std::vector<std::size_t> counts(graph.size);
  for (const Vertex v : graph.marked) ++counts[v];
  return counts;
}

std::string edge_list_name(const std::string& name) {
  return is_plain_name(name) ? name : in_doubled_quotes(name);
}

std::string edge_list(const NamedGraph& graph) {
  std::string text = std::string(graph.directed ? arc_list_mark : edge_list_mark) + "\n";
  if (!graph.game.empty()) text += "# " + std::string(game_attribute) + ": " + graph.game + "\n";
  if (!graph.marked.empty()) {
    text += "# " + mark_word(graph) + ":";
    for (const Vertex v : graph.marked) text += " " + edge_list_name(graph.name(v));
    text += "\n";
  }
  std::vector<bool> mentioned(graph.size);
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [from, to] = graph.edges[i];
    text += edge_list_name(graph.name(from)) + " " + edge_list_name(graph.name(to)) +
            (graph.weights.empty() ? "" : " " + graph.weights[i]) + "\n";
    mentioned[from] = mentioned[to] = true;
  }
  for (Vertex v = 0; v < graph.size; ++v) {
    if (!mentioned[v]) text += edge_list_name(graph.name(v)) + "\n";
  }
  return text;
}

/// Always quoted, so never a keyword. Graphviz draws a doubled backslash as one.
std::string dot_name(const std::string& name) {
  std::string text = "\"";
  for (const char c : name) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  return text + '"';
}

std::string dot(const NamedGraph& graph) {
  std::string text = graph.directed ? "digraph {\n" : "graph {\n";
  if (!graph.game.empty()) text += "  " + std::string(game_attribute) + "=" + dot_name(graph.game) + ";\n";
  const std::vector<std::size_t> marks = mark_counts(graph);
  for (Vertex v = 0; v < graph.size; ++v) {
    text += "  " + dot_name(graph.name(v));
    if (marks[v] > 0) text += " [" + mark_word(graph) + "=" + std::to_string(marks[v]) + ", peripheries=2]";
    text += ";\n";
  }
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [from, to] = graph.edges[i];
    text += "  " + dot_name(graph.name(from)) + (graph.directed ? " -> " : " -- ") + dot_name(graph.name(to));
    if (!graph.weights.empty()) text += " [weight=" + graph.weights[i] + ", label=" + graph.weights[i] + "]";
    text += ";\n";
  }
  return text + "}\n";
}

std::string xml_text(const std::string& value) {
  std::string text;
  for (const char c : value) {
    if (is_one_of(c, "<>&\"")) {
      text += "&#" + std::to_string(int{c}) + ";";
    } else {
      text += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return text;
}

std::string xml_datum(std::string_view key, const std::string& value) {
  return "<data key=\"" + std::string(key) + "\">" + xml_text(value) + "</data>";
}

/// The schema allows few characters in an id, so other names travel as labels.
std::string graphml(const NamedGraph& graph) {
  const bool labelled = !std::ranges::all_of(graph.names, is_plain_name);
  const auto id = [&](Vertex v) { return '"' + (labelled ? "n" + std::to_string(v) : graph.name(v)) + '"'; };
  std::string text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
      "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
  const auto declare = [&](std::string_view name, const std::string& domain, const std::string& type) {
    const std::string quoted = '"' + std::string(name) + '"';
    text += "  <key id=" + quoted + " for=\"" + domain + "\" attr.name=" + quoted + " attr.type=\"" + type +
            "\"/>\n";
  };
  if (!graph.game.empty()) declare(game_attribute, "graph", "string");
  if (labelled) declare("label", "node", "string");
  if (!graph.marked.empty()) declare(mark_word(graph), "node", "int");
  if (!graph.weights.empty()) declare("weight", "edge", "long");
  text += graph.directed ? "  <graph edgedefault=\"directed\">\n" : "  <graph edgedefault=\"undirected\">\n";
  if (!graph.game.empty()) text += "    " + xml_datum(game_attribute, graph.game) + "\n";
  const std::vector<std::size_t> marks = mark_counts(graph);
  for (Vertex v = 0; v < graph.size; ++v) {
    const std::string data = (labelled ? xml_datum("label", graph.name(v)) : "") +
                             (marks[v] > 0 ? xml_datum(mark_word(graph), std::to_string(marks[v])) : "");
    text += "    <node id=" + id(v) + (data.empty() ? "/>\n" : ">" + data + "</node>\n");
  }
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    text += "    <edge source=" + id(graph.edges[i].from) + " target=" + id(graph.edges[i].to) +
            (graph.weights.empty() ? "/>\n" : ">" + xml_datum("weight", graph.weights[i]) + "</edge>\n");
  }
  return text + "  </graph>\n</graphml>\n";
}

Graph undirected(const NamedGraph& graph, std::string_view format) {
  if (graph.directed)
    throw InputError(std::string(format) + " has no directions: write this graph as an edge list");
  return {graph.size, graph.edges};
}

}  // namespace

GraphFile write_graph(const NamedGraph& graph, std::string_view format) {
  if (format == "graph6") return {.text = write_graph6(undirected(graph, format)) + "\n", .extension = "g6"};
  if (format == "sparse6")
    return {.text = write_sparse6(undirected(graph, format)) + "\n", .extension = "s6"};
  if (format == "edges") return {.text = edge_list(graph), .extension = "txt"};
  if (format == "dot") return {.text = dot(graph), .extension = "dot"};
  if (format == "graphml") return {.text = graphml(graph), .extension = "graphml"};
  throw InputError("no output format " + in_quotes(format) +
                   ". The formats are graph6, sparse6, edges, dot, graphml");
}

std::string csv_cell(std::string_view text) {
  const std::string_view start = trimmed(text);
  const bool negative_number = start.starts_with('-') && whole_number(start.substr(1));
  const bool formula = !start.empty() && is_one_of(start[0], "=+-@") && !negative_number;
  const std::string cell = (formula ? "'" : "") + std::string(text);
  // Some spreadsheets split at semicolons and tabs as well.
  return cell.find_first_of(",;\t\"\r\n") == std::string::npos ? cell : in_doubled_quotes(cell);
}

}  // namespace nimlab::formats
