file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
if(NOT cli_sources)
  return()
endif()

add_executable(nimlab ${cli_sources})
target_include_directories(nimlab PRIVATE cli)
target_link_libraries(nimlab PRIVATE nimlab_core cli11)
nimlab_precompile(nimlab nlohmann/json.hpp CLI/CLI.hpp)
