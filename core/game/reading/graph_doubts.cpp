#include "game/reading/graph_doubts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/reading/arena.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

using Kind = Node::Kind;

const Node* unweighted(const Node& item) { return item.kind == Kind::weight ? item.children.data() : &item; }

/// The vertices of an edge, an arc or a chain; anything else stands for itself.
std::span<const Node> ends_of(const Node& item) {
  const Node& plain = *unweighted(item);
  return plain.kind == Kind::edges || plain.kind == Kind::arcs ? plain.children : std::span(&plain, 1);
}

/// `b`, `12` or `v2`: hardly one word of a longer name.
bool is_label(std::string_view word) {
  return is_numeral(word) || (is_letter(word[0]) && (word.size() == 1 || is_numeral(word.substr(1))));
}

void ask_about_space(const Node& before, const Node& after, Spellings* spellings) {
  const Node& left = ends_of(before).back();
  const Node& right = ends_of(after).front();
  if (!right.runs_on || left.kind != Kind::word || right.kind != Kind::word || before.kind == Kind::weight)
    return;
  const bool are_links = ends_of(before).size() > 1 && ends_of(after).size() > 1;
  if (are_links ? is_label(left.text) && is_label(right.text)
                : is_numeral(left.text) && is_numeral(right.text))
    return;
  const Span both{left.span.begin, right.span.end};
  const std::string name = quoted_name(left.text + ' ' + right.text);
  if (spellings != nullptr) {
    spellings->earlier.replace({left.span.end, left.span.end}, ",");
    spellings->meant.replace(both, name);
    return;
  }
  const std::string family =
      is_family_word(left.text) && (names_whole_graph(left.text) || left.text.size() > 1)
          ? " A family stands alone, as in grim(petersen), or in union, join or product."
          : "";
  throw InputError::question("only a space stands between these words." + family + " For one vertex, write " +
                                 name + ". For two, write " + left.text + ", " + right.text,
                             both);
}

/// In a graph with one edge at most, `K_5 - e` and `K3, K2` are likelier to speak of families than of
/// vertices.
void ask_about_families(std::span<const Node> items, Spellings* spellings) {
  const auto is_link = [](const Node& item) { return ends_of(item).size() > 1; };
  const auto link = std::ranges::find_if(items, is_link);
  if (link != items.end()) {
    const std::span<const Node> ends = ends_of(*link);
    const auto is_number = [](const Node& end) { return is_numeral(end.text); };
    if (unweighted(*link)->kind == Kind::arcs || std::any_of(link + 1, items.end(), is_link) ||
        (ends.size() > 2 && !std::ranges::all_of(ends.subspan(1), is_number)))
      return;
  }
  for (const Node& item : items) {
    for (const Node& end : ends_of(item)) {
      if (end.kind != Kind::word || !names_whole_graph(end.text)) continue;
      const std::span<const Node> ends = ends_of(item);
      const bool deletes_vertex = ends.size() == 2 && is_numeral(ends[1].text);
      if (spellings != nullptr) {
        spellings->earlier.replace(end.span, quoted_name(end.text));
        if (deletes_vertex) spellings->meant.replace({end.span.end, ends[1].span.begin}, " without ");
        continue;
      }
      const std::string family =
          deletes_vertex    ? "For that graph less a vertex, write " + end.text + " without " + ends[1].text
          : ends.size() > 1 ? "For that graph less a vertex, write " + end.text +
                                  " without 0; less an edge, list the edges that are left; for its "
                                  "complement, write complement(" +
                                  end.text + ")"
                            : "For graphs side by side, write union(" + end.text + ", ...)";
      throw InputError::question(in_quotes(end.text) + " names a graph, and stands where a vertex does. " +
                                     family + ". For a vertex of this name, write " + quoted_name(end.text),
                                 item.span);
    }
  }
}

}  // namespace

void ask_about_items(std::span<const Node> items, Spellings* spellings) {
  for (std::size_t i = 1; i < items.size(); ++i) ask_about_space(items[i - 1], items[i], spellings);
  ask_about_families(items, spellings);
}

bool names_whole_graph(const std::string& word) {
  const auto [family, size] = split_family_word(word);
  if (family == nullptr) return false;
  if (size.empty()) return family->required == 0;
  return !family->least.empty() && whole_number(size.substr(0, size.find('x'))) >= family->least[0];
}

}  // namespace nimlab
