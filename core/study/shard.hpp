// One part of a census that geng has split by res/mod. docs/lab.md gives the file format, which every later
// release must read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "study/tally.hpp"

namespace nimlab::study {

struct Shard {
  /// Shards belong together only if all of this but the release is the same.
  struct Plan {
    std::string release;
    std::vector<std::string> positions;
    std::string geng_arguments;
    /// Versions of geng may split the graphs differently.
    std::string geng_version;
    std::uint64_t shards = 1;
  };

  Plan plan;
  /// From 0.
  std::uint64_t number = 0;
  Tally tally;
};

/// Such as `positions: "grim(G)" and "grim(G); misere"`; empty if there is none.
std::string difference(const Shard::Plan& a, const Shard::Plan& b);

std::string write_shard(const Shard& shard);
/// Throws InputError if the text is no shard, is damaged, or is of a later format.
Shard read_shard(const std::string& text);

/// Adds up shards as they are read, so that any number of them fits in memory.
class Merger {
 public:
  /// Throws InputError for a shard that is repeated, or of another census. `name` is for messages.
  void add(const Shard& shard, const std::string& name);
  /// The whole census, as shard 0. Throws InputError if any shard is missing.
  [[nodiscard]] const Shard& whole() const;

 private:
  Shard whole_;
  std::map<std::uint64_t, std::string> names_;
};

}  // namespace nimlab::study
