// Names joined by dashes or arrows, as people type them and the notation has them: `a-b, b-c`, `a -> b -> c`.
#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/lines.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

struct Connector {
  std::string_view text;
  Joint joint = Joint::edge;
  bool backward = false;
};

constexpr std::array<Connector, 20> connectors{{
    {"<->"},
    {"<-->"},
    {"<=>"},
    {"---"},
    {"<--", Joint::arc, true},
    {"↔"},
    {"-->", Joint::arc},
    {"->", Joint::arc},
    {"=>", Joint::arc},
    {"→", Joint::arc},
    {"⇒", Joint::arc},
    {"⟶", Joint::arc},
    {">", Joint::arc},
    {"<-", Joint::arc, true},
    {"←", Joint::arc, true},
    {"--"},
    {"~"},
    {"—", Joint::pair},
    {"–", Joint::pair},
    {"-", Joint::pair},
}};

const Connector* connector_at(std::string_view text) {
  if (text.empty() || is_letter(text[0]) || is_digit(text[0]) || text[0] == ',' || text[0] == ' ')
    return nullptr;
  const auto found =
      std::ranges::find_if(connectors, [&](const Connector& c) { return text.starts_with(c.text); });
  return found == connectors.end() ? nullptr : &*found;
}

/// A name, and what joins it to the next.
struct Step {
  std::string_view name;
  const Connector* connector = nullptr;
};

/// Where arrows or spaced dashes do the joining, a bare hyphen belongs to a name.
bool hyphens_join(std::string_view line) {
  return line.find_first_of("<>") == std::string_view::npos && line.find("--") == std::string_view::npos &&
         line.find(" - ") == std::string_view::npos;
}

std::vector<Step> steps_of(std::string_view line) {
  const bool hyphens = hyphens_join(line);
  std::vector<Step> steps;
  Cursor cursor(line);
  const auto ends_name = [&] {
    const Connector* connector = connector_at(cursor.rest());
    return is_space(cursor.peek()) || is_one_of(cursor.peek(), ",;:") ||
           (connector != nullptr && (hyphens || connector->text != "-"));
  };
  for (cursor.skip_space(); !cursor.done(); cursor.skip_space()) {
    if (cursor.eat(",") || cursor.eat(";") || cursor.eat(":")) continue;
    const std::size_t begin = cursor.at();
    const std::size_t closing =
        is_one_of(cursor.peek(), "\"'") ? cursor.rest().find(cursor.peek(), 1) + 1 : 0;
    cursor.advance(std::max<std::size_t>(closing, 1));
    while (!cursor.done() && !ends_name()) cursor.advance();
    Step step{.name = cursor.text_from(begin)};
    const bool spaced = is_space(cursor.peek());
    cursor.skip_space();
    // In "1 2 -3" the hyphen is a sign.
    if (!spaced || cursor.peek() != '-' || !is_digit(cursor.peek(1)))
      step.connector = connector_at(cursor.rest());
    if (step.connector != nullptr) cursor.advance(step.connector->text.size());
    steps.push_back(step);
  }
  return steps;
}

/// A number that ends a line after one edge and no comma is its weight.
bool ends_in_weight(std::string_view line, const std::vector<Step>& steps) {
  return steps.size() == 3 && steps[0].connector != nullptr && steps[1].connector == nullptr &&
         number_of(steps[2].name) && line.find(',') == std::string_view::npos;
}

/// "New York - Boston" is one edge, though its names have spaces.
void merge_words(std::string_view line, std::vector<Step>& steps) {
  const auto joins = [](const Step& step) { return step.connector != nullptr; };
  if (steps.size() < 3 || std::ranges::count_if(steps, joins) != 1 ||
      line.find_first_of(",;:\t") != std::string_view::npos)
    return;
  const Step last = *std::ranges::find_if(steps, joins);
  const std::size_t end = span_in(line, last.name).end;
  const std::string_view after = trimmed(line.substr(end)).substr(last.connector->text.size());
  steps = {{.name = trimmed(line.substr(0, end)), .connector = last.connector}, {.name = trimmed(after)}};
}

/// A name in two rows shows that the rows are edges, and their hyphens part of the names.
bool repeats_a_cell(const Table& table, std::size_t rows) {
  std::set<std::string_view> seen;
  for (std::size_t i = 0; i < 2 * rows; ++i) {
    if (table.width(i / 2) > 1 && !table.number(i / 2, i % 2) &&
        !seen.insert(table.cell(i / 2, i % 2)).second)
      return true;
  }
  return false;
}

/// Textbooks draw adjacency lists as `0 -> 1 -> 2 -> NULL`, with one line for each vertex.
bool may_be_linked_lists(const std::vector<std::string_view>& lines) {
  constexpr std::size_t most_lines = 1000;
  if (lines.size() < 2 || lines.size() > most_lines) return false;
  std::set<std::string_view> heads;
  std::set<std::string_view> names;
  bool chained = false;
  for (const std::string_view line : lines) {
    const std::vector<Step> steps = steps_of(line);
    if (steps.empty() || !heads.insert(steps[0].name).second) return false;
    chained = chained || (steps.size() > 2 && steps[1].connector != nullptr);
    for (const Step& step : steps) {
      if (!means_nothing(step.name)) names.insert(step.name);
    }
  }
  return chained && names == heads;
}

}  // namespace

Fit pairs_fit(const Source& source) {
  constexpr std::size_t sampled = 1000;
  if (!source.literal.empty()) return Fit::no;
  const std::vector<std::string_view> lines = data_lines(source.text);
  std::size_t chains = 0;
  std::size_t lone = 0;
  std::size_t plain_lines = 0;
  std::size_t two_celled = 0;
  const std::size_t rows = std::min({lines.size(), source.table.size(), sampled});
  for (std::size_t i = 0; i < rows; ++i) {
    const std::vector<Step> steps = steps_of(lines[i]);
    for (std::size_t at = 0; at < steps.size(); ++at) {
      if (at == 0 || steps[at - 1].connector == nullptr) ++(steps[at].connector != nullptr ? chains : lone);
    }
    if (ends_in_weight(lines[i], steps)) --lone;
    const bool bare_hyphens = hyphens_join(lines[i]);
    const auto is_dash = [&](const Step& step) {
      return step.connector != nullptr && (step.connector->text != "-" || !bare_hyphens);
    };
    if (!std::ranges::any_of(steps, is_dash)) ++plain_lines;
    if (source.table.width(i) > 1) ++two_celled;
  }
  if (chains == 0) return Fit::no;
  if (2 * plain_lines <= rows || two_celled == 0) return Fit::certain;
  if (rows == 1 && chains < lone && steps_of(lines[0])[0].connector == nullptr) return Fit::plausible;
  // "Jean-Luc, Ana" might be one edge.
  if (rows == 1) return chains == 1 && lone == 1 && is_letter(lines[0][0]) ? Fit::likely : Fit::certain;
  if (repeats_a_cell(source.table, rows) || chains < lone) return Fit::possible;
  if (2 * two_celled <= rows) return Fit::certain;
  return chains > lone ? Fit::likely : Fit::plausible;
}

void read_pairs(const Source& source, GraphBuilder& builder) {
  const auto vertex = [&](std::string_view name) {
    if (!name.empty() && is_one_of(name[0], "-<>=|") && !number_of(name))
      throw InputError("join two names with -, -- or ->, and nothing more", span_in(source.text, name));
    return builder.vertex(unquoted(name), span_in(source.text, name));
  };
  bool first = true;
  const std::vector<std::string_view> lines = data_lines(source.text);
  if (may_be_linked_lists(lines))
    builder.warn("each line was read as a path; write a vertex and its neighbours as \"0: 1 2\"");
  for (const std::string_view line : lines) {
    std::vector<Step> steps = steps_of(line);
    if (ends_in_weight(line, steps)) {
      steps.pop_back();
      builder.note("weights ignored");
    }
    merge_words(line, steps);
    const bool joins = std::ranges::any_of(steps, [](const Step& step) { return step.connector != nullptr; });
    const bool prose = !joins && steps.size() > 1 && line.find(',') == std::string_view::npos;
    if (std::exchange(first, false) && prose) {
      builder.warn("the line " + in_quotes(line) + " was taken for a title");
      continue;
    }
    if (prose) throw InputError("expected an edge like the others, as in a-b", span_in(source.text, line));
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const Vertex here = vertex(steps[at].name);
      const Connector* connector = steps[at].connector;
      if (connector == nullptr) continue;
      if (at + 1 == steps.size())
        throw InputError("this edge has no other end", span_in(source.text, steps[at].name));
      const Vertex there = vertex(steps[at + 1].name);
      builder.join(connector->backward ? there : here, connector->backward ? here : there, connector->joint,
                   span_in(source.text, line));
    }
  }
  builder.finish_graph();
}

}  // namespace nimlab::formats
