// The facts behind a verdict. The structs of core/explain say more of each.
#pragma once

#include "contract/common.hpp"
#include "contract/solving.hpp"
#include "explain/columns.hpp"
#include "explain/pile_row.hpp"
#include "explain/token_labels.hpp"

namespace nimlab::contract {

struct ColumnRow {
  std::size_t term = 0;
  std::size_t part = 0;
  /// Null for a game that cancels with its copy.
  Nullable<Nimber> value;
  std::string text;
  std::vector<Vertex> vertices;
};

struct ColumnChange {
  std::size_t row = 0;
  Nimber to = 0;
  Nullable<MoveView> move;
};

struct Columns {
  nimlab::Columns::Reading reading = nimlab::Columns::Reading::nim;
  std::size_t modulus = 2;
  std::vector<ColumnRow> rows;
  std::size_t omitted = 0;
  /// How many of all the rows have a 1 in each column, from the units up.
  std::vector<std::size_t> ones;
  Nimber sum = 0;
  /// How many rows are above 1.
  std::size_t large = 0;
  bool previous_wins = false;
  std::optional<ColumnChange> change;
  std::optional<std::size_t> distance;
  std::vector<ColumnChange> descent;
};

struct NodeOption {
  std::size_t node = 0;
  /// How many legal moves lead there.
  std::size_t moves = 0;
};

struct GameNode : Verdict {
  std::string caption;
  /// What remains of the graph, where the position is one graph.
  std::optional<std::vector<Vertex>> vertices;
  Player mover = 1;
  bool mover_wins = false;
  std::vector<NodeOption> options;
  Nullable<std::size_t> choice;
  /// The move that goes there.
  std::optional<MoveView> move;
  /// How many moves are as good.
  std::size_t best_moves = 0;
  /// Moves that lead here from the position that is explained.
  std::vector<std::string> line;
  /// Where the winner stands in the mover's row of the alliance matrix, from 0.
  int preference = 0;
};

struct GameGraph {
  bool alternates = false;
  /// Each after its options.
  std::vector<GameNode> nodes;
};

struct Mirror {
  Nullable<MoveView> opening;
  std::vector<Edge> pairs;
  /// A vertex, its partner, a vertex, its partner.
  std::vector<MoveView> sample;
  bool sample_ends = false;
};

struct Opening {
  MoveView opening;
  Nullable<MoveView> reply;
  /// Whether the game is over after the reply; or, with none, after the opening.
  bool ends = false;
};

struct TokenValue {
  /// Null for an infinite value.
  Nullable<std::uint64_t> finite;
  /// The finite values that the vertex's arcs lead to.
  std::vector<std::uint64_t> options;
  /// For one token that stands there alone.
  Prospect prospect = Prospect::draw;
};

struct TokenValues {
  std::size_t term = 0;
  std::vector<TokenValue> vertices;
  /// The nimber of the other terms.
  Nullable<Nimber> rest;
  Nimber finite_sum = 0;
  Prospect prospect = Prospect::draw;
  Nullable<MoveView> move;
};

struct FormPicture : Character {
  std::optional<GraphView> graph;
  std::vector<std::string> genera;
};

struct ExplainRequest : Search {
  /// The moves with which the dialogue is to start.
  Defaulted<std::vector<std::string>> picked;
};

struct Utterance : MoveView {
  Player mover = 1;
};

struct Dialogue {
  std::vector<Utterance> moves;
  /// Whether they go to the end of the game.
  bool ends = false;
};

/// Each is there only if it applies, and was within reach.
struct Facts {
  std::optional<Columns> columns;
  std::optional<Columns> sum;
  std::optional<GameGraph> graph;
  std::optional<Mirror> mirror;
  std::optional<std::vector<Opening>> openings;
  std::optional<std::vector<VertexLabel>> rounds;
  std::optional<TokenValues> token_values;
  std::optional<std::vector<PileEntry>> row;
  std::optional<FormPicture> form;
  std::optional<Dialogue> dialogue;
  bool resumable = false;
};

}  // namespace nimlab::contract
