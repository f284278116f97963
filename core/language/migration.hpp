// A parser that is given a Migration reads version 1 of the notation, and notes how to spell it out today.
#pragma once

#include <vector>

#include "language/expression.hpp"
#include "syntax/rewording.hpp"

namespace nimlab::language {

class Migration : public Spellings {
 public:
  /// The variable at this place runs over the list.
  void declare(std::size_t place, const Expression& list);

  /// For a value on its way into a position, where version 1 renumbered a graph.
  void renumber(const Expression& value, Span span);
  /// For vertices that are written out beside a graph, which version 1 took for places.
  void mark_places(const Expression& vertices, const Expression& beside);
  /// The same, if this is a call such as `G - 1` or `degree(G, 1)`.
  void mark_places_in(const Expression& call);

 private:
  /// What may be in a value, as far as its text shows.
  struct Graphs {
    bool any = false;
    /// One whose vertices may not be just 0, 1, 2, ...
    bool irregular = false;
    std::shared_ptr<const GraphValue> named;
  };

  [[nodiscard]] Graphs graphs_in(const Expression& expression) const;

  std::vector<Graphs> variables_;
};

}  // namespace nimlab::language
