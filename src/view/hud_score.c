#include "view/hud_score.h"

#include "game/player.h"
#include "game/score.h"
#include "view/hud_layout.h"

#include <inttypes.h>

/* It is dim while a stretch is being flown again, and has yet to earn what it did before. */
static void draw_score(const Ui *ui, const World *world) {
    char digits[24];
    snprintf(digits, sizeof digits, "%07" PRId64, world->tally.score);
    Style style = {ui_fitting_font(ui, digits, SCORE_WIDTH - 6),
                   world->earnings.to_repeat > 0 ? COLOUR_STEEL : COLOUR_YELLOW, ALIGN_RIGHT};
    if (ui_text_width(ui, style.font, digits) > SCORE_WIDTH - 6)
        snprintf(digits, sizeof digits, "%.4g", (double)world->tally.score);
    ui_text(ui, style, vec2(SCORE_LEFT + SCORE_WIDTH - 4, HUD_TEXT_Y + (style.font == FONT_SMALL)), "%s",
            digits);
}

/* The multiplier, with a bar that fills towards the next. */
static void draw_multiplier(const Ui *ui, const World *world) {
    enum { WIDTH = 45, BAR_LEFT = RALLY_LEFT + 19, BAR_WIDTH = 22 };
    int multiplier = score_multiplier(world);
    Colour colour = multiplier > 1 ? COLOUR_YELLOW : COLOUR_STEEL;
    ui_frame(ui, UI_WELL, box_at(RALLY_LEFT, WELL_TOP, WIDTH, HUD_WELL_HEIGHT), 1);
    ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_LEFT}, vec2(RALLY_LEFT + 4, HUD_TEXT_Y), "×%d", multiplier);
    canvas_fill(&ui->canvas, box_at(BAR_LEFT, MIDDLE_Y - 1.5, BAR_WIDTH, 3), COLOUR_SLATE);
    canvas_fill(&ui->canvas,
                box_at(BAR_LEFT, MIDDLE_Y - 1.5, ceil(BAR_WIDTH * fmod(world->multiplier_bonus, 1)), 3),
                colour);
}

/* The longest of those that are going on. It lights up at each return. */
static void draw_rally(const Ui *ui, const Moment *moment, double return_time) {
    enum { LEFT = RALLY_LEFT + 47, WIDTH = READOUT_LEFT - 2 - LEFT };
    const World *world = moment->world;
    int returns = 0;
    for (int i = 0; i < world->ball_count; i++)
        returns = int_max(returns, world->balls[i].returns);
    Box well = box_at(LEFT, WELL_TOP, WIDTH, HUD_WELL_HEIGHT);
    ui_frame(ui, UI_WELL, well, 1);
    if (returns > 0)
        canvas_fill(
            &ui->canvas, box_grown(well, -1),
            colour_faded(COLOUR_ORANGE, 0.35 * pulse_strength((Pulse){return_time, 0.4, 1}, moment->time)));
    ui_text(ui, (Style){FONT_SMALL, returns > 0 ? COLOUR_ORANGE : COLOUR_STEEL, ALIGN_LEFT},
            vec2(LEFT + 4, HUD_TEXT_Y + 1), "Rally");
    ui_text(ui, (Style){FONT_TEXT, returns > 0 ? COLOUR_YELLOW : COLOUR_SLATE, ALIGN_RIGHT},
            vec2(LEFT + WIDTH - 3, HUD_TEXT_Y), "%d", returns);
}

static void draw_gain(const Ui *ui, Gain gain, double time) {
    double opacity = 4 * (1 - (time - gain.time) / GAIN_SECONDS);
    if (gain.points > 0 && opacity > 0)
        ui_text(ui, (Style){FONT_SMALL, colour_faded(COLOUR_YELLOW, opacity), ALIGN_RIGHT},
                vec2(SCORE_LEFT + SCORE_WIDTH - 4, VIEW_HEIGHT - 7), "+%" PRId64, gain.points);
}

void hud_score_draw(const Ui *ui, const Moment *moment, const Effects *effects) {
    const ShipKind *ship = ship_kind(moment->level);
    if (ship->top_multiplier > 1) draw_multiplier(ui, moment->world);
    if (level_is_match(moment->level) || ship->guard != NONE) draw_rally(ui, moment, effects->return_time);
    ui_frame(ui, UI_WELL, box_at(SCORE_LEFT, WELL_TOP, SCORE_WIDTH, HUD_WELL_HEIGHT), 1);
    if (world_is_versus(moment->world)) {
        ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE}, vec2(30.5, HUD_TEXT_Y), "Versus");
        return;
    }
    draw_score(ui, moment->world);
    draw_gain(ui, effects->gain, moment->time);
}
