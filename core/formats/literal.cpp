#include "formats/literal.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/arrows.hpp"
#include "formats/cursor.hpp"
#include "formats/number.hpp"
#include "formats/transcript.hpp"

namespace nimlab::formats {
namespace {

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

/// A lone hyphen is left, as it may be a sign.
Link eat_link(Cursor& cursor) {
  if (const Arrow* arrow = arrow_at(cursor.rest()); arrow != nullptr && arrow->text != "-") {
    cursor.advance(arrow->text.size());
    if (arrow->backward) return Link::back;
    return arrow->joint == Joint::arc ? Link::arc : Link::edge;
  }
  if (cursor.eat(":")) return Link::colon;
  return cursor.eat("=") ? Link::equals : Link::none;
}

/// A hyphen is an edge, unless it is the sign of a number or of its exponent.
bool at_hyphen(const Cursor& cursor, std::string_view word) {
  return cursor.peek() == '-' && !word.empty() && !(is_one_of(word.back(), "eE") && !is_letter(word[0]));
}

void skip_word(Cursor& cursor, bool escapes) {
  const std::size_t begin = cursor.at();
  for (; !cursor.done() && !is_space(cursor.peek()) && !is_one_of(cursor.peek(), "()[]{},;'\"");
       cursor.advance()) {
    if (is_letter(cursor.peek()) || is_digit(cursor.peek())) continue;
    Cursor ahead = cursor;
    if (at_hyphen(cursor, cursor.text_from(begin)) || eat_link(ahead) != Link::none) return;
  }
  if (is_one_of(cursor.peek(), "'\"")) cursor.quoted(escapes);
}

void skip_blanks(Cursor& cursor) { cursor.skip_space({"#", "//", "(*"}); }

/// What a graph's constructor says beside its edges.
void read_settings(const Items& arguments, Literal& literal) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const bool has_key = i > 0 && arguments[i - 1]->link == Link::equals;
    const std::string key = has_key ? lower(arguments[i - 1]->text) : "";
    const std::string value = lower(arguments[i]->text.substr(0, 20));
    if ((i == 0 || key == "n") && whole_number(value)) literal.order = arguments[i];
    if (key == "directed" ? value == "true" : value == "directed" && arguments[i]->link == Link::none)
      literal.directed = true;
  }
}

void unwrap(Literal& literal) {
  constexpr std::string_view wrappers =
      "graph multigraph digraph multidigraph array matrix tensor list set dict dict_items adjacencygraph "
      "matrixform edgeview edgedataview multiedgeview multiedgedataview outedgeview outedgedataview "
      "outmultiedgeview outmultiedgedataview adjacencyview add_edges_from from_edgelist";
  const Item*& root = literal.root;
  while (!root->head().empty() && !root->head().ends_with("directededge")) {
    const std::string wrapper = root->head();
    const Items arguments = root->children();
    const auto data =
        std::ranges::find_if(arguments, [](auto i) { return i->is_list() || whole_string(i->text); });
    if (!is_among(wrapper, wrappers) || data == arguments.end())
      throw InputError("this expression lists no edges: print the graph's edges or its matrix", root->span());
    literal.directed = literal.directed || wrapper.ends_with("digraph") || wrapper.starts_with("out");
    if (wrapper.ends_with("graph")) read_settings(arguments, literal);
    root = *data;
    if (wrapper.ends_with("graph") && data + 1 != arguments.end() && data[1]->is_list() && root->is_list())
      literal.vertices = std::exchange(root, data[1])->children();
  }
  // Sage writes Graph([vertices, edges]).
  const auto holds_lists = [](const Item* item) {
    return item->inside > 0 && !item->is_dictionary() &&
           std::ranges::all_of(item->children(), &Item::is_list);
  };
  const Items parts = root->children();
  if (parts.size() == 2 && parts[0]->link == Link::none && parts[0]->bracket == '[' &&
      !holds_lists(parts[0]) && holds_lists(parts[1])) {
    literal.vertices = parts[0]->children();
    root = parts[1];
  }
}

}  // namespace

std::vector<Item> parse_items(std::string_view text, bool escapes) {
  Cursor cursor(text);
  std::vector<Item> items{{.text = text.substr(0, 0), .bracket = '['}};
  std::vector<std::size_t> open{0};
  const auto closer = [&] { return std::string(1, closers[openers.find(items[open.back()].bracket)]); };
  bool linked = false;
  for (skip_blanks(cursor); !cursor.done(); skip_blanks(cursor)) {
    if (linked && is_one_of(cursor.peek(), ",;)]}")) cursor.expected("a value");
    if (cursor.eat(",") || cursor.eat(";")) continue;
    std::size_t index = items.size();
    linked = false;
    if (is_one_of(cursor.peek(), closers)) {
      index = open.back();
      if (index == 0 || !cursor.eat(closer())) cursor.expected(index == 0 ? "the end" : closer());
      open.pop_back();
    } else {
      Item& item = items.emplace_back(Item{.at = static_cast<std::uint32_t>(cursor.at())});
      skip_word(cursor, escapes);
      if (is_one_of(cursor.peek(), openers)) {
        item.bracket = cursor.peek();
        cursor.advance();
        check_nesting(open.size(), cursor.span_from(item.at));
        open.push_back(index);
        continue;
      }
      if (item.at == cursor.at()) cursor.expected("a value");
    }
    Item& item = items[index];
    item.text = cursor.text_from(item.at);
    item.inside = static_cast<std::uint32_t>(items.size() - index - 1);
    const bool hyphen = cursor.peek() == '-';
    skip_blanks(cursor);
    item.link = eat_link(cursor);
    if (item.link == Link::none && cursor.eat(hyphen ? "-" : "- ")) item.link = Link::edge;
    linked = item.link != Link::none;
  }
  if (linked || open.size() > 1) cursor.expected(linked ? "a value" : closer());
  items[0].inside = static_cast<std::uint32_t>(items.size() - 1);
  return items;
}

Literal literal_of(std::string_view text) {
  Cursor cursor(text);
  skip_blanks(cursor);
  const std::size_t name = cursor.identifier(".").size();
  if (!is_one_of(cursor.peek(), openers) || name == 1 || name == 2) return {};
  Literal literal{.items = parse_items(text, true)};
  const bool alone = literal.items[1].inside + 2 == literal.items.size();
  literal.root = &literal.items[alone ? 1 : 0];
  if (alone) unwrap(literal);
  return literal;
}

std::string Item::head() const {
  const std::string_view name = text.substr(0, is_list() ? text.find(bracket) : 0);
  return lower(name.substr(name.rfind('.') + 1));
}

Items Item::children() const {
  constexpr std::uint32_t usual = 8;
  Items items;
  items.reserve(std::min(inside, usual));
  for (const Item* child = std::next(this); child != next(); child = child->next()) items.push_back(child);
  return items;
}

const Item* Item::find(std::string_view keys, const Item* otherwise) const {
  std::size_t best = nowhere;
  for (const Item* child = std::next(this); child != next(); child = child->next()) {
    const std::size_t place = child->link == Link::colon ? place_among(lower(child->name()), keys) : nowhere;
    if (place < best) otherwise = child->next();
    best = std::min(best, place);
  }
  return otherwise;
}

std::string Item::name() const { return literal_name(text); }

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
