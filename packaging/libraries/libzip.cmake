# libzip, with Deflate alone and no ciphers. Its headers and its table of errors are made as its own build makes them.
set(libzip ${DELTAWING_SOURCES}/libzip)
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
set(SIZEOF_OFF_T 8)
set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
foreach(fact ZIP_STATIC HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO HAVE_SNPRINTF HAVE_STRCASECMP HAVE_STRDUP HAVE_STRTOLL
             HAVE_STRTOULL HAVE_STDBOOL_H HAVE_STRINGS_H HAVE_UNISTD_H)
  set(${fact} TRUE)
endforeach()
configure_file(${libzip}/cmake-zipconf.h.in ${made}/zipconf.h)
configure_file(${libzip}/cmake-config.h.in ${made}/libzip/config.h)

file(STRINGS ${libzip}/lib/zip.h errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* . (.*[^ ]) *\\*/.*" "\"\\1\"" OUTPUT_VARIABLE texts)
list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE types)
list(LENGTH errors count)
list(JOIN texts , texts)
list(JOIN types , types)
file(CONFIGURE OUTPUT ${made}/libzip/errors.c CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@texts@};
const int _zip_err_type[] = {@types@};
const int _zip_nerr_str = @count@;
]] @ONLY)

file(GLOB files RELATIVE ${libzip} ${libzip}/lib/*.c)
list(FILTER files EXCLUDE REGEX "bzip2|xz|crypto|aes|uwp")
if(WIN32)
  list(FILTER files EXCLUDE REGEX "unix|mkstempm|stdio_named")
else()
  list(FILTER files EXCLUDE REGEX "win32")
endif()
library(zip::zip libzip FILES ${files} HEADERS lib USES ZLIB::ZLIB DEFINES _FILE_OFFSET_BITS=64)
target_sources(zip__zip PRIVATE ${made}/libzip/errors.c)
target_include_directories(zip__zip PRIVATE ${made}/libzip)
