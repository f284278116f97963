// The recurrence that the sweep computes, one subset at a time, and random cases for it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "solve/sweep/subset.hpp"
#include "solve/sweep/valuation.hpp"
#include "solve/sweep/vectors.hpp"

namespace nimlab::sweep {

inline constexpr std::array all_widths{Width::scalar, Width::bits128, Width::bits256, Width::bits512};

inline std::vector<Subset> random_neighbours(unsigned vertices, Random& random) {
  constexpr std::array densities{0.08, 0.15, 0.3, 0.6};
  const double density = densities[random.below(densities.size())];
  std::vector<Subset> neighbours(vertices);
  for (unsigned v = 0; v < vertices; ++v) {
    for (unsigned u = 0; u < v; ++u) {
      if (!random.chance(density)) continue;
      neighbours[u] |= only(v);
      neighbours[v] |= only(u);
    }
  }
  return neighbours;
}

/// Each kind in turn. Preferences are arbitrary, which covers every order, ending and alliance.
inline Valuation some_valuation(unsigned round, unsigned vertices, Random& random) {
  Valuation valuation{.kind = static_cast<Valuation::Kind>(round % 3)};
  if (valuation.kind != Valuation::Kind::preferences) return valuation;
  std::vector<std::uint8_t> results(random.between(2, 5));
  std::iota(results.begin(), results.end(), 0);
  for (unsigned played = 0; played <= vertices; ++played) {
    random.shuffle(results);
    valuation.preferences.ranking.push_back(results);
    valuation.preferences.ending.push_back(results[random.below(results.size())]);
  }
  return valuation;
}

/// For each subset: its nimber; or 0 for P and 1 for N in misère play; or its result.
inline std::vector<unsigned> values_by_recurrence(const std::vector<Subset>& neighbours,
                                                  const Valuation& valuation) {
  const auto vertices = static_cast<unsigned>(neighbours.size());
  std::vector<unsigned> values(only(vertices));
  for (Subset subset = 0; subset < values.size(); ++subset) {
    Subset options = 0;
    for (unsigned v = 0; v < vertices; ++v) {
      if ((subset & only(v)) != 0 && (subset & neighbours[v]) != 0) options |= only(values[subset - only(v)]);
    }
    const unsigned played = vertices - size_of(subset);
    if (valuation.kind == Valuation::Kind::nimbers) {
      values[subset] = lowest(~options);
    } else if (valuation.kind == Valuation::Kind::misere) {
      values[subset] = options == 0 || (options & only(0)) != 0 ? 1 : 0;
    } else if (options == 0) {
      values[subset] = valuation.preferences.ending[played];
    } else {
      values[subset] = *std::ranges::find_if(valuation.preferences.ranking[played],
                                             [&](unsigned result) { return (options & only(result)) != 0; });
    }
  }
  return values;
}

}  // namespace nimlab::sweep
