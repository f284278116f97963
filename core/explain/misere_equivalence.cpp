// Equivalence in misère play, where neither a nimber nor the sum of the two games tells it.
#include "base/text.hpp"
#include "explain/equivalence.hpp"
#include "explain/separation.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab {
namespace {

Witness witness_of(const Position& a, const Position& b, const std::string& text, std::size_t previous_win) {
  const Position game = read_position(text + "; misere");
  return {game, {sum_of(a, game), sum_of(b, game)}, previous_win};
}

std::string nim_text(const std::vector<Count>& piles) {
  return "nim(" + (piles.empty() ? "0" : joined_numbers(piles)) + ")";
}

/// For games too large for their forms: the winners beside a small pile, or beside either game, may be within
/// reach.
std::optional<Witness> witness_by_winners(const Position& a, const Position& b, Solver& solver) {
  constexpr std::uint64_t most_work = 2'000'000;
  const std::array<std::string, 6> tries{"nim(0)", "nim(1)",       "nim(2)",
                                         "nim(3)", a.terms_text(), b.terms_text()};
  for (const std::string& text : tries) {
    Witness witness = witness_of(a, b, text, 0);
    Budget budget = Budget::of_work(most_work);
    const Verdict first = solver.verdict(witness.sums[0], budget);
    const Verdict second = solver.verdict(witness.sums[1], budget);
    if (!first.known() || !second.known() || first.winner == second.winner) continue;
    witness.previous_win = first.winner == 2 ? 0 : 1;
    return witness;
  }
  return std::nullopt;
}

std::optional<Witness> witness_by_forms(const Position& a, const Position& b, misere::Form first,
                                        misere::Form second, misere::Forms& forms, Budget& budget) {
  constexpr std::size_t most_vertices = 5000;
  misere::Separation separation(forms, budget);
  const auto piles = separation.piles(first, second);
  const auto others = separation.piles(second, first);
  if (piles && others) return witness_of(a, b, nim_text(std::min(*piles, *others)), *piles < *others ? 0 : 1);
  // Either game is easier to take in than one that is built for the purpose.
  for (const auto& [form, game] : {std::pair(first, &a), std::pair(second, &b)}) {
    const bool wins = separation.mover_wins(first, form);
    if (wins != separation.mover_wins(second, form))
      return witness_of(a, b, game->terms_text(), wins ? 1 : 0);
  }
  const auto text = misere::token_game(forms, separation.game(first, second), most_vertices);
  return text ? std::optional(witness_of(a, b, *text, 0)) : std::nullopt;
}

}  // namespace

Comparison compare_in_misere_play(const Position& a, const Position& b, Solver& solver, Budget& budget) {
  Comparison comparison{sum_of(a, b)};
  solver.focus(comparison.sum);
  const misere::Glance first_look(a);
  const misere::Glance second_look(b);
  comparison.characters = {first_look.character(), second_look.character()};
  const auto& [one, other] = comparison.characters;
  if (one && other && !one->canonical.empty() && one->canonical == other->canonical) {
    comparison.equal = true;
    return comparison;
  }
  if (!first_look.form() || !second_look.form()) comparison.witness = witness_by_winners(a, b, solver);
  if (comparison.witness) {
    comparison.equal = false;
    return comparison;
  }
  try {
    const misere::Form first = solver.misere_form(a, budget);
    const misere::Form second = solver.misere_form(b, budget);
    misere::Forms& forms = solver.misere_forms();
    comparison.equal = first == second;
    comparison.characters = {character_of(forms, first), character_of(forms, second)};
    if (first != second) comparison.witness = witness_by_forms(a, b, first, second, forms, budget);
  } catch (const OutOfBudget& shortage) {
    // Of a large game whose rule a user wrote, only the search can show that it loops.
    check_comparable(a, solver, budget);
    check_comparable(b, solver, budget);
    comparison.reason = shortage.what();
    comparison.resumable = shortage.cause() == Cause::time;
  }
  return comparison;
}

}  // namespace nimlab
