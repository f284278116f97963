nimlab_find_catch2()

add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE tests/core)
target_link_libraries(test_settings INTERFACE nimlab_core Catch2::Catch2WithMain)
# Relative, so that a compiler cache serves every checkout. Tests run in the project's root.
target_compile_definitions(test_settings INTERFACE NIMLAB_TEST_DATA="tests/data")
# Optimising Catch2's assertions takes far longer than it saves.
target_compile_options(test_settings INTERFACE -O0)
# conda-forge's Catch2 brings a C++ library later than the compiler's, and finds it when it runs.
target_link_options(test_settings INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS tests/core/support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC test_settings)
nimlab_precompile(test_support catch2/catch_test_macros.hpp catch2/generators/catch_generators.hpp
                  catch2/matchers/catch_matchers_string.hpp nlohmann/json.hpp)
nimlab_unite_folders(test_support)

# tests/core/graph/ becomes the program graph_test.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests/core tests/core/*)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS tests/core/${folder}/*.cpp)
  if(sources)
    add_executable(${folder}_test ${sources})
    target_link_libraries(${folder}_test PRIVATE test_support)
    nimlab_reuse_precompiled(${folder}_test test_support)
    nimlab_unite_folders(${folder}_test)
    add_test(NAME ${folder} COMMAND ${folder}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
# The longest go first, so that none is left to run alone.
set_tests_properties(patterns solve study written PROPERTIES COST 100)

# Two types of one name would link without a word and share a destructor. In one file they fail to compile.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core core/*.hpp)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT ${PROJECT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE core_settings)

if(NIMLAB_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
