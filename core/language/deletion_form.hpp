// Whether a rule on graphs only picks a vertex or an edge, and deletes it with what lies round it.
#pragma once

#include <optional>

#include "language/rule.hpp"

namespace nimlab::language {

struct DeletionForm {
  /// If so, a move deletes both its ends. Otherwise it deletes the vertex that it picks.
  bool picks_edges = false;
  bool needs_neighbour = false;
  bool with_neighbours = false;
};

std::optional<DeletionForm> deletion_form(const Rule& rule);

}  // namespace nimlab::language
