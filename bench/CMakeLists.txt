enable_language(CXX)

find_package(box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_library(GFX_LIBRARY SDL2_gfx REQUIRED)

# Makes the program bench_NAME of the files under NAME/ and support/, linked to the libraries that follow.
function(add_bench name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.cpp support/*.c)
  add_executable(bench_${name} ${sources})
  target_include_directories(bench_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(bench_${name} PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:deltawing>")
  add_dependencies(bench_${name} deltawing)
  target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

add_bench(bullets deltawing_collision box2d::box2d ${CHIPMUNK_LIBRARY})
add_bench(world deltawing_game)
add_bench(scenery deltawing_game)
add_bench(fairness deltawing_pilot)
add_bench(pacing deltawing_platform deltawing_timing ${GFX_LIBRARY})
add_bench(latency deltawing_app)
target_link_options(bench_latency PRIVATE LINKER:--wrap=SDL_RenderPresent)
add_bench(scenes deltawing_app)
add_bench(window deltawing_base)
add_bench(soak deltawing_screens fuzz_targets)
add_bench(scale deltawing_content)
add_bench(mix deltawing_content)

# A program of its own, so that it loads no library but SDL.
add_executable(bare bare.c)
target_link_libraries(bare PRIVATE SDL2::SDL2)
target_compile_definitions(bench_window PRIVATE BARE="$<TARGET_FILE:bare>")
add_dependencies(bench_window bare)
