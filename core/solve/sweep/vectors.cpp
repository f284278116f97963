#include "solve/sweep/vectors.hpp"

namespace nimlab::sweep {

Width widest() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512f")) return Width::bits512;
  if (__builtin_cpu_supports("avx2")) return Width::bits256;
#endif
  return Width::bits128;
}

}  // namespace nimlab::sweep
