#include "study/pattern/theorem.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "formats/latex.hpp"
#include "language/definition_text.hpp"
#include "solve/patterns/prover.hpp"
#include "study/latex_report.hpp"
#include "study/pattern/formula.hpp"
#include "study/pattern/questions.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

struct Subject {
  Subject(const std::string& position_text, const std::string& ranges_text)
      : text(position_text),
        all_ranges(reading(text, [&] { return language::with_definitions(text, ranges_text); })),
        ranges(reading(all_ranges, [&] { return parse_ranges(all_ranges); })),
        position(reading(text, [&] { return parse_template(text, ranges.names); })) {}

  std::string text;
  std::string all_ranges;
  Ranges ranges;
  Expression position;
};

/// One player's share of the values.
struct Share {
  Verdict verdict;
  Automaton values;
  std::optional<Formula> formula;
  /// The formula only says that nobody else wins.
  bool is_rest = false;

  [[nodiscard]] Player winner() const {
    return verdict.winners.empty() ? verdict.winner : verdict.winners[0];
  }
  [[nodiscard]] std::string wins() const {
    std::vector<std::string> seats;
    for (const Player seat : verdict.winners) seats.push_back(std::to_string(seat));
    if (seats.size() > 1) return "Players " + listed(seats) + " win";
    return winner() == 0 ? "Nobody can force a win" : "Player " + std::to_string(winner()) + " wins";
  }
};

/// The values in the ranges, from the least of each variable on, as far as a few thousand go.
std::vector<Point> sample_of(const Automaton& given, automata::Decider& decider) {
  const std::size_t width = given.variables.size();
  const double most_points = width == 1 ? 700 : 4200;
  std::vector<std::vector<std::int64_t>> axes;
  for (const automata::Variable variable : given.variables) {
    Automaton own = given;
    for (const automata::Variable other : given.variables)
      own = other == variable ? own : decider.for_some(other, own);
    const std::uint64_t least = decider.witness(own).value()[0];
    axes.emplace_back();
    for (std::uint64_t value = least; value < least + 700 && value < language::largest_number / 8; ++value) {
      if (decider.label_at(own, {&value, 1}) != 0) axes.back().push_back(static_cast<std::int64_t>(value));
    }
  }
  const auto points_within = [&](std::size_t side) {
    double points = 1;
    for (const auto& axis : axes) points *= static_cast<double>(std::min(side, axis.size()));
    return points;
  };
  std::size_t side = 2;
  while (side < 700 && points_within(side + 1) <= most_points) ++side;
  std::vector<Point> sample(1);
  for (const auto& axis : axes) {
    std::vector<Point> longer;
    for (const Point& point : sample) {
      for (const std::int64_t value : std::span(axis).first(std::min(side, axis.size())))
        longer.emplace_back(point).push_back(value);
    }
    sample = std::move(longer);
  }
  std::erase_if(sample, [&](const Point& point) {
    return decider.label_at(given, patterns::Numbers(point.begin(), point.end())) == 0;
  });
  return sample;
}

/// A value at which the condition and the machine differ.
std::optional<patterns::Numbers> difference(const std::string& condition, const Automaton& values,
                                            const Subject& subject, Questions& questions,
                                            automata::Decider& decider) {
  const Statement said = questions.truth(parse_expression(condition, subject.ranges.names));
  return decider.witness(decider.combined(questions.where(said, decider), values, std::bit_xor()));
}

class FormulaFinder {
 public:
  FormulaFinder(const Subject& subject, Questions& questions, automata::Decider& decider, Budget& budget)
      : subject_(subject),
        questions_(questions),
        decider_(decider),
        budget_(budget),
        sample_(sample_of(questions.where(true, decider), decider)) {}

  /// The shares that are rare get formulas of their own, and the largest is the rest, unless it is easier to
  /// say than another.
  void describe(std::vector<Share>& shares) {
    std::vector<Share*> open;
    for (Share& share : shares) open.push_back(&share);
    std::ranges::sort(
        open, {}, [&](const Share* share) { return std::pair(points_in(*share).count(), -share->winner()); });
    constexpr std::size_t short_text = 40;
    const auto length = [](const Share* share) {
      return share->formula ? share->formula->text.size() : SIZE_MAX;
    };
    const std::span<Share*> rarer = std::span(open).first(std::max<std::size_t>(open.size() - 1, 1));
    for (Share* share : rarer) share->formula = proved_formula(*share);
    const std::size_t longest = length(std::ranges::max(rarer, {}, length));
    if (open.size() > 1 && longest > (open.size() > 2 ? short_text : SIZE_MAX - 1)) {
      open.back()->formula = proved_formula(*open.back());
      std::ranges::max(open, {}, length)->formula.reset();
    }
    std::vector<std::string> others;
    for (const Share* share : open) {
      if (share->formula) others.push_back(share->formula->text);
    }
    for (Share* share : open) {
      if (share->formula || others.size() + 1 != shares.size() || others.empty()) continue;
      share->formula = {"not (" + joined(others, " or ") + ")", ""};
      share->is_rest = true;
    }
  }

 private:
  [[nodiscard]] PointSet points_in(const Share& share) const {
    PointSet points;
    for (const Point& point : sample_)
      points.push_back(decider_.label_at(share.values, patterns::Numbers(point.begin(), point.end())) != 0);
    return points;
  }

  std::optional<Formula> proved_formula(const Share& share) {
    constexpr int most_guesses = 5;
    constexpr std::uint64_t most_proving_work = 5'000'000;
    for (int guess = 0; guess < most_guesses && !sample_.empty(); ++guess) {
      const PointSet wanted = points_in(share);
      std::optional<Formula> formula = formula_for(
          conditions_for(subject_.ranges.names, sample_, wanted, decider_.numeration), wanted, budget_);
      if (!formula) break;
      try {
        decider_.allowance = most_proving_work;
        const std::optional<patterns::Numbers> wrong =
            difference(formula->text, share.values, subject_, questions_, decider_);
        if (!wrong) return formula;
        if (std::ranges::max(*wrong) > language::largest_number / 8) break;
        sample_.emplace_back(wrong->begin(), wrong->end());
      } catch (const OutOfTime&) {
        throw;
      } catch (const std::runtime_error&) {
        // It is too large to check, or a variable hides one of its functions.
        break;
      }
    }
    return std::nullopt;
  }

  const Subject& subject_;
  Questions& questions_;
  automata::Decider& decider_;
  Budget& budget_;
  std::vector<Point> sample_;
};

/// The game of the theorem is the position's, in the terms of the prover. A few cases are read and solved as
/// users would.
void check_first_cases(const Subject& subject, const std::vector<Share>& shares, Questions& questions,
                       automata::Decider& decider, Solver& solver, Budget& budget) {
  constexpr std::size_t checked = 12;
  const std::vector<Point> sample = sample_of(questions.where(true, decider), decider);
  for (const Point& point : std::span(sample).first(std::min(checked, sample.size()))) {
    std::vector<Datum> values;
    std::ranges::transform(point, std::back_inserter(values), Datum::whole);
    try {
      Budget moment = Budget::of_work(100'000);
      const Verdict found = solver.verdict(Evaluator(budget, values).instance(subject.position).position,
                                           moment, Effort::cheap);
      for (const Share& share : shares) {
        if (found.known() &&
            decider.label_at(share.values, patterns::Numbers(point.begin(), point.end())) != 0 &&
            found.value != share.verdict.value)
          throw OutOfBudget("its machine and a search disagree at " + case_text(subject.ranges, values));
      }
    } catch (const InputError& error) {
      throw TextError(in_case(error, subject.ranges, values), subject.text);
    }
  }
}

std::string statement_of(const std::vector<Share>& shares, const std::string& machine, bool is_for_two) {
  if (shares.size() == 1) return shares[0].wins() + '.';
  std::vector<std::string> sentences;
  std::vector<std::string> unsaid;
  for (const Share& share : shares) {
    if (share.formula && !share.is_rest)
      sentences.push_back(share.wins() + " if and only if " + share.formula->words + '.');
    if (!share.formula) unsaid.push_back(std::to_string(share.winner()));
  }
  const auto rest = std::ranges::find_if(shares, &Share::is_rest);
  if (rest != shares.end() && !is_for_two) sentences.push_back(rest->wins() + " otherwise.");
  if (!unsaid.empty())
    sentences.push_back(std::string(sentences.empty() ? "The" : "Otherwise the") + " winner is named by " +
                        machine + ", for which no short formula was found.");
  return joined(sentences, " ");
}

std::string measure_words(const patterns::Cover& cover) {
  if (cover.measures.size() != 1) return "a measure of the state";
  const patterns::Measure& measure = cover.measures[0];
  if (measure.is_largest) return "the largest number";
  const bool is_total =
      std::ranges::all_of(measure.linear.factors, [](const auto& term) { return term.second == 1; });
  return is_total ? "a sum of the numbers" : "a weighted sum of the numbers";
}

}  // namespace

Theorem theorem_of(const std::string& position, const std::string& ranges, Solver& solver, Budget& budget,
                   std::optional<Proof>& proof) {
  const Subject subject(position, ranges);
  std::shared_ptr<const patterns::Prover> prover;
  Questions questions(
      [&](const Position& like, const Statement& starts) {
        prover = solver.prove(like, starts, patterns::Prover::most_work, budget);
        if (prover->certificate().machines.empty()) throw OutOfBudget(prover->obstacle());
        return prover->certificate();
      },
      budget);
  questions.takes_periods = true;
  try {
    questions.add_ranges(subject.ranges);
    if (!questions.smallest(true))
      throw TextError(InputError("these ranges are empty", {0, subject.all_ranges.size()}),
                      subject.all_ranges);
    const auto [results, like] = questions.results(subject.position);
    automata::Decider decider = questions.decider_for(results[0].second);
    std::vector<Share> shares;
    for (const auto& [verdict, holds] : results) {
      if (Automaton values = questions.where(holds, decider); !values.is_never())
        shares.push_back({verdict, std::move(values)});
    }
    check_first_cases(subject, shares, questions, decider, solver, budget);
    FormulaFinder(subject, questions, decider, budget).describe(shares);

    const bool has_machine = questions.periods.empty();
    const bool is_proved = !has_machine || prover->is_proved();
    const std::string machine =
        has_machine ? "a machine of " + counted(prover->certificate().machines[0].labels.size(), "state") +
                          " that reads the digits in " + prover->certificate().numeration.name()
                    : "a table with " + questions.periods;
    Theorem theorem{is_proved ? Evidence::proved : Evidence::observed};
    for (const Share& share : shares)
      theorem.cases.push_back(
          {share.winner(), share.formula ? std::optional(share.formula->text) : std::nullopt});
    std::ranges::sort(theorem.cases, {}, &WinningCase::winner);
    const bool is_for_all =
        !subject.ranges.condition && std::ranges::all_of(subject.ranges.lists, [](const Expression& range) {
          return range.calls(language::endless_range) && range.parts[0].is_literal() &&
                 range.parts[0].value.number == 0;
        });
    std::vector<std::string> names;
    std::ranges::transform(subject.ranges.names, std::back_inserter(names), maths);
    const std::string lead = !is_proved ? "Observed on numbers below " + grouped_number(prover->seen_below())
                             : is_for_all ? "Proved for all " + listed(names)
                                          : "";
    theorem.typeset = runs_of(lead + ": " + statement_of(shares, machine, like.rules().is_two_sided()),
                              subject.ranges.names);
    // The user's own text has no marks.
    if (lead.empty()) theorem.typeset[0].text.insert(0, "Proved for " + language::compact_text(ranges));
    theorem.words = plain_text(theorem.typeset);
    theorem.grounds = !has_machine ? "The game's values are proved to have " + questions.periods +
                                         ", and all before that were solved."
                      : is_proved  ? "Play ends, since each move lowers " +
                                         measure_words(prover->certificate().cover) + ". In every state, " +
                                         machine + " names the winner after the best move."
                                   : "It is not proved: " + prover->obstacle() + '.';
    if (has_machine && is_proved)
      proof = {language::compact_text(position), language::compact_text(ranges), theorem.cases,
               prover->certificate()};
    return theorem;
  } catch (const OutOfTime&) {
    throw;
  } catch (const OutOfBudget& obstacle) {
    // A mistake in the position is bad input, and not a lack of pattern.
    reading(subject.all_ranges, [&] {
      const Cases cases(subject.ranges, 4);
      reading(position, [&] { check_positions(subject.position, cases); });
    });
    return {.words = "No pattern was found.", .grounds = capitalised(obstacle.what()) + '.'};
  }
}

std::optional<std::string> flaw_in(const Proof& proof, Budget& budget) {
  const Subject subject(proof.position, proof.ranges);
  std::optional<std::string> flaw;
  Questions questions(
      [&](const Position& like, const Statement& starts) {
        const Written& written = *like.terms()[0]->written();
        const auto rule = language::LinearRule::of(written.book->rule(), written.states[0], budget);
        flaw = flaw_in(proof.certificate, rule, like.rules(), budget);
        if (flaw) throw OutOfBudget(*flaw);
        automata::Decider decider(starts.numeration().value_or(automata::Numeration{}), budget);
        if (!decider
                 .where(starts & !proof.certificate.cover.holds(rule.numbers()), decider.all_of(rule.state))
                 .is_never())
          throw OutOfBudget(flaw.emplace("it does not cover all of its ranges"));
        return proof.certificate;
      },
      budget);
  try {
    questions.add_ranges(subject.ranges);
    const auto results = questions.results(subject.position).verdicts;
    automata::Decider decider = questions.decider_for(results[0].second);
    std::size_t named = 0;
    for (const auto& [verdict, holds] : results) {
      const Share share{verdict, questions.where(holds, decider)};
      const auto own = std::ranges::find(proof.cases, share.winner(), &WinningCase::winner);
      if ((own == proof.cases.end()) != share.values.is_never())
        return "it is wrong about whether " + share.wins() + " anywhere";
      named += own == proof.cases.end() ? 0 : 1;
      if (own == proof.cases.end() || !own->when) continue;
      const auto wrong = reading(
          *own->when, [&] { return difference(*own->when, share.values, subject, questions, decider); });
      if (wrong)
        return "its formula for Player " + std::to_string(share.winner()) + " is wrong at (" +
               joined_numbers(*wrong, ", ") + ")";
    }
    return named == proof.cases.size() ? std::nullopt
                                       : std::optional("it names a winner twice, or one who does not play");
  } catch (const OutOfBudget&) {
    if (!flaw) throw;
    return flaw;
  }
}

std::string theorem_latex(const Theorem& theorem, const std::string& position, const std::string& ranges) {
  const std::string game =
      "For " + language::compact_text(ranges) + ", the game is " + language::compact_text(position) + '.';
  const std::string statement =
      theorem.typeset.empty() ? formats::latex_text(theorem.words) : runs_latex(theorem.typeset);
  return latex_report(game, {}, {}) + "\\begin{flushleft}\n" +
         (theorem.status == Evidence::proved ? "\\textbf{Theorem.} " : "") + statement + "\n\n" +
         formats::latex_text(theorem.grounds) + "\n\\end{flushleft}\n";
}

}  // namespace nimlab::study
