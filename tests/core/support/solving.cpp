#include "support/solving.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

namespace nimlab::testing {
namespace {

constexpr double ample_seconds = 600;

Nimber mex_of(const Position& position, std::map<std::string, Nimber>& known) {
  std::string key;
  for (const GamePtr& term : position.terms()) term->append_key(key);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  std::set<Nimber> options;
  position.for_each_move([&](const TermMove& move) {
    options.insert(mex_of(position.after(move), known));
    return true;
  });
  Nimber mex = 0;
  while (options.contains(mex)) ++mex;
  return known[key] = mex;
}

Analysis analysed(const std::string& position, Wanted wanted) {
  Solver solver(std::uint64_t{1} << 30U);
  Budget budget(ample_seconds);
  return analyse(solver, read_position(position), budget, wanted);
}

}  // namespace

Verdict solve(const std::string& position) { return analysed(position, {.nimber = false}).verdict(); }

std::optional<Nimber> nimber(const std::string& position) { return analysed(position, {}).nimber(); }

std::vector<std::string> winning_options(const std::string& position) {
  const Analysis analysis = analysed(position, {.nimber = false, .moves = true});
  std::vector<std::string> options;
  for (const MoveAnalysis& option : analysis.moves()) {
    if (!option.verdict.favours(analysis.position().mover())) continue;
    options.push_back(Position(analysis.position().after(option.move).terms()).text());
  }
  return options;
}

Verdict plain_verdict(const Position& position) { return verdict_by({"minimax", "retrograde"}, position); }

Nimber plain_nimber(const Position& position) {
  std::map<std::string, Nimber> known;
  return mex_of(position, known);
}

Verdict verdict_by(const std::vector<std::string>& methods, const Position& position) {
  Solver solver;
  solver.use_only(methods);
  Budget budget(ample_seconds);
  return solver.verdict(position, budget);
}

std::optional<Nimber> nimber_by(const std::vector<std::string>& methods, const Position& position) {
  Solver solver;
  solver.use_only(methods);
  Budget budget(ample_seconds);
  return solver.nimber(position.terms(), budget).nimber;
}

bool agrees(const std::string& method, const std::string& text) {
  CAPTURE(text);
  const Position position = read_position(text);
  const Verdict verdict = verdict_by({method}, position);
  if (!verdict.known() || position.is_over()) return false;
  REQUIRE(verdict.same_result(plain_verdict(position)));
  if (position.has_nimber()) REQUIRE(nimber_by({method}, position) == plain_nimber(position));
  return true;
}

Budget shortest_slice() {
  Budget budget(0);
  budget.make_slice();
  return budget;
}

std::string refusal_of(const std::string& position) {
  try {
    read_position(position);
  } catch (const InputError& error) {
    const Place place = place_of(error.span(), position);
    return std::to_string(place.line) + ":" + std::to_string(place.column) + " " + error.what();
  }
  return "accepted";
}

std::vector<std::vector<std::string>> table_rows(const std::string& file) {
  std::ifstream input(std::string(NIMLAB_TEST_DATA) + "/" + file);
  std::vector<std::vector<std::string>> rows;
  std::string line;
  std::getline(input, line);
  while (std::getline(input, line)) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
  }
  return rows;
}

}  // namespace nimlab::testing
