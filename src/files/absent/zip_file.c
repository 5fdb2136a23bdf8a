#include "files/zip_file.h"

#define UNUSED __attribute__((unused))
#define LACKING "this Deltawing was built without libzip and zlib"

const char *zip_file_list(UNUSED Arena *arena, UNUSED Bytes bytes, UNUSED ZipEntry **entries,
                          UNUSED int *count) {
    return LACKING "; unpack it, and play the folder";
}

const char *zip_file_read(UNUSED Arena *arena, UNUSED ZipEntry entry, UNUSED Bytes *bytes) {
    return LACKING;
}

const char *zip_file_make(UNUSED Arena *arena, UNUSED const BundledFile *files, UNUSED int count,
                          UNUSED Bytes *bytes) {
    return LACKING;
}

const char *zip_file_deflate(UNUSED Arena *arena, UNUSED Bytes bytes, UNUSED Bytes *deflated) {
    return LACKING;
}

const char *zip_file_inflate(UNUSED Arena *arena, UNUSED Bytes deflated, UNUSED size_t size_limit,
                             UNUSED Bytes *bytes) {
    return LACKING;
}
