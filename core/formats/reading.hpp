// Reading graphs in whatever format they come. docs/formats.md gives the formats and the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "graph/named_graph.hpp"

namespace nimlab::formats {

/// What the game is played on. Edges come without loops; nothing is ever repeated.
enum class Takes : std::uint8_t { as_written, edges, arcs };

struct ReadOptions {
  /// One of `input_formats()`, or empty to detect it.
  std::string format;
  Takes takes = Takes::as_written;
  /// Graphs past so many are checked and counted, but not kept.
  std::size_t most_graphs = SIZE_MAX;
  /// The caller shows the alternatives, so a warning need not spell them out.
  bool shows_alternatives = false;
};

struct Alternative {
  std::string format;
  std::string description;
};

struct Reading {
  std::string format;
  /// "edge list, 4 vertices, 3 edges, weights ignored".
  std::string description;
  std::size_t count = 0;
  std::vector<NamedGraph> graphs;
  /// All that makes a graph other than the text may have meant.
  std::vector<std::string> warnings;
  /// Formats under which the text is another graph.
  std::vector<Alternative> alternatives;
};

/// `text` comes from `plain_text`. Throws InputError with a span into it.
Reading read_graphs(std::string_view text, const ReadOptions& options = {});

/// The format that a name or one of its synonyms stands for; empty if it leaves the choice to detection.
/// Throws InputError for an unknown name.
std::string input_format(std::string_view name);
std::vector<std::string_view> input_formats();

}  // namespace nimlab::formats
