#include <algorithm>

#include "base/text.hpp"
#include "fuzz.hpp"
#include "game/catalogue.hpp"
#include "game/reading/read_position.hpp"
#include "syntax/parser.hpp"

namespace nimlab::fuzz {
namespace {

/// `queens(99)` is legal, and takes minutes under sanitizers.
bool may_be_huge(const Node& node) {
  const bool large = node.kind != Node::Kind::string && std::ranges::count_if(node.text, is_digit) > 1;
  return large || std::ranges::any_of(node.children, may_be_huge);
}

bool may_be_slow(const Node& term) {
  constexpr std::array on_piles{"nim",   "subtraction", "octal",  "kayles",   "wythoff",
                                "moore", "lasker",      "grundy", "staircase"};
  return std::ranges::find(on_piles, term.text) == on_piles.end() && may_be_huge(term);
}

void check_round_trip(const Position& position) {
  const std::string text = position.text();
  require(accepted([&] { return read_position(text).text(); }) == text, "a position reads back: " + text);
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> texts{
      "Nim 3 5 7; misère; players 3; turn 2",
      "grim(K_{2,3}) + chomp(2×3); order 1,2,2,(1,2)",
      "grim('New York'-b, b-c, d) + node-kayles(“Ch”); order compensation",
      "nim(10^18, 1e9); alliance [0,2,1],[0,1,2],[1,0,2]",
      "subtraction({1..5, 8}, 10); teams {1,3} {2,4}",
      "grim(gnp(6, 0.5, seed=2)); players 3; coalition {1,3}",
      "wythoff(s=2, t=3, 4,7); players 3; versus-all",
      "nim(1,1,2); random 1",
      "token(a>b, a>c, b>d @ a); owners a=1, b=2; payoffs c=(1,0.5), d=(0,-3)",
  };
  for (const GameKind& kind : Catalogue::built_in().kinds()) texts.emplace_back(kind.example);
  return texts;
}

void exercise(std::string_view input) {
  const PositionTree tree = parse_position(input);
  if (std::ranges::any_of(tree.terms, may_be_slow)) return;
  const Position position = read_position(tree);
  check_round_trip(position);
  for (const TermMove& move : position.moves(2)) {
    require(accepted([&] { return position.read_move(position.move_text(move)); }) == move,
            "a move reads back");
    check_round_trip(position.after(move));
  }
}

}  // namespace nimlab::fuzz
