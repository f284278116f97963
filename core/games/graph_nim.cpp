// Fukuyama's Nim on graphs: a move lowers the weight of an edge at the token, and crosses that edge.
#include <algorithm>

#include "base/text.hpp"
#include "game/families/walking_game.hpp"
#include "game/reading/file_graph.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

constexpr std::string_view graph_nim_keyword = "graph-nim";

/// A move is {edge, to, the weight that is left}.
class GraphNim final : public WalkingGame {
 public:
  GraphNim(std::shared_ptr<const Ways> ways, Vertex token, std::vector<Count> weights)
      : WalkingGame(std::move(ways), token), weights_(std::move(weights)) {}

  /// Edges past the last weight have the weight 1.
  static GamePtr on(std::shared_ptr<const Arena> arena, Vertex token, std::vector<Count> weights) {
    weights.resize(arena->given.edges.size(), 1);
    return std::make_shared<GraphNim>(std::make_shared<const Ways>(std::move(arena), graph_nim_keyword),
                                      token, std::move(weights));
  }

  [[nodiscard]] std::string_view keyword() const override { return graph_nim_keyword; }
  [[nodiscard]] std::string rules_words() const override {
    return "Lower the number on an edge at the token, and move the token across it. An edge at 0 is gone.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "On a path the mover wins just if an odd number of edges lies to one side. They win an odd cycle. "
           "An even cycle is the path that is left when its least weight is taken off every edge.";
  }

  [[nodiscard]] std::string text() const override {
    const NamedGraph& given = arena().given;
    std::string text = arena().text;
    if (text.empty() || std::ranges::count(weights_, 1) != std::ssize(weights_)) {
      std::vector<std::string> items;
      std::vector<bool> is_met(given.size);
      for (const Edge edge : given.edges) {
        items.push_back(arena().listed_text(edge.from, weights_.size()) + "-" +
                        arena().listed_text(edge.to, weights_.size()) + "=" +
                        std::to_string(weights_[items.size()]));
        is_met[edge.from] = is_met[edge.to] = true;
      }
      for (const Vertex v : arena().vertices()) {
        if (!is_met[v]) items.push_back(quoted_name(given.name(v)));
      }
      text = joined(items, ", ");
    }
    return std::string(keyword()) + "(" + (text.empty() ? "@" : text + " @ " + arena().vertex_text(token())) +
           ")";
  }

  bool for_each_move(Visitor<Move> visit) const override {
    for (const auto [edge, to] : open_exits(token())) {
      for (Count left = 0; left < weights_[edge]; ++left) {
        if (!visit({edge, to, left})) return false;
      }
    }
    return true;
  }

  bool for_each_key_move(Nimber /*change*/, Visitor<Move> visit) const override {
    const Count least = least_weight();
    return std::ranges::all_of(open_exits(token()), [&](Exit exit) {
      return visit({exit.edge, exit.to, 0}) &&
             (least == weights_[exit.edge] || visit({exit.edge, exit.to, least}));
    });
  }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    std::vector<Count> weights = weights_;
    weights[static_cast<std::size_t>(move[0])] = move[2];
    return std::make_shared<GraphNim>(ways(), static_cast<Vertex>(move[1]), std::move(weights));
  }

  [[nodiscard]] std::string move_text(const Move& move) const override {
    return WalkingGame::move_text(move) + "=" + std::to_string(move[2]);
  }
  [[nodiscard]] std::string move_words(const Move& move) const override {
    return WalkingGame::move_words(move) + ", leaving " + std::to_string(move[2]);
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    const std::size_t sign = text.rfind('=');
    if (sign == std::string_view::npos) return std::nullopt;
    const std::optional<Exit> exit = read_exit(text.substr(0, sign));
    const std::optional<Count> left = whole_number(trimmed(text.substr(sign + 1)));
    return exit && left && *left < weights_[exit->edge] ? std::optional(Move{exit->edge, exit->to, *left})
                                                        : std::nullopt;
  }

  void append_key(std::string& key) const override {
    const std::vector<std::uint32_t> edges = edges_within_reach();
    append_number(key, token());
    append_number(key, edges.size());
    for (const std::uint32_t edge : edges) {
      append_number(key, edge);
      append_number(key, weights_[edge]);
    }
  }

  [[nodiscard]] std::optional<Box> box() const override { return walking_box(weights_, false); }

  [[nodiscard]] std::optional<bool> wins_by_formula(bool misere) const override {
    const std::vector<std::uint32_t> edges = edges_within_reach();
    if (misere || edges.empty()) return std::nullopt;
    std::vector<std::size_t> degrees(arena().given.size);
    for (const std::uint32_t edge : edges) {
      const auto [from, to] = arena().given.edges[edge];
      if (++degrees[from] > 2 || ++degrees[to] > 2) return std::nullopt;
    }
    const bool is_cycle = std::ranges::count(degrees, 1) == 0;
    if (is_cycle && edges.size() % 2 == 1) return true;
    const Count floor = is_cycle ? least_weight() : 0;
    return std::ranges::any_of(open_exits(token()),
                               [&](Exit exit) { return edges_above(floor, exit) % 2 == 1; });
  }

  [[nodiscard]] GamePtr random_instance(Random& random) const override {
    auto other =
        random_arena("gnp", std::min<std::size_t>(arena().given.size, 5), Material::multigraph, random);
    std::vector<Count> weights(other->given.edges.size());
    for (Count& weight : weights) weight = random.between(1, weights.size() > 5 ? 2 : 3);
    return on(std::move(other), 0, std::move(weights));
  }

  /// A weight is edited on the board, as the setting whose name is its edge's number.
  [[nodiscard]] View view() const override {
    View view = walking_view(arena().vertices());
    for (std::size_t edge = 0; edge < weights_.size(); ++edge) {
      if (weights_[edge] == 0) {
        view.graph->cut.push_back(edge);
      } else {
        view.graph->edge_labels.push_back({edge, std::to_string(weights_[edge])});
      }
    }
    return view;
  }

  [[nodiscard]] Target target(const Move& move) const override {
    Target target = WalkingGame::target(move);
    target.caption = std::to_string(move[2]);
    return target;
  }

  [[nodiscard]] std::string edited(const Edit& edit) const override {
    if (edit.setting) return with_weight(*edit.setting)->text();
    const std::string plain = edited_walk(edit, Material::multigraph);
    const Node call{Node::Kind::call, std::string(keyword()), {}, parse_values(plain)};
    const Arguments arguments(call, {"@"});
    auto other = read_arena(arguments.plain(), {}, Material::multigraph, nullptr);
    const Vertex start = read_walker(call, arguments.section("@"), *other);
    std::vector<Count> weights = edit.drawing ? weights_kept_in(*edit.drawing) : std::vector<Count>{};
    return on(std::move(other), start, std::move(weights))->text();
  }

 private:
  [[nodiscard]] bool is_open(Exit exit) const override { return weights_[exit.edge] > 0; }

  [[nodiscard]] Count least_weight() const {
    Count least = UINT64_MAX;
    for (const std::uint32_t edge : edges_within_reach()) least = std::min(least, weights_[edge]);
    return least;
  }

  /// How many edges in a row, from this exit on, weigh more than `floor`. No vertex has more than two.
  [[nodiscard]] std::size_t edges_above(Count floor, Exit exit) const {
    std::size_t length = 0;
    while (weights_[exit.edge] > floor) {
      ++length;
      std::vector<Exit> onward = open_exits(exit.to);
      std::erase_if(onward, [&](Exit other) { return other.edge == exit.edge; });
      if (onward.empty()) break;
      exit = onward[0];
    }
    return length;
  }

  [[nodiscard]] GamePtr with_weight(const Setting& setting) const {
    const std::optional<Count> edge = whole_number(setting.name);
    const std::vector<Node> values = parse_values(setting.value);
    if (!edge || *edge >= weights_.size() || values.size() != 1)
      throw InputError("give one weight, such as 3");
    std::vector<Count> weights = weights_;
    weights[static_cast<std::size_t>(*edge)] = read_count(values[0], "a weight");
    return std::make_shared<GraphNim>(ways(), token(), std::move(weights));
  }

  /// By number, since ends do not tell parallel edges apart.
  [[nodiscard]] std::vector<Count> weights_kept_in(const Drawing& drawing) const {
    std::vector<Count> weights;
    for (const std::size_t edge : drawing.kept.value_or(std::vector<std::size_t>{})) {
      if (edge >= weights_.size()) throw InputError("the drawing keeps an edge that the graph does not have");
      weights.push_back(weights_[edge]);
    }
    return weights;
  }

  std::vector<Count> weights_;
};

}  // namespace

GamePtr read_graph_nim(const Term& term) {
  const Arguments arguments(term.call, {"@"});
  std::vector<Node> nodes;
  std::vector<Count> weights;
  for (const Node& node : arguments.plain()) {
    const bool is_weighted = node.kind == Node::Kind::weight;
    const Node& item = nodes.emplace_back(is_weighted ? node.children[0] : node);
    if (item.kind == Node::Kind::edges)
      weights.insert(weights.end(), item.children.size() - 1,
                     is_weighted ? read_count(node.children[1], "a weight") : 1);
  }
  std::optional<NamedGraph> file;
  if (term.file_graph != nullptr) {
    file = without_game_weights(*term.file_graph);
    const bool is_file =
        nodes.size() == 1 && nodes[0].kind == Node::Kind::word && lower(nodes[0].text) == "g";
    if (is_file && !file->game.empty()) weights = weights_of(*term.file_graph);
  }
  auto arena = read_arena(nodes, term.call.span, Material::multigraph, file ? &*file : nullptr);
  const Vertex token = read_walker(term.call, arguments.section("@"), *arena);
  return GraphNim::on(std::move(arena), token, std::move(weights));
}

}  // namespace nimlab
