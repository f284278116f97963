// Values from the literature and from courses.
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Texts = std::vector<std::string>;

namespace {

std::string nimbers(const std::string& before, int first, int last, const std::string& after) {
  std::vector<Nimber> values;
  for (int n = first; n <= last; ++n)
    values.push_back(nimber(std::string(before).append(std::to_string(n)).append(after)).value_or(999));
  return joined_numbers(values, " ");
}

}  // namespace

TEST_CASE("sums, from the Sprague-Grundy notes") {
  CHECK(nimber("nim(3) + nim(2)") == 1);
  CHECK(nimber("nim(2) + nim(2,2,2)") == 0);
  CHECK(nimber("nim(3,1) + nim(7,5)") == 0);
  CHECK(nimber("nim(5,10,7)") == 8);
  CHECK(nimber("chomp(2x3)") == 4);
  CHECK(nimber("chomp(2x3) + subtraction({1,2}, 5)") == 6);
  CHECK(solve("grim(petersen) + grim(petersen)").winner == 2);
}

TEST_CASE("course and contest exercises") {
  for (int n = 0; n <= 16; ++n) {
    const std::string pile = std::to_string(n) + "); misere";
    CHECK((solve("subtraction({1..3}, " + pile).winner == 2) == (n % 4 == 1));
    CHECK((solve("subtraction({1,4,5}, " + pile).winner == 2) == (n == 1 || n == 3 || n == 9 || n == 11));
  }
  CHECK(winning_options("subtraction({1,3,6}, 100)") ==
        Texts{"subtraction({1,3,6}, 99)", "subtraction({1,3,6}, 94)"});
  CHECK(nimber("nim(1,6,12,34,45,23,56,101,212)") == 154);
  CHECK(winning_options("nim(1,6,12,34,45,23,56,101,212)") == Texts{"nim(1,6,12,34,45,23,56,101,78)"});
  CHECK(winning_options("moore(k=2, 5,8,10)") == Texts{"moore(k=2, 5,5,5)"});
  for (const char* won : {"nim(3,5,1); misere", "staircase(2,1)", "wythoff(8,4)", "lasker(2,2,3)"})
    CHECK(solve(won).winner == 1);
  for (const char* lost :
       {"subtraction({2,5}, 5, 12)", "nim(1); misere", "staircase(1,1,1)", "wythoff(4,7)", "lasker(3,3)"}) {
    CHECK(solve(lost).winner == 2);
  }
}

TEST_CASE("Chomp's winning first moves") {
  CHECK(winning_options("chomp(3x4)") == Texts{"chomp(4,2,2)"});
  CHECK(winning_options("chomp(3x8)") == Texts{"chomp(8,4,4)"});
}

TEST_CASE("sequences from the OEIS") {
  CHECK(nimbers("kayles(", 0, 15, ")") == "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7");
  CHECK(nimbers("octal(0.137, ", 0, 15, ")") == "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5");
  CHECK(nimbers("grundy(", 0, 18, ")") == "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4");
  CHECK(nimbers("grim(path(", 0, 30, "))") ==
        "0 0 1 2 0 1 2 3 1 2 3 4 0 3 4 2 1 3 2 1 0 2 1 4 5 1 4 5 1 2 0");
  CHECK(nimbers("node-kayles(queens(", 1, 6, "))") == "1 1 2 1 3 1");
  CHECK(nimbers("cram(3,", 3, 6, ")") == "0 1 1 4");
}

TEST_CASE("Theorem 3.13 fails on K(2,2,2)") {
  CHECK(solve("grim(K(2,2,2)); order compensation").winner == 2);
}

TEST_CASE("tokens on a digraph with a cycle") {
  const std::string digraph = "token(a>b, b>c, c>a, c>d, d>e @ ";
  CHECK(nimber(digraph + "e)") == 0);
  CHECK(nimber(digraph + "d)") == 1);
  for (const char* tokens : {"a)", "b)", "c)", "c, c)", "a, d)"}) {
    CHECK(solve(digraph + tokens).outcome == Outcome::draw);
    CHECK_FALSE(nimber(digraph + tokens));
  }
  CHECK(solve(digraph + "c, d)").winner == 1);
  CHECK(solve(digraph + "c) + nim(1)").winner == 1);
  CHECK(solve(digraph + "c); misere").winner == 1);
  CHECK(solve(digraph + "c); misere").distance == 2);
}
