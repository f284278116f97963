#include "solve/sweep/sweeper.hpp"

#include <algorithm>
#include <utility>

#include "graph/components.hpp"
#include "solve/sweep/small_graph.hpp"

namespace nimlab::sweep {
namespace {

// So that one method answers for a small graph, whether it comes alone or in a stream.
static_assert(Thresholds{}.cheap_sweep_vertices == SmallGraph::most_vertices);

/// A table is worth computing for a graph this many vertices smaller, since it serves the siblings too.
constexpr unsigned spare_vertices = 2;
constexpr std::uint64_t work_of_a_table = 128;
/// So many moves of an order's opening are searched, to share the table of alternating play.
constexpr Turn longest_opening = 3;

/// How many moves are played before two sides alternate for ever, if that is soon.
std::optional<Turn> opening_length(const Rules& rules, Turn turn) {
  for (Turn length = 0; length <= longest_opening; ++length) {
    if (rules.alternates_from(turn + length)) return length;
  }
  return std::nullopt;
}

/// Minimax through the opening, then N or P from the table.
// Recurses as deep as `longest_opening`
Value value_after_opening(Site site, const Rules& rules, Turn turn, Turn opening, Budget& budget) {
  const Region& region = site.entry->region;
  if (!region.has_move(site.subset)) return rules.value_at_end(turn);
  const Value own = rules.value_for(rules.order.mover(turn));
  const Value other = 3 - own;
  if (opening == 0) return site.table().is_p_position(site.subset, budget) ? other : own;
  for (Subset rest = site.subset; rest != 0; rest &= rest - 1) {
    const unsigned v = lowest(rest);
    if ((region.neighbours()[v] & site.subset) == 0) continue;
    const Site after{site.entry, site.subset - only(v)};
    if (value_after_opening(after, rules, turn + 1, opening - 1, budget) == own) return own;
  }
  return other;
}

/// The site with a finished pass; or at full effort one whose pass is worth making.
std::optional<Site> best_of(const std::vector<Site>& sites, std::size_t vertices, Effort effort) {
  for (const Site& site : sites) {
    if (site.table().knows_outcomes()) return site;
  }
  for (const Site& site : sites) {
    const bool is_close = site.entry->region.size() <= vertices + spare_vertices;
    const SubsetTable& table = site.table();
    if (effort == Effort::full && is_close && (table.bytes_held() > 0 || table.may_fit())) return site;
  }
  return std::nullopt;
}

/// In normal play, nimbers make a sum of smaller graphs much cheaper than one table for them all.
bool is_better_split(Graphs graphs, const Thresholds& thresholds) {
  const std::size_t vertices = vertex_count(graphs);
  if (vertices <= thresholds.cheap_sweep_vertices) return false;
  if (vertices > most_vertices) return graphs.size() > 1 || components(graphs[0]->graph()).size() > 1;
  return Region(graphs).largest_component() + spare_vertices < vertices;
}

}  // namespace

std::optional<Value> Sweeper::value(Graphs graphs, const Rules& rules, Turn turn, Effort effort,
                                    Search& search) {
  if (vertex_count(graphs) <= search.thresholds().cheap_sweep_vertices) effort = Effort::full;
  const auto opening = opening_length(rules, turn);
  if (!opening) return value_by_preferences(graphs, rules, turn, effort, search);

  const Question asked{{rules.misere ? Valuation::Kind::misere : Valuation::Kind::nimbers}};
  const std::vector<Site> sites = sites_of(graphs, asked);
  std::optional<Site> site = best_of(sites, vertex_count(graphs), effort);
  if (!site) {
    if (effort == Effort::cheap || (!rules.misere && is_better_split(graphs, search.thresholds())))
      return std::nullopt;
    site = new_site(graphs, asked, sites.empty(), search);
  }
  return tables_.consult(*site->entry, search.memory(),
                         [&] { return value_after_opening(*site, rules, turn, *opening, search.budget()); });
}

std::optional<Value> Sweeper::value_by_preferences(Graphs graphs, const Rules& rules, Turn turn,
                                                   Effort effort, Search& search) {
  const std::size_t vertices = vertex_count(graphs);
  std::optional<Site> site;
  for (std::size_t index = 0; index < question_count(rules); ++index) {
    if (const auto kept = best_of(sites_at_turn(graphs, rules, turn, index), vertices, effort)) {
      site = kept;
    } else if (effort == Effort::cheap) {
      return std::nullopt;
    } else if (site && site->entry->region.size() <= vertices + spare_vertices &&
               site->table().bytes_held() <= search.memory().available()) {
      // The next seat's table covers what the last seat's does, so that it too serves the siblings.
      const KeptTable& last = *site->entry;
      site->entry = &tables_.add(last.region, last.turn,
                                 question(rules, index, last.turn, last.region.size()), search.memory());
    } else {
      const auto size = static_cast<unsigned>(std::min<std::size_t>(vertices, most_vertices));
      Question asked = question(rules, index, turn, size);
      require_room(vertices, asked.valuation.planes_in_a_pass(), search.memory());
      site = {&tables_.add(Region(graphs), turn, std::move(asked), search.memory()), first(size)};
    }
    const unsigned result = tables_.consult(
        *site->entry, search.memory(), [&] { return site->table().result(site->subset, search.budget()); });
    if (const Value value = site->entry->question.values[result]; value != nobody) return value;
  }
  return nobody;
}

std::optional<Nimber> Sweeper::nimber(Graphs graphs, Effort effort, Search& search) {
  const std::size_t vertices = vertex_count(graphs);
  const Question asked{{Valuation::Kind::nimbers}};
  const std::vector<Site> sites = sites_of(graphs, asked);
  for (const Site& site : sites) {
    if (const auto known = site.table().known_nimber(site.subset)) return known;
  }
  const auto nimber_at = [&](Site site) {
    return tables_.consult(*site.entry, search.memory(),
                           [&] { return site.table().nimber(site.subset, search.budget()); });
  };
  for (const Site& site : sites) {
    const unsigned size = site.entry->region.size();
    if (size > search.thresholds().cheap_sweep_vertices &&
        (effort == Effort::cheap || size > vertices + spare_vertices))
      continue;
    if (site.table().has_merged(site.subset)) continue;
    try {
      return nimber_at(site);
    } catch (const OutOfMemory&) {
      if (size == vertices) throw;
    }
  }
  if (effort == Effort::cheap) return std::nullopt;
  // A pass of one block never looks at the clock, and a graph may have any number of components.
  search.budget().tick(work_of_a_table);
  return nimber_at(new_site(graphs, asked, sites.empty(), search));
}

std::vector<Site> Sweeper::sites_of(Graphs graphs, const Question& asked) {
  std::vector<Site> sites;
  for (KeptTable& entry : tables_.entries()) {
    if (entry.question != asked) continue;
    if (const auto subset = entry.region.locate(graphs)) sites.push_back({&entry, *subset});
  }
  return sites;
}

std::vector<Site> Sweeper::sites_at_turn(Graphs graphs, const Rules& rules, Turn turn, std::size_t index) {
  std::vector<Site> sites;
  for (KeptTable& entry : tables_.entries()) {
    const unsigned size = entry.region.size();
    if (turn < entry.turn || turn - entry.turn > size) continue;
    const auto subset = entry.region.locate(graphs);
    if (!subset || entry.question != question(rules, index, entry.turn, size)) continue;
    const auto played = static_cast<unsigned>(turn - entry.turn);
    if (const auto padded = entry.region.padded(*subset, size - played)) sites.push_back({&entry, *padded});
  }
  return sites;
}

Site Sweeper::new_site(Graphs graphs, const Question& asked, bool may_widen, Search& search) {
  Memory& memory = search.memory();
  const std::size_t vertices = vertex_count(graphs);
  require_room(vertices, 1, memory);
  Region region(graphs);
  for (const KeptTable& entry : tables_.entries()) {
    if (!may_widen || graphs.size() > 1 || vertices <= search.thresholds().cheap_sweep_vertices) break;
    if (entry.question != asked || entry.region.size() + spare_vertices < vertices) continue;
    auto wider = entry.region.joined(*graphs[0], std::min(region.size() + spare_vertices, most_vertices));
    if (!wider) continue;
    const double bytes = static_cast<double>(only(wider->size())) * most_bytes_for_a_subset;
    if (bytes > static_cast<double>(memory.limit())) continue;
    region = std::move(*wider);
    break;
  }
  KeptTable& entry = tables_.add(std::move(region), 1, asked, memory);
  return {&entry, entry.region.locate(graphs).value_or(0)};
}

}  // namespace nimlab::sweep
