#pragma once

#include "solve/plain/backward_labels.hpp"
#include "solve/search/method.hpp"
#include "solve/tokens/generalised_nimbers.hpp"

namespace nimlab {

/// The labellings of one digraph, each made when it is first wanted.
class Labellings {
 public:
  explicit Labellings(Memory& memory) : lease_(memory) {}

  const std::vector<Label>& outcomes(const Digraph& digraph, bool misere, Search& search) {
    return kept(misere ? misere_ : normal_, digraph, search,
                [&] { return label_vertices(digraph, misere, search.budget()); });
  }

  const std::vector<GeneralisedNimber>& nimbers(const Digraph& digraph, Search& search) {
    return kept(nimbers_, digraph, search, [&] { return generalised_nimbers(digraph, search.budget()); });
  }

 private:
  template <class Item, class Make>
  const std::vector<Item>& kept(std::vector<Item>& table, const Digraph& digraph, Search& search,
                                const Make& make) {
    if (!table.empty()) return table;
    const std::uint64_t bytes = std::uint64_t{digraph.size()} * sizeof(Item);
    std::vector<Item> made;
    {
      // The table, the arcs reversed, and a few words for each vertex.
      const Lease working =
          Lease::for_working(search.memory(), (3 * bytes) + (sizeof(Vertex) * digraph.bulk()));
      made = make();
    }
    lease_.reserve(static_cast<double>(bytes));
    table = std::move(made);
    return table;
  }

  Lease lease_;
  std::vector<Label> normal_;
  std::vector<Label> misere_;
  std::vector<GeneralisedNimber> nimbers_;
};

/// For a position that alternates, and that is one token on a vertex with this label.
inline Verdict labelled_verdict(const Position& position, Label label) {
  if (label.winner == nobody) return verdict_of(position.rules(), position.turn(), nobody);
  Verdict verdict = alternating_verdict(position, label.winner == 1);
  verdict.distance = verdict.counter = label.distance;
  return verdict;
}

}  // namespace nimlab
