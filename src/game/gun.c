#include "game/gun.h"

#include "base/trig.h"

typedef struct {
    double turn;   /* degrees from the line of fire */
    double beside; /* pixels from it */
} Barrel;

static Barrel barrel_of(const WeaponKind *weapon, const Gun *gun, int shot) {
    double from_middle = shot - (weapon->count - 1) / 2.0;
    switch (weapon->pattern) {
    case PATTERN_STRAIGHT:
    case PATTERN_AIMED:
    case PATTERN_BURST: break;
    case PATTERN_SPREAD: return (Barrel){.turn = from_middle * weapon->angle / int_max(weapon->count - 1, 1)};
    case PATTERN_RING:
    case PATTERN_SPIRAL: return (Barrel){.turn = gun->spin + 360.0 * shot / weapon->count};
    }
    return (Barrel){.beside = from_middle * weapon->gap};
}

/* A ship's spread and burst go where it points; an enemy's go at the ship. */
static bool aims(Pattern pattern, bool is_enemy) {
    return pattern == PATTERN_AIMED || (is_enemy && (pattern == PATTERN_SPREAD || pattern == PATTERN_BURST));
}

static void fire_volley(const Step *step, Gun *gun, const GunMount *mount, double seconds_in) {
    const WeaponKind *weapon = &step_kind(step, mount->weapon)->weapon;
    Bullets *bullets = mount->is_enemy ? &step->world->enemy_bullets : &step->world->ship_bullets;
    Vec2 line = aims(weapon->pattern, mount->is_enemy) ? mount->aim : mount->forward;
    Vec2 muzzle = vec2_lerp(mount->from, mount->to, seconds_in / step->dt);
    /* The ship is carried by the scroll, so shots must be too, or an aimed one would miss it. */
    Vec2 carried = vec2(step->scrolled / step->dt, 0);

    for (int shot = 0; shot < weapon->count && bullets->count < bullets->capacity; shot++) {
        Barrel barrel = barrel_of(weapon, gun, shot);
        Vec2 direction = trig_rotate(line, weapon->heading + barrel.turn);
        Vec2 at = vec2_advance(muzzle, vec2(-direction.y, direction.x), barrel.beside);
        bullets->items[bullets->count++] =
            (Bullet){.position = at,
                     .previous = at,
                     .velocity = vec2_advance(carried, direction, weapon->speed),
                     .age = -seconds_in,
                     .kind = weapon->shot};
    }
    if (weapon->pattern == PATTERN_SPIRAL) gun->spin += weapon->spin;
    step_report(step, (Event){.kind = mount->is_enemy ? EVENT_ENEMY_FIRED : EVENT_SHIP_FIRED,
                              .at = muzzle,
                              .direction = trig_rotate(line, weapon->heading),
                              .subject = mount->weapon});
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
        fire_volley(step, gun, &mount, scalar_max(gun->cooldown, 0));
        gun->cooldown += --gun->volleys_left > 0 ? weapon->burst_seconds : weapon->reload_seconds;
        volleys++;
    }
    gun->cooldown -= step->dt;
    if (!trigger) gun->cooldown = scalar_max(gun->cooldown, 0);
    gun->was_firing = trigger;
    return volleys;
}
