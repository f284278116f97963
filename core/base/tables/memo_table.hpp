#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/budget.hpp"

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

}  // namespace nimlab
