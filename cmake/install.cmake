include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The public surface is one header, <nimlab/lab.hpp>, and the target nimlab::nimlab.
set_target_properties(nimlab_core PROPERTIES EXPORT_NAME nimlab OUTPUT_NAME nimlab)
target_compile_features(nimlab_core INTERFACE cxx_std_20)
install(TARGETS nimlab_core EXPORT nimlab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES core/api/lab.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nimlab)
install(FILES LICENSE ${notices_file} TYPE DOC)
install(TARGETS nimlab)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nimlab)
install(EXPORT nimlab NAMESPACE nimlab:: FILE nimlab-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(nimlab-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/nimlab-config.cmake ${PROJECT_BINARY_DIR}/nimlab-config-version.cmake
        DESTINATION ${package_folder})
