// Results in the JSON of docs/command-line.md.
#pragma once

#include "api/json.hpp"
#include "solve/analysis.hpp"

namespace nimlab {

/// Sets `outcome`, `winner`, `nimber`, and the fields that the rules call for.
void add_verdict(Json& json, const Verdict& verdict, std::optional<Nimber> nimber = std::nullopt);

Json solution_json(const Analysis& analysis);

/// A whole number where the amount is one.
Json payoffs_json(const std::vector<std::int64_t>& millionths);

}  // namespace nimlab
