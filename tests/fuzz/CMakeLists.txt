# NAME_fuzz.cpp becomes the program NAME_fuzz, and a short seeded run of it becomes a test.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source} $<TARGET_OBJECTS:fuzz_driver>)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/core)
  target_link_libraries(${name} PRIVATE nimlab_core)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=1500 -max_len=400 -verbosity=0 -print_funcs=0)
endforeach()

add_library(fuzz_driver OBJECT driver.cpp)
target_link_libraries(fuzz_driver PRIVATE core_settings)
