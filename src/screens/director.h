/* Decides which screen is up, and hands it the events and the frames. */
#ifndef SCREENS_DIRECTOR_H
#define SCREENS_DIRECTOR_H

#include "screens/editor/editor.h"
#include "screens/input/pad_keys.h"
#include "screens/labs/common/lab.h"
#include "screens/menus/options_sheet.h"
#include "screens/play/play.h"
#include "screens/title/title.h"
#include "screens/watch.h"

typedef enum { SCREEN_TITLE, SCREEN_PLAY, SCREEN_LAB, SCREEN_WATCH, SCREEN_EDITOR } Screen;

typedef struct {
    const Lab *lab; /* NULL when none is open */
    Arena arena;
    void *self;
    Ticks began;
} OpenLab;

/* A request that is to be made again, when the files that it needs have come. */
typedef struct {
    Download download; /* 0 when there is none */
    ScreenRequest request;
    Arena arena;
} AwaitedRequest;

typedef struct {
    Shell shell;
    PlayOptions options;
    Screen screen;
    Title title;
    Play play; /* stays open behind the others, so that the last level played can be reported */
    OpenLab lab;
    Watch watch;
    Editor editor; /* stays open behind a flight from it */
    OptionsSheet options_sheet;
    PadKeys pad_keys;
    Playlist refused; /* one that was chosen and could not be loaded, while its problems are shown */
    AwaitedRequest awaited;
    bool failed_to_record; /* in any of the games so far */
    bool has_begun;
    Ticks began, last_frame;
    double drawn_at; /* on the Shell's time */
    char caption[200];
} Director;

/* The Shell and the options must be set. One of these starts it. */
bool director_show_title(Director *director);
void director_play(Director *director, Purpose purpose, Playlist playlist, Content *content,
                   StartState start);
bool director_open_lab(Director *director, const Lab *lab, int page);

/* False, with an error, for a file that cannot be edited. */
bool director_edit(Director *director, const char *path, Diagnostics *diagnostics);

void director_watch(Director *director, const Watch *loaded); /* takes it over */

/* What director_input.c, which routes the events, can make of them. */
void director_follow_request(Director *director, ScreenRequest request);
void director_open_file(Director *director, const char *path); /* a level, mod, replay, link or code */
void director_paste(Director *director);
void director_stop_waiting(Director *director);
void director_leave_play(Director *director); /* if that has asked to be left */
void director_obey_editor(Director *director);

/* Shared by the Director's own files. A Download is what must come first, or 0. */
void director_close_play(Director *director);
void director_switch_to(Director *director, Screen screen, Ticks now);
void director_begin_play(Director *director, PlayOptions options, Scorekeeper keeper, Playlist playlist,
                         Content *content, StartState start);
Download director_try_to_edit(Director *director, const char *path);
void director_return_to_editor(Director *director);
Download director_try_to_play(Director *director, ScreenRequest request);
Download director_try_to_race(Director *director, const char *path);

void director_rebuild_textures(Director *director);
double director_lab_time(const Director *director, Ticks now);

void director_handle(Director *director, const SDL_Event *event, Ticks now);
bool director_is_for_system(const Director *director, const SDL_Event *event); /* not our shortcut */
void director_handle_touch(Director *director, Touch touch, Ticks now);
void director_repeat_pad(Director *director, Ticks now); /* director_begin_frame calls this */

/* What the screen that is up does before and after a frame's steps: see frame.c. The first gives the Stage to
 * step, or NULL. */
Stage *director_begin_frame(Director *director, Ticks now);
void director_end_frame(Director *director, Ticks now);
void director_draw(Director *director);

bool director_is_flying(const Director *director); /* keys and buttons go to a ship */
bool director_is_typing(const Director *director);

/* Whether nothing on the screen needs frames at the full rate; and whether it would not even differ from the
 * last that was drawn. */
bool director_is_resting(const Director *director);
bool director_is_still(const Director *director);

/* This rate; or the few frames that a paused or minimised game needs. */
int director_fps(const Director *director, int fps);

/* The replay being watched, or the level being played or last played; failing that, the title's. */
const Run *director_run(const Director *director);

/* False if a replay that was asked for could not be written. */
bool director_close(Director *director);

#endif
