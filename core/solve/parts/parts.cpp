#include "solve/parts/parts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/rulebook/rulebook.hpp"
#include "solve/plain/search_limits.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_moves = 100'000;

bool is_small_graph(const Game& game) { return game.subgraph() != nullptr && game.bulk() <= 64; }

}  // namespace

bool is_worth_splitting(const Position& position, Search& search) {
  const Game* lone = position.lone_term();
  const bool may_split = lone == nullptr || lone->heaps() || lone->subgraph() != nullptr ||
                         (lone->written() != nullptr && lone->written()->book->rule().may_split()) ||
                         lone->parts().size() > 1;
  if (!may_split || !search.must_end(position)) return false;
  for (const GamePtr& term : position.terms()) check_searchable(*term, search);
  return true;
}

Part Parts::add(Node node) {
  lease_.grow(sizeof(Node) + (node.game ? 160 + (8 * node.game->bulk()) : 0));
  nodes_.push_back(std::move(node));
  return static_cast<Part>(nodes_.size() - 1);
}

Part Parts::part_of(const GamePtr& game, Budget& budget) {
  std::string key;
  append_number(key, contexts_.try_emplace(*game->context(), contexts_.size()).first->second);
  game->append_key(key);
  if (const auto known = by_key_.find(key)) return static_cast<Part>(*known);
  const std::size_t moves = game->count_moves(most_moves, &budget);
  if (moves == most_moves) throw OutOfBudget("a position has too many moves to search");
  const Part part = add({.game = game, .size = static_cast<std::uint32_t>(moves)});
  by_key_.insert(key, part);
  return part;
}

Parts::Shapes& Parts::shapes_under(DeletionRule rule) {
  std::unique_ptr<Shapes>& shapes = shapes_.at(rule.index());
  if (!shapes) shapes = std::make_unique<Shapes>(memory_);
  return *shapes;
}

Parts::Board& Parts::board_of(const Subgraph& game) {
  lease_.grow(sizeof(Board) + (std::uint64_t{512} * game.vertices().size()));
  return boards_.emplace_back(game.graph(), game.rule(), shapes_under(game.rule()).table, memory_);
}

void Parts::split(Board& board, Set alive, PartSum& sum) {
  Shapes& shapes = shapes_under(board.rule);
  for (alive = board.pieces.simplified(alive); !alive.empty();) {
    Pieces<1>::Piece piece{board.pieces.take_component(alive)};
    const auto added = [&] {
      return add({.board = &board, .vertices = piece.vertices, .size = piece.vertices.size()});
    };
    if (piece.vertices.size() == 1) {
      if (!board.rule.picks_isolated()) continue;
      if (!shapes.lone_vertex) shapes.lone_vertex = added();
      sum.push_back(*shapes.lone_vertex);
      continue;
    }
    board.pieces.look_up(piece);
    // A new shape holds a mask of nimbers, which is odd. Twice its part takes that place.
    std::uint64_t& word = shapes.table.value(piece.entry);
    if (word % 2 == 1) word = std::uint64_t{added()} << 1U;
    sum.push_back(static_cast<Part>(word >> 1U));
  }
}

void Parts::split(const Game& game, PartSum& sum, Budget& budget) {
  const auto take_graph = [&](const Game& graph) {
    // A search that goes on from an earlier slice of time must not make the board again.
    Node& node = nodes_[part_of(graph.shared_from_this(), budget)];
    if (node.board == nullptr) node.board = &board_of(*graph.subgraph());
    split(*node.board, node.board->pieces.all().vertices, sum);
  };
  if (is_small_graph(game)) {
    if (!game.is_over()) take_graph(game);
    return;
  }
  game.for_each_part([&](const GamePtr& part) {
    budget.spend(8 + part->bulk());
    if (part->is_over(&budget)) return true;
    is_small_graph(*part) ? take_graph(*part) : sum.push_back(part_of(part, budget));
    return true;
  });
}

const std::vector<Part>& Parts::options(Part part, Budget& budget) {
  Node& node = nodes_[part];
  if (!node.options.empty()) return node.options;
  std::vector<PartSum> sums;
  if (node.game) {
    node.game->for_each_paid_move(&budget, [&](const Move& move) {
      budget.spend(8 + node.game->bulk());
      split(*node.game->after(move), sums.emplace_back(), budget);
      return true;
    });
  } else {
    node.board->pieces.for_each_option(
        node.vertices, [&](const Set& rest) { split(*node.board, rest, sums.emplace_back()); });
    budget.charge(sums.size() * node.size);
  }
  for (PartSum& sum : sums) std::ranges::sort(sum);
  std::ranges::sort(sums);
  listed_.clear();
  moves_.clear();
  for (auto sum = sums.begin(); sum != sums.end(); sum += moves_.back()) {
    listed_.push_back(static_cast<Part>(sum->size()));
    listed_.insert(listed_.end(), sum->begin(), sum->end());
    moves_.push_back(static_cast<std::uint32_t>(
        std::find_if(sum + 1, sums.end(), [&](const PartSum& other) { return other != *sum; }) - sum));
  }
  lease_.grow(32 + (sizeof(Part) * (listed_.size() + moves_.size())));
  node.options = listed_;
  node.moves = moves_;
  return node.options;
}

}  // namespace nimlab
