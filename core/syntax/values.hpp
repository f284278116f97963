// Numbers and names, from the tree and back to text. Readers throw InputError at the node.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/tree.hpp"

namespace nimlab {

/// A whole number up to 10^18, as digits or as a power: `10^18`, `1e9`. `what` names it in errors.
std::uint64_t read_count(const Node& node, std::string_view what);
std::uint64_t read_count(const Node& node, std::string_view what, std::uint64_t least, std::uint64_t most);

/// A decimal number with at most six places, in millionths.
std::int64_t read_millionths(const Node& node, std::string_view what);
/// A chance such as `1/3` or `20%` that stands at `at`, as a word with a decimal of six places at most.
std::optional<Node> fraction_at(std::string_view text, std::size_t at);
std::string millionths_text(std::int64_t millionths);

/// Sizes written `3,4`, `3x4` or `3 x 4`.
std::vector<std::uint64_t> read_sizes(std::span<const Node> nodes);
/// Whether the nodes use an `x`.
bool is_product(std::span<const Node> nodes);

const std::string& read_name(const Node& node);
/// The name as notation: in single quotes unless it is a plain word.
std::string name_text(std::string_view name);
std::string quoted_name(std::string_view name);

/// A keyword without its hyphens, underscores and accent, for matching as people type it.
std::string folded_keyword(std::string_view keyword);

/// A call's arguments, from which its reader picks what it knows.
class Arguments {
 public:
  /// Refuses any setting or section that is repeated or not among `allowed`.
  Arguments(const Node& call, std::initializer_list<std::string_view> allowed);

  /// The value of `name=value`.
  [[nodiscard]] const Node* setting(std::string_view name) const;
  [[nodiscard]] const Node* section(std::string_view marker) const { return find(marker); }
  /// What remains without settings and sections, which stand at either end.
  [[nodiscard]] std::span<const Node> plain() const { return plain_; }

 private:
  [[nodiscard]] const Node* find(std::string_view name) const;

  std::span<const Node> plain_;
  std::vector<const Node*> named_;
};

}  // namespace nimlab
