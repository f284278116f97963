#include "explain/token_labels.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "consulting.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

Prospect plain_prospect(const Position& position) {
  if (plain_verdict(position).outcome == Outcome::draw) return Prospect::draw;
  return mover_wins(position) ? Prospect::win : Prospect::loss;
}

}  // namespace

TEST_CASE("the rounds go backwards from the terminal vertices, and leave the draws") {
  Budget budget(60);
  const auto labels = backward_rounds(read_position("token(a>b, b>c, d>e, e>d, e>b @ a)"), budget).value();
  CHECK((labels[2].prospect == Prospect::loss && labels[2].round == 0 && !labels[2].best));
  CHECK((labels[1].prospect == Prospect::win && labels[1].round == 1 && labels[1].best == 2));
  CHECK((labels[0].prospect == Prospect::loss && labels[0].round == 2));
  CHECK((labels[4].prospect == Prospect::draw && labels[4].best == 3));
}

TEST_CASE("every vertex's label agrees with plain search, in normal and misère play") {
  Random random(16);
  int draws = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string term = random_term("token", random, true);
    const auto at = [&](std::size_t v) {
      return read_position(term.substr(0, term.find('@')) + "@ " + std::to_string(v) + ")" +
                           (round % 2 == 0 ? "" : "; misere"));
    };
    Budget budget(60);
    const auto labels = backward_rounds(at(0), budget);
    if (!labels) continue;
    for (std::size_t v = 0; v < labels->size(); ++v) {
      INFO(at(v).text());
      const VertexLabel& label = (*labels)[v];
      CHECK(label.prospect == plain_prospect(at(v)));
      CHECK(label.best.has_value() == !at(v).is_over());
      draws += label.prospect == Prospect::draw ? 1 : 0;
      // Plain search measures the distance only where play can loop.
      if (label.prospect != Prospect::draw && at(v).course() == Course::loops)
        CHECK(plain_verdict(at(v)).distance == label.round);
    }
  }
  CHECK(draws > 20);
}

TEST_CASE("generalised values add up to the verdict of plain search") {
  Random random(17);
  int wins_from_infinity = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string text = random_term("token", random, true) + (round % 3 == 0 ? " + nim(2)" : "");
    const Position position = read_position(text);
    const auto values = token_values(position, Consulting().evidence);
    if (!values) continue;
    INFO(text);
    REQUIRE(values->prospect == plain_prospect(position));
    for (const VertexValue& value : values->vertices) {
      Nimber mex = 0;
      while (std::ranges::binary_search(value.options, mex)) ++mex;
      CHECK(value.finite.value_or(mex) == mex);
    }
    if (values->prospect != Prospect::win) continue;
    CHECK(is_winning_move(position, values->move.value()));
    wins_from_infinity += nimber(text) ? 0 : 1;
  }
  CHECK(wins_from_infinity > 5);
}
