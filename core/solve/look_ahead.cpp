// A few moves deep, then other methods. It serves any order that soon ends in alternation, such as the
// compensation order, and any position with too many moves to search, if one of them wins at once.
#include <algorithm>

#include "games/graph_game.hpp"
#include "solve/basic_methods.hpp"
#include "solve/candidates.hpp"
#include "solve/graphs/symmetric_moves.hpp"
#include "solve/memo_table.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_moves = 5000;

/// How many moves are left before the sides alternate, if that is at most `most`.
std::optional<Turn> moves_until_alternation(const Position& position, Turn most) {
  for (Turn moves = 0; moves <= most; ++moves) {
    if (position.rules().alternates_from(position.turn() + moves)) return moves;
  }
  return std::nullopt;
}

/// Deleting a hub leaves the simplest graph, so those moves come first.
void sort_hubs_first(const Position& position, std::vector<TermMove>& moves) {
  std::vector<const GraphGame*> graphs;
  for (const GamePtr& term : position.terms()) graphs.push_back(dynamic_cast<const GraphGame*>(term.get()));
  const auto degree = [&](const TermMove& move) {
    const GraphGame* game = graphs[move.term];
    return game == nullptr ? 0 : game->whole_graph().degree(static_cast<Vertex>(move.move[0]));
  };
  for (std::size_t first = 0; first < std::min<std::size_t>(moves.size(), 4); ++first) {
    const auto rest = moves.begin() + static_cast<std::ptrdiff_t>(first);
    std::iter_swap(rest, std::ranges::max_element(rest, moves.end(), {}, degree));
  }
}

class LookAhead final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "look-ahead"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const Rules& rules = position.rules();
    if (!rules.has_plain_values()) return std::nullopt;
    const bool in_opening =
        moves_until_alternation(position, effort == Effort::cheap ? 2 : 6).value_or(0) > 0;
    if (!in_opening && effort == Effort::cheap) return std::nullopt;
    const bool crowded = position.count_moves(most_moves + 1) > most_moves;
    if (!in_opening && !crowded) return std::nullopt;

    const MemoTable* settled = settled_.find(position);
    std::optional<std::uint64_t> value = settled == nullptr ? std::nullopt : settled->find(key_of(position));
    if (!value) {
      value = best_value(position, crowded, effort, search);
      if (!value) return std::nullopt;
      // What took a full search is kept, so that a search in slices gets further each time.
      if (effort == Effort::full)
        settled_.find_or_add(position, search.memory()).insert(key_of(position), *value);
    }
    return verdict_of(rules, position.turn(), static_cast<Value>(*value));
  }

 private:
  static std::vector<TermMove> ordered_moves(const Position& position, bool crowded, Search& search) {
    if (!crowded) {
      std::vector<TermMove> moves = position.moves(most_moves);
      sort_hubs_first(position, moves);
      return moves;
    }
    const auto sum = search.nimber(position.terms(), Effort::cheap);
    return candidate_moves(position, sum ? sum->nimber : 0, most_moves / 100);
  }

  static std::optional<Value> best_value(const Position& position, bool crowded, Effort effort,
                                         Search& search) {
    const Rules& rules = position.rules();
    const Value favourite = rules.favourite(position.mover());
    std::vector<TermMove> open = ordered_moves(position, crowded, search);
    ValueSet values = 0;
    // The cheap options come first; one that wins settles the position even if the others are unknown.
    for (const Effort level : {Effort::cheap, Effort::full}) {
      if (level == Effort::full && (crowded || effort == Effort::cheap)) break;
      std::vector<TermMove> unknown;
      for (std::size_t i = 0; i < open.size(); ++i) {
        const TermMove& move = open[i];
        const auto option = search.verdict(position.after(move), level);
        if (option && option->value == favourite) return favourite;
        if (option) values |= ValueSet{1} << option->value;
        if (!option) unknown.push_back(move);
        constexpr std::size_t cheap_patience = 3;
        if (effort == Effort::cheap && unknown.size() == cheap_patience) return std::nullopt;
        // The first move often wins, so symmetries are not sought before it has failed.
        if (i == 0 && level == Effort::cheap) drop_symmetric_moves(position, open);
      }
      open = std::move(unknown);
    }
    if (crowded || !open.empty()) return std::nullopt;
    return rules.choose(position.mover(), values);
  }

  Shelf<MemoTable> settled_;
};

}  // namespace

std::unique_ptr<Method> make_look_ahead_method() { return std::make_unique<LookAhead>(); }

}  // namespace nimlab
