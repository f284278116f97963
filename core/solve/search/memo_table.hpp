#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace nimlab {

/// Numbers under whole keys, within the memory budget.
class MemoTable {
 public:
  explicit MemoTable(Memory& memory);
  MemoTable(const MemoTable&) = delete;
  MemoTable& operator=(const MemoTable&) = delete;
  ~MemoTable();

  [[nodiscard]] std::optional<std::uint64_t> find(const std::string& key) const;
  void insert(const std::string& key, std::uint64_t value);

 private:
  struct Entries;
  std::unique_ptr<Entries> entries_;
  Lease lease_;
};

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
