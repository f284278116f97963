#include "solve/written/loop_table.hpp"

#include "language/state_code.hpp"

namespace nimlab {

LoopTable::LoopTable(const language::Datum& root, Memory& memory) : numbers_(memory), lease_(memory) {
  number_of(root);
}

bool LoopTable::holds(const language::Datum& state) const {
  return numbers_.find(language::state_key(state)).has_value();
}

Vertex LoopTable::number_of(const language::Datum& state) {
  const std::string key = language::state_key(state);
  if (const auto number = numbers_.find(key)) return static_cast<Vertex>(*number);
  const auto number = static_cast<Vertex>(listed_ + open_.size());
  lease_.grow(sizeof(language::Datum) * (1 + state.bulk()));
  numbers_.insert(key, number);
  open_.push_back(state);
  return number;
}

std::optional<Nimber> LoopTable::nimber(const Rulebook& book, const language::Datum& state, Budget& budget) {
  for (; !open_.empty(); open_.pop_front(), ++listed_) {
    budget.tick();
    std::vector<Edge> arcs;
    book.for_each_option(open_.front(), &budget, [&](const language::Option& option) {
      if (option.parts.size() != 1)
        throw OutOfBudget("a game that can both repeat and split gets no nimber", Cause::loops);
      arcs.push_back({listed_, number_of(option.parts[0])});
      return true;
    });
    // The arcs, their copy in the digraph, and that of its reverse.
    lease_.grow(arcs.size() * 5 * sizeof(Edge));
    arcs_.insert(arcs_.end(), arcs.begin(), arcs.end());
  }
  if (nimbers_.empty())
    nimbers_ = generalised_nimbers(Digraph(listed_, distinct_arcs(listed_, arcs_)), budget);
  return nimbers_[number_of(state)].finite;
}

}  // namespace nimlab
