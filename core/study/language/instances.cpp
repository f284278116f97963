// From a position with variables to the position of one case.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/read_position.hpp"
#include "game/reading/value_text.hpp"
#include "graph/vertex_names.hpp"
#include "language/vertex_numbers.hpp"
#include "study/language/evaluator.hpp"
#include "syntax/dots.hpp"
#include "syntax/parser.hpp"
#include "syntax/tree_text.hpp"
#include "syntax/values.hpp"

namespace nimlab::study {
namespace {

/// Copies a tree, with values in place of its slots.
class SlotFiller {
 public:
  SlotFiller(Evaluator& evaluator, const Expression& position)
      : evaluator_(evaluator), next_(position.parts.data()) {}

  void add_term(std::vector<Node>& terms, const Node& term) {
    if (term.kind != Node::Kind::slot) {
      named_.reset();
      terms.push_back(filled(term));
      return;
    }
    const Datum datum = evaluator_.value(*next_++);
    if (datum.kind == Datum::Kind::graph) {
      terms.push_back({Node::Kind::call,
                       Catalogue::built_in().for_bare_graph().keyword,
                       term.span,
                       {node_of(datum, term.span)}});
      return;
    }
    if (datum.kind != Datum::Kind::game) throw InputError("a game or a graph is needed here", term.span);
    for (Node& own : parse_position(*datum.notation).terms) {
      place(own, term.span);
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

  Evaluator& evaluator_;
  const Expression* next_;
  DotWriter dots_;
  /// The graph of the present term, if it came from a slot and has names.
  std::shared_ptr<const language::GraphValue> named_;
};

/// Looks for values that make one position good, among those of the cases and of the binders around it.
class Trial {
 public:
  Trial(const Expression& position, std::span<const Expression* const> binders)
      : position_(position), binders_(binders) {}

  /// Throws the first fault if it finds none.
  void run(const Cases& cases, const Expression* subject) {
    constexpr double seconds = 2;
    constexpr std::size_t enough_faults = 1000;
    // A prime above the number of cases, so that each comes once and the first few are spread over all.
    constexpr std::uint64_t stride = 1'000'003;
    Budget budget(seconds);
    Solver solver(std::uint64_t{16} << 20U);
    try {
      for (std::uint64_t i = 0; i < cases.size(); ++i) {
        Evaluator evaluator(budget, cases.at(static_cast<std::size_t>(i * stride % cases.size())), &solver);
        if (subject != nullptr) evaluator.set_subject(*subject);
        if (succeeds(evaluator, 0)) return;
      }
    } catch (const OutOfBudget&) {
      if (faults_ < enough_faults) return;
    }
    if (fault_) throw InputError(*fault_);
  }

 private:
  bool succeeds(Evaluator& evaluator, std::size_t bound) {
    try {
      evaluator.budget.check();
      if (bound == binders_.size()) return reads(evaluator.tree(position_));
      const Expression& binder = *binders_[bound];
      Datum list = evaluator.value(binder.parts[0], Datum::Kind::list);
      // A misspelling shows with any value.
      if (list.items->empty()) list = Datum::list({Datum::whole(3)});
      return std::ranges::any_of(*list.items, [&](const Datum& item) {
        evaluator.bind(static_cast<std::size_t>(binder.number), item);
        return succeeds(evaluator, bound + 1);
      });
    } catch (const InputError&) {
      // These values cannot be had. That says nothing of the position.
      return false;
    }
  }

  bool reads(const PositionTree& tree) {
    try {
      read_position(tree);
      return true;
    } catch (const InputError& error) {
      if (faults_++ == 0) fault_ = error;
      return false;
    }
  }

  const Expression& position_;
  std::span<const Expression* const> binders_;
  std::optional<InputError> fault_;
  std::size_t faults_ = 0;
};

void check_within(const Expression& expression, std::vector<const Expression*>& binders, const Cases& cases,
                  const Expression* subject) {
  const bool binds = expression.function != nullptr && expression.function->form == Function::Form::binder;
  for (const Expression& part : expression.parts) {
    const bool is_body = binds && &part == &expression.parts.back();
    if (is_body) binders.push_back(&expression);
    check_within(part, binders, cases, subject);
    if (is_body) binders.pop_back();
  }
  if (expression.kind == Expression::Kind::position) Trial(expression, binders).run(cases, subject);
}

}  // namespace

PositionTree Evaluator::tree(const Expression& position) {
  SlotFiller filler(*this, position);
  PositionTree tree;
  for (const Node& term : position.tree->terms) filler.add_term(tree.terms, term);
  for (const Node& rule : position.tree->rules) tree.rules.push_back(filler.filled(rule));
  return tree;
}

Instance Evaluator::instance(const Expression& position) {
  const PositionTree filled = tree(position);
  // Reading a few characters may take long.
  budget.check();
  return {tree_text(filled), read_position(filled)};
}

const Instance* Evaluator::subject() {
  // While it is being read there is none, so it cannot speak of itself.
  if (const Expression* position = std::exchange(unread_subject_, nullptr)) subject_ = instance(*position);
  return subject_ ? &*subject_ : nullptr;
}

void check_positions(const Expression& expression, const Cases& cases, const Expression* subject) {
  std::vector<const Expression*> binders;
  check_within(expression, binders, cases, subject);
}

}  // namespace nimlab::study
