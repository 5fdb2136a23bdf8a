#include "screens/title.h"

#include "base/trig.h"
#include "game/where.h"
#include "platform/counter.h"
#include "screens/playlist.h"
#include "view/hud.h"

#define DEMO_REST_SECONDS 2.0

typedef enum { ROW_PLAY, ROW_PONG, ROW_LAST_RUN, ROW_LABS, ROW_MODS, ROW_KEYS, ROW_QUIT } Row;

enum { ROW_COUNT = ROW_QUIT + 1 };

static const char *const LABELS[ROW_COUNT] = {"Play", "Pong match", "Last run", "Labs",
                                              "Mods", "Keys",       "Quit"};

static MenuLayout layout(void) {
    return (MenuLayout){LABELS, ROW_COUNT,
                        box_at(VIEW_WIDTH / 2.0 - 60, 130, 120, ROW_COUNT * MENU_ROW_HEIGHT)};
}

bool title_open(Title *title, const Shell *shell) {
    *title = (Title){0};
    Playlist campaign;
    Content *content =
        playlist_open(&campaign, NULL, shell->game_folder) ? playlist_load(&campaign, 0) : NULL;
    playlist_close(&campaign);
    if (!content) return false;
    RunOptions options = {.world.seed = 1, .motion = shell->motion, .frequency = counter_frequency()};
    stage_open(&title->demo, content, options, true, where_start(&content->level), counter_now());
    return true;
}

void title_close(Title *title) {
    stage_close(&title->demo);
    mods_menu_close(&title->mods);
}

static void list_mods(Title *title, const Shell *shell) {
    ModsMenu before = title->mods;
    mods_menu_open(&title->mods, shell->game_folder);
    if (title->page == PAGE_MODS && title->mods.mod_count == before.mod_count) title->mods.menu = before.menu;
    mods_menu_close(&before);
    title->page = PAGE_MODS;
}

static TitleChoice handle_main(Title *title, Shell *shell, const SDL_Event *event) {
    int row = menu_handle(&title->menu, layout(), shell, event);
    if (row == MENU_BACK) title->menu.selected = ROW_QUIT;
    if (row < 0) return (TitleChoice){.kind = CHOSE_NOTHING};
    switch ((Row)row) {
    case ROW_PLAY: return (TitleChoice){.kind = CHOSE_PLAY};
    /* With its prefix, the name cannot be taken for a file in the working folder. */
    case ROW_PONG: return (TitleChoice){CHOSE_PLAY, .what = GAME_PREFIX "pong"};
    case ROW_LAST_RUN: return (TitleChoice){.kind = CHOSE_LAST_RUN};
    case ROW_LABS: title->page = PAGE_LABS; break;
    case ROW_MODS: list_mods(title, shell); break;
    case ROW_KEYS: shell->shows_help = true; break;
    case ROW_QUIT: shell->should_quit = true; break;
    }
    return (TitleChoice){.kind = CHOSE_NOTHING};
}

TitleChoice title_handle(Title *title, Shell *shell, const SDL_Event *event) {
    if (shell->shows_help) return (TitleChoice){.kind = CHOSE_NOTHING};
    int chosen = MENU_NOTHING;
    switch (title->page) {
    case PAGE_MAIN: return handle_main(title, shell, event);
    case PAGE_LABS:
        chosen = labs_menu_handle(&title->labs, shell, event);
        if (chosen >= 0) return (TitleChoice){CHOSE_LAB, .lab = lab_at(chosen)};
        break;
    case PAGE_MODS:
        /* Coming back to the window, someone may just have put a mod in the folder. */
        if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            list_mods(title, shell);
        chosen = mods_menu_handle(&title->mods, shell, event);
        if (chosen >= 0) return (TitleChoice){CHOSE_PLAY, .what = title->mods.mods[chosen].path};
        break;
    }
    if (chosen == MENU_BACK) title->page = PAGE_MAIN;
    return (TitleChoice){.kind = CHOSE_NOTHING};
}

void title_frame(Title *title, Shell *shell, Ticks now) {
    Stage *demo = &title->demo;
    run_set_motion(&demo->run, shell->motion);
    FrameSample frame = stage_frame(demo, now);
    if (stage_is_running(demo)) meter_add_frame(&shell->display.game_meter, frame);
    if (demo->seconds_since_end > DEMO_REST_SECONDS) {
        Where where = where_start(demo->run.level);
        where.tally.time = demo->run.world->tally.time;
        stage_jump(demo, demo->content, where);
    }
    speaker_play_music(shell->speaker, &shell->sounds[MENU_MUSIC]);
}

void title_draw(const Title *title, const Shell *shell) {
    const Ui *ui = &shell->ui;
    display_draw_view(&shell->display, ui, &title->demo);
    if (title->page == PAGE_MODS && !shell->shows_help) {
        mods_menu_draw(&title->mods, shell);
    } else if (title->page == PAGE_LABS && !shell->shows_help) {
        labs_menu_draw(&title->labs, shell);
    } else if (!shell->shows_help) {
        canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT), colour_faded(COLOUR_INK, 0.3));
        ui_picture(ui, UI_LOGO, vec2(VIEW_WIDTH / 2.0, 60 + 2 * trig_sin(shell->time * 80)));
        ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, 100),
                "The same speed at every frame rate");
        ui_frame(ui, UI_PANEL, box_grown(layout().area, 10), 0.92);
        menu_draw(&title->menu, layout(), shell);
    }
    display_draw_timing(&shell->display, ui, &title->demo, stage_is_running(&title->demo));
    ui_key_line(ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, vec2(5, HUD_TEXT_Y),
                "[Enter] choose   [1] to [0] frame cap   [Tab] timing   [F1] keys");
}
