# The game's libraries for a port, from their sources, as the targets that cmake/Libraries.cmake would have found.
# Their own builds spend minutes on probing a cross compiler, and the game needs only a part of each.
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w")
set(made ${CMAKE_CURRENT_BINARY_DIR}/include)

# library(TARGET PACKAGE FILES glob... [HEADERS folder...] [DEFINES name...] [USES target...])
function(library target package)
  cmake_parse_arguments(given "" "" "FILES;HEADERS;DEFINES;USES" ${ARGN})
  string(MAKE_C_IDENTIFIER ${target} name)
  list(TRANSFORM given_FILES PREPEND ${DELTAWING_SOURCES}/${package}/)
  list(TRANSFORM given_HEADERS PREPEND ${DELTAWING_SOURCES}/${package}/)
  file(GLOB files ${given_FILES})
  add_library(${name} STATIC ${files})
  add_library(${target} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${made} ${given_HEADERS})
  target_compile_definitions(${name} PRIVATE ${given_DEFINES})
  target_link_libraries(${name} PUBLIC ${given_USES})
endfunction()

include(sdl.cmake)

library(ZLIB::ZLIB zlib FILES adler32.c crc32.c compress.c uncompr.c deflate.c trees.c inffast.c inflate.c inftrees.c zutil.c HEADERS .)
library(zstd::zstd libzstd FILES lib/common/*.c lib/decompress/*.c HEADERS lib DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE)

include(libzip.cmake)

configure_file(${DELTAWING_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/pnglibconf.h COPYONLY)
library(PNG::PNG libpng1.6 FILES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c
        HEADERS . DEFINES PNG_ARM_NEON_OPT=0 USES ZLIB::ZLIB)

configure_file(${DELTAWING_SOURCES}/cjson/cJSON.h ${made}/cjson/cJSON.h COPYONLY)
library(cJSON::cJSON cjson FILES cJSON.c)
target_compile_definitions(cJSON__cJSON PUBLIC CJSON_HIDE_SYMBOLS)

configure_file(expat_config.h ${made}/expat_config.h COPYONLY)
library(EXPAT::EXPAT expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c HEADERS expat/lib)
target_compile_definitions(EXPAT__EXPAT PUBLIC XML_STATIC)

configure_file(freetype_modules.h ${made}/freetype_modules.h COPYONLY)
library(Freetype::Freetype freetype
        FILES src/base/ftsystem.c src/base/ftinit.c src/base/ftdebug.c src/base/ftbase.c src/base/ftbitmap.c
              src/base/ftglyph.c src/base/ftstroke.c src/base/ftmm.c src/truetype/truetype.c src/sfnt/sfnt.c
              src/psnames/psnames.c src/smooth/smooth.c src/raster/raster.c src/gzip/ftgzip.c
        HEADERS include USES ZLIB::ZLIB
        DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>")
library(SDL2_ttf::SDL2_ttf libsdl2-ttf FILES SDL_ttf.c HEADERS . USES SDL2::SDL2 Freetype::Freetype)

# Its own stb_image reads JPEG. That would drop a PNG's palette, which old replays read, so PNG goes through libpng.
library(SDL2_image::SDL2_image libsdl2-image FILES IMG*.c HEADERS . USES SDL2::SDL2 PNG::PNG
        DEFINES USE_STBIMAGE LOAD_PNG LOAD_JPG LOAD_GIF LOAD_BMP SDL_IMAGE_SAVE_PNG=0 SDL_IMAGE_SAVE_JPG=0)
set_source_files_properties(${DELTAWING_SOURCES}/libsdl2-image/IMG_png.c PROPERTIES COMPILE_OPTIONS -UUSE_STBIMAGE)

library(SDL2_mixer::SDL2_mixer libsdl2-mixer
        FILES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_wav.c src/codecs/music_ogg_stb.c
              src/codecs/music_drflac.c
        HEADERS include src src/codecs DEFINES MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_FLAC_DRFLAC USES SDL2::SDL2)

set(HAS_ZIPS TRUE PARENT_SCOPE)
set(SDL2_mixer_FOUND TRUE PARENT_SCOPE)
set(TILED_LIBRARIES EXPAT::EXPAT cJSON::cJSON ZLIB::ZLIB zstd::zstd PARENT_SCOPE)
file(GLOB stand_ins RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/content/tiled/syntax/absent/*.c)
set(TILED_UNUSED_FILES ${stand_ins} PARENT_SCOPE)
