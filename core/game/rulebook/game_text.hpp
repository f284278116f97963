// A game as its author keeps it: definitions, comments and a position. Each change keeps the rest as it was
// typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/position.hpp"

namespace nimlab {

/// A `let` of a number. The text with another value is `before`, that value, and `after`.
struct Slider {
  std::string name;
  int value = 0;
  int least = 0;
  int most = 0;
  std::string before;
  std::string after;
};

/// The game over a range of sizes, for a table or a claim.
struct Sweep {
  std::string position;
  std::string ranges;
  /// One to start from.
  std::string claim;
  /// For a game on a few numbers: ranges of all their sizes.
  std::optional<std::string> all_sizes;
};

// These are for a text that has been read, as this position.

/// A comment such as `# 1..9` after a definition gives its slider's ends.
std::vector<Slider> sliders_in(std::string_view text);
std::string with_rules(std::string_view text, const Rules& rules);
/// With a line for each definition and each kind of move.
std::string laid_out(std::string_view text);
std::optional<Sweep> sweep_of(const Position& position, std::string_view text);
/// The names of a state's numbers, if it is a number or up to three of them.
std::vector<std::string> number_names(const Written& written);

/// Of any text, whether or not it reads: the game's name, or else how its rule starts.
std::string title_of(std::string_view text);

}  // namespace nimlab
