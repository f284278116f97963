# The notices of all that is compiled into nimlab, read from the libraries that this build uses. It writes
# notices/core/NAME.txt and notices/cli/NAME.txt for scripts/notices.ts, and all of them in NOTICES.txt.
set(notices_folder ${PROJECT_BINARY_DIR}/notices)
set(notices_file ${PROJECT_BINARY_DIR}/NOTICES.txt)
file(REMOVE_RECURSE ${notices_folder})
file(WRITE ${notices_file} "nimlab contains these libraries, under these terms.\n")

function(nimlab_notice part name text)
  file(WRITE "${notices_folder}/${part}/${name}.txt" "${text}\n")
  file(APPEND ${notices_file} "\n\n==== ${name} ====\n\n${text}\n")
endfunction()

# The part of a file that matches, without the signs that make it a comment.
function(nimlab_excerpt result path pattern)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  string(REGEX MATCH "${pattern}" text "${text}")
  if(text STREQUAL "")
    message(FATAL_ERROR "${path} no longer has its licence where cmake/notices.cmake looks for it")
  endif()
  string(REGEX REPLACE "\n(//| \\*) ?" "\n" text "${text}")
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

block()
  foreach(library json dense boost cli11)
    get_target_property(${library} ${library} INTERFACE_INCLUDE_DIRECTORIES)
  endforeach()
  set(whole_mit "Copyright \\(c\\)[^\n]*\n[^#]*DEALINGS IN[^#.]*SOFTWARE\\.")

  nimlab_excerpt(text ${dense}/ankerl/unordered_dense.h "${whole_mit}")
  nimlab_notice(core "ankerl unordered_dense" "${text}")
  nimlab_excerpt(text ${pugixml_folder}/pugixml.hpp "${whole_mit}")
  nimlab_notice(core pugixml "${text}")
  nimlab_excerpt(text ${juce_modules}/juce_core/juce_core.h "Copyright \\(c\\)[^=]*DISCLAIMED\\.")
  nimlab_notice(core JUCE "${text}")

  # The headers of the next three only name their licences, and a package need not install the texts.
  file(GLOB_RECURSE headers ${json}/nlohmann/*.hpp)
  set(holders "")
  foreach(header IN LISTS headers)
    file(STRINGS ${header} lines REGEX "SPDX-FileCopyrightText" ENCODING UTF-8)
    list(APPEND holders ${lines})
  endforeach()
  list(TRANSFORM holders REPLACE ".*SPDX-FileCopyrightText:" "Copyright (c)")
  list(REMOVE_DUPLICATES holders)
  list(JOIN holders "\n\n" holders)
  nimlab_excerpt(terms ${PROJECT_SOURCE_DIR}/LICENSE "Permission is hereby.*")
  nimlab_notice(core "nlohmann json" "${holders}\n\n${terms}")

  nimlab_excerpt(terms ${PROJECT_SOURCE_DIR}/cmake/licences/boost.txt ".+")
  nimlab_notice(core Boost "${terms}")
  nimlab_excerpt(text ${boost}/boost/beast/zlib/inflate_stream.hpp "Copyright \\(C\\) 1995[^*]*distribution\\.")
  nimlab_notice(core "zlib, in Boost.Beast" "${text}")

  nimlab_excerpt(holders ${cli11}/CLI/CLI.hpp "Copyright \\(c\\)[^#]*reserved\\.")
  nimlab_excerpt(terms ${PROJECT_SOURCE_DIR}/cmake/licences/cli11.txt ".+")
  nimlab_notice(cli CLI11 "${holders}\n\n${terms}")

  # A native program uses the system's C and C++ libraries. WebAssembly carries its own.
  if(EMSCRIPTEN)
    set(runtime ${EMSCRIPTEN_ROOT_PATH}/system/lib)
    # Homebrew keeps it one folder up.
    find_file(licence LICENSE PATHS ${EMSCRIPTEN_ROOT_PATH} ${EMSCRIPTEN_ROOT_PATH}/..
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
    set(names Emscripten musl libc++ libc++abi libunwind compiler-rt)
    set(paths ${licence} ${runtime}/libc/musl/COPYRIGHT ${runtime}/libcxx/LICENSE.TXT ${runtime}/libcxxabi/LICENSE.TXT
        ${runtime}/libunwind/LICENSE.TXT ${runtime}/compiler-rt/LICENSE.TXT)
    foreach(name path IN ZIP_LISTS names paths)
      file(READ ${path} text)
      nimlab_notice(core ${name} "${text}")
    endforeach()
  endif()
endblock()
