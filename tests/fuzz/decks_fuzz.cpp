#include "fuzz.hpp"
#include "share/deck.hpp"

namespace nimlab::fuzz {

std::vector<std::string> seeds() {
  return {
      "nimlab deck 1\n# Talk\n## One\nposition: grim(a-b, b-'c d')\nmove: a\nhide: moves\nwhy: graph\n"
      "layout: a=(1,-2.5), 'c d'=(0,0)\nnote: one\nnote:\nnote: two\nanswer: three\n",
      "nimlab deck 1\r\n##\r\nposition: nim 3 + kayles(4); misere\r\nmove: 2/1:4>1+2\r\nlayout:\r\n"};
}

void exercise(std::string_view input) {
  const Deck deck = read_deck(input);
  const std::string text = deck_text(deck);
  require(accepted([&] { return deck_text(read_deck(text)); }) == text,
          "a deck reads back as it was written");
}

}  // namespace nimlab::fuzz
