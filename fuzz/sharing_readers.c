#include "fuzz/readers.h"
#include "fuzz/require.h"
#include "fuzz/soundness.h"
#include "fuzz/stand_in.h"
#include "workshop/manuscript.h"
#include "workshop/share_code.h"

#include <string.h>

#define ZIP_PATH "mod.zip"

static bool are_same(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static void read_entry(const Archive *archive, ZipEntry entry) {
    Arena arena = {0};
    REQUIRE(!path_leads_out(&arena, entry.name) || entry.name[1] == ':');
    REQUIRE(archive_kind(archive, entry.name) != DISK_MISSING);
    const char *found = archive_find(archive, &arena, disk_name_folded(&arena, entry.name));
    REQUIRE(!found || archive_kind(archive, found) != DISK_MISSING);
    const char *folder = archive_find(archive, &arena, path_folder(&arena, entry.name));
    REQUIRE(folder && archive_list(archive, &arena, folder, "").count > 0);
    Bytes bytes;
    if (!zip_file_read(&arena, entry, &bytes))
        REQUIRE(bytes.size == entry.size && bytes.data[bytes.size] == 0);
    arena_free(&arena);
}

bool attempt_zip(Bytes input) {
    disk_remove(ZIP_PATH);
    REQUIRE(!disk_create(ZIP_PATH, input));
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod mod;
    bool is_whole = mod_open(&mod, ZIP_PATH, STAND_IN, &diagnostics);
    require_printable(&diagnostics);
    const Archive *archive = mod.files.finder.archive;
    REQUIRE(archive && (!archive->problem || !is_whole));
    for (int i = 0; i < archive->count; i++)
        read_entry(archive, archive->files[i]);
    arena_free(&arena);
    return is_whole;
}

bool attempt_code(Bytes input) {
    Arena arena = {0};
    const char *code;
    Bytes level;
    if (!share_code_of_text(&arena, input, &code))
        REQUIRE(!share_code_read(&arena, code, &level) && are_same(level, input));
    bool is_whole = !share_code_read(&arena, (const char *)input.data, &level);
    REQUIRE(!is_whole || level.data[level.size] == 0);
    arena_free(&arena);
    return is_whole;
}

bool attempt_manuscript(Bytes input) {
    Arena arena = {0};
    Manuscript manuscript = {0};
    bool is_text = manuscript_take(&manuscript, input);
    if (is_text) {
        REQUIRE(are_same(manuscript_bytes(&manuscript, &arena), input));
        manuscript_commit(&manuscript);
        manuscript_insert(&manuscript, (int)input.size % (manuscript.now.count + 1), "name = été");
        manuscript_commit(&manuscript);
        REQUIRE(!are_same(manuscript_bytes(&manuscript, &arena), input));
        REQUIRE(manuscript_undo(&manuscript) && are_same(manuscript_bytes(&manuscript, &arena), input));
    }
    manuscript_close(&manuscript);
    arena_free(&arena);
    return is_text;
}
