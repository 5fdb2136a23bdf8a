# No versions are given: SDL2_image's and SDL2_ttf's packages refuse a request for 2.0.
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_ttf REQUIRED)

find_package(SDL2_mixer QUIET)
if(NOT SDL2_mixer_FOUND)
  message(STATUS "SDL2_mixer was not found: the game will be silent")
endif()

find_package(cmocka CONFIG QUIET)
if(cmocka_FOUND)
  add_library(cmocka INTERFACE)
  target_include_directories(cmocka SYSTEM INTERFACE ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(cmocka INTERFACE ${CMOCKA_LIBRARIES})
else()
  message(STATUS "cmocka was not found: the tests are left out")
endif()
