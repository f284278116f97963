#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "game/position.hpp"

namespace nimlab {

/// How many moves best play lasts, when a mover who gets their first choice hurries and any other delays.
/// It walks every follower, so it serves small games only; all those asked of one Remoteness are followers of
/// one position.
class Remoteness {
 public:
  /// The questions between two calls of this share one allowance of work.
  void renew_allowance() { work_ = 0; }
  /// For a game that must end. Nothing if it is too large, or has chances or payoffs for results.
  std::optional<std::uint32_t> of(const Position& position);

 private:
  struct Ending {
    Value value;
    std::uint32_t moves;
  };

  std::optional<Ending> ending(const Position& position, int depth);

  std::unordered_map<std::string, Ending> known_;
  std::size_t work_ = 0;
};

}  // namespace nimlab
