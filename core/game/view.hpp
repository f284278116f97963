// What there is to draw of a game, where on that drawing a move is made, and how the drawing can be changed.
// The page has a board for each kind of view, and knows no game by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

using Count = std::uint64_t;

/// What a game is played on.
enum class Material : std::uint8_t {
  numbers,
  edges,
  arcs,
  /// Edges that may be loops, and may repeat.
  multigraph,
  /// Arcs that may repeat.
  multidigraph,
};

constexpr bool has_arcs(Material material) {
  return material == Material::arcs || material == Material::multidigraph;
}

enum class Piece : std::uint8_t {
  /// In a row, and taken from its end.
  counter,
  /// In a row, and taken from anywhere in it.
  pin,
  /// In a stack.
  coin,
};

struct RowsView {
  std::vector<Count> sizes;
  Piece piece = Piece::counter;
  /// Each row stands a step higher than the one before.
  bool stairs = false;
  /// Rows can be neither added nor removed.
  bool fixed = false;
  /// How many rows one move may take from.
  std::uint64_t at_once = 1;
  /// The sizes are their own nimbers, so that writing them in binary tells who wins.
  bool binary = false;
};

/// From 0.
struct Square {
  std::uint64_t row = 0;
  std::uint64_t column = 0;
};

enum class Surface : std::uint8_t {
  /// Rows of squares that are bitten off, with poison in the first.
  bar,
  /// Squares that get covered.
  tiles,
  /// One piece that moves. Rows count from the bottom.
  chessboard,
  /// One row of coins that are turned over, numbered from 1.
  coins,
  /// One row of squares along which coins slide, numbered from 0.
  strip,
  /// Cells that moves put marks in. Only those that are listed exist.
  cells,
};

struct Cell : Square {
  /// From 0, among the game's marks.
  std::size_t value = 0;
  /// Empty for none.
  std::string mark;
};

struct GridView {
  Surface surface = Surface::tiles;
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  /// Of a bar's rows.
  std::vector<std::uint64_t> lengths;
  /// The tiles that are covered, the square of the piece, the heads, or the squares with a coin.
  std::vector<Square> occupied;
  std::vector<Cell> cells;
  /// No row can be added.
  bool is_one_row = false;
};

/// A family of graphs and its arguments: "wheel" and 6; or "gnp" and 12, 0.3 and a seed.
struct FamilyChoice {
  std::string name;
  std::vector<double> sizes;
};

enum class VertexMark : std::uint8_t {
  token,
  ground,
  /// The one token of a game that uses its graph up.
  walker,
};

/// Words beside a vertex or an edge.
struct Caption {
  std::size_t at = 0;
  std::string text;
  /// Whose colour it takes.
  std::optional<int> player;
};

/// The whole graph that play started on. Vertices are indices into `names`.
struct GraphView {
  std::vector<std::string> names;
  std::vector<Edge> edges;
  bool directed = false;
  /// The vertices that are gone, or were never in play. Their edges are gone too.
  std::vector<Vertex> removed;
  /// Other edges that are gone, as indices into `edges`. Both lists are in increasing order.
  std::vector<std::size_t> cut;
  /// Present when the graph was named, as in `wheel(6)`: its natural layout follows from it.
  std::optional<FamilyChoice> family;
  /// Whether its text lists the edges, so that a vertex keeps its name when that text is changed.
  bool listed = false;
  /// What `marked` means, if the game marks vertices at all.
  std::optional<VertexMark> mark;
  /// A vertex stands here once for each token on it.
  std::vector<Vertex> marked;
  std::vector<Caption> vertex_labels;
  std::vector<Caption> edge_labels;
};

struct Switch {
  Count number = 0;
  bool on = false;
};

/// A part of a game's text that is not on its board.
struct Setting {
  std::string name;
  std::string value;
  /// For people, where the name is not.
  std::optional<std::string> label;
  /// For a set of numbers: a switch for each of the small ones.
  std::optional<std::vector<Switch>> switches;
  /// For one that is chosen rather than typed.
  std::optional<std::vector<std::string>> choices;
};

/// Which of a view's kinds is drawn. The others then serve the editor.
enum class Drawn : std::uint8_t { nothing, plain, grid, rows, graph };

struct View {
  std::vector<Setting> settings;
  std::optional<RowsView> rows;
  std::optional<GridView> grid;
  std::optional<GraphView> graph;
  /// A state that has no picture.
  std::optional<std::string> plain;
};

inline Drawn drawn_of(const View& view) {
  if (view.plain || view.grid) return view.plain ? Drawn::plain : Drawn::grid;
  return view.rows ? Drawn::rows : view.graph ? Drawn::graph : Drawn::nothing;
}

/// The pieces of a row from `from` up to `to`, counted from 0. With none between them it is a cut.
struct Stretch {
  std::size_t row = 0;
  Count from = 0;
  Count to = 0;
};

/// Where a move is made, in each kind of view that its game gives.
struct Target {
  std::vector<Stretch> stretches;
  std::vector<Square> squares;
  /// The vertex that is picked, or the two ends of the edge.
  std::vector<Vertex> vertices;
  /// Which edge, where several may have those ends.
  std::optional<std::size_t> edge;
  /// Every vertex that vanishes with the move.
  std::vector<Vertex> removes;
  /// What tells it from other moves along that edge.
  std::optional<std::string> caption;
};

/// One way to make a move on the board.
struct Gesture : Target {
  /// "Take 3 from pile 2, leaving 4".
  std::string words;
};

/// A graph as the editor has it.
struct Drawing {
  std::vector<std::string> names;
  std::vector<Edge> edges;
  std::vector<Vertex> marked;
  /// Which of the view's edges each of the first edges is. The others are new.
  std::optional<std::vector<std::size_t>> kept;
};

/// One change to a game, in the terms of its view.
struct Edit {
  std::optional<std::vector<Count>> sizes;
  std::optional<Setting> setting;
  /// A number to put into the set of a setting, or to take out of it.
  std::optional<Count> toggled;
  /// A square that was pressed.
  std::optional<Square> square;
  /// A fresh grid of so many rows and columns.
  std::optional<Square> shape;
  std::optional<Drawing> drawing;
  std::optional<FamilyChoice> family;
  /// A graph as the reader of files wrote it.
  std::optional<std::string> graph;
};

}  // namespace nimlab
