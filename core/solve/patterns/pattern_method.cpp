#include <algorithm>

#include "game/families/heap_game.hpp"
#include "game/rulebook/one_rule.hpp"
#include "solve/patterns/methods.hpp"

namespace nimlab::patterns {
namespace {

/// About the work of a search. Where nimbers add, it is that of the largest part.
double search_work(const std::vector<GamePtr>& terms, bool adds) {
  constexpr std::size_t many_moves = 64;
  constexpr double few_states = 2000;
  if (terms.size() > 2 * LinearRule::most_numbers) return 0;
  double states = 1;
  double largest = 0;
  const auto add_part = [&](std::span<const Count> numbers) {
    double own = 1;
    for (const Count number : numbers) {
      own *= static_cast<double>(number) + 1;
      largest = std::max(largest, static_cast<double>(number));
    }
    states = adds ? std::max(states, own) : states * own;
  };
  for (const GamePtr& term : terms) {
    const std::span<const Count> piles = term->pile_sizes();
    const Written* written = term->written();
    if (written == nullptr && term->bulk() <= 200 && term->is_over()) continue;
    if (piles.size() > LinearRule::most_numbers || term->bulk() > 200 ||
        (piles.empty() && written == nullptr))
      return 0;
    if (written == nullptr && !term->heaps()) add_part(piles);
    for (std::size_t i = 0; i < piles.size() && term->heaps(); ++i) add_part(piles.subspan(i, 1));
    for (const language::Datum& state :
         written == nullptr ? std::span<const language::Datum>() : written->states) {
      Numbers numbers;
      if (!add_numbers(state, numbers) || numbers.size() > LinearRule::most_numbers) return 0;
      add_part(numbers);
    }
  }
  if (states < few_states || states > 1e9) return states * std::max(3.0, states > 1e9 ? largest / 30 : 0);
  try {
    return states * (Position(terms).count_moves(many_moves) < many_moves ? 3 : largest / 30);
  } catch (const std::runtime_error&) {
    // A search names the fault.
    return 0;
  }
}

bool has_parts(const Position& position) {
  const Game& first = *position.terms()[0];
  return position.terms().size() > 1 ||
         (first.written() != nullptr ? first.written()->states.size() > 1
                                     : first.heaps() && first.pile_sizes().size() > 1);
}

class PatternMethod final : public Method {
 public:
  PatternMethod(Provers& provers, WrittenRules& tables) : provers_(provers), tables_(tables) {}

  [[nodiscard]] std::string_view name() const override { return method_name; }

  Cost verdict_cost(const Position& position, Search& search) override {
    return cost_of(position.terms(), position.has_nimber(), search);
  }
  Cost nimber_cost(const Game& part, Search& search) override {
    return cost_of({part.shared_from_this()}, true, search);
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap && !has_proofs_) return std::nullopt;
    // Each part needs a smaller theorem than the whole sum does.
    const bool adds = position.has_nimber() && has_parts(position);
    const std::optional<Proved> found = proved(position, false, adds ? Effort::cheap : effort, search);
    if (!found) return adds && effort == Effort::full ? by_nimbers(position, search) : std::nullopt;
    return verdict_of(position.rules(), position.turn(), found->value(position.turn(), search.budget()));
  }

  /// It is the one pile of Nim beside which the part is P.
  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    if (effort == Effort::cheap && !has_proofs_) return std::nullopt;
    const std::optional<Proved> found =
        proved(Position({part.shared_from_this(), nim_heap(0)}), true, effort, search);
    if (!found) return std::nullopt;
    const Certificate& proof = found->prover->certificate();
    automata::Decider decider(proof.numeration, search.budget());
    Automaton piles = decider.relabelled(proof.machines[0], [&](automata::Label label) {
      return label != 0 && found->prover->phases().value(label, 1) == 2 ? 1U : 0U;
    });
    const std::vector<automata::Variable>& state = found->prover->rule().state;
    for (std::size_t i = 0; i + 1 < state.size(); ++i)
      piles = decider.both(piles, decider.just(state[i], found->game.numbers[i]));
    const std::optional<Numbers> least =
        decider.witness(decider.both(piles, decider.any_number(state.back())));
    return least && least->back() != UINT64_MAX ? std::optional(least->back()) : std::nullopt;
  }

  std::vector<TermMove> best_moves(const Position& position, std::size_t /*cap*/, Search& search) override {
    const std::optional<Proved> found =
        has_proofs_ ? proved(position, false, Effort::full, search) : std::nullopt;
    if (!found) return {};
    const Phases& phases = found->prover->phases();
    const Turn next = position.turn() + 1;
    const Value kept = found->value(position.turn(), search.budget());
    const Certificate& proof = found->prover->certificate();
    Checker checker(found->prover->rule(), proof.cover.bounds, proof.numeration, search.budget());
    for (const automata::Label label : phases.labels()) {
      const auto left = phases.value(label, next) == kept
                            ? checker.option(found->game.numbers, proof.machines[phases.of(next)], label)
                            : std::nullopt;
      if (left) return {found->game.move_to(position.terms(), *left)};
    }
    return {};
  }

 private:
  struct Proved {
    OneRule game;
    std::shared_ptr<const Prover> prover;

    [[nodiscard]] Value value(Turn turn, Budget& budget) const {
      const Certificate& proof = prover->certificate();
      return prover->phases().value(automata::Automata(proof.numeration, budget)
                                        .label_at(proof.machines[prover->phases().of(turn)], game.numbers),
                                    turn);
    }
  };

  /// Nothing else would decline a user's rule before it had searched; other games have their own tables
  /// first.
  static Cost cost_of(const std::vector<GamePtr>& terms, bool adds, Search& search) {
    if (search_work(terms, adds) < static_cast<double>(search.thresholds().search_work_for_pattern))
      return std::nullopt;
    return std::ranges::any_of(
               terms, [](const GamePtr& term) { return term->written() != nullptr && !term->plays_like(); })
               ? no_cost
               : 2;
  }

  static std::optional<Verdict> by_nimbers(const Position& position, Search& search) {
    Nimber sum = 0;
    for (const GamePtr& term : position.terms()) {
      for (const GamePtr& part : term->parts()) {
        std::optional<FoundNimber> found = search.part_nimber(*part, Effort::cheap);
        if (!found) found = search.part_nimber(*part, Effort::full);
        // Where play can go round, the winner must also be told how to make progress.
        if (!found || search.can_loop(*part)) return std::nullopt;
        sum ^= found->value;
      }
    }
    return alternating_verdict(position, sum != 0);
  }

  /// With `frees_last`, for every size of the last number.
  std::optional<Proved> proved(const Position& position, bool frees_last, Effort effort, Search& search) {
    if (!position.rules().has_plain_values() || !cost_of(position.terms(), position.has_nimber(), search))
      return std::nullopt;
    std::optional<OneRule> game = OneRule::of(position.terms());
    if (!game) return std::nullopt;
    const Position like({game->game}, position.shared_rules());
    Numbers far = game->numbers;
    if (frees_last) far.back() = language::largest_number;
    std::shared_ptr<Prover> prover = provers_.covering(like, far);
    if (prover && prover->covers(game->numbers)) return Proved{std::move(*game), prover};
    const std::string text = like.text();
    if (effort == Effort::cheap || text == hopeless_) return std::nullopt;
    try {
      prover = provers_.for_starts(like, starts_like(std::span(far).first(far.size() - (frees_last ? 1 : 0))),
                                   search.budget());
      // A failure adds at most a tenth to the search that follows.
      const double tenth = std::max(search_work(position.terms(), position.has_nimber()),
                                    static_cast<double>(Thresholds{}.search_work_for_pattern)) /
                           10;
      prover->advance(static_cast<std::uint64_t>(std::min<double>(tenth, Prover::most_work)), tables_,
                      search);
    } catch (const OutOfTime&) {
      throw;
    } catch (const OutOfBudget&) {
      hopeless_ = text;
      return std::nullopt;
    }
    has_proofs_ = has_proofs_ || prover->is_proved();
    return prover->is_proved() && prover->covers(game->numbers)
               ? std::optional(Proved{std::move(*game), prover})
               : std::nullopt;
  }

  Provers& provers_;
  WrittenRules& tables_;
  bool has_proofs_ = false;
  /// The last position that was found not to be linear.
  std::string hopeless_;
};

}  // namespace

std::unique_ptr<Method> make_method(Provers& provers, WrittenRules& tables) {
  return std::make_unique<PatternMethod>(provers, tables);
}

}  // namespace nimlab::patterns
