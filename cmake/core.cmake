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

add_library(nimlab_core STATIC ${core_sources} ${data_headers})
target_include_directories(nimlab_core PUBLIC core ${PROJECT_BINARY_DIR}/embedded)
target_compile_definitions(nimlab_core PUBLIC NIMLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(nimlab_core PUBLIC json dense boost)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(nimlab_core PUBLIC Threads::Threads)
endif()

file(GLOB_RECURSE hot_sources core/graph/*.cpp core/solve/*.cpp)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "${NIMLAB_HOT_FLAGS}")
