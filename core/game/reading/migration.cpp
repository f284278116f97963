#include "game/reading/migration.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/code_parser.hpp"
#include "game/reading/graph_doubts.hpp"
#include "graph/operations.hpp"
#include "syntax/code.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

using Kind = Node::Kind;

/// In version 1 every other character outside ASCII was part of a word.
constexpr std::string_view earlier_marks = "\u00A0\u2002\u2003\u2009\u200B\u202F\u3000\uFEFF−–—‐‑→↔…‘’“”„";
constexpr std::string_view earlier_operators = "≤≥≠⇔⇒∈·×";

/// Only the first of equal arcs counted.
void drop_repeated_arcs(std::span<const Node> items, Spellings& spellings) {
  std::set<std::pair<std::string, std::string>> met;
  std::vector<std::string> kept;
  bool repeats = false;
  for (const Node& item : items) {
    const std::span<const Node> ends = item.kind == Kind::arcs ? item.children : std::span(&item, 1);
    if (std::ranges::any_of(ends,
                            [](const Node& end) { return end.kind != Kind::word && end.kind != Kind::name; }))
      return;
    if (ends.size() == 1) kept.push_back(name_text(item.text));
    for (std::size_t i = 1; i < ends.size(); ++i) {
      const bool is_new = met.emplace(ends[i - 1].text, ends[i].text).second;
      if (is_new) kept.push_back(name_text(ends[i - 1].text) + '>' + name_text(ends[i].text));
      repeats = repeats || !is_new;
    }
  }
  if (!repeats) return;
  spellings.earlier.replace({items.front().span.begin, items.back().span.end}, joined(kept, ", "));
}

/// `{1,3...9}` was `{1,3..9}`.
void spell_out_ranges(const Node& set, Spellings& spellings) {
  for (const Node& item : std::span(set.children).subspan(set.children.empty() ? 0 : 1)) {
    if (item.kind != Kind::range || item.text != "...") continue;
    const Span dots{item.children[0].span.end, item.children[1].span.begin};
    spellings.earlier.replace(dots, "..");
    spellings.meant.replace(dots, ",...,");
  }
}

}  // namespace

std::string with_names_quoted(std::string_view text, bool has_expressions) {
  Rewording quotes;
  Lexer lexer(text);
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    std::string name;
    bool has_sign = false;
    for (end = at; end < text.size();) {
      const Character character = character_at(text, end);
      const std::string_view bytes = text.substr(end, character.size);
      const bool ends_word =
          is_ascii(bytes[0])
              ? !is_letter(bytes[0]) && !is_digit(bytes[0]) && bytes[0] != '_'
              : earlier_marks.find(bytes) != std::string_view::npos ||
                    (has_expressions && earlier_operators.find(bytes) != std::string_view::npos);
      if (ends_word) break;
      has_sign = has_sign || (!is_ascii(bytes[0]) && !character.is_foreign_letter && bytes != times_sign);
      name += bytes == times_sign ? "x" : bytes;
      end += character.size;
    }
    if (end == at) {
      // A quote is stepped over with all that it holds.
      end = at + character_at(text, at).size;
      lexer.move_to(at);
      if (std::string_view("'\"‘’“”„").find(text_at(text, {at, end})) != std::string_view::npos)
        end = lexer.next().span.end;
    } else if (has_sign) {
      quotes.replace({at, end}, quoted_name(name));
    } else if (name.size() != end - at && name.find_first_not_of("0123456789x") != std::string::npos) {
      quotes.replace({at, end}, name);
    }
  }
  return quotes.applied(text);
}

void spell_out_term(const Node& call, Spellings& spellings) {
  for (const Node& child : call.children) {
    if (child.kind == Kind::call) spell_out_term(child, spellings);
    if (child.kind == Kind::set) spell_out_ranges(child, spellings);
  }
  if (!takes_graph(lower(call.text))) return;
  const std::span<const Node> items(call.children.begin(),
                                    std::ranges::find(call.children, Kind::section, &Node::kind));
  if (!is_bare_family(items)) ask_about_items(items, &spellings);
  if (folded_keyword(call.text) == "edgegeography") drop_repeated_arcs(items, spellings);
}

TwoReadings readings_of_position(std::string_view text) {
  try {
    const bool has_rule = lower(text).find(std::string(code_keyword) + '(') != std::string::npos;
    const std::string quoted = with_names_quoted(text, has_rule);
    language::Migration migration;
    for (const Node& term : parse_position(quoted).terms) {
      spell_out_term(term, migration);
      if (term.text != code_keyword) continue;
      const Span code = term.children.at(0).span;
      CodeParser parser(std::string_view(quoted).substr(0, code.end), {}, limits::input_bytes);
      const NamedGraph any_graph;
      parser.file_graph = &any_graph;
      parser.migration = &migration;
      parser.move_to(code.begin);
      parser.read_over_code();
    }
    return {migration.earlier.applied(quoted),
            quoted == text ? migration.meant.applied(text) : std::string(text)};
  } catch (const InputError&) {
    return {std::string(text), std::string(text)};
  }
}

}  // namespace nimlab
