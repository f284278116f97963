// What any study finds. Tallies add up to the same whatever the order, so work may be split in any way.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

namespace nimlab::study {

/// Names a group of cases. Each study gives the numbers their meaning.
using Key = std::array<std::int64_t, 7>;

struct Group {
  std::uint64_t count = 0;
  /// The example kept is that of least rank; among equals, the shortest, then the first in the alphabet.
  std::uint64_t rank = 0;
  std::array<std::string, 3> example;

  void add(const Group& other);
  friend bool operator==(const Group&, const Group&) = default;
};

class Tally {
 public:
  void add(const Key& key, const Group& group) { groups_[key].add(group); }
  void add(const Tally& other);

  [[nodiscard]] const std::map<Key, Group>& groups() const { return groups_; }
  /// An empty group if there is none.
  [[nodiscard]] const Group& at(const Key& key) const;

  friend bool operator==(const Tally&, const Tally&) = default;

 private:
  std::map<Key, Group> groups_;
};

}  // namespace nimlab::study
