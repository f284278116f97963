# An installed library is used if there is one. Otherwise a pinned release is downloaded.
include(${CMAKE_CURRENT_LIST_DIR}/download.cmake)

set(toolchain ${PROJECT_SOURCE_DIR}/.toolchain)
if(DEFINED ENV{NIMLAB_TOOLCHAIN})
  set(toolchain $ENV{NIMLAB_TOOLCHAIN})
endif()
list(APPEND CMAKE_PREFIX_PATH ${toolchain}/env ${toolchain}/debian/usr)
set(NIMLAB_DOWNLOADS ${toolchain}/downloads CACHE PATH "Where libraries that are not installed are kept")

if(EMSCRIPTEN)
  # These libraries suit any target, but /usr/include would bring the machine's C library with them.
  set(search_options NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
endif()

# Defines the target `name` for a library that is nothing but headers. The other arguments say where to
# download it, and `include_folder` where its headers lie in the download.
function(nimlab_header_library name header include_folder)
  find_path(NIMLAB_${name}_INCLUDE ${header} PATH_SUFFIXES ${name} ${search_options})
  set(folder ${NIMLAB_${name}_INCLUDE})
  if(NOT folder)
    nimlab_download(source ${name} ${ARGN})
    set(folder ${source}/${include_folder})
  endif()
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} SYSTEM INTERFACE ${folder})
endfunction()

nimlab_header_library(json nlohmann/json.hpp include
  URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz
  SHA256 42f6e95cad6ec532fd372391373363b62a14af6d771056dbfc86160e6dfff7aa)
nimlab_header_library(boost boost/multiprecision/cpp_int.hpp .
  URL https://archives.boost.io/release/1.88.0/source/boost_1_88_0.tar.bz2
  SHA256 46d9d2c06637b219270877c9e16155cbd015b6dc84349af064c088e9b5b12f7b)
nimlab_header_library(dense ankerl/unordered_dense.h include
  GIT https://github.com/martinus/unordered_dense.git
  COMMIT 73f3cbb237e84d483afafc743f1f14ec53e12314) # 4.5.0
nimlab_header_library(cli11 CLI/impl/App_inl.hpp include
  GIT https://github.com/CLIUtils/CLI11.git
  COMMIT 4160d259d961cd393fd8d67590a8c7d210207348) # 2.5.0

# Streams and locales would add much to the size of the page.
target_compile_definitions(json INTERFACE JSON_NO_IO)

# Defines the target Catch2::Catch2WithMain.
function(nimlab_find_catch2)
  find_package(Catch2 3 QUIET)
  if(NOT Catch2_FOUND)
    nimlab_download(source catch2
      URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.8.1.tar.gz
      SHA256 18b3f70ac80fccc340d8c6ff0f339b2ae64944782f8d2fca2bd705cf47cadb79)
    add_subdirectory(${source} catch2 EXCLUDE_FROM_ALL SYSTEM)
  endif()
endfunction()
