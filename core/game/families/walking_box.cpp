#include <algorithm>
#include <bit>

#include "game/families/walking_game.hpp"

namespace nimlab {
namespace {

/// Sets of edges are words, so a graph has up to this many; and as many vertices.
constexpr std::size_t most_edges = 63;
/// A state's options are listed all at once, one for each counter on the edges at the token.
constexpr Count most_weight = 1'000'000;

Word bit(std::size_t place) { return Word{1} << place; }

Word edges_reached(const WalkingGame::Ways& ways, Vertex token, Word open) {
  Word reached = 0;
  Word met = bit(token);
  for (Word fresh = met; fresh != 0;) {
    const auto from = static_cast<std::size_t>(std::countr_zero(fresh));
    fresh -= bit(from);
    for (const auto [edge, to] : ways.exits[from]) {
      if ((open & bit(edge)) == 0) continue;
      reached |= bit(edge);
      fresh |= bit(to) & ~met;
      met |= bit(to);
    }
  }
  return reached;
}

void add_walks(const WalkingGame::Ways& ways, bool uses_vertices, const Point& state,
               std::vector<Word>& options) {
  const auto token = static_cast<Vertex>(state.numbers[0]);
  const std::span<const Word> left = state.numbers.subspan(1);
  const std::span<const Word> strides = state.strides.subspan(1);
  Word open = 0;
  Word at_token = 0;
  for (std::size_t edge = 0; edge < left.size(); ++edge) {
    const auto [from, to] = ways.arena->given.edges[edge];
    open |= left[edge] > 0 ? bit(edge) : 0;
    at_token |= uses_vertices && (from == token || to == token) ? bit(edge) : 0;
  }
  for (const auto [edge, to] : ways.exits[token]) {
    if (left[edge] == 0) continue;
    // Edges that the token can no longer reach count as gone, so that states which play alike are one.
    const auto add = [&, edge = edge, to = to](Word least, Word end, Word still_open) {
      const Word reached = edges_reached(ways, to, still_open);
      Word word = state.word + ((Word{to} - token) * state.strides[0]);
      for (Word gone = (open & ~reached) | bit(edge); gone != 0; gone &= gone - 1) {
        const auto place = static_cast<std::size_t>(std::countr_zero(gone));
        word -= left[place] * strides[place];
      }
      const Word stride = (reached & bit(edge)) != 0 ? strides[edge] : 0;
      for (Word amount = least; amount < end; ++amount) options.push_back(word + (amount * stride));
    };
    add(0, 1, open & ~at_token & ~bit(edge));
    if (left[edge] > 1) add(1, left[edge], open);
  }
}

}  // namespace

std::optional<Box> WalkingGame::walking_box(std::span<const Count> weights, bool uses_vertices) const {
  const NamedGraph& given = arena().given;
  if (given.edges.size() > most_edges || given.size > most_edges || given.size == 0) return std::nullopt;
  if (std::ranges::any_of(weights, [](Count weight) { return weight > most_weight; })) return std::nullopt;
  Box box{std::vector<Word>(1 + given.edges.size())};
  for (const std::uint32_t edge : edges_within_reach())
    box.numbers[1 + edge] = weights.empty() ? 1 : weights[edge];
  box.most = box.numbers;
  box.numbers[0] = token_;
  box.most[0] = given.size - 1;
  box.add_options = [ways = ways_, uses_vertices](const Point& state, std::vector<Word>& options) {
    add_walks(*ways, uses_vertices, state, options);
  };
  return box;
}

}  // namespace nimlab
