#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace nimlab::study {

/// A value of the claim language. Cheap to copy.
struct Datum {
  enum class Kind : std::uint8_t { number, truth, graph, game, list };

  Kind kind = Kind::number;
  /// A number; 1 for true; a graph's vertices.
  std::int64_t number = 0;
  /// The notation of a graph or a game.
  std::shared_ptr<const std::string> notation;
  std::shared_ptr<const std::vector<Datum>> items;

  static Datum whole(std::int64_t number) { return {.number = number}; }
  static Datum truth(bool holds) { return {.kind = Kind::truth, .number = holds ? 1 : 0}; }
  static Datum written(Kind kind, std::string notation, std::int64_t vertices = 0);
  /// Of anything but lists, or of lists of that.
  static Datum list(std::vector<Datum> items);

  /// Lists are in brackets.
  [[nodiscard]] std::string text() const;
  /// What makes one case smaller than another: a number's size, a graph's vertices, the total of a list.
  [[nodiscard]] double weight() const;
};

}  // namespace nimlab::study
