# pugixml reads GraphML. Its source is compiled into the one file that uses it, so that it serves WebAssembly too,
# and an installed nimlab needs no pugixml.
find_path(NIMLAB_PUGIXML pugixml.cpp HINTS ${toolchain}/pugixml/src ${search_options})
set(pugixml_folder ${NIMLAB_PUGIXML})
if(NOT pugixml_folder)
  nimlab_download(pugixml_source pugixml
    GIT https://github.com/zeux/pugixml.git
    COMMIT ee86beb30e4973f5feffe3ce63bfa4fbadf72f38) # 1.15
  set(pugixml_folder ${pugixml_source}/src)
endif()

# The namespace is renamed, so that a program with a pugixml of its own can link nimlab too.
set_source_files_properties(core/formats/graphml.cpp PROPERTIES
  COMPILE_DEFINITIONS "pugi=nimlab_pugi;PUGIXML_HEADER_ONLY;PUGIXML_NO_XPATH;PUGIXML_NO_STL"
  COMPILE_OPTIONS "-isystem${pugixml_folder}"
  SKIP_PRECOMPILE_HEADERS ON
  SKIP_UNITY_BUILD_INCLUSION ON)
