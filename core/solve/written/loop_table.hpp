// The generalised nimbers of a rule whose states can repeat, as for a token on the digraph of its states.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "game/rulebook/rulebook.hpp"
#include "solve/search/memo_table.hpp"
#include "solve/tokens/generalised_nimbers.hpp"

namespace nimlab {

class LoopTable {
 public:
  LoopTable(const language::Datum& root, Memory& memory);

  [[nodiscard]] bool holds(const language::Datum& state) const;
  /// Of a state that it holds; nothing if that is infinite. It goes on where it last ran out of time.
  std::optional<Nimber> nimber(const Rulebook& book, const language::Datum& state, Budget& budget);

 private:
  Vertex number_of(const language::Datum& state);

  MemoTable numbers_;
  Lease lease_;
  Vertex listed_ = 0;
  std::deque<language::Datum> open_;
  std::vector<Edge> arcs_;
  std::vector<GeneralisedNimber> nimbers_;
};

}  // namespace nimlab
