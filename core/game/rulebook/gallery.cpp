#include "game/rulebook/gallery.hpp"

namespace nimlab {
namespace {

// clang-format off
// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr KnownRule known_rules[] = {
    {"At most half", "Take at least one counter from a pile, and at most half of it.",
     "n -> n - k for k in 1..n/2", "12"},
    {"Subtract a square", "Take 1, 4, 9 or any square number of counters from a pile.",
     "n -> n - k^2 for k in 1..sqrt(n)", "29"},
    {"Subtract a prime", "Take a prime number of counters from a pile.",
     "n -> n - p for p in 2..n where prime(p)", "20"},
    {"Divisor Nim", "Take a number of counters that divides the pile, but not all of it.",
     "n -> n - d for d in divisors(n) where d < n", "8, 6, 5"},
    {"Take a digit", "Subtract one of the number's digits, other than 0.",
     "n -> n - d for d in digits(n) where d > 0", "37"},
    {"Grundy's game", "Split a pile into two unequal piles.",
     "n -> parts(a, n - a) for a in 1..n/2 where 2*a != n", "13"},
    {"Euclid", "Subtract a multiple of one number from the other, without going below 0. Play ends when one is 0.",
     "(a, b) -> (a - k*b, b) for k in 1..a/max(b, 1) where b > 0; (a, b - k*a) for k in 1..b/max(a, 1) where a > 0", "(7, 25)"},
    {"Empty and divide", "Empty one of the two piles, and divide the other between them, with some in each.",
     "(a, b) -> (i, x - i) for x in [a, b], i in 1..x - 1", "(5, 8)"},
    {"Wythoff's game", "Take any number from one pile, or the same number from both.",
     "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..min(a, b)", "(4, 6)"},
    {"Fibonacci Nim", "Take from the first pile, at most as many as the second shows. That then shows twice what was taken.",
     "(n, most) -> (n - k, 2*k) for k in 1..min(n, most)", "(12, 11)"},
    {"Last Nim", "Take any number of counters from the last pile that has some.",
     "p -> replace(p, i, k) for i in 1..len(p), k in 0..p[i] - 1 where sum(p[i + 1..len(p)]) = 0", "[4, 1, 3, 1]"},
    {"Small Nim", "Take any number of counters from a smallest pile that has some.",
     "p -> sort(replace(p, i, k)) for i in 1..len(p), k in 0..p[i] - 1 where all(x in p: x = 0 or x >= p[i])", "[2, 3, 3, 5]"},
    {"Nim with a pass", "Take any number from one of the piles before the last. Or use up the last, which is the one pass, while others remain.",
     "(p, pass) -> (replace(p, i, k), pass) for i in 1..len(p), k in 0..p[i] - 1; (p, 0) where pass = 1 and sum(p) > 0", "([2, 3, 6], 1)"},
    {"Cards to a total", "Add a card from 1 to 4 to the total, without passing 13. The first pile is the total, and the others count the cards that are left.",
     "(t, left) -> (t + i, replace(left, i, left[i] - 1)) for i in 1..4 where left[i] > 0 and t + i <= 13", "(0, [2, 2, 2, 2])"},
    {"Up and down", "Take 3 counters from a pile; or add 1, if it has from 2 to 9.",
     "n -> n - 3 where n >= 3; n + 1 where n >= 2 and n <= 9", "8"},
    {"Grim", "Delete a vertex that has a neighbour.",
     "G -> parts(components(G - v)) for v in V(G) where degree(G, v) > 0", "wheel(6)"},
    {"Node Kayles", "Delete a vertex, with all its neighbours.",
     "G -> parts(components(G - v - neighbours(G, v))) for v in V(G)", "grid(3,3)"},
    {"Even degree", "Delete a vertex that has an even number of neighbours.",
     "G -> parts(components(G - v)) for v in V(G) where even(degree(G, v))", "grid(3,3)"},
    {"Largest degree", "Delete a vertex with the most neighbours in the whole graph, while there is an edge.",
     "G -> G - v for v in V(G) where edges(G) > 0 and degree(G, v) = max(degrees(G))", "petersen"},
    {"Delete an edge", "Delete an edge whose ends both have another.",
     "G -> G - e for e in E(G) where all(v in [e[1], e[2]]: degree(G, v) > 1)", "wheel(5)"},
};
// clang-format on

}  // namespace

std::span<const KnownRule> gallery() { return known_rules; }

}  // namespace nimlab
