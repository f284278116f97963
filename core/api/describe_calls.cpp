// The calls "describe", "narrate", "catalogue" and "recognise".
#include <algorithm>

#include "api/answers.hpp"
#include "api/views.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/graph6.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/migration.hpp"
#include "game/reading/read_position.hpp"
#include "game/subgraph.hpp"
#include "language/rule.hpp"
#include "language/scanner.hpp"
#include "rules/other_players.hpp"
#include "syntax/parser.hpp"

namespace nimlab {
namespace {

Line changed_line(Session& session, const contract::DescribeRequest& request) {
  if (request.graph) {
    const NamedGraph graph = read_graph6(*request.graph);
    return session.line({read_position(request.position, &graph).text()});
  }
  Line line = session.line(request);
  if (request.taking) {
    const Position& position = line.current();
    const auto& [term, stretches] = *request.taking;
    const auto move =
        term < position.terms().size() ? position.terms()[term]->move_taking(stretches) : std::nullopt;
    if (!move) throw InputError("the rules of this game do not allow that move");
    line.moves.push_back({term, *move});
    line.positions.push_back(position.after(line.moves.back()));
  }
  try {
    const Position& edited = line.current().is_over() ? line.positions[0] : line.current();
    if (request.edit) return session.line({edited_text(edited, *request.edit, request.rules)});
    if (request.rules) return session.line({edited_text(line.positions[0], *request.rules), request.history});
  } catch (const InputError& error) {
    // Its place lies in a text that nobody has seen.
    throw InputError(error.what());
  }
  return line;
}

std::optional<std::string> typed_form(const std::string& position) {
  constexpr std::size_t longest = 300;
  // A typed link has no version, so it would be asked about.
  if (position.size() > longest || migrated_position(position) != position) return std::nullopt;
  if (position.find_first_of("'\"") != std::string::npos) return position;
  const auto is_sign = [&](std::size_t i) {
    return std::string_view(",;+").find(position[i]) != std::string_view::npos;
  };
  std::string tight;
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (position[i] != ' ' || !(is_sign(i - 1) || is_sign(i + 1))) tight += position[i];
  }
  return tight;
}

std::optional<std::string> under_other_order(const Position& position) {
  const auto takes_one_vertex = [](const GamePtr& term) {
    return term->subgraph() != nullptr && term->subgraph()->rule().takes_one_joined_vertex();
  };
  Rules rules = position.rules();
  const OrderName order = name_of(rules.order, rules.players);
  if (rules.model != Model::alliance || rules.players != 2 || order == OrderName::own ||
      position.turn() > 1 || !std::ranges::all_of(position.terms(), takes_one_vertex))
    return std::nullopt;
  rules.order = order == OrderName::rotation ? TurnOrder::compensation() : TurnOrder::rotation(2);
  return position_text(position.terms_text(), rules, 1);
}

/// After any comments: a definition; or a game's keyword, and then a bracket or a number.
bool starts_like_position(std::string_view text) {
  language::Scanner scanner(text, SIZE_MAX);
  text.remove_prefix(scanner.start());
  if (scanner.take_let() && text.find(';') != std::string_view::npos) return true;
  const std::size_t end = std::min(text.find_first_of("( \t"), text.size());
  const std::string_view rest = trimmed(text.substr(end));
  return !rest.empty() && (rest[0] == '(' || rest[0] == '{' || is_digit(rest[0])) &&
         Catalogue::built_in().find(text.substr(0, end)) != nullptr;
}

bool names_family(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() > longest || text.find('\n') != std::string_view::npos) return false;
  try {
    return read_arena(parse_values(text), {}, Material::edges, nullptr)->family != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

contract::Description description_of(Session& session, const contract::DescribeRequest& request) {
  const Rules before = request.rules ? session.line({request.position}).current().rules() : Rules{};
  const Line line = changed_line(session, request);
  const Position& position = line.current();
  // Nothing can stop this call, so the work of users' rules has a bound: a few seconds.
  Budget budget = Budget::of_work(4 * language::most_listing_steps);
  std::vector<TermMove> moves = position.moves(limits::listed_moves + 1, &budget);
  contract::Description described{.start = line.positions.front().text(),
                                  .position = position.text(),
                                  .rules = rules_view(position),
                                  .over = moves.empty(),
                                  .upcoming = {position.mover()},
                                  .all_moves = moves.size() <= limits::listed_moves,
                                  .other_order = under_other_order(position)};
  described.typed = typed_form(described.position);
  if (std::ranges::count(line.positions[0].terms(), Course::open, &Game::course) > 0)
    described.advice = advice_for(read_position(described.start), described.start);
  for (std::size_t i = 0; i < line.moves.size(); ++i) {
    described.history.push_back(
        described.played.emplace_back(move_view(line.positions[i], line.moves[i])).move);
    described.movers.push_back(line.positions[i].mover());
  }
  for (const GamePtr& term : position.terms()) described.terms.push_back(term_view(*term, position.rules()));
  if (request.rules) {
    std::string words = side_effect_words(before, position.rules());
    if (!words.empty()) described.side_effects = std::move(words);
  }
  if (!line.moves.empty()) {
    std::vector<contract::TermView>& set_up = described.set_up.emplace();
    for (const GamePtr& term : line.positions[0].terms())
      set_up.push_back(term_view(*term, position.rules()));
  }
  const Turn turns_known = position.rules().goes_by_places() ? 1 : 12;
  for (Turn ahead = 1; ahead < turns_known; ++ahead)
    described.upcoming.push_back(position.rules().order.mover(position.turn() + ahead));
  moves.resize(std::min(moves.size(), limits::listed_moves));
  for (const TermMove& move : moves) described.moves.push_back(move_view(position, move));
  return described;
}

}  // namespace

contract::Description describe_call(Session& session, const contract::DescribeRequest& request) {
  try {
    return description_of(session, request);
  } catch (const OutOfTime&) {
    throw OutOfBudget("listing the moves of this position takes too many steps");
  }
}

contract::Narration narrate_call(Session& session, const contract::NarrateRequest& request) {
  const Line line = session.line(request);
  contract::Narration narration{.over = line.current().is_over()};
  for (std::size_t i = 0; i < line.moves.size(); ++i) {
    narration.words.push_back(line.positions[i].move_words(line.moves[i]));
    narration.movers.push_back(line.positions[i].mover());
  }
  for (const auto& [depth, move] : request.asides) {
    if (depth >= line.positions.size()) throw InputError("an aside lies past the end of its line");
    narration.asides.push_back(line.positions[depth].move_words(line.positions[depth].read_move(move)));
  }
  return narration;
}

contract::Catalogue catalogue_call(Session& /*session*/, const contract::Nothing& /*request*/) {
  contract::Catalogue catalogue;
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    catalogue.games.push_back({kind.keyword, kind.title, kind.material,
                               read_position(kind.example).terms()[0]->rules_words(), kind.example});
  }
  for (const Family& family : families()) {
    catalogue.families.push_back(
        {std::string(family.name), std::string(family.title), family.example, family.least, family.variadic});
  }
  return catalogue;
}

contract::Recognition recognise_call(Session& /*session*/, const contract::Text& request) {
  const std::string_view text = trimmed(request.text);
  if (starts_like_position(text)) return {contract::Pasted::position};
  return {names_family(text) ? contract::Pasted::family : contract::Pasted::other};
}

}  // namespace nimlab
