#include "view/paddle_view.h"

#include "game/paddle.h"
#include "view/cast.h"

/* It is all there for the rules from the first step, and the picture catches up in this time. */
#define UNFOLD_SECONDS 0.06

/* Arcs of lightning, which jump to new places twelve times a second. */
static void draw_stun(const Moment *moment, Box paddle) {
    enum { ARCS = 3, KINKS = 6 };
    Random random = {(uint64_t)(fabs(moment->time) * 12)};
    paddle = box_grown(paddle, 3);
    for (int arc = 0; arc < ARCS; arc++) {
        Vec2 from = vec2((paddle.min.x + paddle.max.x) / 2, paddle.min.y);
        for (int kink = 1; kink <= KINKS; kink++) {
            Vec2 to = vec2(random_between(&random, paddle.min.x, paddle.max.x),
                           scalar_lerp(paddle.min.y, paddle.max.y, (double)kink / KINKS));
            canvas_line(&moment->canvas, from, to, arc == 0 ? COLOUR_WHITE : COLOUR_YELLOW);
            from = to;
        }
    }
}

static void draw_paddle(const Moment *moment, const Paddle *paddle) {
    const Kind *kind = &moment->level->kinds[paddle->kind];
    Vec2 at = moment_between(moment, paddle->previous, paddle->position);
    double unfolded = paddle_is_carried(paddle) ? (moment->time - paddle->opened_time) / UNFOLD_SECONDS : 1;
    Vec2 half =
        vec2(kind->look.size.x / 2, kind->look.size.y / 2 * scalar_clamp(0.6 + 0.4 * unfolded, 0.6, 1));
    bool is_partners = paddle_player(moment->world, paddle) == 1 && paddle->side == SIDE_LEFT;
    Sprite sprite = {kind->look.picture, kind->look.frames, kind_frame(kind, moment->time)};
    cast_draw_glow(moment, kind, at, is_partners, 1);
    art_draw_sized(moment->art, &moment->canvas, sprite, box_around(at, half),
                   (Paint){COLOUR_NONE, .is_partners = is_partners});
    if (paddle->stun_seconds > 0) draw_stun(moment, body_bounds(paddle_body(moment->level, paddle, at)));
}

void paddle_view_draw(const Moment *moment) {
    const World *world = moment->world;
    for (int i = PADDLE_CAPACITY - 1; i >= 0; i--) {
        const Paddle *paddle = &world->paddles[i];
        /* After a win the ships fly on, and leave their guards behind. */
        if (paddle->is_open && !(paddle->is_guard && world->outcome == OUTCOME_WON))
            draw_paddle(moment, paddle);
    }
}
