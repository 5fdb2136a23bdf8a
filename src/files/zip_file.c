#include "files/zip_file.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

static const char *damage(Arena *arena, zip_error_t *error) {
    if (zip_error_code_zip(error) == ZIP_ER_NOZIP) return "it is cut short, or is not a zip";
    return arena_format(arena, "the zip is damaged (%s)", zip_error_strerror(error));
}

static const char *open_zip(Arena *arena, Bytes bytes, zip_t **zip) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.size, 0, &error);
    *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    const char *problem = *zip ? NULL : damage(arena, &error);
    if (!*zip) zip_source_free(source);
    zip_error_fini(&error);
    return problem;
}

static const char *too_many_files(Arena *arena) {
    return arena_format(arena, "it holds more than the limit of %d files", ZIP_FILE_LIMIT);
}

typedef struct {
    uint64_t count;
    size_t size, start;
    bool is_zip64;
} Directory;

/* What the record that ends a zip says of its list of files. */
static Directory directory_ending_at(Bytes zip, size_t at) {
    enum { LOCATOR_SIZE = 20 };
    bool has_locator = at >= LOCATOR_SIZE && bytes_have_at(zip, at - LOCATOR_SIZE, "PK\6\7");
    size_t wide = has_locator ? little_endian_at(zip, at - LOCATOR_SIZE + 8, 4) : zip.size;
    if (wide >= zip.size || !bytes_have_at(zip, wide, "PK\6\6"))
        return (Directory){little_endian_at(zip, at + 10, 2), little_endian_at(zip, at + 12, 4),
                           little_endian_at(zip, at + 16, 4), false};
    return (Directory){(uint64_t)little_endian_at(zip, wide + 36, 4) << 32 |
                           little_endian_at(zip, wide + 32, 4),
                       little_endian_at(zip, wide + 40, 4), little_endian_at(zip, wide + 48, 4), true};
}

/* libzip makes room for what each end claims, reads all of each directory, and compares them, before it says
 * anything. A zip that is stored inside this one has an end too, but that leads to no directory. */
static const char *check_ends(Arena *arena, Bytes zip) {
    enum { SEARCHED = UINT16_MAX + 64, MOST_ENDS = 64, DIRECTORY_SIZE_LIMIT = 2 << 20 };
    int ends = 0;
    int directories = 0;
    for (size_t at = zip.size > SEARCHED ? zip.size - SEARCHED : 0; at < zip.size; at++) {
        if (zip.data[at] != 'P' || !bytes_have_at(zip, at, "PK\5\6")) continue;
        Directory directory = directory_ending_at(zip, at);
        bool is_there = directory.size == 0 ||
                        (directory.start < zip.size && bytes_have_at(zip, directory.start, "PK\1\2"));
        if (++ends > MOST_ENDS || (is_there && ++directories > 1))
            return "the zip is damaged: it has more than one list of files";
        if ((is_there || directory.is_zip64) && directory.count > ZIP_FILE_LIMIT)
            return too_many_files(arena);
        if (is_there && directory.size > DIRECTORY_SIZE_LIMIT)
            return arena_format(arena, "its list of files is longer than the limit of %d MB",
                                DIRECTORY_SIZE_LIMIT >> 20);
    }
    return NULL;
}

/* So that reading a file does not mean opening the zip, and reading its whole directory, again. */
static const char *copy_packed(Arena *arena, zip_t *zip, ZipEntry *entry) {
    zip_file_t *file = zip_fopen_index(zip, (zip_uint64_t)entry->index, ZIP_FL_COMPRESSED);
    if (!file) return damage(arena, zip_get_error(zip));
    uint8_t *data = ARENA_NEW(arena, uint8_t, entry->packed.size + 1);
    zip_int64_t size = zip_fread(file, data, entry->packed.size);
    zip_fclose(file);
    entry->packed = (Bytes){data, size > 0 ? (size_t)size : 0};
    return NULL;
}

/* `room` is how much of the zip the files before this one have left. */
static const char *describe(Arena *arena, zip_t *zip, int index, size_t room, ZipEntry *entry) {
    zip_stat_t facts;
    const char *raw_name = zip_get_name(zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
    if (!raw_name || zip_stat_index(zip, (zip_uint64_t)index, ZIP_FL_ENC_GUESS, &facts) != 0)
        return damage(arena, zip_get_error(zip));
    if (facts.encryption_method != ZIP_EM_NONE) return "it is encrypted; make it again without a password";
    if (facts.comp_method != ZIP_CM_STORE && facts.comp_method != ZIP_CM_DEFLATE)
        return arena_format(arena, "%s is packed by an unusual method; make the zip again with Deflate",
                            facts.name);
    if (facts.size > FILE_SIZE_LIMIT)
        return arena_format(arena, "%s unpacks to more than the limit of %d MB", facts.name,
                            FILE_SIZE_LIMIT >> 20);
    if (facts.comp_size > room) return "the zip is damaged: its files claim more bytes than it has";
    *entry = (ZipEntry){.name = arena_format(arena, "%s", facts.name),
                        .is_guessed = strcmp(raw_name, facts.name) != 0,
                        .is_deflated = facts.comp_method == ZIP_CM_DEFLATE,
                        .index = index,
                        .size = (size_t)facts.size,
                        .checksum = facts.crc,
                        .packed.size = (size_t)facts.comp_size};
    return copy_packed(arena, zip, entry);
}

const char *zip_file_list(Arena *arena, Bytes bytes, ZipEntry **entries, int *count) {
    zip_t *zip;
    const char *problem = bytes.size == 0 ? "it is empty" : check_ends(arena, bytes);
    if (!problem) problem = open_zip(arena, bytes, &zip);
    if (problem) return problem;
    zip_int64_t total = zip_get_num_entries(zip, 0);
    if (total > ZIP_FILE_LIMIT) problem = too_many_files(arena);
    size_t room = bytes.size;
    size_t unpacked = 0;
    for (int i = 0; i < total && !problem; i++) {
        ZipEntry *entry = ARENA_APPEND(arena, *entries, *count);
        problem = describe(arena, zip, i, room, entry);
        room -= entry->packed.size;
        if ((unpacked += entry->size) > ZIP_UNPACKED_LIMIT)
            problem =
                arena_format(arena, "it unpacks to more than the limit of %d MB", ZIP_UNPACKED_LIMIT >> 20);
    }
    zip_discard(zip);
    return problem;
}

#define WRONG_SIZE "the zip is damaged: this is not of the size that it claims"
#define WRONG_BYTES "the zip is damaged: this is not as it was when it was packed"

static const char *inflate_entry(Arena *arena, ZipEntry entry, Bytes *bytes) {
    uint8_t *data = ARENA_NEW(arena, uint8_t, entry.size + 1);
    z_stream stream = {.next_in = entry.packed.data,
                       .avail_in = (uInt)entry.packed.size,
                       .next_out = data,
                       .avail_out = (uInt)entry.size + 1};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return "zlib cannot start";
    bool has_ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    *bytes = (Bytes){data, stream.total_out};
    return has_ended || bytes->size > entry.size ? NULL : WRONG_BYTES;
}

const char *zip_file_read(Arena *arena, ZipEntry entry, Bytes *bytes) {
    Bytes unpacked = entry.packed;
    const char *problem = entry.is_deflated && entry.size > 0 ? inflate_entry(arena, entry, &unpacked) : NULL;
    if (problem) return problem;
    if (entry.size == 0) unpacked = (Bytes){(const uint8_t *)"", 0};
    if (unpacked.size != entry.size) return WRONG_SIZE;
    if (crc32(0, unpacked.data, (uInt)unpacked.size) != entry.checksum) return WRONG_BYTES;
    *bytes = unpacked;
    return NULL;
}

static bool add_file(zip_t *zip, BundledFile file) {
    enum { SOME_DAY = 1700000000 }; /* so that the same files make the same zip */
    zip_source_t *source = zip_source_buffer(zip, file.bytes.data, file.bytes.size, 0);
    zip_int64_t index = source ? zip_file_add(zip, file.name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) zip_source_free(source);
    return index >= 0 && zip_file_set_mtime(zip, (zip_uint64_t)index, SOME_DAY, 0) == 0;
}

const char *zip_file_make(Arena *arena, const BundledFile *files, int count, Bytes *bytes) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    if (!zip) return "libzip cannot start";
    zip_source_keep(memory);
    bool is_made = true;
    for (int i = 0; i < count && is_made; i++)
        is_made = add_file(zip, files[i]);
    const char *problem = NULL;
    zip_stat_t facts;
    if (!is_made || zip_close(zip) != 0) {
        problem = arena_format(arena, "%s", zip_strerror(zip));
        zip_discard(zip);
    } else if (zip_source_stat(memory, &facts) == 0 && zip_source_open(memory) == 0) {
        uint8_t *data = ARENA_NEW(arena, uint8_t, facts.size + 1);
        *bytes = (Bytes){data, (size_t)zip_source_read(memory, data, facts.size)};
        zip_source_close(memory);
    } else {
        problem = "there is nothing to put in it";
    }
    zip_source_free(memory);
    return problem;
}

const char *zip_file_deflate(Arena *arena, Bytes bytes, Bytes *deflated) {
    uLongf size = compressBound((uLong)bytes.size);
    uint8_t *data = ARENA_NEW(arena, uint8_t, size);
    if (compress2(data, &size, bytes.data, (uLong)bytes.size, Z_BEST_COMPRESSION) != Z_OK)
        return "zlib cannot start";
    *deflated = (Bytes){data, size};
    return NULL;
}

const char *zip_file_inflate(Arena *arena, Bytes deflated, size_t size_limit, Bytes *bytes) {
    uLongf size = (uLongf)size_limit;
    uint8_t *data = ARENA_NEW(arena, uint8_t, size_limit + 1);
    int result = uncompress(data, &size, deflated.data, (uLong)deflated.size);
    if (result == Z_BUF_ERROR)
        return arena_format(arena, "it unpacks to more than the limit of %d MB", (int)(size_limit >> 20));
    if (result != Z_OK) return "it is damaged or cut off; ask for all of it again";
    *bytes = (Bytes){data, size};
    return NULL;
}
