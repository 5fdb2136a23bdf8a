#include "screens/title/mod_list.h"

#include "content/mod_file.h"
#include "content/tiled/tiled_reader.h"
#include "screens/title/poster.h"
#include "workshop/shelf.h"

enum { POSTER_SHRINK = 2, DEEPEST_SEARCH = 3 };

/* A broken mod is listed too: choosing it shows why it is broken. */
static void add_mod(ModList *list, const char *path, const Shell *shell) {
    Arena *arena = &list->arena;
    Arena scratch = {0};
    Mod mod;
    bool is_whole = mod_open(&mod, path, shell->game_folder, &(Diagnostics){.arena = &scratch});
    bool has_unsaved_work = false;
    for (int i = 0; i < mod.level_count; i++) {
        const char *kept = shelf_recovery_path(&scratch, shell->profile.folder,
                                               file_set_read(&mod.files, mod.levels[i]).path);
        has_unsaved_work |= kept && disk_stamp(kept).kind == DISK_FILE;
    }
    *ARENA_APPEND(arena, list->mods, list->count) = (ModListing){path,
                                                                 arena_format(arena, "%s", mod.name),
                                                                 arena_format(arena, "%s", mod.author),
                                                                 arena_format(arena, "%s", mod.about),
                                                                 is_whole ? mod.level_count : 0,
                                                                 has_unsaved_work};
    arena_free(&scratch);
}

/* Unzipping often puts a mod a folder or two deeper than was meant, beside others that hold nothing to play.
 * A folder with levels and no mod in it is listed, so that choosing it says what it lacks. */
static void add_folder(ModList *list, const char *folder, const Shell *shell, int depth) {
    DiskList found = disk_list(&list->arena, folder, "");
    int count_before = list->count;
    bool has_levels = false;
    for (int i = 0; i < found.count; i++) {
        const char *path = path_join(&list->arena, folder, found.names[i]);
        bool is_folder = disk_stamp(path).kind == DISK_FOLDER;
        if (is_folder ? mod_is_folder(&list->arena, path)
                      : archive_is_file(path) || (depth == 0 && mod_is_level_name(path)))
            add_mod(list, path, shell);
        else if (is_folder && depth < DEEPEST_SEARCH)
            add_folder(list, path, shell, depth + 1);
        else
            has_levels |= mod_is_level_name(path) || disk_name_ends_in(path, MOD_FILE ".txt");
    }
    if (has_levels && depth > 0 && list->count == count_before) add_mod(list, folder, shell);
}

void mod_list_read(ModList *list, const Shell *shell) {
    ModList before = *list;
    *list = (ModList){.poster_of = NONE};
    if (shell->profile.folder) {
        list->user_folder = path_join(&list->arena, shell->profile.folder, SHELF_MODS);
        disk_make_folder(list->user_folder);
        add_folder(list, list->user_folder, shell, 0);
    }
    add_folder(list, path_join(&list->arena, shell->game_folder, "mods"), shell, 0);
    if (list->count == before.count) {
        list->first_shown = before.first_shown;
        list->selected = before.selected;
        list->level =
            list->count > 0 && before.level < list->mods[list->selected].level_count ? before.level : 0;
    }
    mod_list_close(&before);
}

void mod_list_select(ModList *list, int index) {
    if (index != list->selected) list->level = 0;
    list->selected = index;
}

static const char *open_chosen(ModList *list, const Shell *shell, Mod *mod) {
    mod_open(mod, list->mods[list->selected].path, shell->game_folder, &(Diagnostics){.arena = &list->arena});
    bool has_file = list->level < mod->level_count && !mod->files.finder.archive;
    return has_file ? file_set_read(&mod->files, mod->levels[list->level]).path : NULL;
}

const char *mod_list_level_path(ModList *list, const Shell *shell) {
    return open_chosen(list, shell, &(Mod){0});
}

const char *mod_list_editable_level(ModList *list, Shell *shell) {
    Mod mod;
    Diagnostics diagnostics = {.arena = &list->arena};
    const char *path = open_chosen(list, shell, &mod);
    const char *problem = mod.files.finder.archive ? "A zip is only ever read. Unpack it to edit it"
                          : !path                  ? "Its list of levels is broken: choose it to see why"
                          : tiled_is_map(file_set_read(&mod.files, mod.levels[list->level]).bytes)
                              ? "That is a map for the Tiled editor, and is changed there"
                              : NULL;
    if (!problem && path_is_within(&list->arena, path, path_join(&list->arena, shell->game_folder, "mods")) &&
        !(path = shelf_copy_mod(shell->profile.folder, &mod, list->level, &diagnostics)))
        problem = diagnostics_first_error(&diagnostics)->cause;
    if (problem) shell_announce(shell, "%.190s", problem);
    return problem ? NULL : path;
}

static void drop_poster(ModList *list) {
    art_release(&list->poster);
    arena_free(&list->poster_arena);
    list->poster = (Art){0};
    list->hangar.count = 0;
}

void mod_list_close(ModList *list) {
    drop_poster(list);
    arena_free(&list->arena);
    *list = (ModList){0};
}

void mod_list_take_poster(ModList *list, const Shell *shell) {
    if (list->count == 0 || (list->poster_of == list->selected && !remote_has_come(list->awaited))) return;
    drop_poster(list);
    list->poster_of = list->selected;
    Arena scratch = {0};
    Mod mod;
    bool is_whole = mod_open(&mod, list->mods[list->selected].path, shell->game_folder,
                             &(Diagnostics){.arena = &scratch});
    Content *content = is_whole && !mod.is_actors
                           ? content_load_for_ship(&mod, int_min(list->level, mod.level_count - 1),
                                                   shell->profile.settings.ship)
                           : NULL;
    if (content && content->diagnostics.errors == 0) {
        hangar_read(&list->hangar, &content->level);
        Image *image = ARENA_NEW(&list->poster_arena, Image, 1);
        *image = poster_take(&list->poster_arena, &content->level, &shell->ui, POSTER_SHRINK);
        list->poster = art_create(&list->poster_arena, image, 1);
    }
    list->awaited = list->poster.count > 0 ? 0 : remote_awaited();
    content_free(content);
    arena_free(&scratch);
}
