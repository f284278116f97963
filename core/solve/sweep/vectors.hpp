// The vector widths of the sweep, and the choice among them at run time, so that one binary suits any CPU.
#pragma once

#include <cstdint>

namespace nimlab::sweep {

/// Bits in a word. 128 is SSE2, NEON or SIMD128; 256 is AVX2; 512 is AVX-512.
enum class Width : std::uint16_t { scalar = 64, bits128 = 128, bits256 = 256, bits512 = 512 };

/// The widest that this CPU computes in one instruction. Any width runs anywhere, in pieces if need be.
Width widest();

constexpr unsigned bits_of(Width width) { return static_cast<unsigned>(width); }

}  // namespace nimlab::sweep
