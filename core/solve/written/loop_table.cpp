#include "solve/written/loop_table.hpp"

namespace nimlab {

bool LoopTable::list(Space<Word>& space, Budget& budget, std::uint64_t most_work) {
  // In a set, and in a vector, that have just doubled.
  constexpr std::uint64_t state_bytes = 48;
  constexpr std::uint64_t arc_bytes = 2 * sizeof(Edge);
  std::vector<Word> options;
  std::vector<Word> rest;
  const auto keep = [&](std::span<const Word> some) {
    options.insert(options.end(), some.begin(), some.end());
    return false;
  };
  while (listed_ < states_.size()) {
    if (work_ >= most_work) return false;
    const std::uint64_t before = budget.work();
    options.clear();
    rest.clear();
    space.add_options(states_.values()[listed_], {rest, keep}, budget);
    keep(rest);
    const std::span<const std::uint64_t> moves = space.merged_moves();
    if (!moves.empty() && std::ranges::max(moves) + 1 < moves.size())
      throw OutOfBudget("a game that can both repeat and split gets no nimber", Cause::loops);
    const std::uint64_t bytes =
        ((states_.size() + options.size()) * state_bytes) + ((arcs_.size() + options.size()) * arc_bytes);
    lease_.grow(bytes - std::min(bytes, lease_.bytes()));
    for (const Word option : options) {
      const auto place = states_.insert(option).first;
      arcs_.push_back({listed_, static_cast<Vertex>(place - states_.begin())});
    }
    ++listed_;
    work_ += 1 + options.size() + budget.work() - before;
    budget.tick(1 + options.size());
  }
  if (!is_listed()) digraph_ = Digraph(listed_, distinct_arcs(listed_, std::move(arcs_)));
  return true;
}

}  // namespace nimlab
