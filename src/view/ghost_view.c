#include "view/ghost_view.h"

#include "game/player.h"
#include "view/ships_view.h"

#define GHOST_COLOUR COLOUR_BLUE

/* Tinted and faint, with some light added so that it shows on dark and bright ground alike. */
static void draw_shade(const Moment *ghost, Sprite sprite, Vec2 at) {
    art_draw(ghost->art, &ghost->canvas, sprite, at, (Paint){.colour = colour_faded(GHOST_COLOUR, 0.4)});
    art_draw(ghost->art, &ghost->canvas, sprite, at,
             (Paint){colour_faded(GHOST_COLOUR, 0.3), .additive = true});
}

/* An arrowhead on the view's edge, which points to where it is. */
static void draw_marker(const Canvas *canvas, Box view, Vec2 at) {
    enum { LENGTH = 5, INSET = 2 };
    Vec2 tip = box_nearest(box_grown(view, -INSET - LENGTH), at);
    Vec2 way = vec2_sub(at, tip);
    bool is_across = fabs(way.x) >= fabs(way.y);
    Vec2 out = is_across ? vec2(way.x > 0 ? 1 : -1, 0) : vec2(0, way.y > 0 ? 1 : -1);
    for (int outline = 1; outline >= 0; outline--)
        for (int row = 0; row < LENGTH; row++) {
            double reach = LENGTH - row - 0.5;
            Box line =
                box_around(vec2_advance(tip, out, row), is_across ? vec2(0.5, reach) : vec2(reach, 0.5));
            canvas_fill(canvas, box_grown(line, outline), outline ? COLOUR_INK : GHOST_COLOUR);
        }
}

static void draw_player(const Moment *ghost, int player, Box view) {
    const Player *ship = &ghost->world->players[player];
    const Paddle *paddle = &ghost->world->paddles[player];
    Vec2 at = moment_between(ghost, ship->previous, ship->position);
    at.x += moment_exit_distance(ghost);
    if (!ship->is_docked) draw_shade(ghost, ships_sprite(ghost->level, ship->bank), at);
    bool is_running = ghost->world->outcome == OUTCOME_RUNNING;
    if (paddle->is_open && is_running) {
        const Kind *kind = &ghost->level->kinds[paddle->kind];
        draw_shade(ghost, (Sprite){kind->look.picture, kind->look.frames, kind_frame(kind, ghost->time)},
                   moment_between(ghost, paddle->previous, paddle->position));
    }
    if (is_running && !box_contains(view, at)) draw_marker(&ghost->canvas, view, at);
}

void ghost_view_draw(const Moment *ghost) {
    Box view = box_at(ghost->canvas.origin.x, ghost->canvas.origin.y, VIEW_WIDTH, VIEW_HEIGHT);
    canvas_clip(&ghost->canvas, &view);
    for (int i = 0; i < ghost->world->player_count; i++)
        if (!player_is_down(&ghost->world->players[i])) draw_player(ghost, i, view);
    canvas_clip(&ghost->canvas, NULL);
}

void ghost_view_draw_gap(const Ui *ui, double top, const char *gap, int lead) {
    enum { RIGHT = VIEW_WIDTH - 3, MARGIN = 4, LABEL_WIDTH = 28, LEAST_GAP_WIDTH = 42, HEIGHT = 13 };
    int width = 2 * MARGIN + LABEL_WIDTH + int_max(ui_text_width(ui, FONT_TEXT, gap), LEAST_GAP_WIDTH);
    ui_frame(ui, UI_WELL, box_at(RIGHT - width, top, width, HEIGHT), 0.9);
    ui_text(ui, (Style){FONT_SMALL, GHOST_COLOUR, ALIGN_LEFT}, vec2(RIGHT - width + MARGIN, top + 4),
            "Ghost");
    Colour colour = lead > 0 ? COLOUR_GREEN : lead < 0 ? COLOUR_PINK : COLOUR_SILVER;
    ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_RIGHT}, vec2(RIGHT - MARGIN, top + 3), "%s", gap);
}
