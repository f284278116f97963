set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wno-psabi)
# GCC 12 reports an overlap in "text" + std::string that is not there.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  # conda-forge's Emscripten asks for a Binaryen that cannot run its optimiser, so it is given a later one.
  add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check)
else()
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld NIMLAB_HAS_LLD)
  if(NIMLAB_HAS_LLD)
    add_link_options(-fuse-ld=lld)
  endif()
  # Loading the C++ library is a quarter of a short command's time. Not for the tests: a shared Catch2 brings
  # a second copy, which cannot catch what the first throws.
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" NIMLAB_HAS_STATIC_RUNTIME)
  if(NIMLAB_HAS_STATIC_RUNTIME AND LINUX AND NOT NIMLAB_SANITIZE)
    set(static_runtime -static-libstdc++ -static-libgcc)
  endif()
endif()

if(NIMLAB_SANITIZE)
  include(${CMAKE_CURRENT_LIST_DIR}/sanitizers.cmake)
  nimlab_working_sanitizers(sanitizers)
  add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${sanitizers})
  include(CheckCXXSourceCompiles)
  block()
    set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer)
    check_cxx_source_compiles("extern \"C\" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }"
                              NIMLAB_FUZZ)
  endblock()
endif()

# Clang compiles a typical file twice as fast with the common headers precompiled. GCC gains nothing.
function(nimlab_precompile target)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    return()
  endif()
  set(headers algorithm array atomic bit cstdint functional map memory numeric optional set span stdexcept
      string string_view unordered_map variant vector ankerl/unordered_dense.h ${ARGN})
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
  target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endfunction()

function(nimlab_reuse_precompiled target source)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_precompile_headers(${target} REUSE_FROM ${source})
  endif()
endfunction()

# Most of a file's compile time goes into library templates that its neighbours instantiate again. So under
# CMAKE_UNITY_BUILD the sources of one folder are compiled as one, and their private names must differ.
function(nimlab_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()
