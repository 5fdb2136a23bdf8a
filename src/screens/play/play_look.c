#include "screens/play/play.h"

#include "screens/input/hint_keys.h"
#include "screens/menus/player_card.h"
#include "screens/play/choosing.h"
#include "screens/play/play_menu.h"
#include "screens/play/series.h"
#include "screens/play/stage_card.h"
#include "screens/shell/problems.h"
#include "view/hud.h"

/* How long a reloaded level's warnings stay up. */
#define WARNING_SECONDS 8.0

/* How long two players are told their keys, as their game begins. */
#define KEYS_SECONDS 4.0

static void draw_level(const Play *play, const Shell *shell) {
    const Stage *stage = &play->stage;
    KeyNames names =
        hint_keys(&shell->profile.settings.bindings, play->input_use.devices, stage->run.world->player_count);
    Ui hinting = shell->ui;
    hinting.key_names = &names;
    display_draw_play(&shell->display, &hinting, stage,
                      stage_is_running(stage) && !play_is_held(play, shell->cover) &&
                          !play->time_keys.is_rewinding);
    if (scorekeeper_has_forfeited(&play->scorekeeper)) hud_draw_unranked(&shell->ui);
    if (play->playlist.open->mod.series == SERIES_RUSH)
        hud_draw_clock(&shell->ui, figure_of_time(stage->run.world->tally.time, true).text);
    ghost_draw_ships(&play->ghost, stage, shell);
}

/* The system's pointer is hidden in flight, and this says where a ship is being sent. */
static void draw_pointers(const Run *run, const Ui *ui) {
    for (int player = 0; player < run->world->player_count; player++) {
        const Hands *hands = &run->input.hands[player];
        if (!hands->follows_pointer || run->world->players[player].is_docked) continue;
        Vec2 at = vec2(floor(hands->pointer.x), floor(hands->pointer.y));
        Colour colour = colour_of_player(player);
        for (int side = -1; side <= 1; side += 2) {
            canvas_fill(&ui->canvas, box_at(at.x + 4 * side - 1, at.y, 3, 1), colour);
            canvas_fill(&ui->canvas, box_at(at.x, at.y + 4 * side - 1, 1, 3), colour);
        }
    }
}

static void draw_opening(const Play *play, const Shell *shell) {
    enum { KEYS_TOP = 6, KEYS_SPACING = 15 };
    const Run *run = &play->stage.run;
    double age = shell->time - play->opened_at;
    const Mod *mod = &play->playlist.open->mod;
    bool is_numbered = !play_is_one_level(play) && playlist_has_level(&play->playlist, 1);
    if (play->options.is_from_editor) {
        if (age < KEYS_SECONDS && shell->devices.last_used != DEVICE_TOUCH)
            ui_key_banner(&shell->ui, FONT_SMALL, COLOUR_SILVER, KEYS_TOP, "[Enter] back to the editor");
        return;
    }
    stage_card_draw(&shell->ui, run->level->name, is_numbered ? play->playing_index + 1 : 0,
                    series_label(mod->series, play->playlist.seed).text, age);
    if (!run->world->options.is_coop || play->levels_played > 1 || age > KEYS_SECONDS) return;
    for (int player = 0; player < PLAYER_COUNT; player++)
        player_line_draw(&shell->ui, &shell->profile.settings.bindings, play->input_use.devices[player],
                         player, KEYS_TOP + player * KEYS_SPACING);
}

void play_draw(const Play *play, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const Stage *stage = &play->stage;
    draw_level(play, shell);
    if (play->phase == PLAY_ENDING) {
        finale_draw(&play->finale, shell, stage->run.world);
        return;
    }
    if (play_is_flying(play, shell->cover)) draw_pointers(&stage->run, ui);
    bool has_room = shell->display.panel != PANEL_FULL;
    if (play_is_editing(play) && has_room && *stage->run.level->file)
        roaming_draw(&play->roaming, stage, ui);
    else if (!play_is_editing(play) && has_room && play_is_flying(play, shell->cover))
        draw_opening(play, shell);
    time_keys_draw(&play->time_keys, stage, ui);
    if (play->phase != PLAY_FLYING && shell->cover == COVER_NONE)
        (play->phase == PLAY_CHOOSING ? choosing_draw : play_menu_draw)(play, shell);
    if (play->phase != PLAY_CHOOSING)
        ghost_draw_gap(&play->ghost, stage, shell, scorekeeper_has_forfeited(&play->scorekeeper));

    const Diagnostics *problems = playlist_problems(&play->playlist);
    if (problems)
        problems_draw(ui, problems,
                      play->phase == PLAY_CHOOSING
                          ? "The next stage cannot be made until this is mended."
                          : "Play goes on without this save. Mend the file and save it again.");
    else if (shell->time - play->reloaded_at < WARNING_SECONDS)
        problems_draw(ui, &stage->content->diagnostics, "The level has loaded all the same.");
}
