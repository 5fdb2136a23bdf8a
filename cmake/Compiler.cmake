set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Nothing reads errno after sqrt, so that can be one instruction.
add_compile_options(${EXACT_ARITHMETIC} -fno-math-errno -Wall -Wextra)

# SDL.h would bring in the processor's intrinsics, which are not used, and take longer to read than all the rest.
foreach(header IMMINTRIN MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN MM3DNOW)
  add_compile_definitions(SDL_DISABLE_${header}_H)
endforeach()

if(DELTAWING_WERROR)
  add_compile_options(-Werror)
endif()

if(DELTAWING_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -UNDEBUG)
  add_link_options(${sanitizers})
  add_compile_definitions(ARENA_SHARES_BLOCKS=0)
endif()

if(DELTAWING_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link
                      -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/fuzz/libfuzzer/unwatched.txt)
endif()
