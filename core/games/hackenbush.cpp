// Green Hackenbush: a move cuts an edge, and whatever no longer reaches the ground falls.
#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <bit>
#include <iterator>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/arena.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

/// Places in the list of edges as it was given, in increasing order.
using EdgeNumbers = std::vector<std::uint32_t>;
constexpr std::uint32_t no_edge = UINT32_MAX;

/// What the states of one game share.
struct Bush {
  std::shared_ptr<const Arena> arena;
  /// In increasing order.
  std::vector<Vertex> ground;
  /// The edges with all the ground as one vertex, `root()`.
  std::vector<Edge> fused;
  /// For each edge, the one before it with the same ends.
  std::vector<std::uint32_t> earlier_parallel;
  std::size_t standing_at_start = 0;
  Context context;

  [[nodiscard]] Vertex root() const { return arena->given.size; }
};

/// A depth-first tree from the ground, and with it the nimber. By the fusion principle the vertices of a
/// cycle act as one, which turns its edges into loops, each worth 1. By the colon principle a bridge is worth
/// one more than all that it carries.
class BushTree {
 public:
  BushTree(const Bush& bush, const EdgeNumbers& edges) : bush_(bush), edges_(edges), knots_(bush.root() + 1) {
    walk();
    for (const std::uint32_t number : edges_) {
      auto [low, high] = bush_.fused[number];
      if (knots_[low].order > knots_[high].order) std::swap(low, high);
      if (knots_[low].order == unreached || knots_[high].order == unreached || knots_[high].stem == number)
        continue;
      knots_[high].value ^= 1U;
      knots_[high].lowest = std::min(knots_[high].lowest, knots_[low].order);
    }
    for (std::size_t i = visited_.size(); i-- > 1;) {
      const Knot& knot = knots_[visited_[i]];
      knots_[knot.parent].value ^= knot.is_on_bridge() ? knot.value + 1 : knot.value ^ 1U;
      knots_[knot.parent].lowest = std::min(knots_[knot.parent].lowest, knot.lowest);
    }
    for (const Vertex v : visited_)
      knots_[v].base = knots_[v].is_on_bridge() ? v : knots_[knots_[v].parent].base;
  }

  [[nodiscard]] Nimber nimber() const { return knots_[bush_.root()].value; }
  [[nodiscard]] bool reaches(Vertex v) const { return knots_[v].order != unreached; }

  /// Climbs the bridges whose worth the change lowers. It ends at the one to cut, or at cycles in which some
  /// cut changes the nimber by 1.
  [[nodiscard]] bool for_each_cut_changing(Nimber change, Visitor<Move> visit) const {
    Vertex base = bush_.root();
    for (const Vertex v : std::span(visited_).subspan(1)) {
      const Knot& knot = knots_[v];
      const Nimber wanted = (knot.value + 1) ^ change;
      if (!knot.is_on_bridge() || knots_[knot.parent].base != base || wanted > knot.value) continue;
      if (wanted == 0) return visit(Move{knot.stem});
      change = knot.value ^ (wanted - 1);
      base = v;
    }
    return std::ranges::all_of(edges_, [&](std::uint32_t number) {
      const auto [from, to] = bush_.fused[number];
      return knots_[from].base != base || knots_[to].base != base || visit(Move{number});
    });
  }

 private:
  static constexpr Vertex unreached = UINT32_MAX;

  struct Knot {
    Vertex order = unreached;
    /// The least order that an edge from here or above leads back to.
    Vertex lowest = unreached;
    Vertex parent = 0;
    /// The first vertex that it shares a cycle with.
    Vertex base = 0;
    std::uint32_t stem = no_edge;
    Nimber value = 0;

    [[nodiscard]] bool is_on_bridge() const { return lowest == order; }
  };

  void walk() {
    // Each vertex's edges as a chain of their ends: end 2i and end 2i + 1 belong to edges_[i].
    std::vector<std::uint32_t> first(knots_.size(), no_edge);
    std::vector<std::uint32_t> next(2 * edges_.size());
    const auto vertex_at = [&](std::uint32_t end) {
      const Edge edge = bush_.fused[edges_[end / 2]];
      return end % 2 == 0 ? edge.from : edge.to;
    };
    for (std::uint32_t end = 0; end < next.size(); ++end)
      next[end] = std::exchange(first[vertex_at(end)], end);
    const auto enter = [&](Vertex v, Vertex parent, std::uint32_t stem) {
      const auto order = static_cast<Vertex>(visited_.size());
      knots_[v] = {.order = order, .lowest = order, .parent = parent, .stem = stem};
      return visited_.emplace_back(v);
    };
    for (Vertex v = enter(bush_.root(), 0, no_edge); v != bush_.root() || first[v] != no_edge;) {
      if (first[v] == no_edge) {
        v = knots_[v].parent;
        continue;
      }
      const std::uint32_t end = std::exchange(first[v], next[first[v]]);
      if (const Vertex other = vertex_at(end ^ 1U); !reaches(other)) v = enter(other, v, edges_[end / 2]);
    }
  }

  const Bush& bush_;
  const EdgeNumbers& edges_;
  std::vector<Knot> knots_;
  std::vector<Vertex> visited_;
};

EdgeNumbers standing_among(EdgeNumbers edges, const Bush& bush) {
  const BushTree tree(bush, edges);
  std::erase_if(edges, [&](std::uint32_t number) { return !tree.reaches(bush.fused[number].from); });
  return edges;
}

/// The same for up to 63 edges, as bits. `touching` has, for each edge and then for the ground, the edges
/// that meet it.
Word standing_among(Word edges, std::span<const Word> touching) {
  Word standing = 0;
  for (Word fresh = touching.back() & edges; fresh != 0; fresh &= ~standing) {
    const auto edge = static_cast<std::size_t>(std::countr_zero(fresh));
    standing |= Word{1} << edge;
    fresh |= touching[edge] & edges;
  }
  return standing;
}

std::optional<Box> box_of(const Bush& bush, const EdgeNumbers& standing) {
  const std::vector<Edge>& edges = bush.fused;
  if (edges.size() > 63) return std::nullopt;
  const auto edges_at = [&](Vertex v) {
    Word found = 0;
    for (std::size_t i = 0; i < edges.size(); ++i)
      found |= edges[i].from == v || edges[i].to == v ? Word{1} << i : 0;
    return found;
  };
  std::vector<Word> touching;
  for (const auto [from, to] : edges) touching.push_back(edges_at(from) | edges_at(to));
  touching.push_back(edges_at(bush.root()));
  Word start = 0;
  for (const std::uint32_t number : standing) start |= Word{1} << number;
  return Box::of_word(start, start, [touching](Word state, std::vector<Word>& options) {
    for (Word left = state; left != 0; left &= left - 1)
      options.push_back(standing_among(state - (left & (~left + 1)), touching));
  });
}

GamePtr bush_on(std::shared_ptr<const Arena> arena, std::vector<Vertex> ground);

/// A move is the number of an edge.
class Hackenbush final : public Game {
 public:
  Hackenbush(std::shared_ptr<const Bush> bush, EdgeNumbers standing)
      : bush_(std::move(bush)), standing_(std::move(standing)) {}

  [[nodiscard]] std::string_view keyword() const override { return "hackenbush"; }
  [[nodiscard]] std::string rules_words() const override {
    return "Cut an edge. Whatever then no longer reaches the ground falls away.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "The vertices of a cycle act as one, so that its edges are loops, each worth 1. Branches from one "
           "vertex add up by XOR, and an edge on no cycle is worth one more than all that it carries. The "
           "player to move loses exactly when the whole is worth 0.";
  }

  [[nodiscard]] std::string text() const override {
    std::vector<Edge> edges;
    for (const std::uint32_t number : standing_) edges.push_back(arena().given.edges[number]);
    std::string graph = arena().text;
    if (!is_whole()) graph = arena().listing(edges, bush_->ground);
    if (graph.empty()) graph = arena().listing(arena().given.edges, arena().vertices());
    return "hackenbush(" + graph + " @ " + arena().vertices_text(bush_->ground) + ")";
  }

  bool for_each_move(Visitor<Move> visit) const override {
    return std::ranges::all_of(standing_, [&](std::uint32_t number) { return visit(Move{number}); });
  }
  [[nodiscard]] GamePtr after(const Move& move) const override {
    return std::make_shared<Hackenbush>(bush_, standing_after(move));
  }

  [[nodiscard]] std::optional<Box> box() const override { return box_of(*bush_, standing_); }

  /// "0-1"; and "2:0-1" for the second edge that stands between them.
  [[nodiscard]] std::string move_text(const Move& move) const override {
    const auto [from, to] = ends_of(move[0]);
    const std::size_t rank = rank_of(move[0]);
    return (rank > 1 ? std::to_string(rank) + ":" : "") + arena().vertex_text(from) + "-" +
           arena().vertex_text(to);
  }
  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    const std::size_t colon = text.find(':');
    const auto rank = colon == std::string_view::npos ? std::nullopt : whole_number(text.substr(0, colon));
    const std::vector<Node> values = parse_values(rank ? text.substr(colon + 1) : text);
    if (values.size() != 1 || values[0].kind != Node::Kind::edges || values[0].children.size() != 2)
      return std::nullopt;
    const auto a = arena().find(values[0].children[0]);
    const auto b = arena().find(values[0].children[1]);
    if (!a || !b) return std::nullopt;
    std::uint64_t met = 0;
    for (const std::uint32_t number : standing_) {
      if (ends_of(number) == Edge{std::min(*a, *b), std::max(*a, *b)} && ++met == rank.value_or(1))
        return Move{number};
    }
    return std::nullopt;
  }

  [[nodiscard]] Context context() const override { return bush_->context; }
  void append_key(std::string& key) const override {
    append_number(key, standing_.size());
    for (const std::uint32_t number : standing_) append_number(key, number);
  }
  /// A move looks at every vertex, fallen or not.
  [[nodiscard]] std::size_t bulk() const override { return standing_.size() + arena().given.size; }

  [[nodiscard]] View view() const override {
    GraphView graph = arena().view(arena().given.edges, shown_vertices());
    graph.mark = VertexMark::ground;
    graph.marked = bush_->ground;
    std::vector<std::size_t> ranks;
    for (std::uint32_t number = 0; number < graph.edges.size(); ++number) {
      const std::uint32_t earlier = bush_->earlier_parallel[number];
      ranks.push_back((earlier == no_edge ? 0 : ranks[earlier]) + (stands(number) ? 1 : 0));
      if (stands(number) && ranks.back() > 1)
        graph.edge_labels.push_back({number, std::to_string(ranks.back())});
      if (!stands(number) && !is_whole()) graph.cut.push_back(number);
    }
    return {.graph = std::move(graph)};
  }
  [[nodiscard]] std::string move_words(const Move& move) const override {
    const auto [from, to] = ends_of(move[0]);
    const std::size_t rank = rank_of(move[0]);
    const std::string kind = from == to ? "loop" : "edge";
    return "Cut " + (rank > 1 ? kind + " " + std::to_string(rank) : "the " + kind) +
           (from == to ? " at " : " from ") + arena().given.name(from) +
           (from == to ? "" : " to " + arena().given.name(to));
  }
  [[nodiscard]] Target target(const Move& move) const override {
    const auto [from, to] = ends_of(move[0]);
    Target target{.vertices = {from, to}, .edge = static_cast<std::size_t>(move[0])};
    std::ranges::set_difference(shown_vertices(), Hackenbush(bush_, standing_after(move)).shown_vertices(),
                                std::back_inserter(target.removes));
    return target;
  }
  [[nodiscard]] std::string edited(const Edit& edit) const override {
    return "hackenbush(" + edited_marked_graph(edit, Material::multigraph) + ")";
  }
  [[nodiscard]] std::string summary() const override {
    std::vector<std::string> edges;
    for (const std::uint32_t number : standing_) {
      const auto [from, to] = ends_of(number);
      edges.push_back(arena().given.name(from) + "-" + arena().given.name(to));
    }
    return edges.empty() ? "∅" : joined(edges, ",");
  }
  [[nodiscard]] const Arena* given_graph() const override { return &arena(); }

  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    return BushTree(*bush_, standing_).nimber();
  }
  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override {
    return change == 0 || BushTree(*bush_, standing_).for_each_cut_changing(change, visit);
  }

  /// Mostly a tree, with an edge here and there that closes a cycle.
  [[nodiscard]] GamePtr random_instance(Random& random) const override {
    Arena other{.given = {.size = 1}};
    while (other.given.edges.size() < std::clamp<std::size_t>(standing_.size(), 4, 9)) {
      const auto from = static_cast<Vertex>(random.below(other.given.size));
      const bool grows = other.given.size < 3 || random.chance(0.7);
      other.given.edges.push_back(
          {from, grows ? other.given.size++ : static_cast<Vertex>(random.below(other.given.size))});
    }
    return bush_on(std::make_shared<const Arena>(std::move(other)), {0});
  }

 private:
  [[nodiscard]] const Arena& arena() const { return *bush_->arena; }
  /// Until play starts, what never reached the ground is still shown, so that an editor can join it up.
  [[nodiscard]] bool is_whole() const { return standing_.size() == bush_->standing_at_start; }
  [[nodiscard]] bool stands(std::uint32_t number) const {
    return std::ranges::binary_search(standing_, number);
  }

  [[nodiscard]] EdgeNumbers standing_after(const Move& move) const {
    EdgeNumbers rest = standing_;
    std::erase(rest, move[0]);
    return standing_among(std::move(rest), *bush_);
  }

  [[nodiscard]] Edge ends_of(Count number) const {
    const auto [from, to] = arena().given.edges[static_cast<std::size_t>(number)];
    return {std::min(from, to), std::max(from, to)};
  }

  /// Among the standing edges with its ends, from 1.
  [[nodiscard]] std::size_t rank_of(Count number) const {
    std::size_t rank = 0;
    for (auto other = static_cast<std::uint32_t>(number); other != no_edge;
         other = bush_->earlier_parallel[other])
      rank += stands(other) ? 1 : 0;
    return rank;
  }

  [[nodiscard]] std::vector<Vertex> shown_vertices() const {
    std::vector<Vertex> shown = arena().vertices();
    if (is_whole()) return shown;
    const BushTree tree(*bush_, standing_);
    std::erase_if(
        shown, [&](Vertex v) { return !tree.reaches(v) && !std::ranges::binary_search(bush_->ground, v); });
    return shown;
  }

  std::shared_ptr<const Bush> bush_;
  EdgeNumbers standing_;
};

GamePtr bush_on(std::shared_ptr<const Arena> arena, std::vector<Vertex> ground) {
  std::ranges::sort(ground);
  ground.erase(std::unique(ground.begin(), ground.end()), ground.end());
  Bush bush{.arena = std::move(arena), .ground = std::move(ground)};
  const auto fused = [&](Vertex v) { return std::ranges::binary_search(bush.ground, v) ? bush.root() : v; };
  std::string context = "hackenbush:";
  append_number(context, bush.root());
  ankerl::unordered_dense::map<std::uint64_t, std::uint32_t> latest;
  EdgeNumbers all;
  for (const auto [from, to] : bush.arena->given.edges) {
    const Edge edge = bush.fused.emplace_back(Edge{fused(from), fused(to)});
    append_number(context, edge.from);
    append_number(context, edge.to);
    const std::uint64_t ends = (std::uint64_t{std::min(from, to)} << 32U) | std::max(from, to);
    const std::uint32_t number = all.emplace_back(static_cast<std::uint32_t>(all.size()));
    bush.earlier_parallel.push_back(std::exchange(latest.try_emplace(ends, no_edge).first->second, number));
  }
  bush.context = std::make_shared<const std::string>(std::move(context));
  EdgeNumbers standing = standing_among(std::move(all), bush);
  bush.standing_at_start = standing.size();
  return std::make_shared<Hackenbush>(std::make_shared<const Bush>(std::move(bush)), std::move(standing));
}

}  // namespace

GamePtr read_hackenbush(const Term& term) {
  const Arguments arguments(term.call, {"@"});
  const Node* section = arguments.section("@");
  if (section == nullptr)
    throw InputError("say which vertices are on the ground, as in hackenbush(0-1, 1-2 @ 0)", term.call.span);
  auto arena = read_arena(arguments.plain(), term.call.span, Material::multigraph, term.file_graph);
  std::vector<Vertex> ground;
  ground.reserve(section->children.size());
  for (const Node& name : section->children) ground.push_back(arena->read_vertex(name));
  return bush_on(std::move(arena), std::move(ground));
}

}  // namespace nimlab
