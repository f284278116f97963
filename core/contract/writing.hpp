// The screen on which games are written. A game's text is definitions and then a position, as in a file.
#pragma once

#include "contract/describing.hpp"
#include "game/rulebook/game_text.hpp"
#include "study/pattern/machine_run.hpp"

namespace nimlab::contract {

struct GameRequest : Text {
  /// A change to the way to play, which is made in the text.
  std::optional<RulesEdit> rules;
  /// Breaks a text of one line into several.
  Defaulted<bool> lay_out = false;
};

/// The numbers that a state is made of, if it is up to three.
struct Axis {
  std::string name;
  /// Where play starts.
  double start = 0;
};

struct GameReading : Text {
  /// As it is printed.
  std::string position;
  std::string title;
  RulesView rules;
  std::vector<Slider> sliders;
  /// Its `mended` is of this text.
  std::optional<Advice> advice;
  std::vector<Axis> axes;
  /// Nothing if the game has no size to vary.
  std::optional<Sweep> sweep;
};

struct TheoremRequest : Limits {
  /// With variables.
  std::string position;
  std::string ranges;
  /// One of those positions, for the machine to read.
  std::optional<std::string> at;
};

struct TheoremAnswer : study::Theorem {
  /// The time ran out first. The same request will get further.
  bool resumable = false;
  std::string latex;
  /// The file that `nimlab check` reads.
  std::optional<std::string> proof;
  std::optional<study::MachineRun> run;
};

struct TheoremHere {
  /// Nothing if there is no proof, or none yet.
  std::optional<study::AppliedTheorem> applied;
  bool resumable = false;
};

/// One state of a position's first game, by its numbers.
struct PointRequest {
  std::string position;
  std::vector<int> point;
};

struct Point {
  std::string position;
  /// The states that its moves leave, as far as a picture can show them.
  std::vector<std::vector<int>> options;
};

/// Rows of states. Along a row the first number goes from 0, and from row to row the second goes up.
struct PictureRequest : Limits {
  std::string position;
  std::size_t width = 0;
  std::size_t first_row = 0;
  std::size_t rows = 0;
  Defaulted<int> third = 0;
  Defaulted<bool> nimbers = false;
  /// Gives each state a moment, and goes on. For a rule under which some states are out of reach.
  Defaulted<bool> hasty = false;
  /// How many states of the first row are known already.
  Defaulted<std::size_t> skipped = 0;
};

struct Picture {
  /// As many as there was time for: a nimber, or the winner. -1 is a draw or no single winner, and -2
  /// unknown.
  std::vector<int> values;
};

}  // namespace nimlab::contract
