#include "view/effects.h"

#include "base/trig.h"
#include "game/enemy_fire.h"
#include "game/terrain.h"

enum { LARGE_SIDE = 30, HUGE_SIDE = 48 };

typedef struct {
    SparkType type;
    int count;
    double speed, seconds;
    Colour colour;
} Spray;

double pulse_strength(Pulse pulse, double time) {
    double age = time - pulse.time;
    return age >= 0 && age < pulse.seconds ? pulse.strength * (1 - age / pulse.seconds) : 0;
}

Vec2 effects_shake(const Effects *effects, double time) {
    return vec2_scale(vec2(trig_sin(time * 7900), trig_cos(time * 6100)),
                      pulse_strength(effects->shake, time));
}

static void shake(Effects *effects, const Event *event, double pixels, double seconds) {
    if (pixels >= pulse_strength(effects->shake, event->time))
        effects->shake = (Pulse){event->time, seconds, pixels};
}

static void flash_screen(Effects *effects, const Event *event, Colour colour, double opacity,
                         double seconds) {
    effects->flash = (Pulse){event->time, seconds, opacity};
    effects->flash_colour = colour;
}

static void light(Effects *effects, const Event *event, Colour colour, double radius, double seconds) {
    sparks_add(&effects->sparks,
               (Spark){SPARK_FLASH, event->time, seconds, event->at, .colour = colour, .size = radius});
}

/* A large one is drawn with lines, since the picture would be coarse at that size. */
static void ring(Effects *effects, const Event *event, Colour colour, double radius, double seconds) {
    sparks_add(&effects->sparks,
               (Spark){radius > LARGE_SIDE ? SPARK_WAVE : SPARK_STRIP, event->time, seconds, event->at,
                       .colour = colour, .picture = STOCK_RING, .size = radius, .additive = true});
}

/* Round the event's direction if it has one, and otherwise all round. */
static void spray(Effects *effects, const Event *event, Spray style) {
    double width = vec2_length_squared(event->direction) > 0 ? 70 : 180;
    for (int i = 0; i < style.count; i++) {
        double degrees = trig_angle(event->direction) + random_between(&effects->random, -width, width);
        double speed = style.speed * random_between(&effects->random, 0.35, 1);
        double seconds = style.seconds * random_between(&effects->random, 0.6, 1);
        int frame = random_below(&effects->random, stock_strip(STOCK_DEBRIS).frames);
        sparks_add(&effects->sparks, (Spark){style.type, event->time, seconds, event->at,
                                             vec2_scale(trig_direction(degrees), speed), style.colour,
                                             STOCK_SMOKE, .number = frame});
    }
}

static void blast(Effects *effects, const Event *event, bool is_large) {
    double size = is_large ? 2 : 1;
    Event later = *event;
    later.time += 0.12 * size;
    spray(effects, &later, (Spray){SPARK_STRIP, 3 * (int)size, 36 * size, 0.7, COLOUR_NONE});
    sparks_add(&effects->sparks,
               (Spark){SPARK_STRIP, event->time, is_large ? 0.7 : 0.42, event->at, .colour = COLOUR_NONE,
                       .picture = is_large ? STOCK_EXPLOSION_LARGE : STOCK_EXPLOSION_SMALL});
    light(effects, event, COLOUR_ORANGE, 28 * size, 0.22 * size);
    ring(effects, event, colour_faded(COLOUR_YELLOW, 0.7), 24 * size, 0.3 * size);
    spray(effects, event, (Spray){SPARK_CHIP, 5 * (int)size, 130 * size, 0.8, COLOUR_SILVER});
    spray(effects, event, (Spray){SPARK_STREAK, 8 * (int)size, 240 * size, 0.4, COLOUR_YELLOW});
}

static void chain_of_blasts(Effects *effects, const Event *event, double radius) {
    enum { LINKS = 12 };
    for (int i = 1; i <= LINKS; i++) {
        Event link = *event;
        link.time += 0.08 * i;
        double degrees = random_between(&effects->random, 0, 360);
        link.at = vec2_advance(event->at, trig_direction(degrees),
                               radius * random_between(&effects->random, 0.4, 1.2));
        blast(effects, &link, i % 4 == 0);
    }
    ring(effects, event, COLOUR_WHITE, 144, 0.8);
    flash_screen(effects, event, COLOUR_WHITE, 0.5, 0.5);
    shake(effects, event, 4, 1.1);
}

static void show_score(Effects *effects, const Event *event, Colour colour) {
    if (event->score > 0)
        sparks_add(&effects->sparks,
                   (Spark){SPARK_SCORE, event->time, 0.8, vec2_advance(event->at, event->direction, 16),
                           vec2(30, -60), colour, .number = event->score});
}

static void destroy_enemy(Effects *effects, const Kind *kind, const Event *event) {
    double side = scalar_max(kind->look.size.x, kind->look.size.y);
    blast(effects, event, side >= LARGE_SIDE);
    if (side >= LARGE_SIDE) shake(effects, event, 1.5, 0.2);
    if (side >= HUGE_SIDE && kind->enemy.boss) chain_of_blasts(effects, event, side / 2);
    show_score(effects, event, event->score > kind->enemy.score ? COLOUR_YELLOW : COLOUR_WHITE);
}

/* Blasts all over a boss cover its change of shape. */
static void wound_enemy(Effects *effects, const Kind *kind, const Event *event) {
    enum { BLASTS = 5 };
    if (!kind->enemy.boss) return;
    for (int i = 0; i < BLASTS; i++) {
        Event link = *event;
        Vec2 round = trig_direction(360.0 * i / BLASTS);
        link.time += 0.05 * i;
        link.at = vec2_add(event->at, vec2(round.x * kind->look.size.x / 4, round.y * kind->look.size.y / 4));
        blast(effects, &link, i % 2 == 0 && kind->look.size.y >= HUGE_SIDE);
    }
    shake(effects, event, 2.5, 0.4);
}

static void show_point(Effects *effects, const Event *event, Colour colour) {
    light(effects, event, colour, 90, 0.6);
    ring(effects, event, colour, 72, 0.5);
    spray(effects, event, (Spray){SPARK_STREAK, 36, 520, 0.7, colour});
    shake(effects, event, 2.5, 0.3);
}

static void show_contact(Effects *effects, const Event *event, Colour colour, int strength) {
    light(effects, event, colour, 6 + 2 * strength, 0.1 + 0.01 * strength);
    spray(effects, event, (Spray){SPARK_STREAK, strength, 110 + 12 * strength, 0.28, colour});
}

static void show_chime(Effects *effects, const Event *event, Colour colour) {
    light(effects, event, colour, 26, 0.35);
    ring(effects, event, colour, 24, 0.4);
}

static void show_muzzle(Effects *effects, const Event *event) {
    sparks_add(&effects->sparks, (Spark){SPARK_STRIP, event->time, 0.06,
                                         vec2_advance(event->at, event->direction, SHIP_HALF + 4),
                                         .colour = COLOUR_NONE, .picture = STOCK_MUZZLE, .additive = true});
}

static void show_pickup(Effects *effects, const Kind *kind, const Event *event) {
    show_chime(effects, event, COLOUR_CYAN);
    if (!*kind->title) {
        show_score(effects, event, COLOUR_CYAN);
        return;
    }
    sparks_add(&effects->sparks, (Spark){SPARK_TITLE, event->time, 1.3, vec2(event->at.x, event->at.y - 12),
                                         vec2(60, -50), COLOUR_CYAN, .title = kind->title});
}

/* A shot that needs a warning may be gone within a frame, so its line lingers. */
static void show_enemy_fire(Effects *effects, const Level *level, const Event *event) {
    enum { RAY_SPEED = 900 };
    const WeaponKind *weapon = &level->kinds[event->subject].weapon;
    light(effects, event, COLOUR_PINK, 12, 0.12);
    if (weapon->warning_seconds == 0 || weapon->speed < RAY_SPEED) return;
    light(effects, event, COLOUR_VIOLET, 34, 0.25);
    shake(effects, event, 1.2, 0.15);
    if (weapon->count > 1) return;
    Vec2 ray = vec2_scale(event->direction, LONGEST_LINE);
    Hit rock = terrain_first_rock(&level->grid, event->at, ray);
    sparks_add(&effects->sparks,
               (Spark){SPARK_RAY, event->time, 0.3, event->at, vec2_scale(ray, rock.found ? rock.time : 1),
                       COLOUR_PINK, .size = 2.5});
}

static void show_blast(Effects *effects, const Event *event, double radius) {
    sparks_add(&effects->sparks, (Spark){SPARK_STRIP, event->time, 0.28, event->at, .colour = COLOUR_NONE,
                                         .picture = STOCK_EXPLOSION_SMALL});
    light(effects, event, COLOUR_ORANGE, floor(radius), 0.18);
    ring(effects, event, colour_faded(COLOUR_ORANGE, 0.6), floor(radius), 0.22);
}

void effects_forget_after(Effects *effects, double time) {
    for (Spark *spark = effects->sparks.items; spark < effects->sparks.items + SPARK_CAPACITY; spark++)
        if (spark->born > time) *spark = (Spark){0};
    for (Event *contact = effects->contacts; contact < effects->contacts + CONTACT_CAPACITY; contact++)
        if (contact->time > time) *contact = (Event){0};
    if (effects->shake.time > time) effects->shake = (Pulse){0};
    if (effects->flash.time > time) effects->flash = (Pulse){0};
}

static void note_contact(Effects *effects, const Event *event) {
    bool is_bounce = event->kind == EVENT_BALL_MET_WALL || event->kind == EVENT_BALL_MET_PADDLE ||
                     event->kind == EVENT_BALL_MET_BUMPER || event->kind == EVENT_ROCK_BROKEN;
    if (!is_bounce && event->kind != EVENT_SHOT_STOPPED && event->kind != EVENT_CONTACT) return;
    effects->contacts[effects->next_contact] = *event;
    effects->next_contact = (effects->next_contact + 1) % CONTACT_CAPACITY;
}

void effects_add(Effects *effects, const Level *level, const Event *event) {
    const Kind *subject = &level->kinds[event->subject];
    note_contact(effects, event);
    switch (event->kind) {
    case EVENT_SHIP_FIRED: show_muzzle(effects, event); break;
    case EVENT_ENEMY_FIRED: show_enemy_fire(effects, level, event); break;
    case EVENT_BLAST: show_blast(effects, event, subject->shot.blast); break;
    case EVENT_GRAZE: show_contact(effects, event, COLOUR_CYAN, 3); break;
    case EVENT_MULTIPLIER_ROSE: show_chime(effects, event, COLOUR_YELLOW); break;
    case EVENT_SHIELD_HIT:
    case EVENT_PADDLE_STUNNED:
        show_contact(effects, event, COLOUR_CYAN, 10);
        ring(effects, event, COLOUR_WHITE, 24, 0.3);
        shake(effects, event, 1.5, 0.2);
        break;
    case EVENT_BUMPER_APPEARED: show_chime(effects, event, COLOUR_VIOLET); break;
    case EVENT_BRICK_REBUILT: light(effects, event, COLOUR_YELLOW, 10, 0.5); break;
    case EVENT_SHOT_STOPPED: show_contact(effects, event, COLOUR_SAND, 3); break;
    case EVENT_ENEMY_HIT: show_contact(effects, event, COLOUR_YELLOW, 4); break;
    case EVENT_ENEMY_WOUNDED: wound_enemy(effects, subject, event); break;
    case EVENT_ENEMY_DESTROYED: destroy_enemy(effects, subject, event); break;
    case EVENT_ROCK_BROKEN:
        light(effects, event, COLOUR_ORANGE, 10, 0.15);
        spray(effects, event, (Spray){SPARK_CHIP, 3, 110, 0.7, COLOUR_ORANGE});
        break;
    case EVENT_PICKUP_TAKEN: show_pickup(effects, subject, event); break;
    case EVENT_SHIP_HURT:
        show_contact(effects, event, COLOUR_WHITE, 12);
        flash_screen(effects, event, COLOUR_PINK, 0.22, 0.25);
        shake(effects, event, 3, 0.3);
        break;
    case EVENT_SHIP_LOST:
        blast(effects, event, true);
        spray(effects, event, (Spray){SPARK_STREAK, 24, 420, 0.9, COLOUR_CYAN});
        shake(effects, event, 4, 0.5);
        break;
    case EVENT_SHIP_RETURNED:
        effects->sparks = (Sparks){0};
        flash_screen(effects, event, COLOUR_INK, 1, 0.5);
        show_chime(effects, event, COLOUR_CYAN);
        break;
    case EVENT_BOMB:
        ring(effects, event, COLOUR_CYAN, 288, 0.55);
        flash_screen(effects, event, COLOUR_WHITE, 0.55, 0.45);
        shake(effects, event, 3, 0.45);
        break;
    case EVENT_SHIP_REPAIRED: show_chime(effects, event, COLOUR_GREEN); break;
    case EVENT_CHECKPOINT:
    case EVENT_DOCKED: show_chime(effects, event, COLOUR_CYAN); break;
    case EVENT_SERVED: show_chime(effects, event, COLOUR_ORANGE); break;
    case EVENT_BALL_MET_WALL: show_contact(effects, event, COLOUR_YELLOW, 5); break;
    case EVENT_BALL_MET_BUMPER: show_contact(effects, event, COLOUR_VIOLET, 8); break;
    case EVENT_BALL_MET_PADDLE:
        show_contact(effects, event, event->at.x < VIEW_WIDTH / 2.0 ? COLOUR_CYAN : COLOUR_PINK, 10);
        break;
    case EVENT_POINT_WON: show_point(effects, event, COLOUR_CYAN); break;
    case EVENT_POINT_LOST: show_point(effects, event, COLOUR_PINK); break;
    case EVENT_CONTACT:
    case EVENT_ENEMY_AIMED:
    case EVENT_ENEMY_ARRIVED:
    case EVENT_LEVEL_WON:
    case EVENT_LEVEL_LOST: break;
    }
}
