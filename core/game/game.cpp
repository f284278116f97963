#include "game/game.hpp"

#include <numeric>

#include "base/budget.hpp"
#include "base/input_error.hpp"

namespace nimlab {

std::vector<GamePtr> Solvable::parts() const {
  std::vector<GamePtr> all;
  for_each_part([&](const GamePtr& part) {
    all.push_back(part);
    return true;
  });
  return all;
}

std::vector<Move> Solvable::key_moves(Nimber change) const {
  std::vector<Move> all;
  for_each_key_move(change, [&](const Move& move) {
    all.push_back(move);
    return true;
  });
  return all;
}

std::size_t Playable::count_moves(std::size_t cap, Budget* payer) const {
  std::size_t count = 0;
  if (cap > 0) for_each_paid_move(payer, [&](const Move&) { return ++count < cap; });
  return count;
}

double Playable::move_total() const {
  constexpr std::size_t cap = 10'000'000;
  const std::size_t count = count_moves(cap);
  if (count == cap) throw OutOfBudget("there are too many moves to pick one at random");
  return static_cast<double>(count);
}

Move Playable::random_move(Random& random) const {
  std::uint64_t to_skip = random.below(static_cast<std::uint64_t>(move_total()));
  Move chosen;
  for_each_move([&](const Move& move) {
    if (to_skip-- > 0) return true;
    chosen = move;
    return false;
  });
  return chosen;
}

GamePtr Game::random_follower(Random& random) const {
  GamePtr game = shared_from_this();
  for (std::uint64_t moves = random.below(4); moves > 0 && !game->is_over(); --moves)
    game = game->after(game->random_move(random));
  return game;
}

void refuse_edit() { throw InputError("this game cannot be changed in that way"); }

std::size_t weighted_choice(const std::vector<double>& weights, Random& random) {
  constexpr double exact = 0x1p53;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  double point = total <= exact ? static_cast<double>(random.below(static_cast<std::uint64_t>(total)))
                                : static_cast<double>(random.next() >> 11U) / exact * total;
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < weights.size() && point >= 0; ++i) {
    if (weights[i] > 0) chosen = i;
    point -= weights[i];
  }
  return chosen;
}

}  // namespace nimlab
