// What a game is, in every misère sum.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/character.hpp"

namespace nimlab {

/// A canonical form, down to the piles of Nim in it.
struct FormPicture {
  misere::Character character;
  /// The game itself is the first vertex. Not there if the form is too large to take in.
  std::optional<GraphView> graph;
  /// By vertex.
  std::vector<std::string> genera;
};

/// For a small game in alternating misère play.
std::optional<FormPicture> form_picture(const Position& position);

}  // namespace nimlab
