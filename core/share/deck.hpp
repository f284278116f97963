// A lecture as a list of positions, in a text file that people can read and write. docs/teaching.md gives the
// format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/record.hpp"

namespace nimlab {

inline constexpr std::size_t deck_bytes = std::size_t{4} << 20U;
inline constexpr std::size_t deck_slides = 500;

/// Where a vertex was put by hand.
struct VertexPlace {  // as a tuple
  std::string name;
  double x = 0;
  double y = 0;
  friend bool operator==(const VertexPlace&, const VertexPlace&) = default;
};

using Layout = std::vector<VertexPlace>;

struct Slide {
  std::string title;
  std::string position;
  /// The moves made since that position.
  std::vector<std::string> history;
  /// How many of winner, value, moves and why are shown at first.
  int reveal = 0;
  /// Which explanation to step through: its name, "none", or empty for the most telling.
  std::string why;
  /// For each term. Nothing leaves it to the board.
  std::vector<Nullable<Layout>> layout;
  /// Always shown.
  std::string note;
  /// Shown once everything is revealed.
  std::string answer;
  friend bool operator==(const Slide&, const Slide&) = default;
};

struct Deck {
  std::string title;
  std::vector<Slide> slides;
  friend bool operator==(const Deck&, const Deck&) = default;
};

/// Checks every position and move. Throws InputError with a span of the text.
Deck read_deck(std::string_view text);
std::string deck_text(const Deck& deck);

/// The texts of the decks that come with nimlab.
std::vector<std::string_view> sample_decks();

}  // namespace nimlab
