cmake_minimum_required(VERSION 3.18)
project(deltawing VERSION 1.0.0 LANGUAGES C)

# Inside another project this is the collision and timing library alone: see docs/library.md.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(DELTAWING_GAME "Build the game, which needs SDL2, and not only the library" ${is_top_level})
option(DELTAWING_INSTALL_LIBRARY "Install the library, with its headers and its CMake and pkg-config files" ${is_top_level})

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# A fused multiply-add rounds once where a multiply and an add round twice. Forbidding it makes every
# compiler and processor compute the same bits.
set(EXACT_ARITHMETIC -ffp-contract=off)

if(NOT DELTAWING_GAME)
  if(is_top_level OR DELTAWING_INSTALL_LIBRARY)
    add_subdirectory(src)
    include(cmake/InstallLibrary.cmake)
  else()
    add_subdirectory(src EXCLUDE_FROM_ALL)
  endif()
  return()
endif()

option(DELTAWING_WERROR "Treat warnings as errors" OFF)
option(DELTAWING_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DELTAWING_FUZZ "Count coverage for libFuzzer, which needs Clang" OFF)
option(DELTAWING_BENCH "Build the benchmarks, which need Box2D, Chipmunk and SDL2_gfx" OFF)
set(DELTAWING_SITE "" CACHE STRING "Where the site is published, so that a desktop shares a link and not only a code")
set(DELTAWING_PORT "" CACHE STRING "A folder of packaging/: web, windows or arm")
set(DELTAWING_SOURCES "" CACHE PATH "For a port, where packaging/libraries/fetch.sh has put the libraries' sources")

include(GNUInstallDirs)
if(DELTAWING_PORT)
  add_subdirectory(packaging/libraries)
  include(cmake/Compiler.cmake)
  add_subdirectory(src)
  add_subdirectory(packaging/${DELTAWING_PORT})
  return()
endif()

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
add_subdirectory(src)
include(cmake/InstallLibrary.cmake)
add_subdirectory(packaging)
add_subdirectory(docs/examples examples)
add_subdirectory(fuzz)

if(TARGET cmocka)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DELTAWING_BENCH)
  add_subdirectory(bench)
endif()
