// What nimlab accepts. docs/limits.md states the same numbers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nimlab::limits {

inline constexpr std::size_t input_bytes = std::size_t{128} << 20;
inline constexpr std::size_t vertices = 2'000'000;
inline constexpr std::size_t edges = 6'000'000;
inline constexpr std::size_t piles = 4'000'000;
inline constexpr std::uint64_t pile_size = 1'000'000'000'000'000'000;
inline constexpr std::size_t terms = 10'000;
inline constexpr std::size_t nesting = 64;
inline constexpr int players = 60;
inline constexpr std::size_t order_length = 1000;
inline constexpr std::size_t listed_moves = 1000;
/// Of a game that is not known to end.
inline constexpr std::size_t longest_play = 500'000;
inline constexpr std::size_t longest_compiled_play = std::size_t{1} << 24U;

}  // namespace nimlab::limits
