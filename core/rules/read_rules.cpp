#include "rules/read_rules.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

using Kind = Node::Kind;

constexpr std::array<std::string_view, 11> rule_names{"misere",   "players", "order",      "turn",
                                                      "alliance", "teams",   "versus-all", "coalition",
                                                      "random",   "owners",  "payoffs"};

const Node& only_value(const Node& clause, const std::string& example) {
  if (clause.children.size() != 1) {
    throw InputError(clause.text + " takes one value, as in " + in_quotes(example), clause.span);
  }
  const Node& value = clause.children[0];
  return value.kind == Kind::group && value.children.size() == 1 ? value.children[0] : value;
}

/// The values of a clause, with or without one pair of brackets round them all.
std::span<const Node> unwrapped(const Node& clause, Kind bracket) {
  const bool wrapped = clause.children.size() == 1 && clause.children[0].kind == bracket;
  return wrapped ? clause.children[0].children : clause.children;
}

class RulesReader {
 public:
  explicit RulesReader(std::span<const Node> clauses) {
    for (const Node& clause : clauses) record(clause);
  }

  RulesAndTurn read() {
    check_combinations();
    rules_.misere = flag("misere");
    if (flag("versus-all")) rules_.model = Model::versus_all;
    // These come first because they may tell how many players there are.
    if (const Node* clause = find("players")) {
      imply_players(read_count(only_value(*clause, "players 3"), "the number of players"), *clause);
    }
    if (const Node* clause = find("order")) read_order(*clause);
    if (const Node* clause = find("alliance")) read_alliance(*clause);
    if (const Node* clause = find("teams")) read_teams(*clause);
    if (const Node* clause = find("payoffs")) read_payoffs(*clause);
    if (find("order") == nullptr) rules_.order = TurnOrder::rotation(rules_.players);
    if (const Node* clause = find("coalition")) read_coalition(*clause);
    if (const Node* clause = find("owners")) read_owners(*clause);
    if (const Node* clause = find("random")) {
      rules_.model = Model::random;
      rules_.random_player = seated_player(only_value(*clause, "random 2"));
    }
    const Node* turn = find("turn");
    return {rules_,
            turn == nullptr ? 1 : read_count(only_value(*turn, "turn 3"), "the turn", 1, limits::pile_size)};
  }

 private:
  void record(const Node& clause) {
    const std::string word = folded_keyword(clause.text);
    const auto name = std::ranges::find(rule_names, word, folded_keyword);
    const Span keyword{clause.span.begin, std::min(clause.span.end, clause.span.begin + clause.text.size())};
    if (word == "compensation") throw InputError("write this as \"order compensation\"", keyword);
    if (word == "normal") throw InputError("normal play needs no rule: leave this out", keyword);
    if (name == rule_names.end()) {
      const std::string hint =
          word == "versus" ? suggestion("versus-all", rule_names) : suggestion(word, rule_names);
      throw InputError("no rule " + in_quotes(clause.text) + "." + hint, keyword);
    }
    if (!clauses_.emplace(*name, &clause).second) {
      throw InputError("the rule " + in_quotes(*name) + " is given twice", clause.span);
    }
  }

  [[nodiscard]] const Node* find(std::string_view name) const {
    const auto found = clauses_.find(name);
    return found == clauses_.end() ? nullptr : found->second;
  }

  [[nodiscard]] bool flag(std::string_view name) const {
    const Node* clause = find(name);
    if (clause != nullptr && !clause->children.empty()) {
      throw InputError(std::string(name) + " takes no value. Put \";\" between rules",
                       clause->children[0].span);
    }
    return clause != nullptr;
  }

  void refuse_together(std::string_view a, std::string_view b, const std::string& reason) const {
    if (find(a) == nullptr || find(b) == nullptr) return;
    throw InputError(std::string(a) + " and " + std::string(b) + " do not go together: " + reason,
                     std::max(find(a), find(b))->span);
  }

  void check_combinations() const {
    constexpr std::array<std::string_view, 6> aims{"teams",   "versus-all", "coalition",
                                                   "payoffs", "alliance",   "random"};
    for (std::size_t i = 0; i < 4; ++i) {
      for (std::size_t j = i + 1; j < aims.size(); ++j) {
        refuse_together(aims[i], aims[j], "each says how the players choose their moves");
      }
    }
    refuse_together("payoffs", "misere", "the payoffs say what each ending is worth");
    refuse_together("payoffs", "order", "a vertex's owner moves there");
    if (find("owners") != nullptr && find("payoffs") == nullptr) {
      throw InputError("owners needs payoffs too, as in \"payoffs c=(1,0), d=(0,3)\"", find("owners")->span);
    }
  }

  void imply_players(std::uint64_t count, const Node& source) {
    if (count < 2 || count > limits::players) {
      throw InputError(
          "there must be 2 to " + std::to_string(limits::players) + " players, not " + std::to_string(count),
          source.span);
    }
    if (players_known_ && static_cast<int>(count) != rules_.players) {
      throw InputError("this is for " + std::to_string(count) + " players, but elsewhere there are " +
                           std::to_string(rules_.players),
                       source.span);
    }
    rules_.players = static_cast<int>(count);
    players_known_ = true;
  }

  static Player player(const Node& node) {
    return static_cast<Player>(read_count(node, "a player's number", 1, limits::players));
  }

  [[nodiscard]] Player seated_player(const Node& node) const {
    const Player seat = player(node);
    if (seat > rules_.players) {
      throw InputError("there is no Player " + std::to_string(seat) + " among " +
                           std::to_string(rules_.players) + " players" +
                           (players_known_ ? "" : ". Add \"; players " + std::to_string(seat) + "\""),
                       node.span);
    }
    return seat;
  }

  static std::vector<Player> players_of(std::span<const Node> nodes) {
    std::vector<Player> seats;
    for (const Node& node : nodes) seats.push_back(player(node));
    return seats;
  }

  /// Sorted, and each at most once.
  static std::vector<Player> side_of(std::span<const Node> nodes, Span span) {
    std::vector<Player> side = players_of(nodes);
    std::ranges::sort(side);
    if (side.empty()) throw InputError("name at least one player, as in {1,3}", span);
    if (const auto twice = std::ranges::adjacent_find(side); twice != side.end()) {
      throw InputError("Player " + std::to_string(*twice) + " is named twice", span);
    }
    return side;
  }

  void read_order(const Node& clause) {
    const std::span<const Node> items = clause.children;
    TurnOrder& order = rules_.order;
    if (items.size() == 1 && items[0].kind == Kind::word && is_letter(items[0].text[0])) {
      constexpr std::array<std::string_view, 2> names{"compensation", "alternating"};
      const std::string name = lower(items[0].text);
      if (std::ranges::find(names, name) == names.end()) {
        throw InputError("no order " + in_quotes(name) + "." + suggestion(name, names), items[0].span);
      }
      if (name == names[0]) order = TurnOrder::compensation();
      imply_players(2, clause);
      return;
    }
    if (items.empty() || items.back().kind != Kind::group || items.back().children.empty()) {
      throw InputError("an order ends with its repeating part in brackets, as in \"order 1,2,2,(1,2)\"",
                       clause.span);
    }
    order = {players_of(items.first(items.size() - 1)), players_of(items.back().children)};
    if (order.opening.size() + order.cycle.size() > limits::order_length) {
      throw InputError("an order may list at most " + std::to_string(limits::order_length) + " turns",
                       clause.span);
    }
    Player highest = std::max(2, std::ranges::max(order.cycle));
    for (const Player seat : order.opening) highest = std::max(highest, seat);
    for (Player seat = 1; seat <= highest; ++seat) {
      if (std::ranges::find(order.cycle, seat) == order.cycle.end()) {
        throw InputError(
            "the repeating part must hold every player, and Player " + std::to_string(seat) + " is missing",
            items.back().span);
      }
    }
    imply_players(static_cast<std::uint64_t>(highest), clause);
  }

  void read_alliance(const Node& clause) {
    const std::span<const Node> rows = unwrapped(clause, Kind::list);
    for (const Node& row : rows) {
      if (row.kind != Kind::list) {
        throw InputError("write a row for each player, as in \"alliance [0,2,1],[0,1,2],[1,0,2]\"", row.span);
      }
    }
    imply_players(rows.size(), clause);
    std::vector<int> standard(rows.size());
    std::iota(standard.begin(), standard.end(), 0);
    bool is_standard = true;
    for (const Node& row : rows) {
      std::vector<int> offsets;
      for (const Node& entry : row.children) {
        offsets.push_back(static_cast<int>(read_count(entry, "an offset", 0, rows.size() - 1)));
      }
      if (!std::ranges::is_permutation(offsets, standard)) {
        throw InputError("a row lists each offset from 0 to " + std::to_string(rows.size() - 1) + " once",
                         row.span);
      }
      is_standard = is_standard && offsets == standard;
      rules_.alliance.push_back(offsets);
    }
    if (is_standard) rules_.alliance.clear();
  }

  void read_teams(const Node& clause) {
    const auto is_set = [](const Node& node) { return node.kind == Kind::set; };
    if (clause.children.size() != 2 || !std::ranges::all_of(clause.children, is_set)) {
      throw InputError("there must be two teams, as in \"teams {1,3} {2,4}\"", clause.span);
    }
    rules_.model = Model::teams;
    for (const Node& team : clause.children) rules_.sides.push_back(side_of(team.children, team.span));
    const Player highest = std::max(rules_.sides[0].back(), rules_.sides[1].back());
    for (Player seat = 1; seat <= highest; ++seat) {
      const auto teams =
          std::ranges::count(rules_.sides[0], seat) + std::ranges::count(rules_.sides[1], seat);
      if (teams != 1) {
        throw InputError(
            "Player " + std::to_string(seat) + (teams == 0 ? " is in neither team" : " is in both teams"),
            clause.span);
      }
    }
    imply_players(static_cast<std::uint64_t>(highest), clause);
  }

  void read_coalition(const Node& clause) {
    const std::span<const Node> members = unwrapped(clause, Kind::set);
    for (const Node& member : members) static_cast<void>(seated_player(member));
    rules_.model = Model::coalition;
    rules_.sides = {side_of(members, clause.span), {}};
    for (Player seat = 1; seat <= rules_.players; ++seat) {
      if (!std::ranges::binary_search(rules_.sides[0], seat)) rules_.sides[1].push_back(seat);
    }
  }

  template <class Map>
  static const Node& new_entry(const Node& item, const Map& entries, const std::string& example) {
    if (item.kind != Kind::setting) throw InputError("write this like " + example, item.span);
    if (entries.contains(item.text)) throw InputError(in_quotes(item.text) + " is given twice", item.span);
    return item.children[0];
  }

  void read_payoffs(const Node& clause) {
    if (clause.children.empty()) throw InputError("write payoffs like c=(1,0)", clause.span);
    rules_.model = Model::payoffs;
    for (const Node& item : clause.children) {
      const Node& amounts = new_entry(item, rules_.payoffs, "c=(1,0)");
      if (amounts.kind != Kind::group && amounts.kind != Kind::list) {
        throw InputError("give a payoff for each player, as in (1,0)", amounts.span);
      }
      imply_players(amounts.children.size(), amounts);
      auto& payoffs = rules_.payoffs[item.text];
      for (const Node& amount : amounts.children) payoffs.push_back(read_millionths(amount, "a payoff"));
    }
  }

  void read_owners(const Node& clause) {
    for (const Node& item : clause.children) {
      const Player owner = seated_player(new_entry(item, rules_.owners, "a=1"));
      rules_.owners[item.text] = owner;
    }
  }

  std::map<std::string_view, const Node*> clauses_;
  Rules rules_;
  bool players_known_ = false;
};

}  // namespace

RulesAndTurn read_rules(std::span<const Node> clauses) { return RulesReader(clauses).read(); }

}  // namespace nimlab
