// Words as the compiler's vector types. A kernel is written once, as a template on the word, and is inlined
// into one function for each instruction set. So it must be NIMLAB_INLINE throughout, and must pass words by
// reference: passing them by value differs between instruction sets.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "solve/sweep/vectors.hpp"

#define NIMLAB_INLINE [[gnu::always_inline]] inline
#define NIMLAB_UNROLL _Pragma("GCC unroll 8")

namespace nimlab::sweep {

static_assert(std::endian::native == std::endian::little, "the sweep shifts words by loading at an offset");

template <std::size_t Bytes>
struct Words {
  // GCC drops a dependent vector_size from an alias declaration, so these are typedefs.
  // NOLINTBEGIN(modernize-use-using)
  typedef std::uint64_t Word __attribute__((vector_size(Bytes)));
  /// A word in memory, at any address.
  typedef std::uint64_t Stored __attribute__((vector_size(Bytes), aligned(1), may_alias));
  // NOLINTEND(modernize-use-using)

  NIMLAB_INLINE static const Stored* at(const void* address) { return static_cast<const Stored*>(address); }
  NIMLAB_INLINE static Stored* at(void* address) { return static_cast<Stored*>(address); }
};

#ifdef __x86_64__
template <template <std::size_t> class Kernel, class Job>
[[gnu::target("avx2")]] void run_with_avx2(const Job& job) {
  Kernel<32>::run(job);
}

template <template <std::size_t> class Kernel, class Job>
[[gnu::target("avx512f")]] void run_with_avx512(const Job& job) {
  Kernel<64>::run(job);
}
#endif

/// WebAssembly has no wider vectors, and the page should not carry kernels that it never runs.
constexpr Width compiled([[maybe_unused]] Width width) {
#ifdef __wasm__
  return Width::bits128;
#else
  return width;
#endif
}

/// Calls `Kernel<bytes in a word>::run(job)`, for a width that is `compiled`.
template <template <std::size_t> class Kernel, class Job>
void run_at([[maybe_unused]] Width width, const Job& job) {
#ifdef __x86_64__
  if (width == Width::bits512 && width <= widest()) return run_with_avx512<Kernel>(job);
  if (width == Width::bits256 && width <= widest()) return run_with_avx2<Kernel>(job);
#endif
#ifndef __wasm__
  if (width == Width::bits512) return Kernel<64>::run(job);
  if (width == Width::bits256) return Kernel<32>::run(job);
  if (width == Width::scalar) return Kernel<8>::run(job);
#endif
  Kernel<16>::run(job);
}

}  // namespace nimlab::sweep
