#include "graph/families.hpp"

#include <algorithm>
#include <cmath>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "graph/graph_builder.hpp"

namespace nimlab {
namespace {

double real(std::uint64_t size) { return static_cast<double>(size); }

NamedGraph path(const Sizes& n) {
  GraphBuilder graph(real(n[0]));
  graph.path(0, n[0]);
  return graph.done();
}

NamedGraph cycle(const Sizes& n) {
  GraphBuilder graph(real(n[0]));
  graph.cycle(0, n[0]);
  return graph.done();
}

GraphBuilder spokes(double vertices) {
  GraphBuilder graph(vertices);
  for (Vertex v = 1; v < graph.size(); ++v) graph.join(0, v);
  return graph;
}

NamedGraph star(const Sizes& n) { return spokes(real(n[0])).done(); }

NamedGraph wheel(const Sizes& n) {
  GraphBuilder graph = spokes(real(n[0]));
  graph.cycle(1, n[0] - 1);
  return graph.done();
}

NamedGraph fan(const Sizes& n) {
  GraphBuilder graph = spokes(real(n[0]));
  graph.path(1, n[0] - 1);
  return graph.done();
}

NamedGraph friendship(const Sizes& n) {
  GraphBuilder graph = spokes((2 * real(n[0])) + 1);
  for (Vertex v = 1; v < graph.size(); v += 2) graph.join(v, v + 1);
  return graph.done();
}

NamedGraph complete(const Sizes& parts) {
  if (parts.size() == 1) {
    GraphBuilder graph(real(parts[0]), real(parts[0]) * (real(parts[0]) - 1) / 2);
    graph.clique(0, parts[0]);
    return graph.done();
  }
  double vertices = 0;
  double edges = 0;
  for (const std::uint64_t part : parts) {
    edges += vertices * real(part);
    vertices += real(part);
  }
  GraphBuilder graph(vertices, edges);
  std::uint64_t earlier = 0;
  for (const std::uint64_t part : parts) {
    for (std::uint64_t v = earlier; v < earlier + part; ++v) {
      for (std::uint64_t u = 0; u < earlier; ++u) graph.join(u, v);
    }
    earlier += part;
  }
  return graph.done();
}

struct Step {
  int down, right;
};

/// The squares of a board, row by row, joined by a piece's steps; a sliding piece repeats its step.
GraphBuilder board(const Sizes& n, std::initializer_list<Step> steps, bool slides = false) {
  const double squares = real(n.front()) * real(n.back());
  GraphBuilder graph(squares, slides ? squares * (real(n.front()) + real(n.back()) - 2) / 2 : 0);
  const auto rows = static_cast<std::int64_t>(n.front());
  const auto columns = static_cast<std::int64_t>(n.back());
  for (Vertex square = 0; square < graph.size(); ++square) {
    for (const Step step : steps) {
      std::int64_t row = (square / columns) + step.down;
      std::int64_t column = (square % columns) + step.right;
      for (; row < rows && column >= 0 && column < columns; row += step.down, column += step.right) {
        graph.join(square, static_cast<std::uint64_t>((row * columns) + column));
        if (!slides) break;
      }
    }
  }
  return graph;
}

NamedGraph grid(const Sizes& n) { return board(n, {{0, 1}, {1, 0}}).done(); }
NamedGraph ladder(const Sizes& n) { return grid({2, n[0]}); }
NamedGraph rooks(const Sizes& n) { return board(n, {{0, 1}, {1, 0}}, true).done(); }
NamedGraph kings(const Sizes& n) { return board(n, {{0, 1}, {1, 0}, {1, 1}, {1, -1}}).done(); }
NamedGraph queens(const Sizes& n) { return board(n, {{0, 1}, {1, 0}, {1, 1}, {1, -1}}, true).done(); }
NamedGraph knights(const Sizes& n) { return board(n, {{1, 2}, {1, -2}, {2, 1}, {2, -1}}).done(); }

NamedGraph torus(const Sizes& n) {
  GraphBuilder graph = board(n, {{0, 1}, {1, 0}});
  const std::uint64_t columns = n.back();
  for (std::uint64_t first = 0; first < graph.size(); first += columns)
    graph.join(first, first + columns - 1);
  for (std::uint64_t top = 0; top < columns; ++top) graph.join(top, graph.size() - columns + top);
  return graph.done();
}

NamedGraph petersen(const Sizes& sizes) {
  if (sizes.size() == 1) throw InputError("petersen takes no sizes or two, as in petersen(12,2)");
  const std::uint64_t n = sizes.empty() ? 5 : sizes[0];
  const std::uint64_t k = sizes.empty() ? 2 : sizes[1];
  if (k >= n) throw InputError("petersen(n,k) needs k below n");
  GraphBuilder graph(2 * real(n));
  graph.cycle(0, n);
  for (std::uint64_t i = 0; i < n; ++i) {
    graph.join(i, n + i);
    graph.join(n + i, n + ((i + k) % n));
  }
  return graph.done();
}

NamedGraph prism(const Sizes& n) { return petersen({n[0], 1}); }
NamedGraph dodecahedron(const Sizes& /*none*/) { return petersen({10, 2}); }
NamedGraph octahedron(const Sizes& /*none*/) { return complete({2, 2, 2}); }

NamedGraph icosahedron(const Sizes& /*none*/) {
  GraphBuilder graph(12);
  graph.cycle(1, 5);
  graph.cycle(6, 5);
  for (Vertex i = 0; i < 5; ++i) {
    graph.join(0, 1 + i);
    graph.join(1 + i, 6 + i);
    graph.join(1 + i, 6 + ((i + 1) % 5));
    graph.join(6 + i, 11);
  }
  return graph.done();
}

NamedGraph heawood(const Sizes& /*none*/) {
  GraphBuilder graph(14);
  graph.cycle(0, 14);
  for (Vertex v = 0; v < 14; v += 2) graph.join(v, (v + 5) % 14);
  return graph.done();
}

NamedGraph cube(const Sizes& d) {
  const double vertices = std::exp2(real(d[0]));
  GraphBuilder graph(vertices, vertices * real(d[0]) / 2);
  for (Vertex v = 0; v < graph.size(); ++v) {
    for (Vertex bit = 1; bit < graph.size(); bit *= 2) {
      if ((v & bit) == 0) graph.join(v, v | bit);
    }
  }
  return graph.done();
}

NamedGraph circulant(const Sizes& sizes) {
  GraphBuilder graph(real(sizes[0]));
  for (const std::uint64_t jump : std::span(sizes).subspan(1)) {
    if (jump >= sizes[0]) throw InputError("circulant(n, jumps) needs every jump below n");
    for (Vertex v = 0; v < graph.size(); ++v) graph.join(v, (v + jump) % sizes[0]);
  }
  return graph.done();
}

NamedGraph mobius(const Sizes& n) { return circulant({2 * n[0], 1, n[0]}); }

NamedGraph spider(const Sizes& legs) {
  double vertices = 1;
  for (const std::uint64_t leg : legs) vertices += real(leg);
  GraphBuilder graph(vertices);
  std::uint64_t first = 1;
  for (const std::uint64_t leg : legs) {
    graph.join(0, first);
    graph.path(first, leg);
    first += leg;
  }
  return graph.done();
}

NamedGraph binary_tree(const Sizes& n) {
  GraphBuilder graph(real(n[0]));
  for (Vertex v = 1; v < graph.size(); ++v) graph.join((v - 1) / 2, v);
  return graph.done();
}

NamedGraph lollipop(const Sizes& n) {
  GraphBuilder graph(real(n[0]) + real(n[1]));
  graph.clique(0, n[0]);
  graph.path(n[0] - 1, n[1] + 1);
  return graph.done();
}

NamedGraph barbell(const Sizes& n) {
  GraphBuilder graph((2 * real(n[0])) + real(n[1]));
  graph.clique(0, n[0]);
  graph.path(n[0] - 1, n[1] + 2);
  graph.clique(n[0] + n[1], n[0]);
  return graph.done();
}

}  // namespace

NamedGraph Family::build(const Sizes& sizes) const {
  const std::string usage = std::string(name) + (example.empty() ? "" : "(" + joined_numbers(example) + ")");
  if (sizes.size() < required || (sizes.size() > least.size() && !variadic)) {
    throw InputError(std::string(sizes.size() < required ? "too few" : "too many") +
                     " sizes. Write it like " + usage);
  }
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const std::uint64_t smallest = least[std::min(i, least.size() - 1)];
    if (sizes[i] < smallest) {
      throw InputError(std::string(name) + " needs a size of at least " + std::to_string(smallest) +
                       ", not " + std::to_string(sizes[i]));
    }
  }
  return generate(sizes);
}

std::span<const Family> families() {
  static const std::vector<Family> all{
      {"path", "Path", " p ", {0}, {7}, 1, false, path},
      {"cycle", "Cycle", " c ", {3}, {7}, 1, false, cycle},
      {"wheel", "Wheel", " w ", {4}, {6}, 1, false, wheel},
      {"K", "Complete multipartite", " complete clique ", {0}, {2, 2, 2}, 1, true, complete},
      {"grid", "Grid", "", {1, 1}, {3, 4}, 1, false, grid},
      {"petersen", "Generalised Petersen", " gp ", {3, 1}, {5, 2}, 0, false, petersen},
      {"cube", "Hypercube", " q hypercube ", {0}, {3}, 1, false, cube},
      {"star", "Star", "", {1}, {6}, 1, false, star},
      {"fan", "Fan", "", {2}, {6}, 1, false, fan},
      {"friendship", "Friendship", "", {1}, {3}, 1, false, friendship},
      {"ladder", "Ladder", "", {1}, {5}, 1, false, ladder},
      {"prism", "Prism", "", {3}, {5}, 1, false, prism},
      {"mobius", "Möbius ladder", " möbius moebius ", {2}, {4}, 1, false, mobius},
      {"torus", "Torus", "", {3, 3}, {3, 4}, 1, false, torus},
      {"circulant", "Circulant", "", {2, 1}, {9, 1, 3}, 2, true, circulant},
      {"spider", "Spider", "", {1}, {2, 3, 3}, 1, true, spider},
      {"binary_tree", "Binary tree", " binarytree ", {1}, {15}, 1, false, binary_tree},
      {"lollipop", "Lollipop", "", {1, 0}, {4, 3}, 2, false, lollipop},
      {"barbell", "Barbell", "", {1, 0}, {4, 1}, 2, false, barbell},
      {"queens", "Queens", " queen ", {1, 1}, {4}, 1, false, queens},
      {"kings", "Kings", " king ", {1, 1}, {3, 4}, 1, false, kings},
      {"knights", "Knights", " knight ", {1, 1}, {3, 4}, 1, false, knights},
      {"rooks", "Rooks", " rook ", {1, 1}, {3, 3}, 1, false, rooks},
      {"octahedron", "Octahedron", "", {}, {}, 0, false, octahedron},
      {"dodecahedron", "Dodecahedron", "", {}, {}, 0, false, dodecahedron},
      {"icosahedron", "Icosahedron", "", {}, {}, 0, false, icosahedron},
      {"heawood", "Heawood", "", {}, {}, 0, false, heawood},
  };
  return all;
}

const Family* find_family(std::string_view name) {
  const std::string alias = ' ' + lower(name) + ' ';
  const auto small = [](char c) { return lower(c); };
  for (const Family& family : families()) {
    if (std::ranges::equal(family.name, name, {}, small, small) ||
        family.aliases.find(alias) != std::string_view::npos)
      return &family;
  }
  return nullptr;
}

}  // namespace nimlab
