// The shape of a position's text, before any game or rule gives it meaning.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/input_error.hpp"

namespace nimlab {

struct Node {
  enum class Kind : std::uint8_t {
    word,     ///< `petersen`, `12`, `0.137`, `2x3`, `-4`
    name,     ///< `'New York'`
    string,   ///< `"Ch"`
    call,     ///< `wheel(6)`: the name, and arguments as children
    set,      ///< `{1,2}`
    list,     ///< `[0,2,1]`
    group,    ///< `(1,2)`
    range,    ///< `1..5`. Its text is `...` if it was typed with three dots.
    dots,     ///< `..., 9`: the last number as the child, until they are written out
    edges,    ///< `a-b`, or a chain `a-b-c`
    arcs,     ///< `a>b`, or a chain `a>b>c`
    setting,  ///< `k=2`: the name, and the value as the one child
    section,  ///< `@ a, b` or `without 0, 3`: the marker, and what follows it as children
    weight,   ///< `a-b=3`: the edges and the value
    code,     ///< A piece of the text between the brackets of a rule
    slot,     ///< Where an expression stands, until its value takes the place. No reader takes one.
  };

  Kind kind = Kind::word;
  std::string text;
  Span span;
  std::vector<Node> children;
  /// Of a word: no comma or line break stands between it and the value before.
  bool runs_on = false;
};

/// Terms and rules are calls with their keyword in lower case.
struct PositionTree {
  std::vector<Node> terms;
  std::vector<Node> rules;
};

}  // namespace nimlab
