# An installed library is used if there is one. Otherwise a pinned release is downloaded.
include(FetchContent)

if(DEFINED ENV{NIMLAB_TOOLCHAIN})
  list(APPEND CMAKE_PREFIX_PATH $ENV{NIMLAB_TOOLCHAIN}/env)
else()
  list(APPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/.toolchain/env)
endif()

if(EMSCRIPTEN)
  # These libraries suit any target, but /usr/include would bring the machine's C library with them.
  set(search_options NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
endif()

# Defines the target `name` for a library that is nothing but headers.
function(nimlab_header_library name header url include_folder)
  find_path(NIMLAB_${name}_INCLUDE ${header} ${search_options})
  set(folder ${NIMLAB_${name}_INCLUDE})
  if(NOT folder)
    FetchContent_Declare(${name} URL ${url} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(folder ${${name}_SOURCE_DIR}/${include_folder})
  endif()
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} SYSTEM INTERFACE ${folder})
endfunction()

nimlab_header_library(json nlohmann/json.hpp
  https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz include)
nimlab_header_library(dense ankerl/unordered_dense.h
  https://github.com/martinus/unordered_dense/archive/refs/tags/v4.5.0.tar.gz include)
nimlab_header_library(boost boost/multiprecision/cpp_int.hpp
  https://archives.boost.io/release/1.88.0/source/boost_1_88_0.tar.bz2 .)
nimlab_header_library(cli11 CLI/impl/App_inl.hpp
  https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.5.0.tar.gz include)

# Streams and locales would add much to the size of the page.
target_compile_definitions(json INTERFACE JSON_NO_IO)
