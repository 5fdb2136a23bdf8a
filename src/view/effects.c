#include "view/effects.h"

#include "base/trig.h"
#include "game/terrain.h"
#include "view/boss_effects.h"
#include "view/fireworks.h"
#include "view/rally_effects.h"

#define STRIKE_GAP_SECONDS 0.12

enum { TINY_SIDE = 15, BREAKING_SIDE = 22, LARGE_SIDE = 30 };

double pulse_strength(Pulse pulse, double time) {
    double age = time - pulse.time;
    return age >= 0 && age < pulse.seconds ? pulse.strength * (1 - age / pulse.seconds) : 0;
}

Vec2 effects_shake(const Effects *effects, double time) {
    return vec2_scale(vec2(trig_sin(time * 7900), trig_cos(time * 6100)),
                      pulse_strength(effects->shake, time));
}

void effects_shake_for(Effects *effects, const Event *event, double pixels, double seconds) {
    /* One that is still to come is a boss bursting, which nothing may call off. */
    if (effects->shake.time <= event->time && pixels >= pulse_strength(effects->shake, event->time))
        effects->shake = (Pulse){event->time, seconds, pixels};
}

void effects_flash(Effects *effects, const Event *event, Colour colour, double opacity, double seconds) {
    effects->flash = (Pulse){event->time, seconds, opacity};
    effects->flash_colour = colour;
}

static void note_gain(Gain *gain, const Event *event) {
    if (event->score > 0)
        *gain =
            (Gain){event->score + (event->time - gain->time < GAIN_SECONDS ? gain->points : 0), event->time};
}

static void show_shattering(Effects *effects, const Kind *kind, const Event *event) {
    Colour colour = kind->look.tint.alpha > 0 ? kind->look.tint : COLOUR_SILVER;
    fireworks_light(&effects->sparks, event, colour, 20, 0.2);
    fireworks_spray(&effects->sparks, event, (Spray){SPARK_CHIP, 7, 130, 0.7, colour});
}

/* A boss holds together through its throes, and meanwhile its parts burst one by one. */
static void show_destruction(Effects *effects, const Kind *kind, const Event *event) {
    Event blast = {.at = event->at, .time = event->time};
    if (kind->enemy.is_brick) {
        show_shattering(effects, kind, &blast);
        return;
    }
    double side = scalar_max(kind->look.size.x, kind->look.size.y);
    bool is_with_boss = event->time == effects->boss_beaten_time;
    double share = !is_with_boss      ? 0
                   : kind->enemy.boss ? 1
                                      : random_between(&effects->sparks.random, 0.1, 0.9);
    blast.time += share * BOSS_THROES_SECONDS;
    if (is_with_boss || side >= BREAKING_SIDE)
        shards_break(&effects->shards, &kind->look, event, share * BOSS_THROES_SECONDS,
                     kind->enemy.boss ? 2.2 : 0.7);
    if (side <= TINY_SIDE)
        fireworks_pop(&effects->sparks, &blast);
    else
        fireworks_blast(&effects->sparks, &blast, side >= LARGE_SIDE);
    if (side >= LARGE_SIDE && !is_with_boss) effects_shake_for(effects, event, 1.5, 0.2);
}

/* A ball that ploughs through a crowd strikes many at once, and their flashes would add up to a white blot.
 */
static void show_strike(Effects *effects, const Event *event) {
    if (fabs(event->time - effects->strike_time) < STRIKE_GAP_SECONDS) return;
    effects->strike_time = event->time;
    rally_show_strike(&effects->sparks, event);
    effects_shake_for(effects, event, 0.8 + 1.7 * rally_heat(event->count), 0.18);
}

static void show_cleared_shot(Effects *effects, const Event *event) {
    fireworks_light(&effects->sparks, event, COLOUR_YELLOW, 7, 0.5);
    fireworks_spray(&effects->sparks, event, (Spray){SPARK_STREAK, 1, 120, 0.7, COLOUR_WHITE});
}

static void show_point(Effects *effects, const Event *event, Colour colour) {
    fireworks_light(&effects->sparks, event, colour, 90, 0.6);
    fireworks_ring(&effects->sparks, event, colour, 72, 0.5);
    fireworks_spray(&effects->sparks, event, (Spray){SPARK_STREAK, 36, 520, 0.7, colour});
    effects_shake_for(effects, event, 2.5, 0.3);
}

static void show_contact(Effects *effects, const Event *event, Colour colour, int strength) {
    fireworks_light(&effects->sparks, event, colour, 6 + 2 * strength, 0.1 + 0.01 * strength);
    fireworks_spray(&effects->sparks, event,
                    (Spray){SPARK_STREAK, strength, 110 + 12 * strength, 0.28, colour});
}

static void show_chime(Effects *effects, const Event *event, Colour colour) {
    fireworks_light(&effects->sparks, event, colour, 26, 0.35);
    fireworks_ring(&effects->sparks, event, colour, 24, 0.4);
}

static void show_muzzle(Effects *effects, const Event *event) {
    sparks_add(&effects->sparks,
               (Spark){SPARK_STRIP, event->time, 0.06,
                       vec2_advance(event->at, event->direction, SHIP_HALF + 4),
                       .colour = colour_faded(COLOUR_BLUE, 0.7), .picture = STOCK_MUZZLE, .additive = true});
}

static void show_pickup(Effects *effects, const Kind *kind, const Event *event) {
    show_chime(effects, event, COLOUR_GREEN);
    if (!*kind->title) return;
    sparks_add(&effects->sparks, (Spark){SPARK_TITLE, event->time, 1.3, vec2(event->at.x, event->at.y - 12),
                                         vec2(60, -50), COLOUR_GREEN, .title = kind->title});
}

/* A shot that needs a warning may be gone within a frame, so its line lingers. */
static void show_enemy_fire(Effects *effects, const Level *level, const Event *event) {
    enum { RAY_SPEED = 900 };
    const WeaponKind *weapon = &level->kinds[event->subject].weapon;
    bool is_returnable = weapon->shot != NONE && level->kinds[weapon->shot].shot.ball != NONE;
    fireworks_light(&effects->sparks, event, is_returnable ? COLOUR_ORANGE : COLOUR_PINK,
                    is_returnable ? 24 : 12, 0.12);
    if (weapon->warning_seconds == 0 || weapon->speed < RAY_SPEED) return;
    fireworks_light(&effects->sparks, event, COLOUR_VIOLET, 34, 0.25);
    effects_shake_for(effects, event, 1.2, 0.15);
    if (weapon->count > 1) return;
    Vec2 ray = vec2_scale(event->direction, terrain_open_distance(&level->grid, event->at, event->direction));
    sparks_add(&effects->sparks,
               (Spark){SPARK_RAY, event->time, 0.3, event->at, ray, COLOUR_PINK, .size = 2.5});
}

static void show_blast(Effects *effects, const Event *event, double radius) {
    sparks_add(&effects->sparks, (Spark){SPARK_STRIP, event->time, 0.28, event->at, .colour = COLOUR_NONE,
                                         .picture = STOCK_EXPLOSION_SMALL});
    fireworks_light(&effects->sparks, event, COLOUR_ORANGE, floor(radius), 0.18);
    fireworks_ring(&effects->sparks, event, colour_faded(COLOUR_ORANGE, 0.6), floor(radius), 0.22);
}

static void show_jolt(Effects *effects, const Event *event) {
    show_contact(effects, event, COLOUR_CYAN, 10);
    fireworks_ring(&effects->sparks, event, COLOUR_WHITE, 24, 0.3);
    effects_shake_for(effects, event, 1.5, 0.2);
}

static void show_crumbling(Effects *effects, const Event *event) {
    fireworks_light(&effects->sparks, event, COLOUR_ORANGE, 10, 0.15);
    fireworks_spray(&effects->sparks, event, (Spray){SPARK_CHIP, 3, 110, 0.7, COLOUR_ORANGE});
}

static void show_hurt(Effects *effects, const Event *event) {
    show_contact(effects, event, COLOUR_WHITE, 12);
    effects_flash(effects, event, COLOUR_PINK, 0.22, 0.25);
    effects_shake_for(effects, event, 3, 0.3);
}

static void show_wreck(Effects *effects, const Event *event) {
    fireworks_blast(&effects->sparks, event, true);
    fireworks_spray(&effects->sparks, event,
                    (Spray){SPARK_STREAK, 24, 420, 0.9, colour_of_player(event->player)});
    effects_shake_for(effects, event, 4, 0.5);
}

static void show_return(Effects *effects, const Event *event) {
    effects_forget_after(effects, -INFINITY);
    effects_flash(effects, event, COLOUR_INK, 1, 0.5);
    show_chime(effects, event, COLOUR_CYAN);
}

static void show_rejoining(Effects *effects, const Event *event) {
    show_chime(effects, event, colour_of_player(event->player));
    fireworks_ring(&effects->sparks, event, colour_of_player(event->player), 64, 0.5);
}

static void show_shockwave(Effects *effects, const Event *event) {
    fireworks_ring(&effects->sparks, event, colour_of_player(event->player), event->count, 0.3);
}

static void show_bomb(Effects *effects, const Event *event) {
    fireworks_ring(&effects->sparks, event, COLOUR_CYAN, 288, 0.55);
    effects_flash(effects, event, COLOUR_WHITE, 0.55, 0.45);
    effects_shake_for(effects, event, 3, 0.45);
}

static void show_vanishing(Effects *effects, const Kind *kind, const Event *event) {
    if (kind->role == ROLE_ENEMY && kind->enemy.is_brick)
        show_shattering(effects, kind, event);
    else if (!kind_is_prop(kind))
        show_chime(effects, event, COLOUR_VIOLET);
}

static void show_cue(Effects *effects, const CueKind *cue, const Event *event) {
    Random *random = &effects->sparks.random;
    for (int i = 0; i < cue->blasts; i++) {
        Event blast = *event;
        blast.time += 0.12 * i;
        blast.at.x += VIEW_WIDTH * random_between(random, -0.3, 0.45);
        blast.at.y += VIEW_HEIGHT * random_between(random, -0.42, 0.42);
        fireworks_blast(&effects->sparks, &blast, i % 3 == 0);
    }
    if (cue->shake_seconds > 0) effects_shake_for(effects, event, 3.5, cue->shake_seconds);
}

/* It glows, and the glow dies away from its first cell to its last. */
static void show_door(Effects *effects, const Level *level, const Event *event) {
    enum { MOST_LIGHTS = 40 };
    const FieldKind *field = &level->kinds[event->subject].field;
    const Door *door = &level->doors[field->door];
    for (int i = 0; i < door->cell_count; i += 1 + door->cell_count / MOST_LIGHTS) {
        Event cell = *event;
        cell.at = level_cell_centre(level, door->cells[i] % level->grid.columns,
                                    door->cells[i] / level->grid.columns);
        fireworks_light(&effects->sparks, &cell, field->colour, 12, 0.25 + 0.3 * i / door->cell_count);
        fireworks_spray(&effects->sparks, &cell, (Spray){SPARK_STREAK, 2, 90, 0.4, field->colour});
    }
    effects_shake_for(effects, event, 1.5, 0.25);
}

void effects_forget_after(Effects *effects, double time) {
    sparks_forget_after(&effects->sparks, time);
    shards_forget_after(&effects->shards, time);
    contacts_forget_after(&effects->contacts, time);
    if (effects->banner.time > time) effects->banner = (BossBanner){0};
    if (effects->gain.time > time) effects->gain = (Gain){0};
    if (effects->shake.time > time) effects->shake = (Pulse){0};
    if (effects->flash.time > time) effects->flash = (Pulse){0};
}

void effects_add(Effects *effects, const Level *level, const Event *event) {
    const Kind *subject = &level->kinds[event->subject];
    contacts_note(&effects->contacts, event);
    note_gain(&effects->gain, event);
    switch (event->kind) {
    case EVENT_SHIP_FIRED: show_muzzle(effects, event); break;
    case EVENT_ENEMY_FIRED: show_enemy_fire(effects, level, event); break;
    case EVENT_BLAST: show_blast(effects, event, subject->shot.blast); break;
    case EVENT_SHOCKWAVE: show_shockwave(effects, event); break;
    case EVENT_GRAZE: show_contact(effects, event, COLOUR_CYAN, 3); break;
    case EVENT_MULTIPLIER_ROSE: show_chime(effects, event, COLOUR_YELLOW); break;
    case EVENT_SHIELD_HIT:
    case EVENT_PADDLE_STUNNED: show_jolt(effects, event); break;
    case EVENT_CUE: show_cue(effects, &subject->cue, event); break;
    case EVENT_DOOR_MOVED: show_door(effects, level, event); break;
    case EVENT_SHOT_SPLIT: fireworks_light(&effects->sparks, event, COLOUR_PINK, 14, 0.15); break;
    case EVENT_VANISHED: show_vanishing(effects, subject, event); break;
    case EVENT_APPEARED: show_chime(effects, event, COLOUR_VIOLET); break;
    case EVENT_BRICK_REBUILT: fireworks_light(&effects->sparks, event, COLOUR_YELLOW, 10, 0.5); break;
    case EVENT_SHOT_STOPPED: show_contact(effects, event, COLOUR_SAND, 3); break;
    case EVENT_ENEMY_HIT: show_contact(effects, event, COLOUR_YELLOW, 4); break;
    case EVENT_ENEMY_ARRIVED: boss_show_arrival(effects, subject, event); break;
    case EVENT_ENEMY_WOUNDED: boss_show_wound(effects, subject, event); break;
    case EVENT_BOSS_BEATEN: boss_show_end(effects, subject, event); break;
    case EVENT_SHOT_CLEARED: show_cleared_shot(effects, event); break;
    case EVENT_ENEMY_DESTROYED: show_destruction(effects, subject, event); break;
    case EVENT_ROCK_BROKEN: show_crumbling(effects, event); break;
    case EVENT_PICKUP_TAKEN: show_pickup(effects, subject, event); break;
    case EVENT_SHIP_HURT: show_hurt(effects, event); break;
    case EVENT_SHIP_LOST: show_wreck(effects, event); break;
    case EVENT_SHIP_RETURNED: show_return(effects, event); break;
    case EVENT_BOMB: show_bomb(effects, event); break;
    case EVENT_SHIP_REPAIRED:
    case EVENT_CHECKPOINT: show_chime(effects, event, COLOUR_GREEN); break;
    case EVENT_DOCKED: show_chime(effects, event, COLOUR_CYAN); break;
    case EVENT_SERVED: show_chime(effects, event, COLOUR_ORANGE); break;
    case EVENT_BALL_MET_WALL: show_contact(effects, event, COLOUR_YELLOW, 5); break;
    case EVENT_BALL_MET_BUMPER: show_contact(effects, event, COLOUR_VIOLET, 8); break;
    case EVENT_GUARD_OPENED: rally_show_opening(&effects->sparks, event); break;
    case EVENT_BALL_MET_PADDLE:
        rally_show_return(&effects->sparks, event);
        if (event->player == NONE) break;
        effects->return_time = event->time;
        effects_shake_for(effects, event, 1.2 * rally_heat(event->count), 0.12);
        break;
    case EVENT_BALL_MET_ENEMY: show_strike(effects, event); break;
    case EVENT_BALL_LOST:
    case EVENT_BALL_BURST: rally_show_end(&effects->sparks, event); break;
    case EVENT_SHIP_REJOINED: show_rejoining(effects, event); break;
    case EVENT_POINT_WON: show_point(effects, event, COLOUR_CYAN); break;
    case EVENT_POINT_LOST: show_point(effects, event, COLOUR_PINK); break;
    case EVENT_CONTACT:
    case EVENT_ENEMY_AIMED:
    case EVENT_LEVEL_WON:
    case EVENT_LEVEL_LOST: break;
    }
}
