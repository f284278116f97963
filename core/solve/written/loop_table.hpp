// Where states can repeat, a game is a token on the digraph of all the states that it can reach.
#pragma once

#include <ankerl/unordered_dense.h>

#include "solve/search/space.hpp"
#include "solve/tokens/labellings.hpp"

namespace nimlab {

class LoopTable {
 public:
  LoopTable(Word root, Memory& memory) : lease_(memory), labellings_(memory) { states_.insert(root); }

  [[nodiscard]] bool is_listed() const { return digraph_.size() > 0; }
  /// Whether it is the way to this state's values.
  [[nodiscard]] bool is_for(Word state) const {
    return is_listed() ? states_.contains(state) : state == *states_.begin();
  }
  /// False if that takes more than so much work in all. It goes on where it last stopped.
  bool list(Space<Word>& space, Budget& budget, std::uint64_t most_work = UINT64_MAX);

  // Once it is listed.
  Verdict verdict(Word state, const Position& alternating, Search& search) {
    return labelled_verdict(
        alternating, labellings_.outcomes(digraph_, alternating.rules().misere, search)[vertex_of(state)]);
  }
  /// Nothing if it is infinite.
  std::optional<Nimber> nimber(Word state, Search& search) {
    return labellings_.nimbers(digraph_, search)[vertex_of(state)].finite;
  }

 private:
  [[nodiscard]] Vertex vertex_of(Word state) const {
    return static_cast<Vertex>(states_.find(state) - states_.begin());
  }

  Lease lease_;
  /// In the order of their vertices.
  ankerl::unordered_dense::set<Word> states_;
  Vertex listed_ = 0;
  std::uint64_t work_ = 0;
  std::vector<Edge> arcs_;
  Digraph digraph_;
  Labellings labellings_;
};

}  // namespace nimlab
