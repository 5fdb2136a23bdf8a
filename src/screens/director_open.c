/* Opens what has been dropped on the window, or pasted. */
#include "screens/director.h"

#include "endless/seed.h"
#include "run/replay.h"
#include "screens/play/replay_keeper.h"
#include "workshop/share_code.h"
#include "workshop/shelf.h"

void director_open_file(Director *director, const char *path) {
    Shell *shell = &director->shell;
    if (director->editor.work.is_dirty) {
        shell_announce(shell, "Save this level first");
        return;
    }
    ScreenRequest run = {REQUEST_PLAY, .purpose = PURPOSE_ENDLESS, .team = director->title.team,
                         .has_seed = true,
                         .difficulty = (Difficulty)shell_setting(shell, SETTING_DIFFICULTY)};
    if (seed_in_link(path, &run.seed)) {
        director_follow_request(director, run);
        return;
    }
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    if (share_code_find(path) && disk_stamp(path).kind == DISK_MISSING)
        path = shelf_receive(shell->profile.folder, path, &diagnostics);
    if (path && replay_is_file(path)) replay_keeper_receive(shell, path);
    if (path)
        director_follow_request(director,
                                (ScreenRequest){replay_is_file(path) ? REQUEST_REPLAY : REQUEST_PLAY,
                                                .what = path, .team = director->title.team});
    else
        shell_announce(shell, "%.190s", diagnostics_first_error(&diagnostics)->cause);
    arena_free(&arena);
}

void director_paste(Director *director) {
    enum { LONGEST_LINK = 1 << 20 };
    const PageServices *page = director->shell.window.page;
    char *text = page ? SDL_calloc(LONGEST_LINK, 1) : SDL_GetClipboardText();
    bool is_given = text && (!page || page->ask("Paste a level's link or code", text, LONGEST_LINK));
    if (is_given && (share_code_find(text) || seed_in_link(text, &(uint64_t){0})))
        director_open_file(director, text);
    else if (is_given)
        shell_announce(&director->shell, "Copy a level's link or code first");
    SDL_free(text);
}
