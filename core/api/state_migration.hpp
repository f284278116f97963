#pragma once

#include "contract/json.hpp"

namespace nimlab {

/// Spells out every text of notation in what the page stored under version 1: a link's state, a deck, a list
/// of recent games, or an entry of the browser's history.
void migrate_state(Json& stored);

}  // namespace nimlab
