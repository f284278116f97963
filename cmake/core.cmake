file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)

# core/study/data/claims.txt becomes the header "study/data/claims.txt.hpp", holding nimlab::data::claims_txt.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core core/*)
list(FILTER data_files INCLUDE REGEX "/data/")
foreach(data_file IN LISTS data_files)
  cmake_path(GET data_file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} name)
  set(header ${PROJECT_BINARY_DIR}/embedded/${data_file}.hpp)
  add_custom_command(
    OUTPUT ${header}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/core/${data_file} -DOUTPUT=${header} -DNAME=${name}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS core/${data_file} cmake/embed.cmake
    VERBATIM)
  list(APPEND data_headers ${header})
endforeach()

add_custom_target(embedded_data DEPENDS ${data_headers})

add_library(core_settings INTERFACE)
target_include_directories(core_settings INTERFACE core ${PROJECT_BINARY_DIR}/embedded)
target_compile_definitions(core_settings INTERFACE NIMLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(core_settings INTERFACE json dense boost)
add_dependencies(core_settings embedded_data)

# Searches, and the reading of huge positions, spend their time here. In WebAssembly all the rest is compiled for size.
file(GLOB_RECURSE hot_sources CONFIGURE_DEPENDS core/base/tables/*.cpp core/graph/*.cpp core/solve/*.cpp
     core/base/period.cpp core/game/families/balance_search.cpp core/game/families/twin_game.cpp
     core/syntax/lexer.cpp core/syntax/parser.cpp core/language/compiled/machine.cpp
     core/language/compiled/block_runner.cpp core/automata/automaton.cpp)
# These only choose, describe or set up what the others search.
list(FILTER hot_sources EXCLUDE REGEX
     "/solve/(sums/)?[a-z_]+\\.cpp$|/(checker|cover|pattern_method|prover|deepening|families|game_graph|nim_formula|operations|pile_period|random_graphs|rule_method|rule_tables)\\.cpp$")
if(NIMLAB_SANITIZE)
  # The tests spend their time in plain search, which is several times as slow on games compiled without optimising.
  file(GLOB_RECURSE searched_sources CONFIGURE_DEPENDS core/analysis/*.cpp core/automata/*.cpp core/base/*.cpp core/game/*.cpp core/games/*.cpp core/language/*.cpp core/rules/*.cpp core/solve/*.cpp)
  list(APPEND hot_sources ${searched_sources})
  list(REMOVE_DUPLICATES hot_sources)
endif()
list(REMOVE_ITEM core_sources ${hot_sources})
add_library(nimlab_hot OBJECT ${hot_sources})
target_compile_options(nimlab_hot PRIVATE ${NIMLAB_HOT_FLAGS})
target_link_libraries(nimlab_hot PRIVATE core_settings)
nimlab_precompile(nimlab_hot)
nimlab_unite_folders(nimlab_hot)

add_library(nimlab_core STATIC ${core_sources} $<TARGET_OBJECTS:nimlab_hot>)
target_link_libraries(nimlab_core PUBLIC $<BUILD_INTERFACE:core_settings>)
nimlab_precompile(nimlab_core nlohmann/json.hpp)
nimlab_unite_folders(nimlab_core)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(nimlab_core PUBLIC Threads::Threads)
endif()

if(NIMLAB_SANITIZE)
  # A linker keeps the first copy of a library template, which should be an optimised one.
  target_link_options(nimlab_core INTERFACE -fsanitize=address,undefined $<BUILD_INTERFACE:$<TARGET_OBJECTS:nimlab_hot>>)
endif()
if(NIMLAB_FUZZ)
  # Counters alone guide a fuzzer, and cost the tests so little that one build serves both.
  foreach(target nimlab_core nimlab_hot)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
endif()
