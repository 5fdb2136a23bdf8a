# SDL comes with a configuration for the browser, one for Windows, and a least one that has no devices at all.
set(folders . atomic audio audio/dummy cpuinfo dynapi events file haptic hidapi joystick libm locale misc power render
            render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND folders audio/disk audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
       locale/emscripten misc/emscripten power/emscripten render/opengles2 thread/generic timer/unix video/emscripten)
elseif(WIN32)
  list(APPEND folders core/windows audio/directsound audio/disk audio/wasapi audio/winmm filesystem/windows
       haptic/windows joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows misc/windows
       power/windows render/direct3d render/direct3d11 render/direct3d12 render/opengl render/opengles2 sensor/windows
       thread/windows timer/windows video/windows)
  set(files src/thread/generic/SDL_syscond.c)
  set(system_libraries winmm imm32 ole32 oleaut32 version uuid setupapi dinput8 gdi32)
else()
  list(APPEND folders filesystem/dummy haptic/dummy joystick/dummy loadso/dummy locale/dummy misc/dummy thread/generic
       timer/dummy)
  set(files src/core/linux/SDL_threadprio.c)
endif()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
library(SDL2::SDL2 libsdl2 FILES ${folders} ${files} HEADERS include USES ${system_libraries})

if(WIN32)
  # Told that this is Windows 8.1's SDK, it does not ask for windows.gaming.input.h, which MinGW-w64 10 lacks.
  target_compile_definitions(SDL2__SDL2 PUBLIC HAVE_WINSDKVER_H=1 HAVE_LIBC DECLSPEC=)
  configure_file(winsdkver.h ${made}/winsdkver.h COPYONLY)
  target_include_directories(SDL2__SDL2 PRIVATE ${DELTAWING_SOURCES}/libsdl2/src/video/khronos)
  library(SDL2::SDL2main libsdl2 FILES src/main/windows/*.c USES SDL2::SDL2)
elseif(NOT EMSCRIPTEN)
  target_compile_definitions(SDL2__SDL2 PUBLIC HAVE_STDIO_H HAVE_STDLIB_H HAVE_STRING_H HAVE_MATH_H HAVE_STDINT_H
                                               HAVE_GETENV HAVE_SETENV)
endif()
