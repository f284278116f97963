// Graphs with many twins, such as the complete multipartite ones, under any rules; see twin_game.hpp.
#include <deque>

#include "game/families/twin_game.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {
namespace {

std::optional<TwinGame> with_many_twins(const Graph& graph, DeletionRule rule) {
  return TwinGame::of(graph, rule, 3 * std::size_t{graph.size()} / 4);
}

/// A move that ends a class needs a search of its own, so the classes count twice.
double moves_searched(const TwinGame& game) {
  const auto classes = static_cast<double>(game.start().size());
  return game.states() * classes * classes;
}

std::optional<TwinGame> with_many_twins(const Position& position, Budget& budget) {
  const std::optional<GraphSum> sum = as_one_graph(position.terms(), budget);
  return sum ? with_many_twins(sum->graph, sum->rule) : std::nullopt;
}

/// At cheap effort a game is searched if it is tiny, and otherwise only looked up.
Effort effort_for(const TwinGame& game, Effort effort, const Thresholds& thresholds) {
  return moves_searched(game) <= static_cast<double>(thresholds.cheap_twin_moves) ? Effort::full : effort;
}

/// A state is the number of its game, and then the vertices left in each class. So one table serves every
/// graph.
class TwinSpace final : public Space<WideKey> {
 public:
  explicit TwinSpace(Memory& memory) : keys_(memory), signatures_(memory), lease_(memory) {}

  WideKey start_of(const TwinGame& game) {
    const std::uint64_t number = signatures_.value(signatures_.find_or_add(game.signature(), games_.size()));
    if (number == games_.size()) {
      lease_.grow(sizeof(TwinGame) + (16 * game.start().size()) + (2 * game.choices().size()));
      games_.push_back(game);
    }
    option_ = {static_cast<std::uint32_t>(number)};
    option_.insert(option_.end(), game.start().begin(), game.start().end());
    return keys_.key_of(option_);
  }

  void add_options(WideKey state, Options<WideKey> options, Budget& budget) override {
    keys_.read(state, state_);
    const TwinGame& game = games_[state_[0]];
    moves_.clear();
    for (const TwinGame::Choice choice : game.choices()) {
      const std::uint64_t moves = game.moves(std::span(state_).subspan(1), choice);
      if (moves == 0) continue;
      option_ = state_;
      game.make(std::span(option_).subspan(1), choice);
      options.keys.push_back(keys_.key_of(option_));
      moves_.push_back(moves);
    }
    budget.charge(game.choices().size());
  }

  [[nodiscard]] std::span<const std::uint64_t> merged_moves() const override { return moves_; }

 private:
  SequenceKeys keys_;
  KeyTable signatures_;
  Lease lease_;
  std::deque<TwinGame> games_;
  std::vector<std::uint32_t> state_;
  std::vector<std::uint32_t> option_;
  std::vector<std::uint64_t> moves_;
};

class TwinMethod final : public GraphMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "twin-classes"; }

  Cost cost(const Position& position, Search& search) override {
    constexpr double nanoseconds_for_a_move = 70;
    const std::optional<TwinGame> game = with_many_twins(position, search.budget());
    return game ? Cost(nanoseconds_for_a_move * moves_searched(*game)) : std::nullopt;
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const std::optional<TwinGame> game = with_many_twins(position, search.budget());
    if (!game) return std::nullopt;
    const std::optional<Value> found = value(*game, position.shared_rules(), position.turn(), effort, search);
    if (!found || !tables_) return std::nullopt;
    return tables_->under(position.shared_rules(), search).verdict(position.turn(), *found);
  }

 private:
  std::optional<Nimber> graph_nimber(const Graph& graph, DeletionRule rule, Effort effort,
                                     Search& search) override {
    const std::optional<TwinGame> game = with_many_twins(graph, rule);
    return game ? value(*game, nullptr, 1, effort, search) : std::nullopt;
  }

  std::optional<Value> value(const TwinGame& game, const std::shared_ptr<const Rules>& rules, Turn turn,
                             Effort effort, Search& search) {
    if (!tables_) tables_.emplace(search.memory());
    return dropping_on_failure(tables_, [&] {
      const WideKey start = tables_->space.start_of(game);
      SpaceSearch<WideKey>& states = tables_->under(rules, search);
      return effort_for(game, effort, search.thresholds()) == Effort::cheap
                 ? states.glance(start, turn, search.budget())
                 : states.value(start, turn, search.budget(), endless_work);
    });
  }

  std::optional<SearchedSpace<TwinSpace, WideKey>> tables_;
};

}  // namespace

std::unique_ptr<Method> make_twin_method() { return std::make_unique<TwinMethod>(); }

}  // namespace nimlab
