// What many calls share.
#pragma once

#include "base/budget.hpp"
#include "base/record.hpp"
#include "game/game.hpp"
#include "rules/verdict.hpp"

namespace nimlab::contract {

struct Nothing {};

struct Text {
  std::string text;
};

struct Texts {
  std::vector<std::string> texts;
};

/// A position, named by where play started and the moves made since, so that the solver reuses its tables.
struct Line {
  std::string position;
  Defaulted<std::vector<std::string>> history;
};

struct Limits {
  /// In seconds. Past it, the answer is "unknown".
  Defaulted<double> time = default_time;
  /// In bytes, for all tables together.
  std::optional<double> memory;
  Defaulted<double> threads = 1;
  /// The methods to switch off.
  Defaulted<std::vector<std::string>> off;
  /// The request will be made again until it is done. Tables survive running out of time.
  Defaulted<bool> sliced = false;
};

struct Search : Line, Limits {};

enum class Status : std::uint8_t { solved, unknown, error };

using ProppClass = std::string;  // as "N" | "O" | "P" | "Q"

/// The result of best play. The optional fields appear where the rules call for them.
struct Verdict {
  /// "none" where no single player is the answer.
  Outcome outcome = Outcome::unknown;
  /// A player, from 1.
  Nullable<Player> winner;
  /// In decimal, as it may not fit a number. Only in alternating two-player normal play.
  Nullable<Nimber> nimber;
  /// The players of the winning team.
  std::optional<std::vector<Player>> winners;
  /// Propp's class, for three players under `versus-all`.
  std::optional<ProppClass> propp_class;  // as "class"
  /// Each player's chance of winning, as an exact fraction.
  std::optional<std::vector<std::string>> chances;
  /// The players, best first.
  std::optional<std::vector<Player>> ranking;
  std::optional<std::vector<double>> payoffs;
  /// The vertices that the token visits in equilibrium.
  std::optional<std::vector<std::string>> path;
};

struct MoveView : Gesture {
  /// In notation, which is how a line names it.
  std::string move;
  /// The term that it is made in, from 0.
  std::size_t term = 0;
  /// The same move from the other end of its row.
  std::optional<Gesture> mirror;
};

}  // namespace nimlab::contract
