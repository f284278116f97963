// Nim in closed form under the rules that have no nimbers. docs/proofs.md has the proofs.
#include <algorithm>

#include "game/families/column_sums.hpp"
#include "game/families/nim_distance.hpp"
#include "game/families/nim_piles.hpp"
#include "solve/ranked/methods.hpp"

namespace nimlab {
namespace {

using Piles = std::vector<Count>;

std::size_t count_above(const Piles& piles, Count size) {
  return static_cast<std::size_t>(std::ranges::count_if(piles, [&](Count pile) { return pile > size; }));
}

/// Bouton: as in normal play, until no pile is above 1.
bool wins_misere(const Piles& piles) { return ColumnSums(piles).vanish(2) == (count_above(piles, 1) == 0); }

/// Whoever has two moves in a row loses only when handed an odd number, at least three, of single counters.
Player compensation_winner(const Piles& piles, Turn turn) {
  const auto is_trap = [](std::size_t singles) { return singles >= 3 && singles % 2 == 1; };
  const std::size_t above_one = count_above(piles, 1);
  if (turn == 2) return above_one == 0 && is_trap(piles.size()) ? 1 : 2;
  const bool sets_trap =
      (above_one <= 1 && is_trap(piles.size() - 1)) || (above_one == 1 && is_trap(piles.size()));
  return piles.size() == 1 || sets_trap ? 1 : 2;
}

bool goes_by_distance(const Position& position) {
  return position.rules().is_standard_rotation() && !position.alternates();
}

class NimFormula final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "nim-formula"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const Rules& rules = position.rules();
    if (position.alternates() && !rules.misere) return std::nullopt;
    const bool may_search = goes_by_distance(position);
    const auto piles = effort == Effort::cheap || may_search ? nim_piles(position) : std::nullopt;
    if (!piles) return std::nullopt;
    if (position.alternates()) return alternating_verdict(position, wins_misere(*piles));
    const auto won_by = [&](Player winner) {
      return verdict_of(rules, position.turn(), rules.value_for(winner));
    };
    if (may_search) {
      const std::uint64_t most_steps =
          effort == Effort::cheap ? search.thresholds().cheap_balance_steps : UINT64_MAX;
      const auto descent = distance_of(*piles, rules, search).descent(search.budget(), most_steps);
      if (!descent) return std::nullopt;
      return won_by(
          rules.order.mover(position.turn() + descent->moves + static_cast<Turn>(rules.players) - 1));
    }
    if (rules.order == TurnOrder::compensation() && rules.is_two_sided() && !rules.misere &&
        position.turn() <= 2 && rules.value_for(1) != rules.value_for(2)) {
      return won_by(compensation_winner(*piles, position.turn()));
    }
    return std::nullopt;
  }

  std::vector<TermMove> best_moves(const Position& position, std::size_t cap, Search& search) override {
    const auto piles = goes_by_distance(position) ? nim_piles(position) : std::nullopt;
    if (!piles) return {};
    NimDistance& distance = distance_of(*piles, position.rules(), search);
    const auto places = nim_pile_places(position);
    std::vector<TermMove> moves;
    if (const auto descent = distance.descent(search.budget(), UINT64_MAX)) {
      for (const auto [pile, to] : distance.best_moves(*descent, cap))
        moves.push_back({places[pile].first, {places[pile].second, to}});
    }
    return moves;
  }

 private:
  struct Asked {
    Piles piles;
    std::size_t players;
    bool misere;
    NimDistance distance;
  };

  /// The latest is kept, so that a long search goes on from one slice of time to the next.
  NimDistance& distance_of(const Piles& piles, const Rules& rules, Search& search) {
    const auto players = static_cast<std::size_t>(rules.players);
    if (!asked_ || asked_->piles != piles || asked_->players != players || asked_->misere != rules.misere) {
      search.budget().spend(piles.size());
      asked_ = Asked{piles, players, rules.misere, NimDistance(piles, players, rules.misere)};
    }
    return asked_->distance;
  }

  std::optional<Asked> asked_;
};

}  // namespace

std::unique_ptr<Method> make_nim_formula_method() { return std::make_unique<NimFormula>(); }

}  // namespace nimlab
