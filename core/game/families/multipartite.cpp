// A complete multipartite graph as nothing but the sizes of its parts. Its vertices are numbered part by
// part, afresh after each move.
#include "game/families/multipartite.hpp"

#include <algorithm>
#include <numeric>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

class Multipartite final : public Game {
 public:
  Multipartite(GraphGame::Naming naming, Sizes parts)
      : naming_(std::move(naming)), parts_(std::move(parts)) {}

  [[nodiscard]] std::string_view keyword() const override { return naming_.keyword; }
  [[nodiscard]] std::string text() const override { return std::string(keyword()) + "(" + summary() + ")"; }
  [[nodiscard]] std::string summary() const override { return "K(" + joined_numbers(parts_) + ")"; }
  [[nodiscard]] std::string rules_words() const override { return std::string(naming_.rules); }
  [[nodiscard]] View view() const override { return {.plain = summary()}; }
  [[nodiscard]] std::optional<Material> material() const override { return Material::edges; }
  [[nodiscard]] std::span<const Count> partite_sizes() const override { return parts_; }
  [[nodiscard]] Context context() const override {
    return std::make_shared<const std::string>("multipartite");
  }
  [[nodiscard]] std::size_t bulk() const override { return parts_.size(); }
  [[nodiscard]] double move_total() const override { return static_cast<double>(vertices_in_play()); }
  [[nodiscard]] double least_work() const override { return move_total() * move_total(); }
  [[nodiscard]] Move random_move(Random& random) const override { return {random.below(vertices_in_play())}; }
  [[nodiscard]] std::string move_text(const Move& move) const override { return std::to_string(move[0]); }
  [[nodiscard]] Target target(const Move& /*move*/) const override { return {}; }

  [[nodiscard]] std::string edited(const Edit& edit) const override {
    return std::string(keyword()) + "(" + edited_graph(edit, Material::edges) + ")";
  }

  [[nodiscard]] std::string move_words(const Move& move) const override {
    return "Take vertex " + move_text(move) +
           (parts_.size() > 1 ? ", from part " + std::to_string(part_of(move) + 1) : "");
  }

  void append_key(std::string& key) const override {
    append_number(key, parts_.size());
    for (const Count part : parts_) append_number(key, part);
  }

  bool for_each_move(Visitor<Move> visit) const override {
    const Count vertices = vertices_in_play();
    for (Move move{0}; move[0] < vertices; ++move[0]) {
      if (!visit(move)) return false;
    }
    return true;
  }

  /// The vertices of one part are all alike.
  bool for_each_key_move(Nimber /*change*/, Visitor<Move> visit) const override {
    Count first = 0;
    return std::ranges::all_of(parts_, [&](Count part) {
      return part == 0 || vertices_in_play() == 0 || visit({std::exchange(first, first + part)});
    });
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    const auto vertex = whole_number(text);
    return vertex && *vertex < vertices_in_play() ? std::optional(Move{*vertex}) : std::nullopt;
  }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    Sizes parts = parts_;
    --parts[part_of(move)];
    return std::make_shared<Multipartite>(naming_, std::move(parts));
  }

 private:
  [[nodiscard]] Count vertices_in_play() const {
    const Count all = std::reduce(parts_.begin(), parts_.end());
    const bool has_edge = parts_.size() == 1 ? all > 1 : std::ranges::max(parts_) < all;
    return has_edge ? all : 0;
  }

  [[nodiscard]] std::size_t part_of(const Move& move) const {
    std::size_t part = 0;
    for (Count vertex = move[0]; vertex >= parts_[part]; ++part) vertex -= parts_[part];
    return part;
  }

  GraphGame::Naming naming_;
  Sizes parts_;
};

}  // namespace

GamePtr unbuilt_multipartite(GraphGame::Naming naming, std::span<const Node> graph) {
  constexpr std::size_t most_parts = 12;
  const bool is_call = graph.size() == 1 && graph[0].kind == Node::Kind::call;
  if (!is_call || find_family(graph[0].text) != find_family("K")) return nullptr;
  const auto is_word = [](const Node& node) { return node.kind == Node::Kind::word; };
  if (!std::ranges::all_of(graph[0].children, is_word)) return nullptr;
  Sizes parts = read_sizes(graph[0].children);
  double vertices = 0;
  double edges = 0;
  for (const Count part : parts) {
    edges += vertices * static_cast<double>(part);
    vertices += static_cast<double>(part);
  }
  if (parts.size() == 1) edges = vertices * (vertices - 1) / 2;
  const bool fits = vertices <= limits::vertices && edges <= limits::edges;
  if (fits || parts.size() > most_parts) return nullptr;
  if (vertices > 4.0 * limits::pile_size)
    throw InputError("a complete multipartite graph may have at most 4 × 10^18 vertices", graph[0].span);
  return std::make_shared<Multipartite>(std::move(naming), std::move(parts));
}

}  // namespace nimlab
