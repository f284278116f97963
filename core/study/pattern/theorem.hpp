// Who wins a position with variables, for all their values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solve/patterns/checker.hpp"
#include "study/pattern/typesetting.hpp"
#include "study/study.hpp"

namespace nimlab::study {

enum class Evidence : std::uint8_t { proved, observed, none };

struct WinningCase {
  /// The first of their side, where sides win; 0 for nobody.
  Player winner = 0;
  /// A condition in the language. Nothing if no formula was found.
  Nullable<std::string> when;
};

struct Theorem {
  Evidence status = Evidence::none;
  /// One for each player who ever wins.
  std::vector<WinningCase> cases;
  /// All of it, in a sentence or a few.
  std::string words;
  /// What a proof rests on, or why there is none.
  std::string grounds;
  /// The words again, with their mathematics set apart. Empty if they have none.
  std::vector<Run> typeset;
};

struct Proof {
  std::string position;
  std::string ranges;
  std::vector<WinningCase> cases;
  patterns::Certificate certificate;
};

/// Throws TextError, and OutOfTime, after which asking again goes on. A theorem that is proved by its own
/// machine, and not by periods, sets `proof`.
Theorem theorem_of(const std::string& position, const std::string& ranges, Solver& solver, Budget& budget,
                   std::optional<Proof>& proof);

/// Why it is no proof of its cases; nothing if it is one. It learns nothing. Throws TextError and
/// OutOfBudget.
std::optional<std::string> flaw_in(const Proof& proof, Budget& budget);

/// With its rule, to \input in a document.
std::string theorem_latex(const Theorem& theorem, const std::string& position, const std::string& ranges);

}  // namespace nimlab::study
