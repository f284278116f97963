// Facts in the users' notation, and the plain search that every method is held to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab::testing {

/// With every method, from cold tables.
Verdict solve(const std::string& position);
std::optional<Nimber> nimber(const std::string& position);
/// The positions, without their rules, that the mover's winning moves lead to.
std::vector<std::string> winning_options(const std::string& position);

/// By minimax or retrograde analysis alone.
Verdict plain_verdict(const Position& position);
/// By the definition alone, on the whole sum, with no splitting into parts.
Nimber plain_nimber(const Position& position);

/// With only these methods switched on.
Verdict verdict_by(const std::vector<std::string>& methods, const Position& position);
std::optional<Nimber> nimber_by(const std::vector<std::string>& methods, const Position& position);

/// Requires that the method, if it answers alone, answers as plain search does. Returns whether it answered.
bool agrees(const std::string& method, const std::string& text);

/// It ends at its first look at the clock.
Budget shortest_slice();

/// "line:column reason" for bad notation, or "accepted".
std::string refusal_of(const std::string& position);

/// The rows of a table in tests/data, without its header.
std::vector<std::vector<std::string>> table_rows(const std::string& file);

}  // namespace nimlab::testing
