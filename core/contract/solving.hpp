// Who wins. docs/command-line.md promises the fields of a solution, and their order.
#pragma once

#include "contract/common.hpp"

namespace nimlab::contract {

struct SolveRequest : Search {
  /// False skips the nimber.
  Defaulted<bool> nimber = true;
  /// Also gives the result of each legal move.
  Defaulted<bool> moves = false;
  /// Gives the moves too, but only those that win.
  Defaulted<bool> winning = false;
  /// For a game of tokens: also the value of one token on each vertex.
  Defaulted<bool> vertices = false;
  /// In misère play: the genus may take all the time there is, and not just a moment.
  Defaulted<bool> genus = false;
};

struct MoveMade {
  std::string move;
  /// What the move leaves.
  std::string position;
};

struct MoveVerdict : MoveMade, Verdict {
  /// For people: "Take 3 from pile 2, leaving 4".
  std::string words;
};

struct VertexName {
  std::string vertex;
};

struct VertexVerdict : VertexName, Verdict {};

struct Heading {
  std::string position;
  Status status = Status::unknown;
};

enum class Lack : std::uint8_t { nimber, moves, vertices, genus };

/// What a list holds that has no room for every move.
enum class Listed : std::uint8_t { wins, some };

/// Of a game in misère play, where they were within reach.
struct Character {
  std::optional<std::string> genus;
  std::optional<bool> tame;
  /// Its canonical form, if that is short.
  std::optional<std::string> canonical;
};

struct Solution : Heading, Verdict, Character {
  /// What applies here but was out of reach.
  std::vector<Lack> incomplete;
  /// For people: its wording may change.
  Nullable<std::string> method;
  /// Why the outcome is unknown, in words.
  std::optional<std::string> reason;
  std::optional<Cause> cause;
  /// For a graph that needs more memory: the shell command that solves it natively.
  std::optional<std::string> command;
  std::optional<std::vector<MoveVerdict>> moves;
  std::optional<Listed> listed;
  std::optional<std::vector<VertexVerdict>> vertices;
  /// What the game's rules made of a file's graph, a mistake in a rule on which the winner does not
  /// depend, or why play may never end.
  std::optional<std::vector<std::string>> notes;
};

/// A reading of a file in doubt, as the command line offers it.
struct FlaggedReading {
  std::string flags;
  std::string meaning;
  std::string reading;
};

/// What the command line prints in place of a solution.
struct BadPosition : Heading, Verdict {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string reason;
  std::optional<std::vector<FlaggedReading>> readings;
};

/// The winner, then the nimber, then the moves: as far as the slices of time so far allowed.
struct SliceRequest : SolveRequest {
  /// Of every `shares` moves only number `share`, from 0, so that workers can divide them.
  Defaulted<std::size_t> share = 0;
  Defaulted<std::size_t> shares = 1;
};

struct Slice : Solution {
  /// Something was left for want of time only: the same request will get further.
  bool resumable = false;
  /// From 0 to 1, when the running method can tell.
  std::optional<double> progress;
  /// The memory that the fastest method was refused, in words.
  std::optional<std::string> needs;
  /// Of its `moves`, where there are more legal moves than a description lists.
  std::vector<MoveView> views;
};

struct PartValue {
  Nullable<Nimber> nimber;
  std::optional<std::vector<Vertex>> vertices;
};

struct TermValue {
  Nullable<Nimber> nimber;
  /// Its components or heaps.
  std::vector<PartValue> parts;
};

/// Nimbers, whatever the rules.
struct Parts {
  std::vector<TermValue> terms;
  bool resumable = false;
};

/// For a game of one piece on a chessboard.
struct SquaresRequest : Search {
  bool misere = false;
  /// How many rows and columns to cover.
  std::size_t size = 0;
};

/// Where the player to move loses.
struct LosingSquares {
  std::vector<Square> squares;
};

struct EqualRequest : Limits {
  std::string a;
  std::string b;
};

struct ComparedValue {
  std::string position;
  /// Null in misère play.
  Nullable<Nimber> nimber;
};

struct ComparedGame : ComparedValue, Character {};

struct Sum {
  std::string position;
  Nullable<Player> winner;
};

struct Witness {
  std::string position;
  Sum a;
  Sum b;
};

struct Comparison {
  Status status = Status::unknown;
  Nullable<bool> equal;
  ComparedGame a;
  ComparedGame b;
  /// The two games together. In normal play Player 2 wins it just if they are equal; else it has no winner
  /// here.
  Sum sum;
  /// When they differ: a game that, added to each of them, gives different winners.
  Nullable<Witness> witness;
  std::optional<std::string> reason;
  /// Only where it is true.
  std::optional<bool> misere;
  /// Only for a request that is sliced.
  std::optional<bool> resumable;
};

}  // namespace nimlab::contract
