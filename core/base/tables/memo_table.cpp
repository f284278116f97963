#include "base/tables/memo_table.hpp"

#include <ankerl/unordered_dense.h>

namespace nimlab {

// In segments, so that growing never needs twice the memory at once.
struct MemoTable::Entries : ankerl::unordered_dense::segmented_map<std::string, std::uint64_t> {};

MemoTable::MemoTable(Memory& memory) : entries_(std::make_unique<Entries>()), lease_(memory) {}

MemoTable::~MemoTable() = default;

std::optional<std::uint64_t> MemoTable::find(const std::string& key) const {
  const auto found = entries_->find(key);
  return found == entries_->end() ? std::nullopt : std::optional(found->second);
}

void MemoTable::insert(const std::string& key, std::uint64_t value) {
  constexpr std::size_t bucket_bytes = 24;
  constexpr std::size_t allocation_bytes = 24;
  const bool in_place = key.size() <= std::string().capacity();
  lease_.grow(sizeof(Entries::value_type) + bucket_bytes + (in_place ? 0 : key.size() + allocation_bytes));
  entries_->emplace(key, value);
}

}  // namespace nimlab
