cmake_minimum_required(VERSION 3.18)
project(Deltawing VERSION 0.1.0 LANGUAGES C)

option(DELTAWING_WERROR "Treat warnings as errors" OFF)
option(DELTAWING_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DELTAWING_BENCH "Build the benchmarks, which need Box2D and Chipmunk" OFF)

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
add_subdirectory(src)

if(TARGET cmocka)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DELTAWING_BENCH)
  add_subdirectory(bench)
endif()
