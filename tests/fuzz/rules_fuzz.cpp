#include <algorithm>

#include "base/text.hpp"
#include "fuzz.hpp"
#include "game/reading/read_position.hpp"
#include "game/rulebook/gallery.hpp"
#include "solve/solver.hpp"

namespace nimlab::fuzz {

std::vector<std::string> seeds() {
  std::vector<std::string> all{"p -> parts(p[1..2] - [1], -3) where len(p) > 2 @ [1, 2, 3], []",
                               "G -> line(G) + (0, 1) @ \"Ch\", graph(a-b without a)"};
  for (const std::string& known : gallery()) {
    const std::string term = read_position(known).terms()[0]->text();
    all.push_back(term.substr(5, term.size() - 6));
  }
  return all;
}

void exercise(std::string_view input) {
  // A range of millions is legal, and takes seconds under sanitizers.
  const auto is_large = [](char a, char b) { return is_digit(a) && (b == 'e' || b == 'E' || b == '^'); };
  const auto are_digits = [](char a, char) { return is_digit(a); };
  if (std::ranges::adjacent_find(input, is_large) != input.end() ||
      !std::ranges::search_n(input, 3, '0', are_digits).empty())
    return;
  try {
    const Position position = read_position("game(" + std::string(input) + ")");
    require(read_position(position.text()).text() == position.text(), "a position reads back");
    static_cast<void>(position.terms()[0]->view());
    for (const TermMove& move : position.moves(3)) {
      require(position.read_move(position.move_text(move)) == move && !position.move_words(move).empty(),
              "a move reads back");
      static_cast<void>(position.terms()[move.term]->target(move.move));
    }
    const auto nimber_by = [&](const char* method) {
      Solver solver(std::uint64_t{1} << 20U, {.cheap_rule_steps = 0});
      solver.use_only({method});
      Budget budget = Budget::of_work(4000);
      return solver.nimber(position.terms(), budget).nimber;
    };
    const auto compiled = nimber_by("rule-table");
    const auto evaluated = nimber_by("mex");
    require(!compiled || !evaluated || compiled == evaluated, "compiling changes no nimber");
  } catch (const OutOfBudget&) {
    return;
  }
}

}  // namespace nimlab::fuzz
