#include "game/gun.h"

#include "base/trig.h"
#include "game/actors.h"
#include "game/guidance.h"

/* Counting the first. It also ends a chain that goes round in a circle. */
enum { MOST_WEAPONS_AT_ONCE = 4 };

int gun_variant(const World *world, const Level *level, int weapon) {
    if (weapon == NONE || world->options.difficulty == DIFFICULTY_NORMAL) return weapon;
    const WeaponKind *usual = &level->kinds[weapon].weapon;
    int variant = world->options.difficulty == DIFFICULTY_HARD ? usual->on_hard : usual->on_easy;
    return variant == NONE ? weapon : variant;
}

static bool is_split(const GunMount *mount) {
    return mount->heading.x != 0 || mount->heading.y != 0;
}

/* A person's spread and burst go straight ahead; the computer's go at its target. */
static Vec2 line_of_fire(const WeaponKind *weapon, const GunMount *mount) {
    if (is_split(mount) && weapon->pattern != PATTERN_AIMED) return mount->heading;
    bool aims =
        weapon->pattern == PATTERN_AIMED ||
        (mount->player == NONE && (weapon->pattern == PATTERN_SPREAD || weapon->pattern == PATTERN_BURST));
    return aims ? mount->aim : vec2(side_forward(mount->side), 0);
}

Barrel gun_barrel(const Level *level, const Gun *gun, const GunMount *mount, Vec2 muzzle, int shot) {
    const WeaponKind *weapon = &level->kinds[mount->weapon].weapon;
    double from_middle = shot - (weapon->count - 1) / 2.0;
    double turn = 0;   /* degrees from the line of fire */
    double beside = 0; /* pixels from it */
    switch (weapon->pattern) {
    case PATTERN_STRAIGHT:
    case PATTERN_AIMED:
    case PATTERN_BURST: beside = from_middle * weapon->gap; break;
    case PATTERN_SPREAD: turn = from_middle * weapon->angle / int_max(weapon->count - 1, 1); break;
    case PATTERN_RING:
    case PATTERN_SPIRAL: turn = gun->spin + 360.0 * shot / weapon->count; break;
    }
    Vec2 direction = trig_rotate(line_of_fire(weapon, mount), weapon->heading + turn);
    return (Barrel){vec2_advance(muzzle, vec2(-direction.y, direction.x), beside), direction};
}

static DifficultyRules rules_for(const Step *step, const GunMount *mount) {
    return mount->player == NONE ? step_difficulty(step) : *difficulty_rules(DIFFICULTY_NORMAL);
}

static bool has_room(const Step *step, const GunMount *mount, bool launches) {
    const Actors *actors = &step->world->actors;
    const Bullets *bullets = &step->world->bullets[mount->side];
    return launches ? actors->count < actors->capacity : bullets->count < bullets->capacity;
}

/* The ship is carried by the scroll, so shots must be too, or an aimed one would miss it. */
static void add_bullet(const Step *step, const GunMount *mount, Barrel barrel, double seconds_in) {
    const WeaponKind *weapon = &step_kind(step, mount->weapon)->weapon;
    Bullets *bullets = &step->world->bullets[mount->side];
    double speed = weapon->speed * rules_for(step, mount).shot_speed;
    bullets->items[bullets->count++] =
        (Bullet){.position = barrel.at,
                 .previous = barrel.at,
                 .velocity = vec2_advance(step->world->carry, barrel.direction, speed),
                 .age = -seconds_in,
                 .kind = weapon->shot,
                 .player = (int8_t)mount->player,
                 .is_bolt = mount->is_on_paddle};
}

static void fire_pattern(const Step *step, Gun *gun, const GunMount *mount, double seconds_in) {
    const WeaponKind *weapon = &step_kind(step, mount->weapon)->weapon;
    Vec2 muzzle = vec2_lerp(mount->from, mount->to, seconds_in / step->dt);
    bool launches = weapon->launches != NONE && mount->side == SIDE_RIGHT && !mount->is_on_paddle;
    for (int shot = 0; shot < weapon->count && has_room(step, mount, launches); shot++) {
        Barrel barrel = gun_barrel(step->level, gun, mount, muzzle, shot);
        if (launches)
            actors_launch(step, weapon->launches, barrel.at, barrel.direction, mount->origin);
        else if (weapon->shot != NONE)
            add_bullet(step, mount, barrel, seconds_in);
    }
    if (weapon->pattern == PATTERN_SPIRAL) gun->spin += weapon->spin;
    if (is_split(mount)) return;
    step_report(step, (Event){.kind = mount->side == SIDE_RIGHT ? EVENT_ENEMY_FIRED : EVENT_SHIP_FIRED,
                              .at = muzzle,
                              .direction = trig_rotate(line_of_fire(weapon, mount), weapon->heading),
                              .subject = mount->weapon,
                              .player = mount->player});
}

static void fire_volley(const Step *step, Gun *gun, GunMount mount, double seconds_in) {
    int volley = gun->volleys;
    if (step_kind(step, mount.weapon)->weapon.also != NONE)
        gun->volleys = volley < INT32_MAX ? volley + 1 : 0;
    for (int i = 0; i < MOST_WEAPONS_AT_ONCE; i++) {
        const WeaponKind *weapon = &step_kind(step, mount.weapon)->weapon;
        fire_pattern(step, gun, &mount, seconds_in);
        if (weapon->also == NONE || volley % weapon->also_every != 0) return;
        volley /= weapon->also_every;
        mount.weapon =
            mount.player == NONE ? gun_variant(step->world, step->level, weapon->also) : weapon->also;
    }
}

void gun_fire_once(const Step *step, GunMount mount, double seconds_in) {
    fire_volley(step, &(Gun){0}, mount, seconds_in);
}

void gun_set_off(const Step *step, int weapon, int player, Vec2 at, Vec2 heading) {
    if (weapon == NONE || step->dt == 0) return; /* a World that is being started has no time to fire in */
    gun_fire_once(step,
                  (GunMount){weapon, at, at, guidance_aim(step, SIDE_LEFT, at), SIDE_LEFT, player,
                             .origin = NONE, .heading = heading},
                  0);
}

/* The time left over from one reload goes into the next, and is not rounded up to a whole step. That is what
 * keeps the rate of fire the same at every length of step. */
int gun_step(const Step *step, Gun *gun, GunMount mount, bool trigger) {
    const WeaponKind *weapon = &step_kind(step, mount.weapon)->weapon;
    /* A tap lasts a whole step, however long that is, so the step of a press fires only once. */
    int most_volleys = gun->was_firing ? INT32_MAX : 1;
    int volleys = 0;
    while (gun->cooldown < step->dt && (trigger || gun->volleys_left > 0) && volleys < most_volleys) {
        if (gun->volleys_left == 0) gun->volleys_left = weapon->burst;
        fire_volley(step, gun, mount, scalar_max(gun->cooldown, 0));
        gun->cooldown += --gun->volleys_left > 0 ? weapon->burst_seconds
                                                 : weapon->reload_seconds * rules_for(step, &mount).reload;
        volleys++;
        if (gun->is_aimed && gun->volleys_left == 0) break; /* the next burst needs a warning of its own */
    }
    gun->cooldown -= step->dt;
    if (!trigger) gun->cooldown = scalar_max(gun->cooldown, 0);
    gun->was_firing = trigger;
    return volleys;
}
