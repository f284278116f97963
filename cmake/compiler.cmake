set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wno-psabi)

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
endif()

if(NIMLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(NIMLAB_CCACHE ccache)
if(NIMLAB_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${NIMLAB_CCACHE})
endif()
