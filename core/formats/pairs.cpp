// Names joined by dashes or arrows, as people type them and the notation has them: `a-b, b-c`, `a -> b -> c`.
#include <set>

#include "base/text.hpp"
#include "formats/arrows.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

/// A name, and what joins it to the next.
struct Step {
  std::string_view name;
  const Arrow* arrow = nullptr;
};

/// Where arrows or spaced dashes do the joining, a bare hyphen belongs to a name.
bool hyphens_join(std::string_view line) {
  return line.find_first_of("<>") == nowhere && line.find("--") == nowhere && line.find(" - ") == nowhere;
}

std::vector<Step> steps_of(std::string_view line) {
  const bool hyphens = hyphens_join(line);
  std::vector<Step> steps;
  Cursor cursor(line);
  const auto ends_name = [&] {
    const Arrow* arrow = arrow_at(cursor.rest());
    return is_space(cursor.peek()) || is_one_of(cursor.peek(), ",;:") ||
           (arrow != nullptr && (hyphens || arrow->text != "-"));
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
    if (!spaced || cursor.peek() != '-' || !is_digit(cursor.peek(1))) step.arrow = arrow_at(cursor.rest());
    if (step.arrow != nullptr) cursor.advance(step.arrow->text.size());
    steps.push_back(step);
  }
  return steps;
}

/// A number that ends a line after one edge and no comma is its weight.
bool ends_in_weight(std::string_view line, const std::vector<Step>& steps) {
  return steps.size() == 3 && steps[0].arrow != nullptr && steps[1].arrow == nullptr &&
         number_of(steps[2].name) && line.find(',') == nowhere;
}

/// "New York - Boston" is one edge, though its names have spaces.
void merge_words(std::string_view line, std::vector<Step>& steps) {
  const auto joins = [](const Step& step) { return step.arrow != nullptr; };
  if (steps.size() < 3 || std::ranges::count_if(steps, joins) != 1 || line.find_first_of(",;:\t") != nowhere)
    return;
  const Step last = *std::ranges::find_if(steps, joins);
  const std::size_t end = span_in(line, last.name).end;
  const std::string_view after = trimmed(line.substr(end)).substr(last.arrow->text.size());
  steps = {{.name = trimmed(line.substr(0, end)), .arrow = last.arrow}, {.name = trimmed(after)}};
}

/// A name in two rows shows that the rows are edges, and their hyphens part of the names.
bool repeats_a_cell(const TextTable& table, std::size_t rows) {
  std::set<std::string_view> seen;
  for (std::size_t i = 0; i < 2 * rows; ++i) {
    if (table.width(i / 2) > 1 && !table.number(i / 2, i % 2) &&
        !seen.insert(table.cell(i / 2, i % 2)).second)
      return true;
  }
  return false;
}

/// Textbooks draw adjacency lists as `0 -> 1 -> 2 -> NULL`, with one line for each vertex.
bool may_be_linked_lists(const Cells& lines) {
  constexpr std::size_t most_lines = 1000;
  if (lines.size() < 2 || lines.size() > most_lines) return false;
  std::set<std::string_view> heads;
  std::set<std::string_view> names;
  bool chained = false;
  for (const std::string_view line : lines) {
    const std::vector<Step> steps = steps_of(line);
    if (steps.empty() || !heads.insert(steps[0].name).second) return false;
    chained = chained || (steps.size() > 2 && steps[1].arrow != nullptr);
    for (const Step& step : steps) {
      if (!means_nothing(step.name)) names.insert(step.name);
    }
  }
  return chained && names == heads;
}

/// Asks about a line of words that nothing joins, and about the label in `Edges: a-b`, which may go alone.
bool keeps_title(std::string_view line, std::vector<Step>& steps, Span span, const GraphBuilder& builder) {
  if (steps.empty() || steps[0].arrow != nullptr) return true;
  const auto joins = [](const Step& step) { return step.arrow != nullptr; };
  const bool prose = std::ranges::none_of(steps, joins) && line.find(',') == nowhere &&
                     (steps.size() > 1 || steps[0].name.size() > 3);
  const std::size_t colon = line.find(':');
  if ((!prose && colon == nowhere) ||
      builder.keeps_odd("this line may hold a title, or vertices with no edge", span))
    return true;
  std::erase_if(steps, [&](const Step& step) { return span_in(line, step.name).begin < colon; });
  return !steps.empty();
}

}  // namespace

Fit pairs_fit(const Source& source) {
  constexpr std::size_t sampled = 1000;
  const Cells& lines = source.lines;
  std::size_t chains = 0;
  std::size_t lone = 0;
  std::size_t plain_lines = 0;
  std::size_t two_celled = 0;
  bool has_words = false;
  const std::size_t rows = std::min({lines.size(), source.table.size(), sampled});
  for (std::size_t i = 0; i < rows; ++i) {
    const std::vector<Step> steps = steps_of(lines[i]);
    for (std::size_t at = 0; at < steps.size(); ++at) {
      if (at == 0 || steps[at - 1].arrow == nullptr) ++(steps[at].arrow != nullptr ? chains : lone);
      has_words = has_words || std::ranges::count_if(steps[at].name, [](char c) { return !is_digit(c); }) > 1;
    }
    if (ends_in_weight(lines[i], steps)) --lone;
    const bool bare_hyphens = hyphens_join(lines[i]);
    const auto is_dash = [&](const Step& step) {
      return step.arrow != nullptr && (step.arrow->text != "-" || !bare_hyphens);
    };
    if (!std::ranges::any_of(steps, is_dash)) ++plain_lines;
    if (source.table.width(i) > 1) ++two_celled;
  }
  if (chains == 0) return Fit::no;
  if (2 * plain_lines <= rows || two_celled == 0) return Fit::certain;
  if (rows == 1 && chains < lone && steps_of(lines[0])[0].arrow == nullptr) return Fit::plausible;
  // "Jean-Luc, Ana" might be one edge.
  if (rows == 1) return chains == 1 && lone == 1 && is_letter(lines[0][0]) ? Fit::likely : Fit::certain;
  if (chains < lone) return Fit::possible;
  // A name such as Jean-Luc recurs in an edge list, but a-b or v1-v2 may as well be an edge that does.
  if (repeats_a_cell(source.table, rows)) return has_words ? Fit::possible : Fit::plausible;
  if (2 * two_celled <= rows) return Fit::certain;
  return chains > lone ? Fit::likely : Fit::plausible;
}

void read_pairs(const Source& source, GraphBuilder& builder) {
  const auto place = [&](std::string_view part) { return span_in(source.text, part); };
  const bool lists =
      may_be_linked_lists(source.lines) &&
      builder.assumed().decide("lists", "paths", "each line may be a path, or a vertex and its neighbours",
                               place(source.lines[0]));
  for (const std::string_view line : source.lines) {
    std::vector<Step> steps = steps_of(line);
    const std::string_view weight = ends_in_weight(line, steps) ? steps.back().name : "";
    if (!weight.empty()) steps.pop_back();
    merge_words(line, steps);
    if (!keeps_title(line, steps, place(line), builder)) continue;
    const Arrow* arrow = nullptr;
    std::optional<Vertex> from;
    for (const Step& step : steps) {
      if (!step.name.empty() && is_one_of(step.name[0], "-<>=|") && !number_of(step.name))
        throw InputError("join two names with -, -- or ->, and nothing more", place(step.name));
      // In "a-b, b>c" the arrow made the hyphen part of a name.
      if (arrow == nullptr && step.arrow == nullptr && !step.name.empty() &&
          !is_one_of(step.name[0], "\"'-") && step.name.find('-') != nowhere)
        throw InputError("this may be an edge or a name: join with --, or put the name in quotes",
                         place(step.name));
      const auto to =
          lists && means_nothing(step.name) ? std::nullopt : typed_vertex(source.text, step.name, builder);
      if (arrow != nullptr && from && to) {
        builder.join(arrow->backward ? *to : *from, arrow->backward ? *from : *to,
                     lists ? Joint::neighbour : arrow->joint, place(line), weight);
      }
      if (!lists || arrow == nullptr) from = to;
      arrow = step.arrow;
    }
    if (arrow != nullptr) throw InputError("this edge has no other end", place(steps.back().name));
  }
  builder.finish_graph();
}

}  // namespace nimlab::formats
