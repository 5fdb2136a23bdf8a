include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

# Left to itself, Emscripten offers the headers of an SDL 1 of its own.
set(CMAKE_C_FLAGS_INIT -sUSE_SDL=0)
