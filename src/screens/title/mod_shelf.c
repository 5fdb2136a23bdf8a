#include "screens/title/mod_shelf.h"

#include "screens/title/poster.h"

enum { POSTER_SHRINK = 2 };

/* A broken mod is listed too: choosing it shows why it is broken. */
static void add_mod(ModShelf *shelf, const char *path, const char *game_folder) {
    Arena *arena = &shelf->arena;
    Arena scratch = {0};
    Mod mod;
    bool is_whole = mod_open(&mod, path, game_folder, &(Diagnostics){.arena = &scratch});
    *ARENA_APPEND(arena, shelf->mods, shelf->count) =
        (ModListing){path, arena_format(arena, "%s", mod.name), arena_format(arena, "%s", mod.author),
                     arena_format(arena, "%s", mod.about), is_whole ? mod.level_count : 0};
    arena_free(&scratch);
}

/* Whatever the game could open: a folder, or a file with a level's ending. */
static void add_folder(ModShelf *shelf, const char *folder, const char *game_folder) {
    DiskList list = disk_list(&shelf->arena, folder, "");
    for (int i = 0; i < list.count; i++) {
        const char *path = path_join(&shelf->arena, folder, list.names[i]);
        const char *ending = strrchr(list.names[i], '.');
        bool is_level = ending && (strcmp(ending, ".level") == 0 || strcmp(ending, ".tmx") == 0 ||
                                   strcmp(ending, ".tmj") == 0);
        if (is_level || disk_stamp(path).kind == DISK_FOLDER) add_mod(shelf, path, game_folder);
    }
}

void mod_shelf_read(ModShelf *shelf, const Shell *shell) {
    ModShelf before = *shelf;
    *shelf = (ModShelf){.poster_of = NONE};
    if (shell->profile.folder) {
        shelf->user_folder = path_join(&shelf->arena, shell->profile.folder, "mods");
        disk_make_folder(shelf->user_folder);
        add_folder(shelf, shelf->user_folder, shell->game_folder);
    }
    add_folder(shelf, path_join(&shelf->arena, shell->game_folder, "mods"), shell->game_folder);
    if (shelf->count == before.count) {
        shelf->first_shown = before.first_shown;
        shelf->selected = before.selected;
    }
    mod_shelf_close(&before);
}

static void drop_poster(ModShelf *shelf) {
    art_release(&shelf->poster);
    arena_free(&shelf->poster_arena);
    shelf->poster = (Art){0};
}

void mod_shelf_close(ModShelf *shelf) {
    drop_poster(shelf);
    arena_free(&shelf->arena);
    *shelf = (ModShelf){0};
}

void mod_shelf_take_poster(ModShelf *shelf, const Shell *shell) {
    if (shelf->count == 0 || shelf->poster_of == shelf->selected) return;
    drop_poster(shelf);
    shelf->poster_of = shelf->selected;
    Arena scratch = {0};
    Mod mod;
    bool is_whole = mod_open(&mod, shelf->mods[shelf->selected].path, shell->game_folder,
                             &(Diagnostics){.arena = &scratch});
    Content *content = is_whole && !mod.is_actors ? content_load(&mod, 0) : NULL;
    if (content && content->diagnostics.errors == 0) {
        Image *image = ARENA_NEW(&shelf->poster_arena, Image, 1);
        *image = poster_take(&shelf->poster_arena, &content->level, &shell->ui, POSTER_SHRINK);
        shelf->poster = art_create(&shelf->poster_arena, image, 1);
    }
    content_free(content);
    arena_free(&scratch);
}
