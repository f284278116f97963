// Rooted trees up to isomorphism, each with its moves and its nimber in Grim.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "base/tables/key_table.hpp"
#include "solve/graphs/cut_table.hpp"

namespace nimlab {

class RootedShapes {
 public:
  using Id = std::uint32_t;

  /// Deleting a vertex other than the root. Its state is the shape that stays with the root.
  using Move = Hanging;

  struct Shape {
    std::vector<Id> branches;
    std::optional<std::vector<Move>> moves;
    std::optional<std::uint8_t> nimber;
    std::uint8_t without_root = 0;  // The nimber after deleting the root; set with `moves`.
    bool closed = false;            // This shape and all its followers have their moves and nimbers.
  };

  explicit RootedShapes(Memory& memory) : lease_(memory), ids_(memory) {}

  /// The canonical form of a rooted tree: the sorted forms of the root's branches.
  Id with_branches(std::span<Id> branches);
  Shape& operator[](Id id) { return shapes_[id]; }

  /// Every shape that play can leave at this shape's root, itself included, each after its options.
  std::vector<Id> followers(Id start, Budget& budget);

 private:
  void close(Id start, Budget& budget);
  void list_moves(Id id);

  Lease lease_;
  KeyTable ids_;
  std::vector<Shape> shapes_;
  std::vector<std::uint64_t> key_;
};

}  // namespace nimlab
