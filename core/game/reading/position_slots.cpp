// From a position with expressions in it to a tree that games can read.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/position_parser.hpp"
#include "game/reading/value_text.hpp"
#include "graph/vertex_names.hpp"
#include "language/vertex_numbers.hpp"
#include "syntax/dots.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

using language::Datum;
using language::Expression;

/// Copies a tree, with values in place of its slots.
class SlotFiller {
 public:
  SlotFiller(language::Evaluator& evaluator, std::span<const Expression> slots)
      : evaluator_(evaluator), next_(slots.data()) {}

  void add_term(std::vector<Node>& terms, const Node& term) {
    if (term.kind != Node::Kind::slot) {
      named_.reset();
      terms.push_back(filled(term));
      return;
    }
    add_game(terms, *next_++, term.span);
  }

  /// A game that is written out in the text keeps its place there, for the sake of errors.
  void add_game(std::vector<Node>& terms, const Expression& game, Span span) {
    if (game.definition && !game.definition->is_recursive)
      return evaluator_.inside(game, [&] { add_game(terms, game.definition->body, span); });
    if (game.calls(game_in_notation))
      return SlotFiller(evaluator_, game.parts[0].parts).add_term(terms, game.parts[0].tree->terms.at(0));
    const Datum datum = evaluator_.value(game);
    if (datum.kind == Datum::Kind::graph) {
      terms.push_back(
          {Node::Kind::call, Catalogue::built_in().for_bare_graph().keyword, span, {node_of(datum, span)}});
      return;
    }
    if (datum.kind != Datum::Kind::game) throw InputError("a game or a graph is needed here", span);
    for (Node& own : parse_position(*datum.notation).terms) {
      place(own, span);
      terms.push_back(std::move(own));
    }
  }

  Node filled(const Node& node) {
    Node copy{node.kind, node.text, node.span, {}, node.runs_on};
    const bool takes_items = node.kind != Node::Kind::range && node.kind != Node::Kind::edges &&
                             node.kind != Node::Kind::arcs && node.kind != Node::Kind::setting &&
                             node.kind != Node::Kind::weight && node.kind != Node::Kind::dots;
    for (const Node& child : node.children) {
      if (child.kind != Node::Kind::slot) {
        copy.children.push_back(filled(child));
        continue;
      }
      const Datum datum = evaluator_.value(*next_++);
      if (node.children.front().kind == Node::Kind::code) {
        // A value is one operand whatever stands round it, so this is exact.
        const bool is_negative = datum.kind == Datum::Kind::number && datum.number < 0;
        copy.children.push_back(
            {Node::Kind::code, is_negative ? '(' + datum.text() + ')' : value_text(datum), child.span, {}});
        continue;
      }
      for (const Datum& item : datum.items&& takes_items ? std::span(*datum.items) : std::span(&datum, 1))
        copy.children.push_back(node_of(item, child.span));
    }
    dots_.write_out(copy.children, node.kind == Node::Kind::set);
    if (named_ && node.kind == Node::Kind::section) {
      for (Node& vertex : copy.children) name_by_place(vertex);
    }
    return copy;
  }

 private:
  /// A vertex has a name in the notation, and a place in the language. A number here may be either.
  void name_by_place(Node& vertex) const {
    const NamedGraph& given = named_->origin->given;
    const auto number = vertex.kind == Node::Kind::word ? plain_number(vertex.text) : std::nullopt;
    if (!number || *number >= given.size) return;
    const std::string& name = given.names[static_cast<std::size_t>(*number)];
    if (language::namesake(*named_, static_cast<std::int64_t>(*number))) {
      throw InputError::question(
          vertex.text +
              " is the name of one vertex and the place of another, counted from 0. For the name, write " +
              quoted_name(vertex.text) + ". To go by places, put the graph in renumbered(…)",
          vertex.span);
    }
    vertex = {Node::Kind::name, name, vertex.span, {}};
  }

  Node graph_node(const Datum& graph, Span span) {
    if (!graph.shape || graph.shape->is_plain()) return {Node::Kind::string, graph.graph6(), span, {}};
    if (graph.shape->origin && !graph.shape->origin->given.names.empty()) named_ = graph.shape;
    Node listed = std::move(parse_values(graph_notation(graph)).at(0));
    place(listed, span);
    return listed;
  }

  Node node_of(const Datum& datum, Span span) {
    evaluator_.budget.tick();
    if (datum.kind == Datum::Kind::number) return {Node::Kind::word, datum.text(), span, {}};
    if (datum.kind == Datum::Kind::graph) return graph_node(datum, span);
    if (datum.kind == Datum::Kind::game)
      throw InputError("a game stands by itself, as a term of the sum", span);
    if (!datum.items) throw InputError(language::kind_text(datum.kind) + " has no place in a position", span);
    Node list{Node::Kind::list, "", span, {}};
    for (const Datum& item : *datum.items) list.children.push_back(node_of(item, span));
    return list;
  }

  /// A game's own text is not the one that errors point into.
  void place(Node& node, Span span) {
    evaluator_.budget.tick();
    node.span = span;
    for (Node& child : node.children) place(child, span);
  }

  language::Evaluator& evaluator_;
  const Expression* next_;
  DotWriter dots_;
  /// The graph of the present term, if it came from a slot and has names.
  std::shared_ptr<const language::GraphValue> named_;
};

}  // namespace

PositionTree filled_tree(const PositionTree& tree, std::span<const Expression> slots,
                         language::Evaluator& evaluator) {
  SlotFiller filler(evaluator, slots);
  PositionTree filled;
  for (const Node& term : tree.terms) filler.add_term(filled.terms, term);
  for (const Node& rule : tree.rules) filled.rules.push_back(filler.filled(rule));
  return filled;
}

}  // namespace nimlab
