#include "game/catalogue.hpp"

#include <algorithm>

#include "game/reading/arena.hpp"
#include "graph/families.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {

Catalogue Catalogue::with(GameKind kind) const {
  Catalogue wider = *this;
  const GameKind* same = find(kind.keyword);
  (same == nullptr ? wider.kinds_.emplace_back()
                   : wider.kinds_[static_cast<std::size_t>(same - kinds_.data())]) = std::move(kind);
  return wider;
}

const GameKind* Catalogue::find(std::string_view word) const {
  // Folding every keyword would be much of the time that a case of a table takes.
  auto found = std::ranges::find(kinds_, word, &GameKind::keyword);
  if (found == kinds_.end() && !word.empty())
    found = std::ranges::find(kinds_, folded_keyword(word),
                              [](const GameKind& kind) { return folded_keyword(kind.keyword); });
  return found == kinds_.end() ? nullptr : &*found;
}

const GameKind& Catalogue::for_bare_graph() const {
  return kinds_.at(static_cast<std::size_t>(std::ranges::find(kinds_, Material::edges, &GameKind::material) -
                                            kinds_.begin()));
}

bool takes_graph(std::string_view name) {
  const GameKind* kind = Catalogue::built_in().find(name);
  return name == graph_keyword || (kind != nullptr && kind->material != Material::numbers);
}

bool takes_sizes(std::string_view name) {
  const Family* family = name.empty() ? nullptr : split_family_word(std::string(name)).first;
  return family != nullptr ? family->takes_several() : name == "chomp" || name == "cram";
}

}  // namespace nimlab
