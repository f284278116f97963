// The tables that the sweep keeps between questions. One table answers every later position of its game.
#pragma once

#include <list>
#include <utility>

#include "base/budget.hpp"
#include "solve/sweep/question.hpp"
#include "solve/sweep/region.hpp"
#include "solve/sweep/table.hpp"

namespace nimlab::sweep {

struct KeptTable {
  KeptTable(Region whole, Turn first_turn, Question asked, Memory& memory)
      : region(std::move(whole)),
        turn(first_turn),
        question(std::move(asked)),
        table(region.neighbours(), question.valuation, memory) {}

  Region region;
  /// For preferences, the turn at which the whole region is played.
  Turn turn;
  Question question;
  SubsetTable table;
};

/// A position as a subset of one table.
struct Site {
  KeptTable* entry;
  Subset subset;

  [[nodiscard]] SubsetTable& table() const { return entry->table; }
};

class KeptTables {
 public:
  /// The most recently used first.
  std::list<KeptTable>& entries() { return entries_; }

  /// Computes nothing yet.
  KeptTable& add(Region region, Turn turn, Question question, Memory& memory);

  /// Calls `ask`, which questions the entry's table. If memory runs short, other tables make room.
  template <class Ask>
  auto consult(KeptTable& entry, const Memory& memory, const Ask& ask) {
    bring_to_front(entry);
    for (;;) {
      try {
        return ask();
      } catch (const OutOfMemory&) {
        if (!make_room(memory)) throw;
      }
    }
  }

 private:
  void bring_to_front(const KeptTable& entry);
  /// For the front entry's next pass. Releases nothing unless that is enough.
  bool make_room(const Memory& memory);
  void thin_out();

  std::list<KeptTable> entries_;
};

/// Throws OutOfMemory if no graph of this size could fit, which is quicker to tell than what one graph needs.
void require_room(std::size_t vertices, unsigned planes, const Memory& memory);

}  // namespace nimlab::sweep
