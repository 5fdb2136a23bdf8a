include(FindPackageHandleStandardArgs)

# Finds a library by its header and its file, as the target PACKAGE::PACKAGE.
macro(find_by_files package header library)
  find_path(${package}_INCLUDE_DIR ${header})
  find_library(${package}_LIBRARY ${library})
  find_package_handle_standard_args(${package} DEFAULT_MSG ${package}_LIBRARY ${package}_INCLUDE_DIR)
  if(${package}_FOUND AND NOT TARGET ${package}::${package})
    add_library(${package}::${package} INTERFACE IMPORTED)
    target_include_directories(${package}::${package} INTERFACE ${${package}_INCLUDE_DIR})
    target_link_libraries(${package}::${package} INTERFACE ${${package}_LIBRARY})
  endif()
endmacro()
