#pragma once

#include <string>

#include "base/random.hpp"
#include "explain/evidence.hpp"
#include "game/catalogue.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {

/// A solver with cold tables and time to spare.
struct Consulting {
  Solver solver;
  Budget budget{600};
  Memory memory{1U << 24U};
  Evidence evidence{solver, budget};
};

/// A small term of any game.
inline std::string any_term(Random& random) {
  return random_term(
      Catalogue::built_in().kinds()[random.below(Catalogue::built_in().kinds().size())].keyword, random);
}

/// Whether plain search says that the player about to move wins.
inline bool mover_wins(const Position& position) { return plain_verdict(position).favours(position.mover()); }

/// Whether the move is legal, and plain search says that its maker then wins.
inline bool is_winning_move(const Position& position, const TermMove& move) {
  return position.read_move(position.move_text(move)) == move &&
         plain_verdict(position.after(move)).favours(position.mover());
}

}  // namespace nimlab::testing
