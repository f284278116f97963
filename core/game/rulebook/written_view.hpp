// How the states of a user's rule are drawn, and how their moves are worded.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/reading/arena.hpp"
#include "language/datum.hpp"

namespace nimlab {

/// One move, taken apart.
struct WrittenMove {
  /// Which state it is made in.
  std::size_t part = 0;
  /// How many earlier moves of that state have the same pick, or without one the same result.
  Count repeat = 0;
  /// The vertex, or the ends of the edge, that it chooses and deletes.
  std::vector<Vertex> pick;
  std::vector<language::Datum> left;
  /// If its clause has words: which that is, and the values of its variables.
  std::optional<std::size_t> clause;
  std::vector<language::Datum> chosen;
};

/// The graph that this one is what is left of, with a name for each of its vertices.
Arena arena_behind(const language::GraphValue& graph);
/// If the states are pieces of one graph: all of them together.
std::optional<language::GraphValue> graph_of_all(std::span<const language::Datum> states);

/// Piles, a graph, or failing both the states' text.
View states_view(std::span<const language::Datum> states);
Target written_target(std::span<const language::Datum> states, const WrittenMove& move);
std::string written_move_words(std::span<const language::Datum> states, const WrittenMove& move);
std::string written_move_text(std::span<const language::Datum> states, const WrittenMove& move);
/// The states, with their piles at these sizes. Throws InputError if those do not fit.
std::vector<language::Datum> resized_states(std::span<const language::Datum> states,
                                            std::span<const Count> sizes);

}  // namespace nimlab
