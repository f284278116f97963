// The misère quotient of a heap game, or of any finite game, as people read it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solve/misere/quotient_builder.hpp"
#include "study/study.hpp"

namespace nimlab::study {

/// An element is a word in the generators, such as "ab^2"; the sum of no heaps is "1".
struct QuotientAccount {
  /// A generator's letter, and the heap that it stands for.
  std::vector<std::pair<std::string, Count>> generators;
  /// "a^2 = 1". Together they present the monoid.
  std::vector<std::string> relations;
  std::size_t order = 1;
  std::vector<std::string> previous_wins;
  /// Of each heap that was verified, from 0.
  std::vector<std::string> values;
  /// Where the game is no heap game, its different positions take the place of heaps. This has one of each.
  std::vector<std::string> positions;
  std::vector<misere::QuotientBuilder::Stage> stages;
  std::optional<Period> period;
  /// Why it stopped short of a period, and of the heap asked for.
  std::string reason;
};

/// `game` is an octal code, a game's name or a position. Without `last_heap` a heap game goes to the
/// position's largest heap, or else to a period. Throws InputError.
QuotientAccount quotient_of(const std::string& game, std::optional<Count> last_heap, const Workbench& bench);

}  // namespace nimlab::study
