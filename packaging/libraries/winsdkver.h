/* Stands in for MinGW's, for SDL alone: see sdl.cmake. */
#define _WIN32_MAXVER 0x0603
