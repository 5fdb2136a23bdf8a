/* The four jobs that are left to libraries. For each that is missing, the build takes a file from absent/
 * that says so. */
#ifndef CONTENT_TILED_SYNTAX_LIBRARIES_H
#define CONTENT_TILED_SYNTAX_LIBRARIES_H

#include "content/tiled/syntax/node.h"

/* From UTF-8 text. NULL, and reported, when it is broken or past a limit. */
const Node *xml_parse(Loader *loader, const char *file, const char *text);
const Node *json_parse(Loader *loader, const char *file, const char *text);

/* Each fills exactly `size` bytes and gives NULL, or else gives the cause. Nothing is unpacked past that
 * size, however much the data would swell to. */
const char *unpack_zlib(Bytes packed, uint8_t *out, size_t size); /* or gzip */
const char *unpack_zstd(Bytes packed, uint8_t *out, size_t size);

#define UNPACKS_TO_MORE "it unpacks to more than its width and height have room for"
#define UNPACKS_TO_LESS "it unpacks to less than its width and height call for"

#endif
