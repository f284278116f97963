// Nested brackets as JSON, Python, Sage, NumPy, Mathematica and GML have them. Commas are optional.
#pragma once

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"

namespace nimlab::formats {

/// What joins an item to the next one.
enum class Link : std::uint8_t { none, colon, equals, edge, arc, back };

/// A word, a string, or brackets. What they hold follows them in memory, so an item is never copied.
struct Item {
  std::string_view text;
  std::uint32_t at = 0;
  /// How many items are inside this one, at any depth.
  std::uint32_t inside = 0;
  char bracket = '\0';
  Link link = Link::none;

  [[nodiscard]] Span span() const { return {.begin = at, .end = at + text.size()}; }
  [[nodiscard]] bool is_list() const { return bracket != '\0'; }
  [[nodiscard]] bool is_dictionary() const { return inside > 0 && std::next(this)->link == Link::colon; }
  [[nodiscard]] const Item* next() const { return std::next(this, inside + 1); }
  [[nodiscard]] std::vector<const Item*> children() const;
  /// The value in a dictionary under the first of the space-separated `keys` that it has, or else
  /// `otherwise`.
  [[nodiscard]] const Item* find(std::string_view keys, const Item* otherwise = nullptr) const;
  /// The name before the bracket, in lower case and without its module.
  [[nodiscard]] std::string head() const;
  [[nodiscard]] std::string name() const;
};

using Items = std::vector<const Item*>;

/// The first is a list of the items that stand side by side. With `escapes`, backslashes protect quotes.
std::vector<Item> parse_items(std::string_view text, bool escapes);

/// Empty unless the text opens with a bracket, or with a name and a bracket.
struct Literal {
  /// Moved, never copied, since the others point into it.
  std::vector<Item> items;
  /// The data: inside any wrappers such as `array(...)`; or a list of all, if several stand side by side.
  const Item* root = nullptr;
  /// The vertex list of `Graph[vertices, edges]`.
  Items vertices;
  /// The count of vertices in `Graph(5, edges)`, as Maple and igraph take it.
  const Item* order = nullptr;
  /// Whether a wrapper such as `DiGraph(...)` made the data directed.
  bool directed = false;
};

Literal literal_of(std::string_view text);

/// An item's text as a vertex name: a string's content, the number in `np.int64(3)`, a tuple without spaces.
std::string literal_name(std::string_view text);

}  // namespace nimlab::formats
