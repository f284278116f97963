// From what the solver found to what is told of it.
#pragma once

#include "analysis/analysis.hpp"
#include "analysis/vertex_values.hpp"
#include "contract/solving.hpp"

namespace nimlab {

inline constexpr std::string_view out_of_memory = "the machine has less memory than the budget allows";
inline constexpr std::string_view too_large_to_read = "this is too large for the machine's memory";

contract::Verdict told(const Verdict& verdict, std::optional<Nimber> nimber = std::nullopt);
contract::Character told(const std::optional<misere::Character>& character);
GenusEffort genus_effort(const contract::SolveRequest& request);

contract::Solution solution_of(const Analysis& analysis);

/// For work that was broken off, and so left no Analysis.
void add_vertex_values(contract::Solution& solution, const std::vector<ValueAtVertex>& values);
contract::Solution unknown_solution(std::string position, std::string_view reason, Cause cause);

std::vector<double> payoff_amounts(const std::vector<std::int64_t>& millionths);

/// A field that is left out when it is empty.
template <class Items>
std::optional<Items> unless_empty(Items items) {
  return items.empty() ? std::nullopt : std::optional(std::move(items));
}

}  // namespace nimlab
