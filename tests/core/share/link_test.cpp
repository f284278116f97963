#include "share/link.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"
#include "share/compression.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr std::string_view state =
    R"j({"hidden":true,"history":["0"],"position":"grim(wheel(6)) + nim(3,5)"})j";

std::string page(const std::string& rest) { return "https://example.org/nimlab/index.html" + rest; }

std::string dense_state(const std::vector<std::string>& names, double density, Random& random) {
  std::vector<std::string> edges;
  std::vector<std::string> layout;
  std::vector<std::string> history;
  const auto coordinate = [&] { return decimal_text(static_cast<double>(random.below(20'000)) / 10, 1); };
  for (std::size_t v = 0; v < names.size(); ++v) {
    layout.push_back("[" + coordinate() + "," + coordinate() + "]");
    history.push_back('"' + names[v] + '"');
    for (std::size_t u = 0; u < v; ++u) {
      if (!random.chance(density)) continue;
      edges.push_back(random.chance(0.5) ? names[u] + "-" + names[v] : names[v] + "-" + names[u]);
    }
  }
  random.shuffle(edges);
  random.shuffle(history);
  return R"({"history":[)" + joined(history, ",") + R"(],"layout":[)" + joined(layout, ",") +
         R"(],"position":"grim()" + joined(edges, ", ") + "); order compensation\"}";
}

TEST_CASE("a robust link is letters and digits, and shows nothing of its state") {
  const std::string fragment = pack_link(state);
  CHECK(std::ranges::all_of(fragment, [](char c) { return is_letter(c) || is_digit(c); }));
  CHECK_THAT(fragment, !ContainsSubstring("wheel"));
  CHECK(unpack_link(fragment).form == Link::Form::robust);
}

TEST_CASE("a robust link opens however it was passed on") {
  const std::string link = pack_link(state);
  const std::string wrapped = link.substr(0, 30) + "\r\n> " + link.substr(30);
  for (const std::string& address :
       {link, "#" + link, page("#" + link), page("%23" + link), page("%2523" + link), page("#%23" + link),
        page("?p=" + link), page("?a=1&p=" + link + "&utm_source=x"), page("?p=" + link + "#_=_"),
        page("%3Fp%3D" + link), page("#" + link + ")."), "<" + page("#" + link) + ">",
        page("#" + link + "%29"), page("#" + link + "?utm_source=x"), page("#" + wrapped),
        page("#" + link + " is a win"), "file:///C%23/index.html#" + link,
        "https%3A%2F%2Fexample.org%2F%23" + link}) {
    CAPTURE(address);
    CHECK(unpack_link(address).content == state);
  }
}

TEST_CASE("a robust link cut at any length says that it is cut off") {
  const std::string link = pack_link(state);
  const std::string after = GENERATE("", ".", "...", "…", " and then some more words that follow");
  for (std::size_t length = after.starts_with(' ') ? 2 : 1; length < link.size(); ++length) {
    CHECK_THROWS_WITH(unpack_link(page("#" + link.substr(0, length) + after)), ContainsSubstring("cut off"));
  }
}

TEST_CASE("a robust link with any one character changed is refused") {
  const std::string link = pack_link(state);
  for (std::size_t at = 2; at < link.size(); ++at) {
    std::string changed = link;
    changed[at] = link[at] == 'a' ? 'b' : 'a';
    CHECK_THROWS_WITH(unpack_link(changed), ContainsSubstring("cut off"));
  }
}

TEST_CASE("a link from a newer version says so") {
  const std::string address = GENERATE("#v3zabc", "#v3.anything", "#v10", "#v99999999999999999999999z");
  CHECK_THROWS_WITH(unpack_link(address), ContainsSubstring("newer version"));
}

TEST_CASE("typed links open as the position that was typed") {
  const auto [address, position] = GENERATE(table<std::string, std::string>({
      {"#nim(3,5,7)", "nim(3,5,7)"},
      {"#nim(3)+nim(4)", "nim(3)+nim(4)"},
      {"?p=nim(3)+nim(4)&fbclid=1", "nim(3)+nim(4)"},
      {"#nim%283%29%2Bnim%284%29", "nim(3)+nim(4)"},
      {"#nim%25283%2529", "nim(3)"},
      {"%23nim(3,5);%20mis%C3%A8re", "nim(3,5); misère"},
      {"#nim(3,5,7).", "nim(3,5,7)"},
      {"#nim(3,5,7)).", "nim(3,5,7)"},
      {"#nim(3,5,7)%22,", "nim(3,5,7)"},
      {"#nim(3,5,7)”.", "nim(3,5,7)"},
      {"#nim(3,5,7)>", "nim(3,5,7)"},
      {"#nim(3);misere!)", "nim(3);misere"},
      {"#nim(3);order%201,(1,2).", "nim(3);order 1,(1,2)"},
      {"#grim(%22C]%22)", "grim(\"C]\")"},
      {"#grim(\"D?{\")?", "grim(\"D?{\")"},
      {"?p=token(\"&AO\"@0)", "token(\"&AO\"@0)"},
      {"#grim('50%2541'-b)", "grim('50%41'-b)"},
      {"?p=nim(1)#nim(2)", "nim(2)"},
  }));
  const Link link = unpack_link(page(address));
  CHECK(link.form == Link::Form::typed);
  CHECK(link.content == position);
}

TEST_CASE("a typed link that lost its last bracket is cut off") {
  CHECK_THROWS_WITH(unpack_link(page("#nim(3,5")), ContainsSubstring("cut off"));
  CHECK_THROWS_WITH(unpack_link(page("#grim(%22Ch")), ContainsSubstring("cut off"));
}

TEST_CASE("an address may hold nothing") {
  const std::string address =
      GENERATE("", "#", "https://example.org/", "https://example.org/?embed=1#", "file:///C%23/index.html",
               "file:///C%23/index.html?embed=1", "index.html");
  CAPTURE(address);
  CHECK(unpack_link(address).form == Link::Form::none);
}

TEST_CASE("any graph on 30 vertices fits in a chat message with its layout and moves") {
  Random random(1);
  const bool named = GENERATE(false, true);
  std::vector<std::string> names;
  for (int v = 0; v < 30; ++v) {
    names.push_back(named ? "" : std::to_string(v));
    while (named && names.back().size() < 8) names.back() += static_cast<char>('a' + random.below(26));
  }
  const std::string dense = dense_state(names, GENERATE(0.2, 0.5, 1.0), random);
  const std::string address = page("#" + pack_link(dense));
  CHECK(address.size() <= 2000);
  CHECK(unpack_link(address).content == dense);
}

TEST_CASE("any bytes come back from compression") {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const std::uint64_t alphabet = round % 2 == 0 ? 256 : 4;
    std::string bytes(random.below(round == 1 ? 200'000 : 900), ' ');
    for (char& c : bytes) c = static_cast<char>(',' + random.below(alphabet));
    CHECK(inflated(deflated(bytes), bytes.size()) == bytes);
  }
}

TEST_CASE("unpacking stops at the limit") {
  CHECK_THROWS_WITH(inflated(deflated(std::string(300'000, 'a')), 1000), ContainsSubstring("limit"));
  CHECK_THROWS_WITH(pack_link(std::string(link_state_bytes + 1, 'a')), ContainsSubstring("too large"));
}

TEST_CASE("the frozen links open as they always did") {
  std::ifstream corpus(NIMLAB_TEST_DATA "/links.tsv");
  int count = 0;
  for (std::string address, content; std::getline(corpus, address, '\t') && std::getline(corpus, content);) {
    CHECK(unpack_link(address).content == content);
    ++count;
  }
  CHECK(count >= 8);
}

}  // namespace
}  // namespace nimlab
