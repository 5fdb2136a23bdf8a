/* Into the editor, out of it, and flying from it. */
#include "screens/director.h"

#include "game/start.h"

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
