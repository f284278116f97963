#include "solve/plain/game_graph.hpp"

#include <algorithm>

#include "solve/plain/search_limits.hpp"

namespace nimlab {

std::optional<Vertex> GameGraph::find(const Position& position) const {
  const auto number = numbers_.find(key_of(position));
  return number ? std::optional(static_cast<Vertex>(*number)) : std::nullopt;
}

Vertex GameGraph::number_of(const Position& position) {
  const std::string key = key_of(position);
  if (const auto number = numbers_.find(key)) return static_cast<Vertex>(*number);
  lease_.grow(frame_bytes(key.size(), 2 * position.bulk()) / 2);
  numbers_.insert(key, size());
  unlisted_.emplace_back(position);
  sides_.push_back(nobody);
  movers_.push_back(0);
  return size() - 1;
}

const Position* GameGraph::unlisted(Vertex v) const {
  const std::optional<Position>& position = unlisted_[v];
  return position ? &*position : nullptr;
}

/// Nothing is recorded until all the options are numbered, so that a shortage midway leaves no half-done
/// vertex.
void GameGraph::list_moves(Vertex v, Budget& budget) {
  const Position& position = *unlisted(v);
  std::vector<Vertex> options;
  const std::size_t work = 4 + (position.bulk() / 2);
  position.for_each_paid_move(&budget, [&](const TermMove& move) {
    budget.spend(work);
    options.push_back(number_of(position.after(move)));
    return true;
  });
  // The arcs, their copy in the digraph, and that of its reverse.
  lease_.grow(options.size() * 5 * sizeof(Edge));
  for (const Vertex option : options) arcs_.push_back({v, option});
  const Rules& rules = position.rules();
  sides_[v] = options.empty() ? rules.value_at_end(position.turn()) : rules.value_for(position.mover());
  movers_[v] = position.mover();
  unlisted_[v].reset();
}

std::vector<Label> GameGraph::labels(const Digraph& moves, Value unlisted_winner, Budget& budget) const {
  std::vector<Value> sides = sides_;
  std::ranges::replace(sides, nobody, unlisted_winner);
  return label_backwards(moves, sides, budget);
}

std::vector<std::optional<Label>> GameGraph::forced_labels(const Digraph& moves, const Rules& rules,
                                                           Budget& budget) const {
  const Digraph backwards = moves.reversed();
  std::vector<std::optional<Label>> labels(size());
  std::vector<std::size_t> open(size());
  std::vector<ValueSet> met(size());
  std::vector<Vertex> found;
  const auto settle = [&](Vertex v, Value value) {
    labels[v] = Label{value, static_cast<std::uint32_t>(found.size())};
    found.push_back(v);
  };
  for (Vertex v = 0; v < size(); ++v) {
    open[v] = moves.successors(v).size();
    if (open[v] == 0 && movers_[v] != 0) settle(v, sides_[v]);
  }
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Value value = labels[found[next]].value_or(Label{}).winner;
    for (const Vertex v : backwards.successors(found[next])) {
      budget.spend(1);
      met[v] |= ValueSet{1} << value;
      if (!labels[v] && (--open[v] == 0 || value == rules.favourite(movers_[v])))
        settle(v, rules.choose(movers_[v], met[v]));
    }
  }
  return labels;
}

}  // namespace nimlab
