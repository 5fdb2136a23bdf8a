#include "workshop/packing.h"

#include "base/scalar.h"

enum { DEEPEST_FOLDER = 16 };

/* What editors and systems leave about, and what was made from the mod. Hidden files are never even listed.
 */
static bool is_litter(const char *name) {
    static const char *const endings[] = {
        "~",           "#",        ".bak", ".tmp",    ".swp",           ".orig", "Thumbs.db",
        "desktop.ini", "__MACOSX", ".zip", ".replay", ".tiled-session", "\r"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (disk_name_ends_in(name, endings[i])) return true;
    return false;
}

static void refuse_outsider(Diagnostics *diagnostics, const char *path) {
    diagnostics_error(
        diagnostics, (Place){.file = path},
        "this is really outside the mod's folder, and may be private; copy it in if it is to be shared");
}

static void gather_folder(Bundle *bundle, const char *top, const char *folder, int depth, size_t *size) {
    Diagnostics *diagnostics = bundle->diagnostics;
    Arena *arena = diagnostics->arena;
    DiskList names = disk_list(arena, path_join(arena, top, *folder ? folder : "."), "");
    for (int i = 0; i < names.count && diagnostics->errors == 0; i++) {
        const char *name = path_join(arena, folder, names.names[i]);
        const char *path = path_join(arena, top, name);
        DiskKind kind = disk_stamp(path).kind;
        Bytes bytes = {0};
        const char *problem = NULL;
        if (is_litter(names.names[i]) || kind == DISK_MISSING) continue;
        if (!path_is_within(arena, path, top))
            refuse_outsider(diagnostics, path);
        else if (kind == DISK_FOLDER && depth == DEEPEST_FOLDER)
            problem = "it is too many folders deep, or is a link that leads back to itself";
        else if (kind == DISK_FOLDER)
            gather_folder(bundle, top, name, depth + 1, size);
        else if (bundle->count == ZIP_FILE_LIMIT || *size > ZIP_UNPACKED_LIMIT)
            problem = arena_format(arena, "a zip holds at most %d files, of %d MB in all", ZIP_FILE_LIMIT,
                                   ZIP_UNPACKED_LIMIT >> 20);
        else if (!(problem = disk_read(arena, path, &bytes)))
            bundle_add(bundle, name, bytes);
        *size += bytes.size;
        if (problem) diagnostics_error(diagnostics, (Place){.file = path}, "cannot pack this: %s", problem);
    }
}

static bool has_file(const Bundle *bundle, const char *name) {
    for (int i = 0; i < bundle->count; i++)
        if (strcmp(bundle->files[i].name, name) == 0) return true;
    return false;
}

static void gather_used(Bundle *bundle, const Mod *mod, int index, bool takes_them) {
    Arena *arena = bundle->diagnostics->arena;
    Content *content = content_load(mod, index);
    const FileSet *set = &content->files;
    for (const File *file = set->files; file < set->files + set->file_count; file++) {
        if (file->is_outside) refuse_outsider(bundle->diagnostics, file->path);
        bool is_own = takes_them && !file->is_games && !file->is_outside && !file->problem &&
                      disk_stamp(file->path).kind == DISK_FILE;
        const char *folder = is_own ? path_between(arena, mod->folder, path_folder(arena, file->path)) : NULL;
        const char *name = folder ? path_join(arena, folder, path_name(file->path)) : NULL;
        if (name && !has_file(bundle, name))
            bundle_add(
                bundle, name,
                (Bytes){(const uint8_t *)arena_text(arena, (const char *)file->bytes.data, file->bytes.size),
                        file->bytes.size});
    }
    content_free(content);
}

void packing_gather(Bundle *bundle, const Mod *mod) {
    Diagnostics *diagnostics = bundle->diagnostics;
    if (!mod->folder || mod->is_actors || mod->files.finder.archive) {
        diagnostics_error(diagnostics, (Place){.file = mod->name}, "%s",
                          !mod->folder     ? "this is one of the game's own, which everyone has"
                          : mod->is_actors ? "this is not a level; give its mod's folder"
                                           : "this is a zip already");
        return;
    }
    for (int i = 0; i < mod->level_count; i++)
        gather_used(bundle, mod, i, mod->is_lone_file);
    if (mod->is_lone_file)
        bundle_add_text(
            bundle, MOD_FILE,
            arena_format(diagnostics->arena, "[mod]\nformat = 1\nlevel = \"%s\"\n", mod->levels[0]));
    else
        gather_folder(bundle, mod->folder, "", 0, &(size_t){0});
}

static void try_zip(const char *path, const char *shown, const char *game_folder, Diagnostics *diagnostics) {
    Arena arena = {0};
    Diagnostics found = {.arena = &arena};
    Mod mod;
    const char *cause = NULL;
    bool is_open = mod_open(&mod, path, game_folder, &found);
    if (!is_open) cause = diagnostics_first_error(&found)->cause;
    for (int i = 0; is_open && i < mod.level_count && !cause; i++) {
        Content *content = content_load(&mod, i);
        if (content->diagnostics.errors > 0)
            cause = arena_format(&arena, "%s", diagnostics_first_error(&content->diagnostics)->cause);
        content_free(content);
    }
    if (cause)
        diagnostics_error(diagnostics, (Place){.file = shown}, "this would not play from a zip: %s", cause);
    arena_free(&arena);
}

static const char *check_limits(Arena *arena, Bytes zip) {
    if (zip.size > ZIP_SIZE_LIMIT)
        return arena_format(arena, "it would be larger than the limit of %d MB", ZIP_SIZE_LIMIT >> 20);
    return archive_from_bytes(arena, "", zip)->problem;
}

int packing_write(const char *what, const char *zip_path, const char *game_folder, bool must_play,
                  Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    Bundle bundle = {.diagnostics = diagnostics};
    Mod mod;
    mod_open(&mod, what, game_folder, &(Diagnostics){.arena = arena});
    packing_gather(&bundle, &mod);
    if (diagnostics->errors > 0) return 0;

    /* In a folder, so that unpacking it makes no mess. */
    const char *name = path_name(zip_path);
    const char *folder = arena_text(arena, name, strcspn(name, "."));
    for (int i = 0; i < bundle.count; i++)
        bundle.files[i].name = path_join(arena, folder, bundle.files[i].name);
    Bytes zip = {0};
    const char *trial = arena_format(arena, "%s.0.tmp", zip_path);
    const char *problem = disk_holds_other(zip_path, ARCHIVE_ENDING, ARCHIVE_SIGNATURE)
                              ? "it is there already, and is not a zip"
                              : disk_check_replaceable(zip_path);
    if (!problem) problem = zip_file_make(arena, bundle.files, bundle.count, &zip);
    if (!problem) problem = check_limits(arena, zip);
    if (!problem) problem = disk_replace(trial, zip);
    if (!problem && must_play) try_zip(trial, zip_path, game_folder, diagnostics);
    if (!problem && diagnostics->errors == 0) problem = disk_move(trial, zip_path);
    if (problem) diagnostics_error(diagnostics, (Place){.file = zip_path}, "cannot write this: %s", problem);
    disk_remove(trial);
    return diagnostics->errors == 0 ? bundle.count : 0;
}
