#include "contract/solution.hpp"

#include <algorithm>

#include "game/rulebook/advice.hpp"
#include "solve/sweep/sweep_method.hpp"

namespace nimlab {
namespace {

/// For a POSIX shell.
std::string native_command(const std::string& position) {
  std::string command = "nimlab solve '";
  for (const char c : position) command += c == '\'' ? "'\\''" : std::string(1, c);
  return command + "' --time 3600";
}

}  // namespace

std::vector<double> payoff_amounts(const std::vector<std::int64_t>& millionths) {
  constexpr std::int64_t million = 1'000'000;
  std::vector<double> amounts;
  amounts.reserve(millionths.size());
  for (const std::int64_t amount : millionths) {
    const std::int64_t whole = amount / million;
    amounts.push_back(whole * million == amount ? static_cast<double>(whole)
                                                : static_cast<double>(amount) / million);
  }
  return amounts;
}

contract::Verdict told(const Verdict& verdict, std::optional<Nimber> nimber) {
  return {.outcome = verdict.outcome,
          .winner = verdict.winner == 0 ? std::nullopt : std::optional(verdict.winner),
          .nimber = nimber,
          .winners = unless_empty(verdict.winners),
          .propp_class = unless_empty(std::string(verdict.propp_class == 0 ? 0 : 1, verdict.propp_class)),
          .chances = unless_empty(verdict.chances),
          .ranking = unless_empty(verdict.ranking),
          .payoffs = unless_empty(payoff_amounts(verdict.payoffs)),
          .path = unless_empty(verdict.path)};
}

contract::Character told(const std::optional<misere::Character>& character) {
  if (!character) return {};
  return {character->genus, character->tame, unless_empty(character->canonical)};
}

GenusEffort genus_effort(const contract::SolveRequest& request) {
  if (request.genus) return GenusEffort::full;
  return request.nimber ? GenusEffort::glance : GenusEffort::none;
}

contract::Solution solution_of(const Analysis& analysis) {
  const Position& position = analysis.position();
  const Verdict& verdict = analysis.verdict();
  contract::Solution solution{
      {position.text()}, told(verdict, analysis.nimber()), told(analysis.character())};
  if (analysis.lacks_nimber()) solution.incomplete.push_back(contract::Lack::nimber);
  const bool has_every_win = analysis.lists_every_win() && !analysis.lacks_moves();
  if (analysis.is_crowded())
    solution.listed = has_every_win ? contract::Listed::wins : contract::Listed::some;
  if (!has_every_win || (analysis.is_crowded() && !analysis.wanted().winning))
    solution.incomplete.push_back(contract::Lack::moves);
  if (analysis.lacks_genus()) solution.incomplete.push_back(contract::Lack::genus);
  if (verdict.known()) {
    solution.status = contract::Status::solved;
    solution.method = verdict.method;
  } else {
    solution.reason = verdict.reason;
    solution.cause = verdict.cause;
    if (auto advice = advice_note(solution.position)) solution.notes = {{std::move(*advice)}};
    if (verdict.lacked_memory && is_sweepable(position)) solution.command = native_command(solution.position);
  }
  if (const std::optional<InputError>& fault = analysis.fault())
    solution.notes = {
        {std::string("the winner does not depend on it, but play can reach a mistake in the rule: ") +
         fault->what()}};
  if (!analysis.wanted().moves) return solution;
  solution.moves.emplace();
  for (const MoveAnalysis& option : analysis.moves()) {
    solution.moves->push_back({{position.move_text(option.move), position.after(option.move).text()},
                               told(option.verdict, option.nimber),
                               position.move_words(option.move)});
  }
  return solution;
}

void add_vertex_values(contract::Solution& solution, const std::vector<ValueAtVertex>& values) {
  solution.vertices.emplace();
  for (const auto& [name, verdict, nimber] : values)
    solution.vertices->push_back({{name}, told(verdict, nimber.nimber)});
  if (std::ranges::any_of(
          values, [](const ValueAtVertex& value) { return !value.verdict.known() || value.nimber.cause; }))
    solution.incomplete.push_back(contract::Lack::vertices);
}

contract::Solution unknown_solution(std::string position, std::string_view reason, Cause cause) {
  contract::Solution solution{{std::move(position)}};
  solution.reason = reason;
  solution.cause = cause;
  return solution;
}

}  // namespace nimlab
