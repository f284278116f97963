add_executable(bench_call EXCLUDE_FROM_ALL bench/call.cpp)
target_link_libraries(bench_call PRIVATE nimlab_core)

# The yardsticks get every advantage that this machine has.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native NIMLAB_HAS_MARCH_NATIVE)
add_executable(bench_textbook EXCLUDE_FROM_ALL bench/baseline/textbook.cpp)
add_executable(bench_bandwidth EXCLUDE_FROM_ALL bench/bandwidth.cpp)
add_executable(bench_by_hand EXCLUDE_FROM_ALL bench/by_hand.cpp)
add_executable(bench_scripts EXCLUDE_FROM_ALL bench/baseline/scripts.cpp)
foreach(yardstick bench_textbook bench_bandwidth bench_by_hand bench_scripts)
  target_compile_options(${yardstick} PRIVATE -O3 $<$<BOOL:${NIMLAB_HAS_MARCH_NATIVE}>:-march=native>)
endforeach()
