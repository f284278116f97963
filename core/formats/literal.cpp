#include "formats/literal.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/number.hpp"
#include "formats/transcript.hpp"

namespace nimlab::formats {
namespace {

using Link = Literal::Link;

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

/// U+F3D4 and U+F3D5 are Mathematica's own characters for its two kinds of edge.
constexpr std::array<std::pair<std::string_view, Link>, 14> links{{
    {":", Link::colon},
    {"=", Link::equals},
    {"<->", Link::edge},
    {"--", Link::edge},
    {"↔", Link::edge},
    {"\uF3D4", Link::edge},
    {"\\[UndirectedEdge]", Link::edge},
    {"\\[TwoWayRule]", Link::edge},
    {"->", Link::arc},
    {">", Link::arc},
    {"→", Link::arc},
    {"\uF3D5", Link::arc},
    {"\\[DirectedEdge]", Link::arc},
    {"\\[Rule]", Link::arc},
}};

Link eat_link(Cursor& cursor) {
  if (is_letter(cursor.peek()) || is_digit(cursor.peek())) return Link::none;
  const auto found = std::ranges::find_if(links, [&](const auto& link) { return cursor.eat(link.first); });
  return found == links.end() ? Link::none : found->second;
}

/// A hyphen is an edge, unless it is the sign of a number or of its exponent.
bool at_hyphen(const Cursor& cursor, std::string_view word) {
  return cursor.peek() == '-' && !word.empty() && !(is_one_of(word.back(), "eE") && !is_letter(word[0]));
}

void skip_word(Cursor& cursor) {
  const std::size_t begin = cursor.at();
  for (; !cursor.done() && !is_space(cursor.peek()) && !is_one_of(cursor.peek(), "()[]{},;'\"");
       cursor.advance()) {
    Cursor ahead = cursor;
    if (at_hyphen(cursor, cursor.text_from(begin)) || eat_link(ahead) != Link::none) return;
  }
  if (is_one_of(cursor.peek(), "'\"")) cursor.quoted(true);
}

void skip_blanks(Cursor& cursor) { cursor.skip_space({"#", "//", "(*"}); }

bool opens_as_literal(std::string_view text) {
  Cursor cursor(text);
  skip_blanks(cursor);
  const std::size_t begin = cursor.at();
  while (is_letter(cursor.peek()) || is_digit(cursor.peek()) || is_one_of(cursor.peek(), "._"))
    cursor.advance();
  return is_one_of(cursor.peek(), openers) && (cursor.at() == begin || cursor.at() - begin > 2);
}

}  // namespace

Literal::Literal(std::string_view text) : text_(text) {
  if (!opens_as_literal(text)) return;
  parse();
  unwrap();
}

void Literal::parse() {
  Cursor cursor(text_);
  const auto here = [&] { return static_cast<std::uint32_t>(cursor.at()); };
  const auto count = [&] { return static_cast<Item>(entries_.size()); };
  entries_.push_back({.begin = 0, .end = static_cast<std::uint32_t>(text_.size()), .bracket = '['});
  std::vector<Item> open{0};
  bool linked = false;
  for (skip_blanks(cursor); !cursor.done(); skip_blanks(cursor)) {
    if (linked && is_one_of(cursor.peek(), ",;)]}")) cursor.expected("a value");
    if (cursor.eat(",") || cursor.eat(";")) continue;
    Item item = count();
    if (is_one_of(cursor.peek(), closers)) {
      item = open.back();
      const char closer = closers[openers.find(entries_[item].bracket)];
      if (item == 0 || cursor.peek() != closer)
        cursor.expected(item == 0 ? "the end" : std::string(1, closer));
      cursor.advance();
      open.pop_back();
    } else {
      entries_.push_back({.begin = here()});
      skip_word(cursor);
      linked = false;
      if (is_one_of(cursor.peek(), openers)) {
        entries_[item].bracket = cursor.peek();
        cursor.advance();
        check_nesting(open.size(), cursor.span_from(entries_[item].begin));
        open.push_back(item);
        continue;
      }
      if (entries_[item].begin == here()) cursor.expected("a value");
    }
    entries_[item].end = here();
    entries_[item].after = count();
    const bool hyphen = cursor.peek() == '-';
    skip_blanks(cursor);
    entries_[item].link = eat_link(cursor);
    if (link(item) == Link::none && (hyphen ? cursor.eat("-") : cursor.eat("- ")))
      entries_[item].link = Link::edge;
    linked = link(item) != Link::none;
  }
  if (linked) cursor.expected("a value");
  if (open.size() > 1) cursor.expected(std::string(1, closers[openers.find(bracket(open.back()))]));
  entries_[0].after = count();
}

void Literal::unwrap() {
  constexpr std::string_view wrappers =
      "graph multigraph digraph multidigraph array matrix tensor list set dict dict_items adjacencygraph "
      "matrixform edgeview edgedataview multiedgeview multiedgedataview outedgeview outedgedataview "
      "outmultiedgeview outmultiedgedataview adjacencyview add_edges_from from_edgelist";
  const auto holds_lists = [&](Item item) {
    const std::vector<Item> inside = children(item);
    return !inside.empty() && !is_dictionary(item) &&
           std::ranges::all_of(inside, [&](Item i) { return is_list(i); });
  };
  if (entries_[1].after != entries_.size()) return;
  for (root_ = 1; is_list(root_) && !head(root_).empty() && !head(root_).ends_with("directededge");) {
    const std::string wrapper = head(root_);
    const std::vector<Item> arguments = children(root_);
    const auto data =
        std::ranges::find_if(arguments, [&](Item i) { return is_list(i) || whole_string(text(i)); });
    if (!is_among(wrapper, wrappers) || data == arguments.end()) {
      throw InputError("this expression lists no edges: print the graph's edges or its matrix", span(root_));
    }
    directed_ = directed_ || wrapper.ends_with("digraph") || wrapper.starts_with("out");
    root_ = *data;
    if (wrapper.ends_with("graph") && data + 1 != arguments.end() && is_list(data[1]) && is_list(root_)) {
      vertices_ = std::exchange(root_, data[1]);
    }
  }
  // Sage writes Graph([vertices, edges]).
  const std::vector<Item> parts = children(root_);
  if (parts.size() == 2 && link(parts[0]) == Link::none && bracket(parts[0]) == '[' &&
      !holds_lists(parts[0]) && holds_lists(parts[1])) {
    vertices_ = parts[0];
    root_ = parts[1];
  }
}

bool Literal::is_dictionary(Item item) const {
  return entries_[item].after > item + 1 && link(item + 1) == Link::colon;
}

std::string Literal::head(Item item) const {
  const std::string_view name =
      text(item).substr(0, is_list(item) && item > 0 ? text(item).find(bracket(item)) : 0);
  return lower(name.substr(name.rfind('.') + 1));
}

std::vector<Literal::Item> Literal::children(Item item) const {
  std::vector<Item> items;
  for (Item child = item + 1; child < entries_[item].after; child = entries_[child].after)
    items.push_back(child);
  return items;
}

std::optional<Literal::Item> Literal::find(Item item, std::string_view keys) const {
  for (Cursor wanted(keys); !wanted.done(); wanted.advance()) {
    const std::string_view key = wanted.word();
    for (Item child = item + 1; child < entries_[item].after; child = entries_[child].after) {
      if (link(child) == Link::colon && lower(name(child)) == key) return entries_[child].after;
    }
  }
  return std::nullopt;
}

std::string_view Literal::text(Item item) const {
  return text_.substr(entries_[item].begin, entries_[item].end - entries_[item].begin);
}

std::string Literal::name(Item item) const { return literal_name(text(item)); }

std::string literal_name(std::string_view text) {
  if (text.starts_with("np.") && text.ends_with(')')) {
    text.remove_prefix(text.find('(') + 1);
    text.remove_suffix(1);
  }
  if (const auto inside = whole_string(text)) return unescaped(*inside);
  if (const auto number = number_of(text); number && number->whole) return std::to_string(*number->whole);
  std::string name(text);
  std::erase_if(name, is_space);
  // JSON writes a tuple as a list, and Mathematica in braces.
  if (name.size() > 1 && is_one_of(name[0], openers)) name = "(" + name.substr(1, name.size() - 2) + ")";
  return name;
}

}  // namespace nimlab::formats
