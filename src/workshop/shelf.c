#include "workshop/shelf.h"

#include "base/utf8.h"
#include "workshop/packing.h"
#include "workshop/share_code.h"

#include <ctype.h>
#include <inttypes.h>

static bool has_folder(const char *user_folder, Diagnostics *diagnostics) {
    if (!user_folder)
        diagnostics_error(diagnostics, (Place){.file = "deltawing"},
                          "the system gives the game no folder to keep this in");
    return user_folder != NULL;
}

/* Its letters and digits, with - between words: a name that every system takes. */
static const char *file_name_for(Arena *arena, const char *name) {
    enum { LONGEST = 40, SHORTEST = 5 }; /* Windows keeps some shorter ones for its devices */
    char *plain = ARENA_NEW(arena, char, LONGEST + 2 * UTF8_LONGEST);
    char *end = plain;
    for (const char *at = disk_name_folded(arena, name); *at && end - plain < LONGEST;) {
        uint32_t letter = utf8_next(&at);
        if (letter < 0x80 ? isalnum((int)letter) : letter >= 0xc0 && letter < 0x2000)
            end += utf8_put(end, letter);
        else if (end > plain && end[-1] != '-')
            *end++ = '-';
    }
    if (end > plain && end[-1] == '-') *--end = '\0';
    return end == plain             ? "my-level"
           : end - plain < SHORTEST ? arena_format(arena, "%s-level", plain)
                                    : plain;
}

/* Writes it to a folder that was not there. */
static const char *write_mod(const char *user_folder, const char *name, const Bundle *bundle) {
    Arena *arena = bundle->diagnostics->arena;
    if (!has_folder(user_folder, bundle->diagnostics) || bundle->diagnostics->errors > 0) return NULL;
    const char *first =
        path_join(arena, path_join(arena, user_folder, SHELF_MODS), file_name_for(arena, name));
    const char *folder = first;
    for (int number = 2; disk_stamp(folder).kind != DISK_MISSING; number++)
        folder = arena_format(arena, "%s-%d", first, number);
    return bundle_write(bundle, folder) ? folder : NULL;
}

const char *shelf_add_level(const char *user_folder, const char *name, Bytes text, Diagnostics *diagnostics) {
    Bundle bundle = {.diagnostics = diagnostics};
    bundle_add_text(&bundle, MOD_FILE, "[mod]\nformat = 1\nlevel = first.level\n");
    bundle_add(&bundle, "first.level", text);
    const char *folder = write_mod(user_folder, name, &bundle);
    return folder ? path_join(diagnostics->arena, folder, "first.level") : NULL;
}

const char *shelf_copy_mod(const char *user_folder, const Mod *mod, int level_index,
                           Diagnostics *diagnostics) {
    Bundle bundle = {.diagnostics = diagnostics};
    packing_gather(&bundle, mod);
    const char *folder = write_mod(user_folder, mod->name, &bundle);
    return folder ? path_join(diagnostics->arena, folder, mod->levels[level_index]) : NULL;
}

const char *shelf_receive(const char *user_folder, const char *code, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    Bytes level;
    if (!has_folder(user_folder, diagnostics)) return NULL;
    const char *problem = share_code_read(arena, code, &level);
    const char *path = path_join(arena, user_folder, SHELF_RECEIVED "/shared.level");
    if (!problem) problem = disk_make_folder(path_folder(arena, path));
    if (!problem) problem = disk_replace(path, level);
    if (problem)
        diagnostics_error(diagnostics, (Place){.file = "deltawing"}, "cannot open the shared level: %s",
                          problem);
    return problem ? NULL : path;
}

bool shelf_has_received(const char *user_folder, const char *path) {
    Arena scratch = {0};
    bool has = user_folder && path &&
               path_is_within(&scratch, path, path_join(&scratch, user_folder, SHELF_RECEIVED));
    arena_free(&scratch);
    return has;
}

const char *shelf_zip_path(const char *user_folder, const char *name, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    if (!has_folder(user_folder, diagnostics)) return NULL;
    const char *folder = path_join(arena, user_folder, "shared");
    disk_make_folder(folder);
    return arena_format(arena, "%s/%s" ARCHIVE_ENDING, folder, file_name_for(arena, name));
}

const char *shelf_recovery_path(Arena *arena, const char *user_folder, const char *level_path) {
    const char *whole = disk_whole_path(arena, level_path);
    if (!whole) whole = level_path;
    uint64_t key = bytes_checksum((Bytes){(const uint8_t *)whole, strlen(whole)});
    return user_folder
               ? path_join(arena, user_folder, arena_format(arena, "unsaved/%016" PRIx64 ".level", key))
               : NULL;
}
