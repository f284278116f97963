#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"

namespace nimlab::testing {

/// Texts from a small grammar, in which a capital after $ stands for another draw: $N a number, $T a truth,
/// $L a list of numbers, $I a place in the list p, $V a vertex of the graph G, $G a graph. $X is a new
/// variable, which $x is from then on.
class RuleWriter {
 public:
  /// What its texts may call.
  static constexpr std::string_view definitions =
      "let step = 2; let near(a, b) = abs(a - b) <= step; let doubled(q) = each(k in q: step * k); "
      "let triangle(m) = if m = 0 then 0 else m + triangle(m - 1); ";

  explicit RuleWriter(Random& random) : random_(random) {}

  std::string filled(std::string_view form, int depth) {
    const std::size_t outer = variables_;
    std::string text;
    for (std::size_t at = 0; at < form.size(); ++at) {
      if (form[at] != '$') {
        text += form[at];
      } else if (const char kind = form[++at]; kind == 'X') {
        text += "x" + std::to_string(variables_ + 1);
      } else if (kind == ':') {
        ++variables_;
        text += ':';
      } else if (kind == 'x') {
        text += variables_ == 0 ? "k" : "x" + std::to_string(random_.between(1, variables_));
      } else {
        text += filled(draw(kind, depth), depth - 1);
      }
    }
    variables_ = outer;
    return text;
  }

 private:
  std::string_view draw(char kind, int depth) {
    const auto pick = [&](std::initializer_list<std::string_view> forms) {
      return std::data(forms)[random_.below(forms.size())];
    };
    const bool is_leaf = depth <= 0 || random_.chance(0.2);
    if (kind == 'I') return pick({"i", "i", "1", "-1", "(n mod 3 + 1)", "($x mod 3 + 1)", "(i + 1)"});
    if (kind == 'V') return pick({"v", "v", "v", "0", "(n mod 4)"});
    if (kind == 'G')
      return is_leaf ? "G"
                     : pick({"G", "(G - $V)", "(G - neighbours(G, $V))", "(G + ($V, $V))", "complement($G)",
                             "wheel(5)"});
    if (kind == 'T') {
      if (is_leaf) return pick({"$N < $N", "$N >= $N", "$N != $N", "odd($N)", "prime($N)"});
      return pick({"($T and $T)", "($T or $T)", "(not $T)", "($T implies $T)", "($T iff $T)", "$N in $L",
                   "$N in $N..$N", "any($X in $L$: $T)", "all($X in $L$: $T)", "any($X in 1..$N$: $T)",
                   "all($X in $N..5 by 2$: $T)", "all($X in 1..3$: $T)", "p = reverse(p)", "$N in {1, 2, 4}",
                   "any(l in lines([p, reverse(p)], 2): l[1] = l[2] + $N)", "near($N, $N)",
                   "all(y in 1..2, let z = y + $N, w in y..3 where w != i: z < w * $N)",
                   "(n, k) != ($N, $N)"});
    }
    if (kind == 'L') {
      if (is_leaf) return pick({"p", "p", "[2, 3, 5]", "[1..3]", "V(G)", "[1, 3, ..., 7]"});
      return pick({"[$N, $N]",
                   "($L + $L)",
                   "($L - $L)",
                   "sort(p)",
                   "reverse($L)",
                   "replace(p, $I, $N)",
                   "remove(p, 2)",
                   "remove($L, $I)",
                   "sort($L)",
                   "replace($L, $I, $N)",
                   "distinct($L)",
                   "divisors($N)",
                   "digits($N)",
                   "p[1..i]",
                   "filter($X in $L$: $T)",
                   "each($X in $L$: $N)",
                   "neighbours($G, $V)",
                   "V($G)",
                   "bits($N)",
                   "digits($N, 3)",
                   "transpose([p, $L])[$I]",
                   "flatten(replace([p, p], 2, $I, $N))",
                   "each(y in 0..1, z in $L: y + z)",
                   "doubled($L)"});
    }
    if (is_leaf) return pick({"n", "k", "k", "i", "$x", "$x", "1", "2", "0", "(-2)", "p[$I]"});
    return pick({"($N + $N)",
                 "($N - $N)",
                 "($N * $N)",
                 "floor($N / $N)",
                 "($N mod 3)",
                 "(7 mod $N)",
                 "(2^$N)",
                 "floor(sqrt($N))",
                 "abs($N)",
                 "min($N, $L)",
                 "max($L)",
                 "sum($L)",
                 "xor($L)",
                 "gcd($L)",
                 "len($L)",
                 "mex($L)",
                 "$L[$I]",
                 "len(components($G))",
                 "(if $T then $N else $N)",
                 "count($X in $L$: $T)",
                 "count($X in 0..$N$: $T)",
                 "degree($G, $V)",
                 "edges($G)",
                 "vertices($G)",
                 "ones($N)",
                 "bit_and($N, $N)",
                 "bit_or($N, $N)",
                 "distance($G, $V, $V)",
                 "sum($X in $L$: $N)",
                 "max($X in 0..2$: $N)",
                 "(step * triangle($N mod 9))",
                 "max(degrees($G))"});
  }

  Random& random_;
  std::size_t variables_ = 0;
};

}  // namespace nimlab::testing
