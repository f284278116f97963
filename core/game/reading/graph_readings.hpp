// The ways in which a file can be read for a game: one, or a doubt and the answers to it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reading.hpp"
#include "game/view.hpp"

namespace nimlab {

/// What the position's games are played on. With none, the graph's own kind decides.
struct Takes {
  bool edges = false;
  bool arcs = false;
  bool multigraph = false;
  bool multidigraph = false;
  /// Whether a file that holds a game with tokens or a ground brings that game along.
  bool follows_file = false;

  void add(Material material);
  /// The one of them that keeps the most of this graph.
  [[nodiscard]] Material material(const NamedGraph& graph) const;
};

struct Way {
  formats::ReadOptions options;
  /// The format and the assumptions that lead here, beyond those that the user gave.
  std::vector<std::string_view> words;
  formats::Reading reading;

  /// "--input-format contest --assume as-listed".
  [[nodiscard]] std::string flags() const;
  [[nodiscard]] std::string meaning() const;
};

struct Readings {
  /// Without one there is exactly one way.
  std::optional<InputError> doubt;
  std::vector<Way> ways;
};

/// The words of `--assume`. Throws InputError for one that is none.
formats::Assumptions assumptions_of(std::span<const std::string> words);

/// A doubt whose answers all give the game the same graph is none. Throws InputError as `read_graphs` does.
Readings readings_of(std::string_view text, const formats::ReadOptions& options, Takes takes);

/// Whether the game would see no difference.
bool play_alike(const formats::Reading& a, const formats::Reading& b, Takes takes);

/// "edge list, 4 vertices, 3 edges, weights ignored".
std::string description_of(const formats::Reading& reading, Takes takes);

}  // namespace nimlab
