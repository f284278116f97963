#include "share/deck.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <iterator>

#include "base/input_error.hpp"

using namespace nimlab;
using Catch::Matchers::StartsWith;

namespace {

std::string refusal_of(const std::string& text) {
  try {
    read_deck(text);
  } catch (const InputError& error) {
    const Place place = place_of(error.span(), text);
    return std::to_string(place.line) + ":" + std::to_string(place.column) + " " + error.what();
  }
  return "accepted";
}

}  // namespace

// The files are frozen: decks that people have saved must open for ever.
TEST_CASE("a deck of each version opens whole, and is written as the latest") {
  const auto frozen = [](const std::string& name) {
    std::ifstream file(NIMLAB_TEST_DATA "/decks/" + name);
    return std::string{std::istreambuf_iterator<char>(file), {}};
  };
  const Deck expected{
      "Every field: <b>a_1 & 50%</b>",
      {{"Zoë’s graph",
        "grim('New York'-c, a-b, b-c) + nim(3)",
        {"2/1:3>1"},
        2,
        "sum",
        {Layout{{"a", 0, 0}, {"b", 110, -20.5}, {"c", 220, 0}, {"New York", 330, 40}}, std::nullopt},
        "First line: with a colon.\n\n## Not a heading",
        "Player 2 wins."},
       {"", "nim(2,3,3,5); players 3; misere", {}, 4, "", {}, "", ""}}};
  CHECK(read_deck(frozen("v1.deck")) == expected);
  Deck later = expected;
  later.slides.push_back({.position = "edge-geography(a>b, b>a, a>b @ a)", .history = {"a>b#2"}});
  CHECK(read_deck(frozen("v2.deck")) == later);
  CHECK(deck_text(later) == frozen("v2.deck"));
}

TEST_CASE("a deck typed loosely reads as the tidy one") {
  CHECK(read_deck(
            "\r\nNimlab Deck 1\r\n#Talk\r\n  ##One\r\nPosition : Nim 3 5\r\nMOVE:2:3\r\nHide: Everything") ==
        read_deck("nimlab deck 1\n# Talk\n## One\nposition: nim(3,5)\nmove: 2:5>3\nhide: winner\n"));
}

TEST_CASE("a bad deck is refused with the line and the cause") {
  const std::string head = "nimlab deck 1\n## One\n";
  CHECK_THAT(refusal_of(""), StartsWith("1:1 a deck starts with"));
  CHECK_THAT(refusal_of("nimlab deck 3\n"), StartsWith("1:1 this deck is from a newer version"));
  CHECK_THAT(refusal_of(head + "note: hello\n## Two"), StartsWith("2:1 this slide needs a line"));
  CHECK_THAT(refusal_of(head + "position: grim(whel(6))"), StartsWith("3:16 no graph family"));
  CHECK_THAT(refusal_of(head + "position: nim(1)\nmove: 1:7"), StartsWith("4:7 \"1:7\" is not a legal move"));
  CHECK_THAT(refusal_of(head + "position: nim(1)\nhdie: why"),
             StartsWith(R"(4:1 no field "hdie". Did you mean "hide"?)"));
  CHECK_THAT(refusal_of(head + "position: nim(1)\nposition: nim(2)"),
             StartsWith("4:11 a slide has one position"));
  std::string endless = "nimlab deck 1\n";
  for (std::size_t i = 0; i <= deck_slides; ++i) endless += "##\nposition: nim()\n";
  CHECK_THAT(refusal_of(endless), StartsWith("1002:1 a deck may have at most 500 slides"));
}
