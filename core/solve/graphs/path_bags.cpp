// Deleting one joined vertex at a time from paths or a cycle, perhaps round a hub that is joined to them all,
// as in a wheel or a fan. Only the lengths of the paths matter, so a position is a bag of numbers.
//
// In a word, each path is as many ones as it has vertices and then a zero, from the shortest up. The top bit
// is the hub. An even number stands for a cycle of half as many vertices.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "graph/components.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"
#include "solve/packed/packed_method.hpp"

namespace nimlab {
namespace {

constexpr unsigned most_bits = 63;
constexpr Word hub_bit = Word{1} << most_bits;

Word ones(unsigned count) { return (Word{1} << count) - 1; }

/// Shifts by 64 or more, which C++ leaves undefined, give 0.
Word above(Word word, unsigned bits) { return bits > most_bits ? 0 : word >> bits; }

Word with_path(Word paths, unsigned length, unsigned at) {
  if (length == 0) return paths;
  const Word higher = paths >> at;
  return (paths & ones(at)) | (ones(length) << at) | (higher == 0 ? 0 : higher << (at + length + 1));
}

void add_options(Word state, std::vector<Word>& options) {
  const Word hub = state & hub_bit;
  const Word paths = state - hub;
  const auto add = [&](Word rim, Word with_hub) { options.push_back(rim == 0 ? 0 : rim | with_hub); };
  if (paths == 0) return;
  if (paths % 2 == 0) {
    add(ones(static_cast<unsigned>(paths / 2) - 1), hub);
    if (hub != 0) add(paths, 0);
    return;
  }
  // Without the hub a lone vertex is out of play.
  const unsigned shortest = hub != 0 ? 1 : 2;
  // Where a path of each length would go.
  std::array<std::uint8_t, most_bits + 1> places{};
  unsigned previous = 0;
  for (unsigned at = 0; above(paths, at) != 0;) {
    const auto length = static_cast<unsigned>(std::countr_one(paths >> at));
    std::fill(places.begin() + previous + 1, places.begin() + length + 1, at);
    const Word rest = (paths & ones(at)) | (above(paths, at + length + 1) << at);
    for (unsigned left = 0; length != previous && 2 * left < length; ++left) {
      const unsigned right = length - 1 - left;
      const Word with_right = right < shortest ? rest : with_path(rest, right, places[right]);
      add(left < shortest ? with_right : with_path(with_right, left, places[left]), hub);
    }
    previous = length;
    at += length + 1;
  }
  if (hub != 0) add(previous < 2 ? 0 : paths >> places[2], 0);
}

struct PathBag {
  Word state = 0;
  /// About how many moves its followers have.
  double work = 0;
};

/// Of a graph whose degrees are at most 2.
std::optional<PathBag> pack_rim(const Graph& rim, Word hub) {
  std::vector<unsigned> lengths;
  for (const std::vector<Vertex>& piece : components(rim))
    lengths.push_back(static_cast<unsigned>(piece.size()));
  const auto bits = static_cast<unsigned>(rim.size() + lengths.size() - 1);
  const bool is_cycle = lengths.size() == 1 && rim.edge_count() == rim.size();
  if (bits > most_bits || (!is_cycle && rim.edge_count() + lengths.size() != rim.size())) return std::nullopt;
  std::ranges::sort(lengths, std::greater<>());
  Word paths = 0;
  for (const unsigned length : lengths) paths = with_path(paths, length, 0);
  // Hardy and Ramanujan's count of partitions, with a third as many moves for each as there are bits.
  const double work = std::exp(2.565 * std::sqrt(bits + 1.0)) / (hub != 0 ? 20 : 60);
  return PathBag{(is_cycle ? 2 * Word{rim.size()} : paths) | hub, work};
}

class PathBags final : public PackedMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "path-bags"; }

  Cost verdict_cost(const Position& position, Search& search) override {
    constexpr double nanoseconds_for_a_move = 15;
    const std::optional<PathBag> bag = bag_of(position, search);
    return bag ? Cost(nanoseconds_for_a_move * (1 + bag->work)) : std::nullopt;
  }

  Cost nimber_cost(const Game& part, Search& search) override {
    return verdict_cost(Position({part.shared_from_this()}), search);
  }

 private:
  std::optional<Packed> pack(const Position& position, Effort /*effort*/, Search& search) override {
    static const Context paths = std::make_shared<const std::string>("paths");
    const std::optional<PathBag> bag = bag_of(position, search);
    if (!bag) return std::nullopt;
    return Packed{Box::of_word(bag->state, bag->state, add_options), paths};
  }

  static std::optional<PathBag> bag_of(const Position& position, Search& search) {
    // Moves that lead to one bag are listed once, and a random player would need their number.
    if (!position.rules().has_plain_values() || position.bulk() > 2 * std::size_t{most_bits})
      return std::nullopt;
    const std::optional<GraphSum> sum = as_one_graph(position.terms(), search.budget());
    if (!sum || !sum->rule.takes_one_joined_vertex()) return std::nullopt;
    const Graph& graph = sum->graph;
    std::vector<Vertex> rim(graph.size());
    std::iota(rim.begin(), rim.end(), 0);
    const auto hub = std::ranges::find_if(rim, [&](Vertex v) { return graph.degree(v) + 1 == graph.size(); });
    const bool has_hub = hub != rim.end() && graph.size() > 3;
    if (has_hub) rim.erase(hub);
    if (std::ranges::any_of(rim, [&](Vertex v) { return graph.degree(v) > (has_hub ? 3U : 2U); }))
      return std::nullopt;
    return pack_rim(graph.induced(rim), has_hub ? hub_bit : 0);
  }
};

}  // namespace

std::unique_ptr<Method> make_path_bag_method() { return std::make_unique<PathBags>(); }

}  // namespace nimlab
