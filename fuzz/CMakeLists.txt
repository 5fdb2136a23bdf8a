if(DELTAWING_FUZZ)
  add_compile_options(-fno-sanitize=fuzzer-no-link) # only the game's branches guide the search
endif()

# The targets are an ordinary library, which the tests and the soak use too.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(fuzz_targets STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(fuzz_targets PUBLIC PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC deltawing_run deltawing_workshop deltawing_endless deltawing_profile)

# Only Clang can link this: see scripts/fuzz.
add_executable(fuzzer EXCLUDE_FROM_ALL libfuzzer/entry.c libfuzzer/fence.c libfuzzer/mutator.c)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer LINKER:--wrap=disk_stamp LINKER:--wrap=disk_list)
