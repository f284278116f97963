#include "explain/game_graph.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "game/subgraph.hpp"
#include "graph/canonical.hpp"
#include "rules/scoring.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_moves = 200;
constexpr std::size_t most_pieces = 64;

bool is_small(const Position& position) {
  return position.bulk() <= most_pieces && position.count_moves(most_moves + 1) <= most_moves;
}

/// Gives equal keys to positions whose parts are the same but for their order and the names of vertices, and
/// from which the turns go on in the same way.
class Merger {
 public:
  Merger(const Position& start, Budget& budget)
      : turns_matter_(!start.alternates() && !start.rules().goes_by_places()), budget_(budget) {}

  std::string key(const Position& position) {
    std::vector<std::string> keys;
    for (const GamePtr& term : position.terms()) {
      for (const GamePtr& part : term->parts()) keys.push_back(part_key(*part));
    }
    std::ranges::sort(keys);
    std::string key = turns_matter_ ? turns_key(position) : "";
    for (const std::string& part : keys) key += part;
    return key;
  }

 private:
  static std::string turns_key(const Position& position) {
    const TurnOrder& order = position.rules().order;
    std::string key(1, static_cast<char>(order.last_mover(position.turn())));
    for (Turn ahead = 0; ahead < order.phases(); ++ahead)
      key += static_cast<char>(order.mover(position.turn() + ahead));
    return key;
  }

  std::string part_key(const Game& part) {
    std::string key;
    const Subgraph* component = part.subgraph();
    if (component == nullptr) {
      append_number(key, 1 + context_number(part.context()));
      part.append_key(key);
    } else if (!part.is_over()) {
      const Graph form = canonical_form(component->graph(), budget_);
      key = {'\0', static_cast<char>(component->rule().index()), static_cast<char>(form.size())};
      for (const std::uint64_t neighbours : form.neighbour_masks()) append_number(key, neighbours);
    }
    return key;
  }

  std::size_t context_number(const Context& context) {
    for (std::size_t number = 0; number < contexts_.size(); ++number) {
      if (contexts_[number] == context || *contexts_[number] == *context) return number;
    }
    contexts_.push_back(context);
    return contexts_.size() - 1;
  }

  bool turns_matter_;
  Budget& budget_;
  std::vector<Context> contexts_;
};

std::optional<std::vector<GameNode>> followers(const Position& start, Budget& budget) {
  Merger merger(start, budget);
  std::vector<GameNode> nodes{{start, {}, {}, {}, {}, {}, 0, 0}};
  std::vector<std::string> keys{merger.key(start)};
  std::size_t arcs = 0;
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const Position position = nodes[next].position;
    if (!is_small(position)) return std::nullopt;
    std::vector<GameNode::Option> options;
    for (const TermMove& move : position.moves(most_moves, &budget)) {
      Position option = position.after(move);
      std::string key = merger.key(option);
      const auto node = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
      if (node == most_game_nodes) return std::nullopt;
      if (node == keys.size()) {
        keys.push_back(std::move(key));
        nodes.push_back({std::move(option), nodes[next].line, {}, {}, {}, {}, 0, 0});
        nodes.back().line.push_back(position.move_text(move));
      }
      const auto known = std::ranges::find(options, node, &GameNode::Option::node);
      if (known == options.end()) {
        options.push_back({node, 1, move});
      } else {
        ++known->moves;
      }
    }
    arcs += options.size();
    if (arcs > most_game_arcs) return std::nullopt;
    nodes[next].options = std::move(options);
  }
  return nodes;
}

/// Sorts by the length of the longest play from each node.
std::vector<GameNode> bottom_up(std::vector<GameNode> nodes) {
  std::vector<std::size_t> heights(nodes.size());
  for (std::size_t pass = 0; pass < nodes.size(); ++pass) {
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      for (const GameNode::Option& option : nodes[node].options)
        heights[node] = std::max(heights[node], heights[option.node] + 1);
    }
  }
  std::vector<GameNode> sorted;
  std::vector<std::size_t> places(nodes.size());
  for (std::size_t height = 0; height <= heights[0]; ++height) {
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      if (heights[node] != height) continue;
      places[node] = sorted.size();
      for (GameNode::Option& option : nodes[node].options) option.node = places[option.node];
      sorted.push_back(std::move(nodes[node]));
    }
  }
  return sorted;
}

void label_alternating(std::vector<GameNode>& nodes) {
  const bool has_nimbers = nodes.back().position.has_nimber();
  const Rules& rules = nodes.back().position.rules();
  for (GameNode& node : nodes) {
    bool wins = node.options.empty() && rules.misere;
    std::vector<bool> reached(nodes.size() + 1);
    for (const GameNode::Option& option : node.options) {
      const GameNode& after = nodes[option.node];
      reached[static_cast<std::size_t>(after.nimber.value_or(0))] = true;
      const bool is_previous_win = !after.verdict.favours(after.position.mover());
      if (!node.choice || (is_previous_win && !wins)) node.choice = option.node;
      if (is_previous_win && !wins) node.best_moves = 0;
      if (is_previous_win || !wins) node.best_moves += option.moves;
      wins = wins || is_previous_win;
    }
    node.verdict = two_sided_verdict(rules, node.position.turn(), wins);
    if (has_nimbers) node.nimber = std::find(reached.begin(), reached.end(), false) - reached.begin();
  }
}

void label_by_preference(std::vector<GameNode>& nodes, Budget& budget, Memory& memory) {
  const Rules& rules = nodes.back().position.rules();
  const auto scoring = make_scoring(nodes.back().position.shared_rules(), memory);
  std::vector<Value> values;
  for (GameNode& node : nodes) {
    const Position& position = node.position;
    const Player mover = position.mover();
    std::vector<Value> options;
    for (const GameNode::Option& option : node.options)
      options.insert(options.end(), option.moves, values[option.node]);
    const Value value = options.empty() ? scoring->at_end(position.turn(), position.place())
                                        : scoring->combine(mover, options, budget);
    values.push_back(options.empty() ? value : scoring->through(position.place(), value));
    node.verdict = scoring->verdict(position.turn(), values.back());
    if (options.empty() || mover == rules.random_player) continue;
    for (const GameNode::Option& option : node.options) {
      if (values[option.node] != value) continue;
      node.choice = node.choice.value_or(option.node);
      node.best_moves += option.moves;
    }
    while (rules.model == Model::alliance && rules.choice(mover, node.preference) != node.verdict.winner)
      ++node.preference;
  }
}

}  // namespace

std::optional<std::vector<GameNode>> game_graph(const Position& position, Evidence evidence, Memory& memory) {
  if (!evidence.must_end(position) || position.is_over() || !is_small(position)) return std::nullopt;
  Budget& budget = evidence.budget();
  std::optional<std::vector<GameNode>> found = followers(position, budget);
  if (!found) return std::nullopt;
  std::vector<GameNode> nodes = bottom_up(std::move(*found));
  if (position.alternates()) {
    label_alternating(nodes);
  } else {
    label_by_preference(nodes, budget, memory);
  }
  return nodes;
}

}  // namespace nimlab
