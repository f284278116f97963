#include "solve/sweep/layout.hpp"

#include <algorithm>
#include <array>

#include "solve/sweep/word.hpp"

namespace nimlab::sweep {
namespace {

/// The block vertices: as many whole neighbourhoods as fit, small ones first. Blocks in which such a vertex
/// is isolated need be neither computed nor stored.
Subset block_vertices_of(std::span<const Subset> neighbours, unsigned count) {
  const auto vertices = static_cast<unsigned>(neighbours.size());
  Subset best = 0;
  double best_saving = -1;
  for (unsigned seed = 0; seed < vertices && count > 0; ++seed) {
    Subset chosen = 0;
    for (Subset next = neighbours[seed] | only(seed); next != 0 && size_of(chosen | next) <= count;) {
      chosen |= next;
      next = 0;
      unsigned least = ~0U;
      for (unsigned v = 0; v < vertices; ++v) {
        const Subset added = (neighbours[v] | only(v)) & ~chosen;
        const unsigned cost = size_of(added) + size_of(neighbours[v]);
        if (added == 0 || cost >= least || size_of(chosen | added) > count) continue;
        least = cost;
        next = added;
      }
    }
    double saving = 0;
    for (Subset rest = chosen; rest != 0; rest &= rest - 1) {
      const Subset around = neighbours[lowest(rest)];
      if ((around & ~chosen) == 0) saving += 1 / static_cast<double>(only(size_of(around)));
    }
    if (saving > best_saving) {
      best_saving = saving;
      best = chosen;
    }
  }
  while (size_of(best) < count) best |= only(lowest(~best));
  return best;
}

/// The chunk vertices: those with few neighbours between them, since a move at such a neighbour needs a mask
/// for each word of the chunk instead of one for all.
Subset chunk_vertices_of(std::span<const Subset> neighbours, Subset among) {
  Subset chosen = 0;
  Subset around = 0;
  while (size_of(chosen) < chunk_vertices) {
    unsigned best = lowest(among & ~chosen);
    for (Subset rest = among & ~chosen; rest != 0; rest &= rest - 1) {
      const auto cost = [&](unsigned v) { return size_of((around | neighbours[v]) & ~chosen & ~only(v)); };
      if (cost(lowest(rest)) < cost(best)) best = lowest(rest);
    }
    chosen |= only(best);
    around |= neighbours[best];
  }
  return chosen;
}

std::vector<std::uint8_t> places_of(std::span<const Subset> neighbours, const Shape& shape) {
  const Subset in_blocks = block_vertices_of(neighbours, shape.blocks);
  const Subset in_chunks = chunk_vertices_of(neighbours, first(shape.vertices()) & ~in_blocks);
  std::vector<std::uint8_t> places(shape.vertices());
  unsigned next_in_blocks = shape.first_block_vertex();
  unsigned next_in_chunks = shape.lanes;
  unsigned next = 0;
  for (unsigned v = 0; v < shape.vertices(); ++v) {
    if (next == shape.lanes) next += chunk_vertices;
    unsigned& counter = (in_blocks & only(v)) != 0   ? next_in_blocks
                        : (in_chunks & only(v)) != 0 ? next_in_chunks
                                                     : next;
    places[v] = static_cast<std::uint8_t>(counter++);
  }
  return places;
}

/// Limb `limb` of the word that marks the lanes holding a lane vertex.
std::uint64_t lanes_holding(unsigned vertex, std::size_t limb) {
  constexpr std::array<std::uint64_t, 6> within_limb{0xAAAAAAAAAAAAAAAAU, 0xCCCCCCCCCCCCCCCCU,
                                                     0xF0F0F0F0F0F0F0F0U, 0xFF00FF00FF00FF00U,
                                                     0xFFFF0000FFFF0000U, 0xFFFFFFFF00000000U};
  if (vertex < within_limb.size()) return within_limb[vertex];
  return 0 - static_cast<std::uint64_t>((limb >> (vertex - within_limb.size())) & 1U);
}

}  // namespace

Shape Shape::of(unsigned vertices, Width width, unsigned block_vertices) {
  Shape shape{.width = compiled(width), .lanes = lowest(bits_of(compiled(width))), .columns = chunk_vertices};
  // Many rows make the skew's extra rows a small share; long rows stream well and share their masks.
  while (shape.vertices() < std::min(vertices, block_vertices)) {
    ++(shape.rows < 5 || shape.rows < shape.columns ? shape.rows : shape.columns);
  }
  shape.blocks = std::max(vertices, shape.vertices()) - shape.vertices();
  // The widest words have the most extra rows, which must not take a large plane past its allowance.
  while (shape.blocks > 0 && shape.columns > chunk_vertices && only(shape.rows) < 8 * shape.lanes) {
    ++shape.rows;
    --shape.columns;
  }
  return shape;
}

double Layout::bytes_needed(const Shape& shape) {
  return static_cast<double>(shape.word_bytes() * shape.row_count() * shape.vertices() * 2);
}

Layout::Layout(std::span<const Subset> neighbours, const Shape& shape)
    : shape_(shape),
      graph_size_(static_cast<unsigned>(neighbours.size())),
      neighbours_(shape.vertices()),
      lanes_by_size_((shape.lanes + 1) * limbs()) {
  std::vector<Subset> padded(neighbours.begin(), neighbours.end());
  padded.resize(shape.vertices());
  place_ = places_of(padded, shape);
  for (unsigned v = 0; v < shape.vertices(); ++v) neighbours_[place_[v]] = renumbered(padded[v]);
  for (unsigned lane = 0; lane < bits_of(shape.width); ++lane) {
    lanes_by_size_[size_of(lane) * limbs() + lane / 64] |= only(lane % 64);
  }
  for (Subset chunk = 1; chunk < only(shape.columns - chunk_vertices); ++chunk) {
    beside_columns_.push_back(beside_columns_[static_cast<std::size_t>(chunk & (chunk - 1))] |
                              neighbours_[shape.lanes + chunk_vertices + lowest(chunk)]);
  }
  mark_legal_lanes();
}

Subset Layout::renumbered(Subset subset) const {
  Subset result = 0;
  for (; subset != 0; subset &= subset - 1) result |= only(place_[lowest(subset)]);
  return result;
}

void Layout::mark_legal_lanes() {
  const unsigned vertices = shape_.vertices();
  const Subset lane_vertices = first(shape_.lanes);
  const Subset row_vertices = first(shape_.rows) << shape_.first_row_vertex();
  vertices_in_row_.assign(shape_.row_count(), 0);
  legal_lanes_.resize(std::size_t{shape_.row_count()} * vertices * 2 * limbs());
  for (std::size_t limb = 0; limb < limbs(); ++limb) {
    std::array<std::uint64_t, most_vertices> holding{};
    std::array<std::uint64_t, most_vertices> beside_lane_vertex{};
    for (unsigned v = 0; v < vertices; ++v) {
      holding[v] = v < shape_.lanes ? lanes_holding(v, limb) : ~std::uint64_t{0};
      for (Subset rest = neighbours_[v] & lane_vertices; rest != 0; rest &= rest - 1) {
        beside_lane_vertex[v] |= lanes_holding(lowest(rest), limb);
      }
    }
    for (unsigned row = 0; row < shape_.row_count(); ++row) {
      std::fill_n(&holding[shape_.first_row_vertex()], shape_.rows, 0);
      for (unsigned size = 0; size <= std::min(shape_.lanes, row); ++size) {
        if (row - size >= only(shape_.rows)) continue;
        const Subset held = Subset{row - size} << shape_.first_row_vertex();
        vertices_in_row_[row] |= held | (size > 0 ? lane_vertices : 0);
        for (Subset rest = held; rest != 0; rest &= rest - 1) {
          holding[lowest(rest)] |= lanes_by_size_[size * limbs() + limb];
        }
      }
      std::uint64_t* words = &legal_lanes_[std::size_t{row} * vertices * 2 * limbs() + limb];
      for (unsigned v = 0; v < vertices; ++v, words += 2 * limbs()) {
        std::uint64_t beside = beside_lane_vertex[v];
        for (Subset rest = neighbours_[v] & row_vertices; rest != 0; rest &= rest - 1) {
          beside |= holding[lowest(rest)];
        }
        words[0] = holding[v] & beside;
        words[limbs()] = holding[v];
      }
    }
  }
}

}  // namespace nimlab::sweep
