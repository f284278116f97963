#include "game/catalogue.hpp"

namespace nimlab {

// The list is read twice, to declare each reader and to enter it, so that a new game is one line.
// NOLINTBEGIN(cppcoreguidelines-macro-usage)
#define NIMLAB_GAME(reader, keyword, title, material, example) GamePtr reader(const Term&);
#include "games/registry.def"
#undef NIMLAB_GAME

const Catalogue& Catalogue::built_in() {
  static const Catalogue games = [] {
    Catalogue catalogue;
    catalogue.kinds_ = {
#define NIMLAB_GAME(reader, keyword, title, material, example) \
  {keyword, title, Material::material, example, reader},
#include "games/registry.def"
#undef NIMLAB_GAME
    };
    return catalogue;
  }();
  return games;
}
// NOLINTEND(cppcoreguidelines-macro-usage)

}  // namespace nimlab
