// A graph game played on classes of twins: a state is the number of vertices left in each class.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/subgraph.hpp"

namespace nimlab {

class TwinGame {
 public:
  static constexpr std::size_t most_classes = 64;
  using Counts = std::span<std::uint32_t>;

  /// All the moves on one class or, where a move picks an edge, between two.
  struct Choice {
    std::uint8_t first = 0;
    std::uint8_t second = 0;
  };

  /// Nothing if the graph has more than `most` classes.
  static std::optional<TwinGame> of(const Graph& graph, DeletionRule rule, std::size_t most = most_classes);

  [[nodiscard]] const std::vector<std::uint32_t>& start() const { return start_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  /// How many legal moves the choice stands for.
  [[nodiscard]] std::uint64_t moves(Counts counts, Choice choice) const;
  void make(Counts counts, Choice choice) const;

  /// An upper bound on the states that play can reach.
  [[nodiscard]] double states() const;
  /// Equal for games whose states mean the same.
  [[nodiscard]] std::vector<std::uint64_t> signature() const;

 private:
  [[nodiscard]] bool joined(std::size_t a, std::size_t b) const { return ((neighbours_[a] >> b) & 1U) != 0; }
  void drop_isolated(Counts counts) const;
  void sort_families(Counts counts) const;

  DeletionRule rule_;
  std::vector<std::uint64_t> neighbours_;  // A class that is a clique is its own neighbour.
  // Classes that are twins of each other, like the parts of K(3,4,5), stand together and keep their counts
  // sorted. Bit i says that class i is such a twin of the class before it.
  std::uint64_t follows_ = 0;
  std::vector<std::uint32_t> start_;
  std::vector<Choice> choices_;
};

}  // namespace nimlab
