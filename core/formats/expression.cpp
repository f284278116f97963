// Literals other than plain rows: dictionaries of neighbours, Mathematica's edges, and lists of graph6.
#include <algorithm>

#include "formats/graph6_lines.hpp"
#include "formats/readers.hpp"
#include "formats/transcript.hpp"

namespace nimlab::formats {
namespace {

using Item = Literal::Item;
using Link = Literal::Link;

class ExpressionReader {
 public:
  ExpressionReader(const Literal& literal, GraphBuilder& builder) : literal_(&literal), builder_(&builder) {}

  void read() {
    const Item root = literal_->root();
    const std::vector<Item> items = literal_->is_list(root) ? literal_->children(root) : std::vector{root};
    const auto is_code = [&](Item i) {
      return literal_->link(i) == Link::none && whole_string(literal_->text(i));
    };
    if (!items.empty() && std::ranges::all_of(items, is_code)) {
      for (const Item item : items) read_code(item);
      return;
    }
    if (const auto vertices = literal_->vertices()) {
      for (const Item item : literal_->children(*vertices)) vertex(item);
    }
    if (!read_edge_call(root)) {
      for (std::size_t i = 0; i < items.size(); ++i) i = read_entry(items, i);
    }
    builder_->finish_graph();
  }

 private:
  Vertex vertex(Item item) { return builder_->vertex(literal_->name(item), literal_->span(item)); }

  void join(Item from, Item to, Joint joint) {
    const Vertex first = vertex(from);
    builder_->join(first, vertex(to), joint, literal_->span(to));
  }

  void read_code(Item item) {
    try {
      builder_->add(read_graph6_line(literal_->text(item)));
    } catch (const InputError& error) {
      throw InputError(error.what(), literal_->span(item));
    }
  }

  bool read_edge_call(Item item) {
    const std::string head = literal_->head(item);
    if (head != "undirectededge" && head != "directededge") return false;
    const std::vector<Item> ends = literal_->children(item);
    if (ends.size() < 2) throw InputError("an edge has two ends", literal_->span(item));
    join(ends[0], ends[1], head == "directededge" ? Joint::arc : Joint::edge);
    return true;
  }

  /// A list or set of neighbours, or a dictionary whose keys they are.
  void read_neighbours(Item key, Item value, Joint joint) {
    const Vertex from = vertex(key);
    const bool keyed = literal_->is_dictionary(value);
    for (const Item item : literal_->children(value)) {
      if (keyed && literal_->link(item) != Link::colon) continue;
      Item to = item;
      // In {0: [(1, 2.5)]} the neighbour comes with a weight, unless vertices are themselves tuples.
      if (literal_->is_list(item) && literal_->head(item).empty() && !literal_->is_list(key)) {
        if (literal_->children(item).empty()) throw InputError("expected a neighbour", literal_->span(item));
        to = item + 1;
        builder_->note("weights ignored");
      }
      builder_->join(from, vertex(to), joint, literal_->span(item));
    }
  }

  /// Returns the index of the entry's last item.
  std::size_t read_entry(const std::vector<Item>& items, std::size_t i) {
    const Item first = items[i];
    const Link link = literal_->link(first);
    if (link == Link::none && read_edge_call(first)) return i;
    if (link == Link::none || link == Link::equals) {
      throw InputError("expected an edge, such as (0, 1) or 0 <-> 1", literal_->span(first));
    }
    if (link == Link::colon && !literal_->is_list(items[i + 1])) {
      throw InputError("expected a list of neighbours", literal_->span(items[i + 1]));
    }
    if (link == Link::colon || (!literal_->is_list(first) && literal_->is_list(items[i + 1]))) {
      read_neighbours(first, items[i + 1], literal_->directed() ? Joint::arc : Joint::neighbour);
      return i + 1;
    }
    for (; literal_->link(items[i]) == Link::edge || literal_->link(items[i]) == Link::arc; ++i) {
      join(items[i], items[i + 1], literal_->link(items[i]) == Link::arc ? Joint::arc : Joint::edge);
    }
    return i;
  }

  const Literal* literal_;
  GraphBuilder* builder_;
};

}  // namespace

Fit expression_fit(const Source& source) {
  return !source.literal.empty() && source.table.size() == 0 && node_link_fit(source) == Fit::no
             ? Fit::certain
             : Fit::no;
}

void read_expression(const Source& source, GraphBuilder& builder) {
  if (source.literal.empty()) throw InputError("expected an expression in brackets, such as {0: [1, 2]}");
  ExpressionReader(source.literal, builder).read();
}

}  // namespace nimlab::formats
