#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/tables/memo_table.hpp"
#include "game/position.hpp"

namespace nimlab {

/// What the keys of a table are relative to: the context of each term, and the rules where they matter.
class Subject {
 public:
  explicit Subject(const Game& game) : contexts_{game.context()} {}
  explicit Subject(const Position& position);

  [[nodiscard]] bool operator==(const Subject& other) const;

 private:
  std::vector<Context> contexts_;
  std::shared_ptr<const Rules> rules_;
};

/// Move for move: keys ignore the order of piles, which moves do not.
bool is_same_position(const Position& a, const Position& b);

/// The tables of a method's latest few subjects.
template <class Kept>
class Shelf {
 public:
  /// `of` is a game or a position.
  template <class Of>
  [[nodiscard]] Kept* find(const Of& of) const {
    if (entries_.empty()) return nullptr;
    const Subject subject(of);
    for (const Entry& entry : entries_) {
      if (entry.subject == subject) return entry.table.get();
    }
    return nullptr;
  }

  /// The oldest table goes when the shelf is full.
  template <class Of, class... Arguments>
  Kept& find_or_add(const Of& of, Arguments&&... arguments) {
    if (Kept* table = find(of)) return *table;
    if (entries_.size() == capacity) entries_.erase(entries_.begin());
    entries_.push_back({Subject(of), std::make_unique<Kept>(std::forward<Arguments>(arguments)...)});
    return *entries_.back().table;
  }

 private:
  static constexpr std::size_t capacity = 16;

  struct Entry {
    Subject subject;
    std::unique_ptr<Kept> table;
  };
  std::vector<Entry> entries_;
};

template <class Of>
std::string key_of(const Of& of) {
  std::string key;
  of.append_key(key);
  return key;
}

}  // namespace nimlab
