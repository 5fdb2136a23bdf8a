/* Into the editor and out of it, and opening what has been dropped or pasted. */
#include "screens/director.h"

#include "endless/seed.h"
#include "game/start.h"
#include "run/replay.h"
#include "screens/play/replay_keeper.h"
#include "workshop/share_code.h"
#include "workshop/shelf.h"

static void show_editor(Director *director) {
    speaker_play_music(director->shell.speaker, NULL);
    director_switch_to(director, SCREEN_EDITOR, clock_now(director->shell.clock));
}

bool director_edit(Director *director, const char *path, Diagnostics *diagnostics) {
    editor_close(&director->editor, &director->shell);
    bool is_open = editor_open(&director->editor, &director->shell, path, diagnostics);
    if (is_open && (director->editor.work.content || !remote_awaited())) {
        show_editor(director);
        return true;
    }
    editor_close(&director->editor, &director->shell);
    return false;
}

Download director_try_to_edit(Director *director, const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    bool is_awaited = !director_edit(director, path, &diagnostics) && diagnostics.errors == 0;
    if (diagnostics.errors > 0)
        shell_announce(&director->shell, "%.190s", diagnostics_first_error(&diagnostics)->cause);
    arena_free(&arena);
    return is_awaited ? remote_awaited() : 0;
}

/* It is played as it stands, saved or not. */
static void fly(Director *director, bool is_roaming) {
    const Editor *editor = &director->editor;
    Playlist playlist = {0};
    playlist_open(&playlist, editor->work.path, director->shell.game_folder);
    playlist.unsaved = manuscript_bytes(&editor->work.text, &playlist.arena);
    snprintf(playlist.ship, sizeof playlist.ship, "%s", director->shell.profile.settings.ship);
    Content *content = playlist.open ? playlist_load(&playlist, 0) : NULL;
    if (!content) {
        shell_announce(&director->shell, "Save it first: its file has gone, or has been changed");
        playlist_close(&playlist);
        return;
    }
    const Level *level = &content->level;
    Vec2 at = box_nearest((Box){{0, 0}, level_size(level)}, editor->flight_start);
    bool is_at_start = level_is_match(level) || vec2_length(vec2_sub(at, level->start)) < 2 * TILE_SIDE;
    StartState start =
        is_at_start ? start_at_beginning(level) : start_in_view(level, track_for_ship(level, at), at);
    start.is_docked = true;
    PlayOptions options = director->options;
    options.is_from_editor = true;
    options.run.world.editing = is_roaming;
    options.run.world.difficulty = (Difficulty)shell_setting(&director->shell, SETTING_DIFFICULTY);
    director_begin_play(director, options, scorekeeper_open(PURPOSE_TRIAL, director->title.team), playlist,
                        content, start);
}

void director_return_to_editor(Director *director) {
    editor_land(&director->editor, &director->shell, director->play.stage.run.world);
    show_editor(director);
}

void director_obey_editor(Director *director) {
    Order request = director->editor.request;
    if (director->screen != SCREEN_EDITOR) return;
    director->editor.request = ORDER_NONE;
    if (request == ORDER_FLY || request == ORDER_ROAM) fly(director, request == ORDER_ROAM);
    if (request == ORDER_QUIT) director->shell.should_quit = true;
    if (request == ORDER_LEAVE) director_show_title(director);
}

void director_open_file(Director *director, const char *path) {
    Shell *shell = &director->shell;
    if (director->editor.work.is_dirty) {
        shell_announce(shell, "Save this level first");
        return;
    }
    ScreenRequest run = {REQUEST_PLAY, .purpose = PURPOSE_ENDLESS, .team = director->title.team, .has_seed = true,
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
