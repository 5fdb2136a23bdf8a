#include "screens/labs/race/panes.h"

#include <inttypes.h>

enum { GAP = 2, BAR_HEIGHT = 14, FOOT_HEIGHT = 11, SPARE_SECONDS = 6 };

static void release_target(PaneTarget *target) {
    if (target->texture) SDL_DestroyTexture(target->texture);
    *target = (PaneTarget){0};
}

void panes_release(Race *race, PaneTarget *target) {
    release_target(target);
    for (int i = 0; i < PANE_COUNT; i++)
        art_release(&race->panes[i].scene.art);
}

static bool prepare_target(PaneTarget *target, SDL_Renderer *renderer, int scale) {
    if (target->scale == scale) return target->texture != NULL;
    release_target(target);
    *target = (PaneTarget){SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                             VIEW_WIDTH * scale, VIEW_HEIGHT * scale),
                           scale};
    if (target->texture) SDL_SetTextureScaleMode(target->texture, SDL_ScaleModeLinear);
    return target->texture != NULL;
}

/* The part of the view that is shown. Close up, the ship may stray from the middle, or it would seem to stand
 * still while the cave shook. */
static Box part_shown(const Moment *moment, Vec2 size) {
    const World *world = moment->world;
    Vec2 ship = vec2_sub(moment_between(moment, world->players[0].previous, world->players[0].position),
                         moment_between(moment, world->previous_view, world->view));
    double across = scalar_clamp((ship.x - 40) / (VIEW_WIDTH - 150), 0, 1);
    double down = scalar_clamp((ship.y - 16) / (VIEW_HEIGHT - 32), 0, 1);
    return box_at(floor(across * (VIEW_WIDTH - size.x)), floor(down * (VIEW_HEIGHT - size.y)), size.x,
                  size.y);
}

static void draw_game(const Pane *pane, const Ui *ui, Box place, PaneStyle style) {
    SDL_Renderer *renderer = ui->canvas.renderer;
    int shrink = style.is_close_up ? 1 : 2;
    int scale = (ui->canvas.scale + shrink - 1) / shrink;
    if (!prepare_target(style.target, renderer, scale)) return;
    Ui inner = *ui;
    inner.canvas = (Canvas){.renderer = renderer, .scale = scale};
    const Runner *game = &pane->game;
    Moment moment = scene_moment(&pane->scene, &inner, game->world, runner_blend(game),
                                 runner_shown_time(game) + pane->seconds_since_end);
    Vec2 size = vec2_scale(vec2_sub(place.max, place.min), shrink);
    Box part = part_shown(&moment, size);

    SDL_Texture *screen = SDL_GetRenderTarget(renderer);
    SDL_SetRenderTarget(renderer, style.target->texture);
    canvas_clip(&inner.canvas, &part);
    scene_draw(&pane->scene, &inner, &moment, false, style.shows_xray);
    SDL_SetRenderTarget(renderer, screen);
    SDL_Rect source = {(int)part.min.x * scale, (int)part.min.y * scale, (int)size.x * scale,
                       (int)size.y * scale};
    canvas_copy(&ui->canvas, style.target->texture, source, place, PAINT_PLAIN);
}

static void draw_bar(const Race *race, const Pane *pane, const Ui *ui, Box box) {
    double y = box.min.y + 2;
    ui_text(ui, (Style){FONT_HEADING, COLOUR_YELLOW, ALIGN_LEFT}, vec2(box.min.x + 4, y), "%d fps",
            pane->fps);
    if (race->comparisons == 0) return;
    double speed = pane->compared.speed;
    ui_text(ui, (Style){FONT_HEADING, fabs(speed - 1) < 0.01 ? COLOUR_GREEN : COLOUR_ORANGE, ALIGN_RIGHT},
            vec2(box.max.x - 4, y), "Speed %.0f%%", 100 * speed);
}

static void draw_foot(const Race *race, int index, const Ui *ui, Box box) {
    const PaneState *compared = &race->panes[index].compared;
    double y = box.max.y - FOOT_HEIGHT + 2;
    canvas_fill(&ui->canvas, (Box){{box.min.x, y - 2}, box.max}, colour_faded(COLOUR_INK, 0.75));
    if (race->comparisons == 0) return;
    ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(box.min.x + 3, y), "Score %" PRId64,
            compared->score);
    Vec2 at = vec2(box.max.x - 3, y);
    if (race_is_in_step(race))
        ui_text(ui, (Style){FONT_TEXT, COLOUR_GREEN, ALIGN_RIGHT}, at, "The same game: hash %08" PRIX32,
                (uint32_t)(compared->hash >> 32));
    else if (index != REFERENCE_PANE)
        ui_text(ui, (Style){FONT_TEXT, COLOUR_ORANGE, ALIGN_RIGHT}, at, "%.0f px from the %d fps ship",
                race_gap(race, index), race->panes[REFERENCE_PANE].fps);
}

/* How much game time it has played. The bars share a scale, which grows to hold the furthest. */
static void draw_progress(const Race *race, const Pane *pane, const Ui *ui, Box box) {
    double furthest = 0;
    for (int i = 0; i < PANE_COUNT; i++)
        furthest = scalar_max(furthest, race->panes[i].game.world->tally.time);
    double width = box.max.x - box.min.x;
    double done = floor((width - 2) * pane->game.world->tally.time / (furthest + SPARE_SECONDS));
    canvas_fill(&ui->canvas, box_at(box.min.x, box.min.y, width, 3), COLOUR_SLATE);
    canvas_fill(&ui->canvas, box_at(box.min.x, box.min.y, done, 3), COLOUR_CYAN);
    canvas_fill(&ui->canvas, box_at(box.min.x + done, box.min.y, 2, 3), COLOUR_WHITE);
}

static void draw_outcome(Outcome outcome, const Ui *ui, Box box) {
    if (outcome == OUTCOME_RUNNING) return;
    canvas_fill(&ui->canvas, box, colour_faded(COLOUR_INK, 0.5));
    ui_text(ui, (Style){FONT_HEADING, outcome == OUTCOME_WON ? COLOUR_GREEN : COLOUR_PINK, ALIGN_CENTRE},
            vec2(floor((box.min.x + box.max.x) / 2), floor((box.min.y + box.max.y) / 2) - 9), "%s",
            outcome == OUTCOME_WON ? "Level cleared" : "Game over");
}

static CodePanel code_panel_of(const Race *race, int room) {
    static const char *const headings[] = {[MOTION_FRAME] =
                                               "Once a frame, whatever the clock says. t is game time:",
                                           [MOTION_DELTA] = "Once a frame. The length of that step:",
                                           [MOTION_FIXED] = "Once a frame. STEP is 1/120 s."};
    CodePanel panel = {.parts = {{.code = runner_code(race->motion)}},
                       .heading = headings[race->motion],
                       .columns = {"5 fps", "30 fps", "60 fps", "240 fps"},
                       .column_width = 46,
                       .room = room};
    for (int i = 0; i < PANE_COUNT; i++)
        panel.parts[0].notes[i] = race->panes[i].notes;
    return panel;
}

void panes_draw(const Race *race, const Ui *ui, Box box, PaneStyle style) {
    CodePanel panel = code_panel_of(race, style.code_room);
    code_panel_draw(&panel, ui, box);
    box = code_panel_room_above(&panel, box);
    double width = floor((box.max.x - box.min.x - GAP) / 2);
    double height = floor((box.max.y - box.min.y - GAP) / 2);
    for (int i = 0; i < PANE_COUNT; i++) {
        const Pane *pane = &race->panes[i];
        Box frame = box_at(i % 2 ? box.max.x - width : box.min.x, i / 2 ? box.max.y - height : box.min.y,
                           width, height);
        Box picture = {{frame.min.x + 1, frame.min.y + BAR_HEIGHT}, {frame.max.x - 1, frame.max.y - 1}};
        ui_frame(ui, UI_WELL, frame, 1);
        draw_game(pane, ui, picture, style);
        draw_outcome(pane->game.world->outcome, ui, picture);
        draw_progress(race, pane, ui, picture);
        draw_bar(race, pane, ui, frame);
        draw_foot(race, i, ui, picture);
    }
}
