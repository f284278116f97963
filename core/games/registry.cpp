#include "games/registry.hpp"

#include <array>

namespace nimlab {

// The list is read twice, to declare each reader and to enter it, so that a new game is one line.
// NOLINTBEGIN(cppcoreguidelines-macro-usage)
#define NIMLAB_GAME(reader, keyword, title, example, rules) GamePtr reader(const Term&);
#include "games/registry.def"
#undef NIMLAB_GAME

std::span<const GameKind> game_kinds() {
  static constexpr std::array kinds{
#define NIMLAB_GAME(reader, keyword, title, example, rules) GameKind{keyword, title, rules, example, reader},
#include "games/registry.def"
#undef NIMLAB_GAME
  };
  return kinds;
}
// NOLINTEND(cppcoreguidelines-macro-usage)

}  // namespace nimlab
