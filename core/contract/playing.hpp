// The computer's moves, the review of a game, and the models for many players.
#pragma once

#include "contract/common.hpp"
#include "play/minim_case.hpp"
#include "play/review.hpp"
#include "play/simulation.hpp"
#include "rules/alliance_presets.hpp"

namespace nimlab::contract {

struct ChooseRequest : Search {
  Defaulted<std::string> level = "perfect";
  /// The level of each player, if no person plays.
  std::optional<std::vector<std::string>> seats;
  Defaulted<std::uint64_t> seed = 0;
};

struct Choice {
  std::string move;
  std::string words;
  /// False if the move was meant to be perfect, and is only a guess.
  bool sure = true;
  bool resumable = false;
};

/// The moves that lead to one result.
struct Outlook : Verdict {
  std::size_t moves = 0;
  MoveView example;
  /// Whether the move made is one of them.
  bool taken = false;
};

/// Of the last move of the history.
struct Judgement {
  Player mover = 1;
  MoveView move;
  Verdict before;
  Verdict after;
  Effect effect = Effect::unknown;
  /// After a mistake, a move that keeps the result.
  std::optional<MoveView> better;
  /// The mover's best first. Empty unless every move's result is known.
  std::vector<Outlook> prospects;
  bool resumable = false;
};

struct SimulateRequest : Search {
  /// The level of each player.
  std::vector<std::string> seats;
  Defaulted<std::uint64_t> games = 1;
  Defaulted<std::uint64_t> seed = 0;
};

/// For positions like the line's.
struct ExercisesRequest : Search {
  Defaulted<std::size_t> count = 6;
  Defaulted<std::uint64_t> seed = 1;
};

struct Exercises {
  std::vector<std::string> positions;
};

struct Models {
  std::optional<MinimCase> minim;
  std::vector<AlliancePreset> alliances;
  /// Whether the call "unsafe" serves the position.
  bool has_unsafe_piles = false;
};

struct CoalitionCursor {
  std::uint32_t settled = 0;
  std::vector<std::uint32_t> found;
};

struct CoalitionsRequest : Search {
  /// From the last answer, to go on from there.
  Defaulted<CoalitionCursor> cursor;
};

struct Coalitions {
  std::vector<std::vector<Player>> minimal;
  /// Why the list is not complete.
  std::optional<std::string> reason;
  bool resumable = false;
  CoalitionCursor cursor;
};

struct UnsafeRow {
  Player mover = 1;
  std::vector<std::uint64_t> sizes;
};

struct UnsafePeriod {
  std::uint64_t start = 0;
  std::uint64_t length = 0;
};

struct UnsafePiles {
  std::vector<UnsafeRow> rows;
  std::uint64_t largest = 0;
  std::optional<UnsafePeriod> period;
  std::optional<std::string> reason;
  bool resumable = false;
};

}  // namespace nimlab::contract
