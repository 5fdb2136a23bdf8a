# Installs the collision and timing library, as the component `library`. What it writes works from any prefix.
if(NOT DELTAWING_INSTALL_LIBRARY)
  return()
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/deltawing)
install(TARGETS deltawing_base deltawing_collision deltawing_timing EXPORT Deltawing
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT library INCLUDES DESTINATION ${headers})
install(DIRECTORY src/collision src/timing DESTINATION ${headers} COMPONENT library
        FILES_MATCHING PATTERN *.h PATTERN internal EXCLUDE)
foreach(header arena hash random scalar trig vec2)
  install(FILES src/base/${header}.h DESTINATION ${headers}/base COMPONENT library)
endforeach()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Deltawing)
install(EXPORT Deltawing NAMESPACE Deltawing:: FILE DeltawingTargets.cmake DESTINATION ${package} COMPONENT library)
write_basic_package_version_file(DeltawingConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/DeltawingConfig.cmake ${PROJECT_BINARY_DIR}/DeltawingConfigVersion.cmake
        DESTINATION ${package} COMPONENT library)

file(RELATIVE_PATH headers_from_file ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR}/deltawing)
function(install_pkg_config name description libraries)
  configure_file(cmake/deltawing.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
endfunction()
install_pkg_config(deltawing-collision "Swept collision in 2D" -ldeltawing_collision)
install_pkg_config(deltawing-timing "A fixed step, and frame pacing" -ldeltawing_timing)
install_pkg_config(deltawing "Swept collision in 2D, and a fixed step" "-ldeltawing_collision -ldeltawing_timing")
