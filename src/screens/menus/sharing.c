#include "screens/menus/sharing.h"

#include "pilot/route.h"
#include "workshop/packing.h"
#include "workshop/share_code.h"
#include "workshop/shelf.h"

/* Past this, some mail and chat programs cut a link off. */
enum { SAFE_LINK_LENGTH = 8000 };

enum { ID_LINK, ID_ZIP };

static void check_levels(Mod *mod, Diagnostics *diagnostics) {
    for (int i = 0; i < mod->level_count && diagnostics->errors == 0; i++) {
        if (mod_is_generated(mod) && file_set_read(&mod->files, mod->levels[i]).is_games) continue;
        Content *content = content_load(mod, i);
        route_check(content);
        const Diagnostic *error = diagnostics_first_error(&content->diagnostics);
        if (error)
            diagnostics_error(diagnostics, (Place){error->file, error->line, error->column, NULL}, "%s",
                              error->cause);
        content_free(content);
    }
}

static const char *write_zip(const Shell *shell, const char *mod_path, bool must_play,
                             Diagnostics *diagnostics) {
    Mod mod;
    mod_open(&mod, mod_path, shell->game_folder,
             must_play ? diagnostics : &(Diagnostics){.arena = diagnostics->arena});
    if (must_play) check_levels(&mod, diagnostics);
    if (diagnostics->errors > 0) return NULL;
    if (mod.files.finder.archive) return mod.folder;
    const char *path = shelf_zip_path(shell->profile.folder, mod.name, diagnostics);
    return path && packing_write(mod_path, path, shell->game_folder, must_play, diagnostics) > 0 ? path
                                                                                                 : NULL;
}

static const char *about_link(Sharing *sharing, const Shell *shell, const char *level_path) {
    Arena *arena = &sharing->arena;
    Mod level;
    const char *problem = "it is in a zip";
    if (level_path && mod_open(&level, level_path, shell->game_folder, &(Diagnostics){.arena = arena}))
        problem = share_code_make(arena, &level, 0, &sharing->code);
    if (problem) return arena_format(arena, "There is no link to the level, since %s.", problem);
    bool is_link = shell->window.page || *SITE;
    return arena_format(arena, "The %s holds the whole level, in %d letters%s. %s", is_link ? "link" : "code",
                        (int)strlen(sharing->code),
                        strlen(sharing->code) > SAFE_LINK_LENGTH ? ", which some programs will cut short"
                                                                 : "",
                        is_link ? "Whoever opens it can play, and then edit a copy."
                                : "Your friend pastes it on the Mods page.");
}

void sharing_open(Sharing *sharing, const Shell *shell, const char *mod_path, const char *level_path) {
    sharing_close(sharing);
    Prompt *prompt = &sharing->prompt;
    Diagnostics diagnostics = {.arena = &sharing->arena};
    sharing->zip_path = write_zip(shell, mod_path, true, &diagnostics);
    const Diagnostic *error = diagnostics_first_error(&diagnostics);
    if (error) {
        const char *cause = arena_format(&sharing->arena, "In %s: %s", path_name(error->file), error->cause);
        prompt_open(prompt, shell, "Not ready to share", "%s.", remote_awaited() ? STILL_DOWNLOADING : cause);
        prompt_add(prompt, shell, MENU_BACK, "Back");
        return;
    }
    const char *link = about_link(sharing, shell, level_path);
    prompt_open(prompt, shell, "Ready to share",
                "%s The whole mod is also in %s, which plays without being unpacked.", link,
                path_name(sharing->zip_path));
    if (sharing->code)
        prompt_add(prompt, shell, ID_LINK, shell->window.page || *SITE ? "Copy the link" : "Copy the code");
    prompt_add(prompt, shell, ID_ZIP, shell->window.page ? "Download the zip" : "Show the zip");
    prompt_add(prompt, shell, MENU_BACK, "Back");
}

static void hand_over(Shell *shell, Arena *arena, const char *path) {
    if (shell->window.page) {
        shell->window.page->download(path);
        return;
    }
    const char *folder =
        disk_whole_path(arena, disk_stamp(path).kind == DISK_FOLDER ? path : path_folder(arena, path));
    if (folder) window_show_folder(folder);
    shell_announce(shell, "It is in %.180s", folder ? folder : path);
}

void sharing_copy_link(Shell *shell, const char *ending) {
    Arena arena = {0};
    bool is_bare_code = !*SITE && *ending == '#';
    const char *link = is_bare_code ? ending + 1 : arena_format(&arena, "%s%s", SITE, ending);
    if (shell->window.page)
        shell->window.page->share_link(ending);
    else if (SDL_SetClipboardText(link) == 0)
        shell_announce(shell, "Copied: paste it into a message");
    else
        shell_announce(shell, "It cannot be copied: %s", SDL_GetError());
    arena_free(&arena);
}

void sharing_handle(Sharing *sharing, Shell *shell, const SDL_Event *event) {
    int id = prompt_handle(&sharing->prompt, shell, event);
    if (id == ID_ZIP) hand_over(shell, &sharing->arena, sharing->zip_path);
    if (id == ID_LINK) sharing_copy_link(shell, arena_format(&sharing->arena, "#%s", sharing->code));
}

void sharing_close(Sharing *sharing) {
    arena_free(&sharing->arena);
    *sharing = (Sharing){0};
}

void sharing_show_files(Shell *shell, const char *mod_path) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const char *path = shell->window.page ? write_zip(shell, mod_path, false, &diagnostics) : mod_path;
    if (path)
        hand_over(shell, &arena, path);
    else
        shell_announce(shell, "%.190s",
                       remote_awaited() ? STILL_DOWNLOADING : diagnostics_first_error(&diagnostics)->cause);
    arena_free(&arena);
}
