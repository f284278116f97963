// Checks claims case by case: a user's own, or all those of the papers.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "study/language/evaluator.hpp"
#include "study/papers.hpp"
#include "study/pattern/deciding.hpp"
#include "study/proof/box.hpp"
#include "study/study.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

// A key is {claim, result}. The example is {the variables' values, a position, what was found there}.
enum Result : std::uint8_t { holds, fails, unknown, left_out };

struct Check {
  PaperClaim statement;
  Claim claim;
  Cases cases{Ranges{}};
  Coverage coverage;

  Check(PaperClaim checked, GamePeriods& games)
      : statement(std::move(checked)), claim(parse_claim(statement.claim)) {
    CoveredCases covered = cases_of(claim, statement.claim, games);
    if (covered.coverage.kind == Coverage::Kind::sample) decide_by_machines(claim, covered);
    cases = std::move(covered.cases);
    coverage = std::move(covered.coverage);
    cases.put_smallest_first();
    const Expression* subject = claim.subject ? &*claim.subject : nullptr;
    if (subject != nullptr) check_positions(*subject, cases);
    if (claim.ranges.condition) check_positions(*claim.ranges.condition, cases, subject);
    check_positions(claim.body, cases, subject);
  }

  Result run(std::size_t index, const Workbench& bench, Group& group) const {
    return bench.patiently([&](Budget& budget) { return within(budget, index, bench, group); });
  }

  Result within(Budget& budget, std::size_t index, const Workbench& bench, Group& group) const {
    const std::span<const Datum> values = cases.at(index);
    group.example = {};
    Evaluator evaluator(budget, values, &bench.solver);
    evaluator.memo = bench.memo;
    if (claim.subject) evaluator.set_subject(*claim.subject);
    try {
      if (claim.ranges.condition && !evaluator.truth(*claim.ranges.condition)) return left_out;
      // Nothing holds on what is no position, even if the condition never looks at it.
      const Instance* subject = evaluator.subject();
      evaluator.findings = {};
      if (evaluator.truth(claim.body)) return holds;
      const std::string position = evaluator.findings.culprit(subject != nullptr ? subject->text : "");
      group.example = {case_text(claim.ranges, values), position, evaluator.findings.words(position)};
      return fails;
    } catch (const OutOfBudget& shortage) {
      group.example = {case_text(claim.ranges, values), "", shortage.what()};
      return unknown;
    } catch (const InputError& error) {
      throw TextError(in_case(error, claim.ranges, values), statement.claim);
    }
  }
};

/// What is known of one claim.
struct Standing {
  const Group& held;
  const Group& failed;
  const Group& unknowns;
  const Coverage& coverage;
  bool finished;

  Standing(const Tally& tally, std::int64_t claim, const Check& check)
      : held(tally.at({claim, holds})),
        failed(tally.at({claim, fails})),
        unknowns(tally.at({claim, unknown})),
        coverage(check.coverage),
        finished(held.count + failed.count + unknowns.count + tally.at({claim, left_out}).count ==
                 check.cases.size()) {}

  [[nodiscard]] bool is_sample() const { return coverage.kind == Coverage::Kind::sample; }

  /// What it is proved for; empty unless it is.
  [[nodiscard]] std::string proof() const {
    if (coverage.kind != Coverage::Kind::proof || verdict() != "holds") return "";
    return coverage.lengths.empty() ? "all sizes" : "all sizes, in lists of " + coverage.lengths;
  }

  [[nodiscard]] std::string verdict() const {
    if (failed.count > 0) return "fails";
    if (!finished) return "unfinished";
    return unknowns.count > 0 || held.count == 0 || is_sample() ? "open" : "holds";
  }

  /// For a list of many claims.
  [[nodiscard]] std::string label() const {
    if (proof().empty()) return failed.count > 0 ? "FAILS" : verdict();
    return coverage.lengths.empty() ? "proved" : "proved for lists of " + coverage.lengths;
  }

  [[nodiscard]] std::string sentence() const {
    std::string text;
    if (failed.count > 0) {
      const auto& [values, position, finding] = failed.example;
      const bool smallest = finished && !is_sample() && (unknowns.count == 0 || unknowns.rank > failed.rank);
      // The cases of an endless range only stand for others, so their number says nothing.
      text = coverage.kind == Coverage::Kind::finite ? "Fails on " + std::to_string(failed.count) + " of " +
                                                           counted(held.count + failed.count, "case") + "."
                                                     : "Fails.";
      if (!values.empty())
        text += std::string(coverage.kind == Coverage::Kind::finite ? " The smallest "
                                                                    : " The smallest counterexample ") +
                (smallest ? "" : "found ") + "is " + values + ".";
      text += finding;
    } else if (!proof().empty()) {
      text = "Proved for " + proof() + ". " + coverage.words;
    } else if (held.count > 0) {
      text = "Holds on " + counted(held.count, "case") + (finished ? "." : " so far.");
    } else {
      text = finished && unknowns.count == 0 ? "There are no cases, so nothing was checked."
                                             : "No case is settled.";
    }
    if (is_sample() && failed.count == 0) text += " " + coverage.words;
    if (unknowns.count == 0) return text;
    const auto& [values, position, reason] = unknowns.example;
    return text + " Out of budget, and not checked: " + counted(unknowns.count, "case") +
           (values.empty() ? "" : ", first " + values) + " (" + reason + ").";
  }
};

std::string worth(std::uint64_t proved, std::uint64_t holding) {
  if (proved == 0) return "That is evidence, not proof.";
  if (proved == holding) return "A period makes that a proof for all sizes.";
  return "For " + std::to_string(proved) +
         " of them a period makes that a proof for all sizes. For the rest it is evidence, not proof.";
}

class Claims final : public Study {
 public:
  explicit Claims(const std::vector<PaperClaim>& statements) {
    GamePeriods games;
    for (const PaperClaim& statement : statements) {
      checks_.push_back(reading(statement.claim, [&] { return Check(statement, games); }));
      size_ += checks_.back().cases.size();
    }
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

  std::uint64_t run(const Chunk& chunk, const Workbench& bench, Tally& tally) const override {
    std::uint64_t done = 0;
    std::size_t claim = 0;
    for (auto index = static_cast<std::size_t>(chunk.first); done < chunk.count; ++done, ++index) {
      if (done > 0 && bench.slice.expired()) break;
      while (index >= checks_[claim].cases.size()) index -= checks_[claim++].cases.size();
      Group group{.count = 1, .rank = index};
      const Result result = checks_[claim].run(index, bench, group);
      if (bench.stopped()) break;
      tally.add({static_cast<std::int64_t>(claim), result}, group);
    }
    return done;
  }

  [[nodiscard]] Report report(const Tally& tally, const View& /*view*/) const override {
    Report report;
    report.data.columns = {"name",           "verdict",  "holds",   "fails",  "unknown",
                           "counterexample", "position", "summary", "source", "title",
                           "says",           "claim",    "erratum", "caveat", "proof"};
    Sheet list{"", {"name", "verdict", "cases", "statement"}, {}};
    std::uint64_t holding = 0;
    std::uint64_t proved = 0;
    for (const Check& check : checks_) {
      const PaperClaim& statement = check.statement;
      const Standing standing(tally, std::ssize(report.data.rows), check);
      const std::string verdict = standing.verdict();
      report.data.rows.push_back({statement.name, verdict, std::to_string(standing.held.count),
                                  std::to_string(standing.failed.count),
                                  std::to_string(standing.unknowns.count), standing.failed.example[0],
                                  standing.failed.example[1], standing.sentence(), statement.source,
                                  statement.title, statement.says, statement.claim, statement.erratum,
                                  statement.caveat, standing.proof()});
      proved += standing.proof().empty() ? 0 : 1;
      holding += verdict == "holds" ? 1 : 0;
      const bool expected = verdict == (statement.erratum.empty() ? "holds" : "fails");
      const bool settled = verdict == "holds" || verdict == "fails";
      const Status status = expected ? Status::complete : settled ? Status::refuted : Status::incomplete;
      if (statement.name.empty()) {
        report.subject = "Claim: " + statement.claim;
        report.note(status, standing.sentence());
        continue;
      }
      const bool has_caveat = verdict == "holds" && !statement.caveat.empty();
      list.rows.push_back({statement.name, has_caveat ? "holds, with a caveat" : standing.label(),
                           std::to_string(standing.held.count + standing.failed.count), statement.says});
      report.status = std::max(report.status, status);
      if (has_caveat) report.notes.push_back(statement.title + " holds with a caveat. " + statement.caveat);
      if (verdict == "unfinished" || (expected && verdict == "holds")) continue;
      report.notes.push_back(statement.title + ": " + standing.sentence() +
                             (expected ? " " + statement.erratum : ""));
    }
    if (!list.rows.empty()) {
      report.outline.headline = std::to_string(holding) + " of " + counted(checks_.size(), "statement") +
                                " held on every case tried. " + worth(proved, holding);
      report.notes.push_back(report.outline.headline);
    }
    report.layout.push_back(std::move(list));
    return report;
  }

 private:
  std::vector<Check> checks_;
  std::uint64_t size_ = 0;
};

}  // namespace

std::unique_ptr<Study> make_claim(const Request& request) {
  return std::make_unique<Claims>(std::vector<PaperClaim>{{.claim = request.text}});
}

std::unique_ptr<Study> make_papers(const Request& request) {
  std::vector<PaperClaim> statements = published_statements();
  std::erase_if(statements,
                [&](const PaperClaim& statement) { return !statement.name.starts_with(request.text); });
  if (statements.empty()) {
    throw InputError("no statement's name starts with " + in_quotes(request.text) +
                     ". Try grim-3.13, minim or sums");
  }
  return std::make_unique<Claims>(statements);
}

}  // namespace nimlab::study
