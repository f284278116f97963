#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "language/graph_value.hpp"

namespace nimlab::language {

/// Numbers run from minus this to this, so that negating one is always exact.
inline constexpr std::int64_t largest_number = INT64_MAX;
inline constexpr std::string_view too_large = "this number is too large: numbers stay below 2^63";

/// Of all the lists and graphs that one text or one case makes.
inline constexpr std::size_t most_items = 2'000'000;

/// A value has passed a limit. In a claim that is bad input; in play it is a game that grows out of reach.
class TooLarge : public InputError {
 public:
  using InputError::InputError;
};

/// Holds the total of any number of them.
__extension__ using Weight = unsigned __int128;

/// A value of the language. Cheap to copy.
struct Datum {
  enum class Kind : std::uint8_t {
    number,
    truth,
    graph,
    game,
    list,
    tuple,
    parts,  ///< States of a rule that are played as a sum.
    word,   ///< Text to show, such as a move.
  };

  Kind kind = Kind::number;
  /// How deep its items nest.
  std::uint8_t depth = 0;
  /// A number; 1 for true; a graph's vertices; or the bulk of its items.
  std::int64_t number = 0;
  /// Of a game or a word. A graph has this or `shape`: the many graphs of a study are kept as graph6.
  std::shared_ptr<const std::string> notation;
  std::shared_ptr<const std::vector<Datum>> items;
  std::shared_ptr<const GraphValue> shape;

  static Datum whole(std::int64_t number) { return {.number = number}; }
  static Datum truth(bool holds) { return {.kind = Kind::truth, .number = holds ? 1 : 0}; }
  static Datum written(Kind kind, std::string notation, std::int64_t vertices = 0);
  static Datum list(std::vector<Datum> items, Kind kind = Kind::list);
  static Datum of(GraphValue graph);

  /// The items of a list; anything else stands for itself.
  [[nodiscard]] std::span<const Datum> spread() const {
    return kind == Kind::list ? std::span(*items) : std::span(this, 1);
  }
  /// Of a graph.
  [[nodiscard]] std::shared_ptr<const GraphValue> graph() const;
  [[nodiscard]] std::string graph6() const;
  [[nodiscard]] std::string text() const;
  /// How many numbers, vertices and edges it is made of, and so about the work of copying it.
  [[nodiscard]] std::size_t bulk() const;
  /// What makes one case smaller than another: a number's size, a graph's vertices, the total of a list.
  [[nodiscard]] Weight weight() const;
};

/// "a number", "a list".
std::string kind_text(Datum::Kind kind);

}  // namespace nimlab::language
