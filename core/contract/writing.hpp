// The editor for rules.
#pragma once

#include "contract/common.hpp"

namespace nimlab::contract {

struct GalleryEntry : RuleText {
  std::string title;
  /// What a move is.
  std::string words;
};

struct Gallery {
  std::vector<GalleryEntry> games;
};

/// A refusal's `text` is the rule or the start, whichever is at fault.
struct TrialRequest : Limits, RuleText {
  /// The rules to play it by, as in `RulesView::text`.
  std::optional<std::string> rules;
};

/// A move in words, or a state in notation; with its value.
struct Valued : Verdict {
  std::string text;
};

struct Trial {
  std::string position;
  /// Who moves first.
  Player mover = 1;
  /// How it is won and who moves when, in words, unless it is normal play by two in turn.
  std::optional<std::string> rules;
  Verdict verdict;
  /// Why that is unknown.
  std::optional<std::string> reason;
  /// The first few moves from the start.
  std::vector<Valued> options;
  bool all_options = false;
  /// Small states, or some that play reaches. One for which the rule makes no sense is unknown.
  std::vector<Valued> states;
  /// For pairs of numbers: the states fill a square with this side, row by row, from (0, 0).
  std::optional<std::size_t> side;
};

}  // namespace nimlab::contract
