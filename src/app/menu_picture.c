#include "app/menu_picture.h"

#include "app/picture.h"
#include "run/virtual_clock.h"
#include "screens/menus/options_sheet.h"
#include "screens/title/title.h"

/* Long enough for a page to have slid into place. */
#define USUAL_SECONDS 1.0

/* In the order of --menu's choices. */
enum { MENU_TITLE, MENU_STAGES, MENU_PONG, MENU_OPTIONS };

static void run_and_draw(Title *title, Shell *shell, const Options *options) {
    title->team = options->world.is_coop ? TEAM_COOP : TEAM_SOLO;
    if (options->menu == MENU_STAGES) {
        title_turn_to(title, shell, PAGE_STAGES);
        menu_select(&title->menu, options->level_number - 1, -INFINITY);
    }
    if (options->menu == MENU_PONG) title_turn_to(title, shell, PAGE_MATCH);
    if (options->menu == MENU_OPTIONS) shell_cover(shell, COVER_OPTIONS);
    OptionsSheet *sheet = ARENA_NEW(&shell->arena, OptionsSheet, 1);
    options_sheet_open(sheet, shell);

    VirtualClock clock = virtual_clock_start(
        options->cap, options->seconds < 0 ? USUAL_SECONDS : options->seconds, 0, 0, (Script){0});
    while (picture_next_frame(&clock, shell)) {
        Stage *demo = title_begin_frame(title, shell, clock.now);
        run_frame(&demo->run, clock.now);
        stage_show_events(demo);
        meter_add_frame(&shell->display.game_meter, run_frame_sample(&demo->run));
        title_end_frame(title, shell, clock.now);
    }
    title_draw(title, shell);
    if (shell->cover == COVER_OPTIONS) options_sheet_draw(sheet, shell);
}

static int take(Title *title, Shell *shell, const Invocation *invocation) {
    const Options *options = &invocation->options;
    Diagnostics *diagnostics = invocation->diagnostics;
    int level_count = title->campaign.open->mod.level_count;
    if (options->level_number > level_count)
        return usage_error("there is no level %d: the campaign has %d", options->level_number, level_count);
    Picture picture;
    if (picture_begin(&picture, &shell->ui, vec2(VIEW_WIDTH, SCREEN_HEIGHT), options->scale,
                      options->output_path, diagnostics)) {
        run_and_draw(title, shell, options);
        title_release_textures(title);
        picture_finish(&picture, &shell->ui, diagnostics);
    }
    return diagnostics->errors == 0 ? EXIT_DONE : EXIT_BAD_FILE;
}

int menu_picture_take(const Invocation *invocation) {
    Shell *shell = ARENA_NEW(invocation->diagnostics->arena, Shell, 1);
    Title *title = ARENA_NEW(invocation->diagnostics->arena, Title, 1);
    bool is_open = picture_open_shell(shell, invocation) && title_open(title, shell, 0);
    int status = is_open ? take(title, shell, invocation) : EXIT_BAD_FILE;
    title_close(title, shell);
    picture_close_shell(shell);
    return status;
}
