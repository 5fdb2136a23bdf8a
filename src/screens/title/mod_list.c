#include "screens/title/mod_list.h"

#include "screens/title/poster.h"

enum { POSTER_SHRINK = 2, DEEPEST_SEARCH = 3 };

/* A broken mod is listed too: choosing it shows why it is broken. */
static void add_mod(ModList *list, const char *path, const char *game_folder) {
    Arena *arena = &list->arena;
    Arena scratch = {0};
    Mod mod;
    bool is_whole = mod_open(&mod, path, game_folder, &(Diagnostics){.arena = &scratch});
    *ARENA_APPEND(arena, list->mods, list->count) =
        (ModListing){path, arena_format(arena, "%s", mod.name), arena_format(arena, "%s", mod.author),
                     arena_format(arena, "%s", mod.about), is_whole ? mod.level_count : 0};
    arena_free(&scratch);
}

/* Unzipping often puts a mod a folder or two deeper than was meant, beside others that hold nothing to play.
 * A folder with levels and no mod in it is listed, so that choosing it says what it lacks. */
static void add_folder(ModList *list, const char *folder, const char *game_folder, int depth) {
    DiskList found = disk_list(&list->arena, folder, "");
    int count_before = list->count;
    bool has_levels = false;
    for (int i = 0; i < found.count; i++) {
        const char *path = path_join(&list->arena, folder, found.names[i]);
        bool is_folder = disk_stamp(path).kind == DISK_FOLDER;
        if (is_folder ? mod_is_folder(&list->arena, path) : depth == 0 && mod_is_level_name(path))
            add_mod(list, path, game_folder);
        else if (is_folder && depth < DEEPEST_SEARCH)
            add_folder(list, path, game_folder, depth + 1);
        else
            has_levels |= mod_is_level_name(path) || disk_name_ends_in(path, MOD_FILE ".txt");
    }
    if (has_levels && depth > 0 && list->count == count_before) add_mod(list, folder, game_folder);
}

void mod_list_read(ModList *list, const Shell *shell) {
    ModList before = *list;
    *list = (ModList){.poster_of = NONE};
    if (shell->profile.folder) {
        list->user_folder = path_join(&list->arena, shell->profile.folder, "mods");
        disk_make_folder(list->user_folder);
        add_folder(list, list->user_folder, shell->game_folder, 0);
    }
    add_folder(list, path_join(&list->arena, shell->game_folder, "mods"), shell->game_folder, 0);
    if (list->count == before.count) {
        list->first_shown = before.first_shown;
        list->selected = before.selected;
    }
    mod_list_close(&before);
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
    Content *content =
        is_whole && !mod.is_actors ? content_load_for_ship(&mod, 0, shell->profile.settings.ship) : NULL;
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
