# The three examples. To start a game of your own, copy this folder, and configure it with -DDELTAWING=the/checkout.
cmake_minimum_required(VERSION 3.18)
project(examples LANGUAGES C)

if(NOT TARGET Deltawing::collision) # as it is when they are built with the game
  set(DELTAWING ${CMAKE_CURRENT_SOURCE_DIR}/../.. CACHE PATH "Deltawing's checkout")
  if(EXISTS ${DELTAWING}/src/collision)
    add_subdirectory(${DELTAWING} deltawing)
  else()
    find_package(Deltawing QUIET)
    if(NOT Deltawing_FOUND)
      message(FATAL_ERROR "Deltawing is not installed, and is not in ${DELTAWING}: add -DDELTAWING=the/checkout")
    endif()
  endif()
  find_package(SDL2 REQUIRED)
endif()

foreach(name loop pong ship)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE Deltawing::collision Deltawing::timing
                                        $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
endforeach()
