#include "formats/builder.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/literal.hpp"
#include "formats/number.hpp"
#include "graph/vertex_names.hpp"

namespace nimlab::formats {
namespace {

/// Names are one line of text, whatever escapes spelt them.
std::string one_line(std::string_view name) {
  std::string text(name);
  std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return text;
}

/// Without quotes, or taken out of NetworkX's `{'weight': 3}`.
std::string weight_in(std::string_view text) {
  if (!text.starts_with('{')) return literal_name(text);
  Cursor cursor(text);
  cursor.advance(std::min(text.find("'weight'"), text.find("\"weight\"")));
  cursor.word(":");
  cursor.advance();
  cursor.skip_space();
  return literal_name(cursor.word(",}"));
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

Joint joint_if_directed(std::string_view flag, Span span) {
  const std::string word = lower(flag);
  if (word == "1" || word == "true") return Joint::arc;
  if (word == "0" || word == "false") return Joint::edge;
  throw InputError("directed is 0, 1, false or true, not " + in_quotes(flag), span);
}

bool GraphBuilder::keeps_odd(const std::string& cause, Span span) const {
  return assumed().decide("keep-odd", "skip-odd", cause, span);
}

void GraphBuilder::count_vertices(std::uint64_t count, Span span) {
  if (count > limits::vertices - all_vertices_) {
    throw InputError("more vertices than the limit of " + std::to_string(limits::vertices), span);
  }
  all_vertices_ += static_cast<std::size_t>(count);
  graph_.size += static_cast<Vertex>(count);
}

std::optional<Vertex> GraphBuilder::find(std::string_view name) const {
  const auto found = numbers_.find(one_line(name));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Vertex GraphBuilder::vertex(std::string_view name, Span span) {
  const auto [entry, added] = numbers_.try_emplace(one_line(name), graph_.size);
  if (added) {
    if (entry->first.empty()) throw InputError("a vertex has no name here", span);
    count_vertices(1, span);
    graph_.names.push_back(entry->first);
    mentions_.push_back({.span = span});
  }
  return entry->second;
}

Vertex GraphBuilder::declare(std::string_view name, Span span) {
  const Vertex next = graph_.size;
  if (vertex(name, span) != next) throw InputError("two vertices are called " + in_quotes(name), span);
  confirm(next);
  return next;
}

Vertex GraphBuilder::declared(std::string_view name, Span span) const {
  if (const auto found = find(name)) return *found;
  throw InputError("an edge ends at " + in_quotes(name) + ", which is not among the vertices listed", span);
}

void GraphBuilder::number(std::uint64_t first, std::uint64_t count, Span span) {
  count_vertices(count, span);
  for (std::uint64_t v = 0; first > 0 && v < count; ++v) graph_.names.push_back(std::to_string(first + v));
}

void GraphBuilder::label(std::vector<std::string> labels) {
  decltype(numbers_) distinct;
  for (std::string& text : labels) distinct.try_emplace(text = one_line(text));
  if (distinct.size() == graph_.size && !distinct.contains("")) {
    graph_.names = std::move(labels);
  } else if (distinct.size() > (distinct.contains("") ? 1 : 0)) {
    remark("named by id, as not every node has a label of its own");
  }
}

void GraphBuilder::join(Vertex from, Vertex to, Joint joint, Span span, std::string_view weight) {
  if (std::string text = weight.empty() ? "" : weight_in(weight); !text.empty()) {
    const auto number = number_of(text);
    if ((number ? number->zero : is_among(lower(text), "false no")) &&
        !assumed().decide("zero-is-edge", "zero-is-none", "this edge has the weight " + text, span))
      return;
    graph_.weights.resize(graph_.edges.size());
    graph_.weights.push_back(std::move(text));
  }
  if (++all_edges_ > limits::edges) {
    throw InputError("more edges than the limit of " + std::to_string(limits::edges), span);
  }
  graph_.edges.push_back({.from = from, .to = to});
  graph_.joints.push_back(joint);
}

void GraphBuilder::mark(Vertex v, std::string_view count, Span span) {
  if (count.empty() || graph_.game.empty()) return;
  const std::uint64_t times = whole_number(count).value_or(UINT64_MAX);
  if (times > limits::piles - all_marks_)
    throw InputError("expected a number of tokens, and at most " + std::to_string(limits::piles) + " in all",
                     span);
  all_marks_ += static_cast<std::size_t>(times);
  graph_.marked.insert(graph_.marked.end(), static_cast<std::size_t>(times), v);
}

/// "Ana" beside "ANA", or "3" beside "03", may be a slip or a second vertex.
void GraphBuilder::merge_spellings() {
  const auto is_plain = [](const std::string& name) { return plain_number(name).has_value(); };
  if (std::ranges::all_of(mentions_, &Mention::confirmed) || std::ranges::all_of(graph_.names, is_plain))
    return;
  decltype(numbers_) firsts;
  std::vector<Vertex> merged;
  std::vector<std::string> names;
  for (Vertex v = 0; v < graph_.size; ++v) {
    const std::string& name = graph_.names[v];
    const Vertex first = firsts.try_emplace(spelling_key(name), v).first->second;
    const bool alike = first != v && !(mentions_[first].confirmed && mentions_[v].confirmed);
    if (alike && assumed().decide("same-names", "distinct-names",
                                  in_quotes(graph_.names[first]) + " and " + in_quotes(name) +
                                      " differ only in case, Unicode form or spelling",
                                  mentions_[v].span)) {
      merged.push_back(merged[first]);
      if (is_plain(name)) names[merged[first]] = name;
    } else {
      merged.push_back(static_cast<Vertex>(names.size()));
      names.push_back(name);
    }
  }
  for (Edge& edge : graph_.edges) edge = {.from = merged[edge.from], .to = merged[edge.to]};
  for (Vertex& v : graph_.marked) v = merged[v];
  graph_.size = static_cast<Vertex>(names.size());
  graph_.names = std::move(names);
}

void GraphBuilder::add_expected_vertices(std::uint64_t count, Span span) {
  if (count == graph_.size) return;
  const std::uint64_t base = find("0") ? 0 : 1;
  for (Vertex v = 0; v < graph_.size; ++v) {
    if (mentions_.empty() || plain_number(graph_.names[v]).value_or(UINT64_MAX) - base >= count) {
      throw InputError(
          "expected " + counted(count, "vertex", "vertices") + ", numbered from " + std::to_string(base),
          mentions_.empty() ? span : mentions_[v].span);
    }
  }
  for (std::uint64_t v = 0; v < count; ++v) vertex(std::to_string(base + v), span);
  remark("numbered from " + std::to_string(base));
}

void GraphBuilder::finish_graph() {
  if (order_) add_expected_vertices(order_->first, order_->second);
  merge_spellings();
  for (std::string& name : graph_.names) {
    const auto whole =
        from_cells_ && name.find('.') != nowhere ? number_of(name).value_or(Number{}).whole : std::nullopt;
    if (whole && numbers_.try_emplace(std::to_string(*whole)).second) name = std::to_string(*whole);
  }
  if (!graph_.weights.empty()) graph_.weights.resize(graph_.edges.size());
  graph_.directed = graph_.directed || std::ranges::count(graph_.joints, Joint::arc) > 0;
  if (reading_.count++ < options_->most_graphs) reading_.graphs.push_back(std::move(graph_));
  graph_ = {};
  numbers_.clear();
  mentions_.clear();
}

void GraphBuilder::add(NamedGraph graph) {
  graph_ = std::move(graph);
  finish_graph();
}

void GraphBuilder::remark(const std::string& text) {
  if (std::ranges::count(reading_.remarks, text) == 0) reading_.remarks.push_back(text);
}

void GraphBuilder::check_count(std::string_view things, std::uint64_t said, std::uint64_t listed,
                               Span span) const {
  if (said == listed || assumed().has("as-listed")) return;
  throw Doubt("the header gives the number of " + std::string(things) + " as " + std::to_string(said) +
                  ", but the file lists " + std::to_string(listed) +
                  (listed < said ? ": is it cut short?" : ""),
              span, {"as-listed"});
}

}  // namespace nimlab::formats
