// Nested brackets as JSON, Python, Sage, NumPy and Mathematica print them. Commas are optional.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"

namespace nimlab::formats {

class Literal {
 public:
  /// A word, a string, or brackets with what they hold, by its place in the order of the text.
  using Item = std::uint32_t;
  /// What joins an item to the next one.
  enum class Link : std::uint8_t { none, colon, equals, edge, arc };

  Literal() = default;
  /// Stays empty unless the text opens with a bracket, or with a name and a bracket.
  explicit Literal(std::string_view text);

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] std::string_view source() const { return text_; }
  /// The data: inside any wrappers such as `array(...)`; or a list of all, if several items stand side by
  /// side.
  [[nodiscard]] Item root() const { return root_; }
  /// The vertex list of `Graph[vertices, edges]`, if there is one.
  [[nodiscard]] std::optional<Item> vertices() const { return vertices_; }
  /// Whether a wrapper such as `DiGraph(...)` made the data directed.
  [[nodiscard]] bool directed() const { return directed_; }

  [[nodiscard]] bool is_list(Item item) const { return entries_[item].bracket != '\0'; }
  [[nodiscard]] bool is_dictionary(Item item) const;
  [[nodiscard]] char bracket(Item item) const { return entries_[item].bracket; }
  [[nodiscard]] Link link(Item item) const { return entries_[item].link; }
  /// The name before the bracket, in lower case and without its module.
  [[nodiscard]] std::string head(Item item) const;
  [[nodiscard]] std::vector<Item> children(Item item) const;
  /// The value in a dictionary under the first of the space-separated `keys` that it has.
  [[nodiscard]] std::optional<Item> find(Item item, std::string_view keys) const;
  [[nodiscard]] Span span(Item item) const {
    return {.begin = entries_[item].begin, .end = entries_[item].end};
  }
  [[nodiscard]] std::string_view text(Item item) const;
  [[nodiscard]] std::string name(Item item) const;

 private:
  struct Entry {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The first item that is not inside this one.
    Item after = 0;
    char bracket = '\0';
    Link link = Link::none;
  };

  void parse();
  void unwrap();

  std::string_view text_;
  std::vector<Entry> entries_;
  Item root_ = 0;
  std::optional<Item> vertices_;
  bool directed_ = false;
};

/// An item's text as a vertex name: a string's content, the number in `np.int64(3)`, a tuple without spaces.
std::string literal_name(std::string_view text);

}  // namespace nimlab::formats
