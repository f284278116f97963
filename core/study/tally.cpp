#include "study/tally.hpp"

#include <tuple>

namespace nimlab::study {

void Group::add(const Group& other) {
  const auto precedence = [](const Group& group) {
    return std::tuple<std::uint64_t, std::size_t, const std::string&>(group.rank, group.example[0].size(),
                                                                      group.example[0]);
  };
  if (other.count == 0) return;
  if (count == 0 || precedence(other) < precedence(*this)) {
    rank = other.rank;
    example = other.example;
  }
  count += other.count;
}

void Tally::add(const Tally& other) {
  for (const auto& [key, group] : other.groups_) add(key, group);
}

const Group& Tally::at(const Key& key) const {
  static const Group empty;
  const auto found = groups_.find(key);
  return found == groups_.end() ? empty : found->second;
}

}  // namespace nimlab::study
