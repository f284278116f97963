#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "study/study.hpp"

namespace nimlab::study {

/// The graphs of a study, by number: a list, or a random sample. A stream has none of its own.
class GraphSource {
 public:
  explicit GraphSource(const Request& request);

  [[nodiscard]] std::optional<std::uint64_t> size() const;
  [[nodiscard]] bool is_random() const { return !points_.empty(); }
  /// In graph6.
  [[nodiscard]] std::string code(std::uint64_t index) const;
  /// In millionths: the chance of an edge, or the degree of a regular graph. -1 where there is none.
  [[nodiscard]] std::int64_t density(std::uint64_t index) const;

 private:
  struct Point {
    std::uint64_t vertices;
    std::int64_t density;
  };

  void add_points(const Request& request);

  std::vector<std::string> codes_;
  std::string model_;
  std::vector<Point> points_;
  std::uint64_t count_;
  std::uint64_t seed_;
};

}  // namespace nimlab::study
