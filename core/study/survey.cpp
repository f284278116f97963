#include "study/survey.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <utility>

#include "analysis/analysis.hpp"
#include "base/text.hpp"
#include "formats/graph6.hpp"
#include "formats/graph6_lines.hpp"
#include "formats/line_stream.hpp"
#include "game/reading/position_parser.hpp"
#include "game/reading/read_position.hpp"
#include "graph/connectivity.hpp"
#include "solve/sweep/stream.hpp"
#include "solve/sweep/sweep_method.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

using sweep::SmallGraph;

Cohesion cohesion_of(const SmallGraph& graph) {
  std::array<std::uint64_t, SmallGraph::most_vertices> neighbours{};
  std::array<std::uint64_t, 2> rest = graph.edges;
  for (unsigned v = 1; v < graph.vertices; ++v) {
    neighbours[v] = rest[0] & ((1U << v) - 1);
    rest = {(rest[0] >> v) | (rest[1] << (64 - v)), rest[1] >> v};
    for (unsigned u = 0; u < v; ++u) neighbours[u] |= ((neighbours[v] >> u) & 1U) << v;
  }
  return cohesion(std::span(neighbours).first(graph.vertices));
}

}  // namespace

Pattern::Pattern(std::string notation) : text(std::move(notation)) {
  reading(text, [&] {
    tree = PositionParser::read(text);
    const NamedGraph edge{.size = 2, .edges = {{0, 1}}};
    const NamedGraph path{.size = 3, .edges = {{0, 1}, {1, 2}}};
    const Position position = read_position(tree, &path);
    const Span all{0, text.size()};
    if (position.text() == read_position(tree, &edge).text()) {
      throw InputError("the position needs a G for the graph, as in grim(G)", all);
    }
    rules = position.rules();
    turn = position.turn();
    has_nimbers = position.has_nimber() && position.course() != Course::loops;
    if (!rules.has_plain_values())
      throw InputError("only winners are counted, and these rules have none", all);
    may_loop = std::ranges::any_of(position.terms(), [](const GamePtr& term) {
      return term->tokens() || term->course() != Course::ends;
    });
    is_grim = sweep::streams(tree, position);
  });
}

/// The work on one chunk.
class Survey::Run {
 public:
  Run(const Survey& survey, const Workbench& bench, Tally& tally)
      : survey_(survey),
        bench_(bench),
        tally_(tally),
        all_grim_(std::ranges::all_of(survey.patterns_, &Pattern::is_grim) &&
                  bench.solver.is_on(sweep_method_name)) {}

  /// Returns whether the graph had to be solved by itself, which may have taken long. The code must last
  /// until `flush`.
  bool add(std::string_view code, std::int64_t density, std::uint64_t line) {
    const std::optional<SmallGraph> small = all_grim_ ? SmallGraph::from_graph6(code) : std::nullopt;
    if (small) {
      graphs_.push_back(*small);
      waiting_.push_back({code, density, survey_.in_detail_ ? cohesion_of(*small) : Cohesion{}});
      return false;
    }
    if (!formats::holds_code(code)) return false;
    try {
      solve_alone(code, density);
    } catch (const InputError& error) {
      tally_.add(bad_lines, {1, line, {error.what()}});
    }
    return true;
  }

  [[nodiscard]] std::size_t waiting() const { return graphs_.size(); }

  /// Returns how many graphs a stop made it drop. A graph counts in every position or in none.
  std::size_t flush() {
    Tally found;
    std::size_t index = 0;
    for (; index < survey_.patterns_.size() && !graphs_.empty() && !bench_.stopped(); ++index) {
      const Pattern& pattern = survey_.patterns_[index];
      sweep::Stream stream(pattern.rules, pattern.turn);
      count(index, stream.solve(graphs_), found);
    }
    const std::size_t dropped = index == survey_.patterns_.size() ? 0 : graphs_.size();
    if (dropped == 0) tally_.add(found);
    graphs_.clear();
    waiting_.clear();
    return dropped;
  }

 private:
  struct Waiting {
    std::string_view code;
    std::int64_t density;
    Cohesion cohesion;
  };

  [[nodiscard]] Key key(std::size_t index, std::int64_t size, const Waiting& graph, std::int64_t result,
                        std::int64_t found_nimber) const {
    const auto place = static_cast<std::int64_t>(index);
    if (!survey_.in_detail_) return {place, size, missing, missing, missing, result, missing};
    const std::int64_t cut =
        graph.cohesion.connectivity ? std::int64_t{*graph.cohesion.connectivity} : missing;
    return {place, size, graph.density, cut, graph.cohesion.min_degree, result, found_nimber};
  }

  /// The tally's keys and strings are too slow for each of a billion graphs, so equal groups gather first.
  void count(std::size_t index, std::span<const sweep::Stream::Answer> answers, Tally& found) const {
    struct Alike {
      std::uint64_t count = 0;
      std::size_t example = 0;
    };
    ankerl::unordered_dense::map<std::uint64_t, Alike> groups;
    for (std::size_t i = 0; i < graphs_.size(); ++i) {
      const Waiting& graph = waiting_[i];
      auto packed = static_cast<std::uint64_t>(graph.density + 1);
      for (const unsigned part :
           {graphs_[i].vertices, graph.cohesion.min_degree, graph.cohesion.connectivity.value_or(0),
            unsigned{answers[i].value}, unsigned{answers[i].nimber}}) {
        packed = (packed << 6U) | part;
      }
      Alike& alike = groups[packed];
      if (alike.count++ == 0 || graph.code < waiting_[alike.example].code) alike.example = i;
    }
    const Pattern& pattern = survey_.patterns_[index];
    for (const auto& [packed, alike] : groups) {
      const std::size_t i = alike.example;
      const std::int64_t found_nimber = pattern.rules.has_nimbers(pattern.turn) ? answers[i].nimber : missing;
      found.add(key(index, graphs_[i].vertices, waiting_[i], answers[i].value, found_nimber),
                {alike.count, 0, {std::string(waiting_[i].code)}});
    }
  }

  void solve_alone(std::string_view code, std::int64_t density) {
    const NamedGraph named = formats::read_graph6_line(code);
    if (named.directed || std::ranges::any_of(named.edges, [](Edge edge) { return edge.from == edge.to; })) {
      throw InputError("only undirected graphs without loops are counted");
    }
    const Waiting graph{code, density,
                        survey_.in_detail_ ? cohesion(Graph(named.size, named.edges)) : Cohesion{}};
    Tally found;
    for (std::size_t index = 0; index < survey_.patterns_.size() && !bench_.stopped(); ++index) {
      const Position position = read_position(survey_.patterns_[index].tree, &named);
      const Analysis analysis = bench_.patiently([&](Budget& budget) {
        return analyse(bench_.solver, position, budget, {.nimber = wants_nimbers()});
      });
      const std::int64_t result = analysis.verdict().known() ? analysis.verdict().value : missing;
      const std::int64_t found_nimber =
          analysis.nimber() ? static_cast<std::int64_t>(*analysis.nimber()) : missing;
      found.add(key(index, named.size, graph, result, found_nimber), {1, 0, {example_text(named)}});
    }
    if (!bench_.stopped()) tally_.add(found);
    // One graph's tables seldom serve the next, and a stream must not fill the memory with them.
    if (bench_.solver.memory().used() > std::uint64_t{32} << 20U) bench_.solver.forget();
  }

  [[nodiscard]] bool wants_nimbers() const { return survey_.in_detail_ && !survey_.source_.is_random(); }

  static std::string example_text(const NamedGraph& named) {
    const Graph graph(named.size, named.edges);
    return graph.size() <= 62 ? write_graph6(graph) : write_sparse6(graph);
  }

  const Survey& survey_;
  const Workbench& bench_;
  Tally& tally_;
  bool all_grim_;
  std::vector<SmallGraph> graphs_;
  std::vector<Waiting> waiting_;
};

Survey::Survey(const Request& request, const std::vector<std::string>& positions, bool in_detail)
    : source_(request), patterns_(positions.begin(), positions.end()), in_detail_(in_detail) {}

std::uint64_t Survey::run(const Chunk& chunk, const Workbench& bench, Tally& tally) const {
  // A slice ends only between batches, so with many positions it is a small one.
  const std::size_t batch_size = patterns_.size() > 16 ? 512 : 4096;
  const bool streamed = !source_.size();
  Run run(*this, bench, tally);
  std::string_view lines = chunk.lines;
  std::deque<std::string> codes;
  std::uint64_t done = 0;
  for (bool go_on = true; go_on && done < chunk.count;) {
    const std::uint64_t index = chunk.first + done;
    const std::string_view code =
        streamed ? formats::take_line(lines) : codes.emplace_back(source_.code(index));
    const bool slow = run.add(code, source_.density(index), index + 1);
    if (slow && bench.stopped()) break;
    ++done;
    if (!slow && run.waiting() < batch_size) continue;
    if (!slow) done -= run.flush();
    if (run.waiting() == 0) codes.clear();
    go_on = !bench.slice.expired() && !bench.stopped();
  }
  return done - run.flush();
}

void Survey::note_totals(const Tally& tally, Report& report) const {
  std::uint64_t graphs = 0;
  std::uint64_t unknown = 0;
  for (const auto& [key, group] : tally.groups()) {
    if (key[pattern] == 0) graphs += group.count;
    if (key[pattern] != missing && key[value] == missing) unknown += group.count;
  }
  report.unknown += unknown;
  const Group& bad = tally.at(bad_lines);
  const bool partial = size() && graphs + bad.count < *size();
  if (graphs == 0 && !partial) {
    report.note(Status::incomplete, "No graphs, so nothing was checked.");
  } else {
    report.note(partial ? Status::incomplete : Status::complete,
                counted(graphs, "graph") + (partial ? " so far." : "."));
  }
  if (unknown > 0) {
    report.note(Status::incomplete,
                "Out of budget, and counted for nobody: " + counted(unknown, "position") + ".");
  }
  if (bad.count > 0) {
    report.note(Status::bad_input, "Not counted: " + counted(bad.count, "line") +
                                       ". Graphs come one on each line, " + "in graph6 or sparse6. Line " +
                                       std::to_string(bad.rank) + ": " + bad.example[0]);
  }
}

std::string share_text(double share) {
  const std::string digits = std::to_string(std::lround(share * 1e4) + 100'000);
  return digits.substr(1, 1) + '.' + digits.substr(2);
}

}  // namespace nimlab::study
