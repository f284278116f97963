#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "syntax/lexer.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// `graph(a-b, b-c)` makes one value of a list of edges.
inline constexpr std::string_view graph_keyword = "graph";

/// position := term { "+" term } { ";" rule }, for a text with no expressions, such as one that nimlab
/// printed. Throws InputError.
PositionTree parse_position(std::string_view text);

/// A language whose text holds positions, and whose expressions stand in them.
class Host {
 public:
  /// Where a term or a value is about to be read.
  struct Site {
    const Token& token;
    bool is_term;
    /// The keyword of the term, or `graph_keyword`, if the site is directly among its arguments.
    std::string_view game;
    /// The name of the innermost term or call round the site.
    std::string_view call;
    /// After `@` or `without`.
    bool in_section;
    /// The values so far between the same brackets.
    std::span<const Node> before;
    /// How many brackets are open.
    std::size_t depth;
  };

  /// Whether the text is just the position, so that nothing may follow it.
  [[nodiscard]] virtual bool is_alone() const = 0;
  /// A node for what stands at the site, if that is the host's to read. Notation goes on after its span.
  virtual std::optional<Node> read(const Site& site) = 0;
  /// The code that stands there, with slots in place of the host's variables.
  virtual std::vector<Node> read_code(Span span) = 0;

 protected:
  Host() = default;
  Host(const Host&) = default;
  Host& operator=(const Host&) = default;
  ~Host() = default;
};

/// What could stand between a term's brackets, such as a move on a graph. Throws InputError.
std::vector<Node> parse_values(std::string_view text, Host* host = nullptr);

/// The position at `at` in a host's text, up to a colon, an unmatched `)` or the end. Or just its
/// first term. Moves `at` past it.
PositionTree parse_position(std::string_view text, std::size_t& at, Host& host, bool one_term = false);

}  // namespace nimlab
