#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/playable.hpp"
#include "game/showable.hpp"
#include "game/solvable.hpp"

namespace nimlab {

/// One state of one game: a term of a sum. Immutable, and ignorant of who plays and who wins.
class Game : public Playable, public Showable, public Solvable, public std::enable_shared_from_this<Game> {
 public:
  [[nodiscard]] std::string summary() const override { return text(); }
  bool for_each_part(Visitor<GamePtr> visit) const override { return visit(shared_from_this()); }

  /// Another game under the same settings, of about this size but small enough to solve on paper. A user's
  /// rule may not be meant for it.
  [[nodiscard]] virtual GamePtr random_instance(Random& random) const { return random_follower(random); }
  /// This game after up to three random moves.
  [[nodiscard]] GamePtr random_follower(Random& random) const;
};

/// An index, drawn with chance proportional to its weight; exactly so while the total is below 2^53.
std::size_t weighted_choice(const std::vector<double>& weights, Random& random);

}  // namespace nimlab
