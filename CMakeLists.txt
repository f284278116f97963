cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
string(JSON version GET "${package}" version)
project(nimlab VERSION ${version} LANGUAGES CXX)

option(NIMLAB_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(NIMLAB_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
set(NIMLAB_HOT_FLAGS "" CACHE STRING "Added for the folders in which searches spend their time")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/core.cmake)
include(cmake/juce.cmake)
include(cmake/pugixml.cmake)
include(cmake/cli.cmake)

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
  return()
endif()

include(cmake/install.cmake)
include(cmake/bench.cmake)
if(NIMLAB_TESTS)
  enable_testing()
  include(cmake/tests.cmake)
endif()
