#include "view/cast.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/enemy_fire.h"
#include "view/warnings.h"

#define FLASH_SECONDS 0.09

#define TRAIL_SECONDS 0.12

enum {
    TRAIL_LIGHTS = 4,
    TRAIL_LENGTH = 160,
    MOST_LIT_BULLETS =
        2000, /* light costs far more to draw than a sprite, and more would only add up to white */
};

void cast_draw_glow(const Moment *moment, const Kind *kind, Vec2 at, bool is_partners, double opacity) {
    double radius = 4 + 0.75 * scalar_max(kind->look.size.x, kind->look.size.y);
    Colour glow =
        is_partners && kind->look.glow.alpha > 0 ? colour_faded(colour_of_player(1), 0.45) : kind->look.glow;
    art_glow(moment->art, &moment->canvas, moment->level, at, floor(radius), colour_faded(glow, opacity));
}

static void draw_sprite(const Moment *moment, const Kind *kind, Vec2 at, double age, Paint paint) {
    art_draw(moment->art, &moment->canvas,
             (Sprite){kind->look.picture, kind->look.frames, kind_frame(kind, age)}, at, paint);
}

void cast_draw_kind(const Moment *moment, const Kind *kind, Vec2 at, double age, Paint paint) {
    if (!paint.additive) cast_draw_glow(moment, kind, at, false, paint.colour.alpha / 255.0);
    draw_sprite(moment, kind, at, age, paint);
}

void cast_draw_checkpoints(const Moment *moment, Box area) {
    const Level *level = moment->level;
    for (int i = 0; i < level->checkpoint_count; i++) {
        Vec2 at = level->checkpoints[i];
        if (!box_contains(box_grown(area, 32), at)) continue;
        bool is_lit = i < moment->world->checkpoints_passed;
        at.y += 2 * trig_sin(moment->time * 150);
        if (is_lit) art_glow(moment->art, &moment->canvas, level, at, 22, colour_faded(COLOUR_GREEN, 0.35));
        art_draw(moment->art, &moment->canvas, sprite_of_stock(level, STOCK_CHECKPOINT, is_lit), at,
                 PAINT_PLAIN);
    }
}

/* Gives where its tip is. */
static Vec2 draw_barrel(const Moment *moment, int picture, Vec2 pivot, Vec2 target) {
    const Image *strip = &moment->level->pictures[picture];
    int frames = strip->width / strip->height;
    double degrees = trig_angle(vec2_sub(target, pivot));
    int frame = (int)floor((degrees + 360) * frames / 360 + 0.5) % frames;
    art_draw(moment->art, &moment->canvas, (Sprite){picture, frames, frame}, pivot, PAINT_PLAIN);
    return vec2_advance(pivot, trig_direction(degrees), strip->height * 0.42);
}

static void draw_actor(const Moment *moment, const Actor *actor, Vec2 at) {
    const Kind *kind = &moment->level->kinds[actor->kind];
    bool is_enemy = actor_is_enemy(moment->level, actor);
    Vec2 muzzle = is_enemy ? enemy_muzzle(moment->level, actor, at) : at;
    if (is_enemy && kind->enemy.barrel != NONE)
        muzzle = draw_barrel(moment, kind->enemy.barrel, muzzle, enemy_target(moment->world, actor));

    Paint paint = {COLOUR_NONE, .upside_down = actor->hanging, .is_partners = actor->player == 1};
    if (is_enemy && kind->enemy.rotates)
        paint.degrees = trig_angle(actor_bearing(moment->world, actor)) + 180;
    cast_draw_kind(moment, kind, at, actor->age, paint);
    double flash = 1 - (actor->age - actor->hurt_age) / FLASH_SECONDS;
    if (flash > 0) {
        paint.additive = true;
        paint.colour = colour_faded(COLOUR_NONE, moment->spares_flashes ? flash / 8 : flash);
        /* What lasts under steady fire would be a strobe if it flashed as brightly as the rest. */
        bool is_tough = is_enemy && (kind->enemy.boss || kind->enemy.gun_damage < 100);
        for (int pass = 0; pass < (is_tough ? 1 : 3); pass++)
            cast_draw_kind(moment, kind, at, actor->age, paint);
    }
    if (is_enemy && kind->enemy.weapon != NONE) warnings_draw_muzzle(moment, actor, muzzle);
}

static CastLayer layer_of(const Kind *kind) {
    if (kind_is_solid(kind) || (kind_is_prop(kind) && kind->enemy.prop == PROP_BACK)) return CAST_SOLIDS;
    return kind->role == ROLE_ENEMY && kind->enemy.is_brick ? CAST_BRICKS : CAST_OTHERS;
}

static void draw_if_seen(const Moment *moment, const Actor *actor, CastLayer layer) {
    const Kind *kind = &moment->level->kinds[actor->kind];
    Vec2 at = moment_between(moment, actor->previous, actor->position);
    if (actor_is_escort(actor)) at.x += moment_exit_distance(moment);
    if (layer_of(kind) == layer && actor_is_active(actor) && moment_shows(moment, at, kind->look.size))
        draw_actor(moment, actor, at);
}

/* Followers go first and from the last, so that a snake's head is on top. */
void cast_draw_actors(const Moment *moment, CastLayer layer) {
    const Actors *actors = &moment->world->actors;
    for (int i = actors->count - 1; i >= 0; i--)
        if (actors->items[i].lag > 0) draw_if_seen(moment, &actors->items[i], layer);
    for (int i = 0; i < actors->count; i++)
        if (actors->items[i].lag <= 0) draw_if_seen(moment, &actors->items[i], layer);
}

void cast_draw_labels(const Moment *moment, const Ui *ui) {
    const Actors *actors = &moment->world->actors;
    for (const Actor *actor = actors->items; actor < actors->items + actors->count; actor++) {
        const Kind *kind = &moment->level->kinds[actor->kind];
        if (kind->role != ROLE_PICKUP || !actor_is_active(actor) ||
            (kind->pickup.weapon == NONE && kind->pickup.gives != GIFT_OWN_GUN))
            continue;
        Vec2 at = vec2_sub(moment_between(moment, actor->previous, actor->position), moment->canvas.origin);
        ui_text(ui, (Style){FONT_SMALL, COLOUR_GREEN, ALIGN_CENTRE},
                vec2(at.x, at.y + kind->look.size.y / 2 + 1), "%.16s", kind->title);
    }
}

/* Light that dies away behind it, and for a shot too fast to see, a hot line. */
static void draw_trail(const Moment *moment, const Kind *kind, Vec2 at, Vec2 velocity, double age) {
    Vec2 tail = vec2_scale(velocity, -scalar_clamp(age, 0, TRAIL_SECONDS));
    double length = scalar_min(vec2_length(tail), TRAIL_LENGTH);
    Vec2 back = vec2_unit(tail, vec2(0, 0));
    double radius = 2 + kind->look.size.y / 2;
    int lights = int_max(TRAIL_LIGHTS, (int)(length / radius));
    for (int i = 1; i <= lights; i++) {
        double strength = 1 - (double)i / (lights + 1);
        art_glow(moment->art, &moment->canvas, moment->level, vec2_advance(at, back, length * i / lights),
                 floor(radius * (0.6 + 0.6 * strength)), colour_faded(kind->shot.trail, strength));
    }
    if (lights > 2 * TRAIL_LIGHTS)
        canvas_line(&moment->canvas, at, vec2_advance(at, back, length / 2), COLOUR_WHITE);
}

/* Whatever a mod has made such a shot look like, it gets the same gold diamond. A large one gets a larger. */
static void draw_returnable_mark(const Moment *moment, const Kind *kind, Vec2 at, double age) {
    enum { FRAME_RATE = 14, CLEAR_MIDDLE = 13 };
    Sprite mark = sprite_of_stock(moment->level, STOCK_RETURNABLE, (int)(scalar_max(age, 0) * FRAME_RATE));
    double half = moment->level->pictures[mark.picture].height / 2.0 *
                  ceil(scalar_max(kind->look.size.x, kind->look.size.y) / (CLEAR_MIDDLE + 3));
    art_draw_sized(moment->art, &moment->canvas, mark, box_around(at, vec2(half, half)), PAINT_PLAIN);
}

void cast_draw_bullets(const Moment *moment, const Bullets *bullets) {
    for (const Bullet *bullet = bullets->items; bullet < bullets->items + bullets->count; bullet++) {
        const Kind *kind = &moment->level->kinds[bullet->kind];
        Vec2 on_screen = vec2_sub(bullet->velocity, moment->world->carry);
        Paint paint = {COLOUR_NONE, .degrees = kind->shot.rotates ? trig_angle(on_screen) : 0};
        Vec2 at = moment_between(moment, bullet->previous, bullet->position);
        if (bullet - bullets->items < MOST_LIT_BULLETS) {
            if (kind->shot.trail.alpha > 0) draw_trail(moment, kind, at, on_screen, bullet->age);
            cast_draw_glow(moment, kind, at, false, 1);
        }
        draw_sprite(moment, kind, at, bullet->age, paint);
        if (kind->shot.ball != NONE) draw_returnable_mark(moment, kind, at, bullet->age);
    }
}
