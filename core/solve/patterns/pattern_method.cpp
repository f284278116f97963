#include <algorithm>
#include <map>

#include "game/families/heap_game.hpp"
#include "game/rulebook/one_rule.hpp"
#include "solve/patterns/methods.hpp"
#include "solve/patterns/race.hpp"

namespace nimlab::patterns {
namespace {

/// No state of a few numbers has more.
constexpr std::size_t most_bulk = 200;

/// Only a search or a theorem serves such a rule.
bool has_own_rule(const GamePtr& term) { return term->written() != nullptr && !term->plays_like(); }

bool is_wide_term(const GamePtr& term) {
  const Written* written = term->written();
  const auto is_wide_state = [&](const language::Datum& state) { return written->book->is_wide(state); };
  return written != nullptr && std::ranges::any_of(written->states, is_wide_state) && has_own_rule(term);
}

/// How long play under such rules lasts, if it goes on by the smallest steps that it can start with.
double likely_length(const std::vector<GamePtr>& terms) {
  double length = 0;
  for (const GamePtr& term : terms) {
    if (!has_own_rule(term)) continue;
    for (const language::Datum& state : term->written()->states) {
      term->written()->book->for_each_option(state, nullptr, [&](const language::Option& option) {
        const language::Weight left = option.parts.size() == 1 ? option.parts[0].weight() : 0;
        if (left < state.weight())
          length = std::max(length,
                            static_cast<double>(state.weight()) / static_cast<double>(state.weight() - left));
        return true;
      });
    }
  }
  return length;
}

struct SearchWork {
  /// If every state lists all its moves.
  double likely = 0;
  /// Only where moves are many. They then reach most states, and even to mark those takes so much.
  std::optional<double> least;
};

/// Where nimbers add, it is that of the largest part.
SearchWork search_work(const std::vector<GamePtr>& terms, bool adds) {
  constexpr std::size_t many_moves = 64;
  constexpr double few_states = 2000;
  if (terms.size() > 2 * LinearRule::most_numbers) return {};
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
    if (written == nullptr && term->bulk() <= most_bulk && term->is_over()) continue;
    if (piles.size() > LinearRule::most_numbers || term->bulk() > most_bulk ||
        (piles.empty() && written == nullptr))
      return {};
    if (written == nullptr && !term->heaps()) add_part(piles);
    for (std::size_t i = 0; i < piles.size() && term->heaps(); ++i) add_part(piles.subspan(i, 1));
    for (const language::Datum& state :
         written == nullptr ? std::span<const language::Datum>() : written->states) {
      Numbers numbers;
      if (!add_numbers(state, numbers) || numbers.size() > LinearRule::most_numbers) return {};
      add_part(numbers);
    }
  }
  if (states < few_states) return {};
  const SearchWork of_many_moves{states * std::max(3.0, largest / 30), states / 4};
  // Counting the moves of a large state may take long.
  if (std::ranges::any_of(terms, is_wide_term)) return of_many_moves;
  try {
    return Position(terms).count_moves(many_moves) < many_moves ? SearchWork{states * 3} : of_many_moves;
  } catch (const OutOfBudget&) {
    return of_many_moves;
  } catch (const InputError&) {
    // A search names the fault.
    return {};
  }
}

bool has_parts(const Position& position) {
  const Game& first = *position.terms()[0];
  return position.terms().size() > 1 ||
         (first.written() != nullptr ? first.written()->states.size() > 1
                                     : first.heaps() && first.pile_sizes().size() > 1);
}

class PatternMethod final : public RacingMethod {
 public:
  explicit PatternMethod(Provers& provers) : provers_(provers) {}

  [[nodiscard]] std::string_view name() const override { return method_name; }

  /// Each part needs a smaller theorem than the whole sum does, and a user's rule would first search them
  /// all.
  Cost cost(const Position& position, Search& search) override {
    return adds_up(position) && std::ranges::any_of(position.terms(), has_own_rule) &&
                   large_work(position, search)
               ? Cost(no_cost)
               : std::nullopt;
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::full) return by_nimbers(position, search);
    return has_proofs_ ? proved_verdict(position, effort, search) : std::nullopt;
  }
  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    return has_proofs_ ? proved_nimber(part, effort, search) : std::nullopt;
  }

  std::optional<Verdict> raced_verdict(const Position& position, Search& search,
                                       const Rivals<Verdict>& rivals) override {
    if (!adds_up(position))
      return race(
          position, Question::winner, [&] { return proved_verdict(position, Effort::full, search); }, rivals,
          search);
    std::optional<Verdict> sum = is_wide(position) ? by_nimbers(position, search) : std::nullopt;
    return sum ? sum : rivals();
  }

  std::optional<FoundNimber> raced_nimber(const Game& part, Need need, Search& search,
                                          const Rivals<FoundNimber>& rivals) override {
    const auto prove = [&] {
      const std::optional<Nimber> found = proved_nimber(part, Effort::full, search);
      return found ? std::optional(FoundNimber{*found, method_name}) : std::nullopt;
    };
    if (part.pile_sizes().empty() && part.written() == nullptr) return rivals();
    // A formula answers at once, and the games that have one only for the winner have no known nimbers.
    if (need == Need::extra && part.wins_by_formula(false)) return rivals();
    return race(Position({part.shared_from_this()}),
                need == Need::extra ? Question::extra_nimber : Question::nimber, prove, rivals, search);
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
  enum class Question : std::uint8_t { winner, nimber, extra_nimber };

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

  static bool adds_up(const Position& position) { return position.has_nimber() && has_parts(position); }

  /// Nothing unless it is so much that a proof is worth trying.
  static std::optional<SearchWork> large_work(const Position& position, Search& search) {
    if (!position.rules().has_plain_values()) return std::nullopt;
    const SearchWork work = search_work(position.terms(), position.has_nimber());
    const auto least = static_cast<double>(search.thresholds().search_work_for_pattern);
    return work.likely >= least ? std::optional(work) : std::nullopt;
  }

  template <class Answer, class Prove>
  std::optional<Answer> race(const Position& position, Question question, const Prove& prove,
                             const Rivals<Answer>& rivals, Search& search) {
    constexpr std::size_t most_kept = 64;
    const std::optional<SearchWork> work = large_work(position, search);
    if (!work) return rivals();
    if (races_.size() == most_kept) races_.clear();
    std::shared_ptr<Race>& kept = races_[static_cast<char>(question) + position.text()];
    // The prover stops by itself, long before the larger of these.
    const std::uint64_t allowance =
        question == Question::extra_nimber ? Prover::most_work / 32 : UINT64_MAX / 2;
    if (!kept)
      kept = std::make_shared<Race>(is_wide(position) ? 0 : search.thresholds().head_start_of_searches,
                                    work->least ? *work->least : likely_length(position.terms()), allowance);
    return std::shared_ptr(kept)->run(prove, rivals, search.budget());
  }

  std::optional<Verdict> proved_verdict(const Position& position, Effort effort, Search& search) {
    const std::optional<Proved> found = proved(position, false, effort, search);
    if (!found) return std::nullopt;
    Verdict verdict =
        verdict_of(position.rules(), position.turn(), found->value(position.turn(), search.budget()));
    verdict.method = method_name;
    return verdict;
  }

  /// It is the one pile of Nim beside which the part is P.
  std::optional<Nimber> proved_nimber(const Game& part, Effort effort, Search& search) {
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

  static std::optional<Verdict> by_nimbers(const Position& position, Search& search) {
    Nimber sum = 0;
    std::string_view method = method_name;
    for (const GamePtr& term : position.terms()) {
      for (const GamePtr& part : term->parts()) {
        std::optional<FoundNimber> found = search.part_nimber(*part, Effort::cheap);
        if (!found) found = search.part_nimber(*part, Effort::full);
        // Where play can go round, the winner must also be told how to make progress.
        if (!found || search.can_loop(*part)) return std::nullopt;
        sum ^= found->value;
        method = found->method;
      }
    }
    Verdict verdict = alternating_verdict(position, sum != 0);
    verdict.method = method;
    return verdict;
  }

  /// With `frees_last`, for every size of the last number.
  std::optional<Proved> proved(const Position& position, bool frees_last, Effort effort, Search& search) {
    if (!large_work(position, search)) return std::nullopt;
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
      prover->advance(Prover::most_work, provers_.tables, search);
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
  bool has_proofs_ = false;
  /// The last position that was found not to be linear.
  std::string hopeless_;
  std::map<std::string, std::shared_ptr<Race>> races_;
};

}  // namespace

bool is_wide(const Position& position) {
  return position.bulk() <= most_bulk && std::ranges::any_of(position.terms(), is_wide_term);
}

std::unique_ptr<RacingMethod> make_method(Provers& provers) {
  return std::make_unique<PatternMethod>(provers);
}

}  // namespace nimlab::patterns
