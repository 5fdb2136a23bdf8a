#include "pilot/handicap.h"

#include "base/trig.h"

#define WHIM_SECONDS 0.4        /* for which one set of errors lasts */
#define SPEED_ERROR 0.3         /* a share */
#define LAPSE_SHARE 0.15        /* of the time, it is looking at something else */
#define BALL_ERROR_SECONDS 0.05 /* of its flight */

enum { ATTENTION = 3, COURSE_ERROR_DEGREES = 15, AIM_ERROR = 12, PLACE_ERROR = 4 };

struct Handicap {
    double reaction_seconds;
    Sight *looks; /* a ring */
    int capacity, count, newest;
};

Handicap *handicap_create(Arena *arena, double reaction_seconds, double interval_seconds) {
    Handicap *handicap = ARENA_NEW(arena, Handicap, 1);
    int capacity = (int)(reaction_seconds / interval_seconds) + 2;
    *handicap = (Handicap){reaction_seconds, ARENA_NEW(arena, Sight, capacity), .capacity = capacity};
    return handicap;
}

/* The look that is nearest to being as old as the reaction time. */
static const Sight *recall(Handicap *handicap, const Sight *sight) {
    if (sight->time < handicap->looks[handicap->newest].time) handicap->count = 0;
    handicap->newest = (handicap->newest + 1) % handicap->capacity;
    handicap->looks[handicap->newest] = *sight;
    handicap->count = int_min(handicap->count + 1, handicap->capacity);
    double wanted = sight->time - handicap->reaction_seconds;
    const Sight *best = &handicap->looks[handicap->newest];
    for (int ago = 1; ago < handicap->count; ago++) {
        const Sight *look =
            &handicap->looks[(handicap->newest + handicap->capacity - ago) % handicap->capacity];
        if (fabs(look->time - wanted) < fabs(best->time - wanted)) best = look;
    }
    return best;
}

static double remoteness(const Threat *threat, Vec2 ship) {
    Box soon = box_swept(threat->box, vec2_scale(threat->velocity, FORESIGHT_SECONDS / 2));
    return vec2_length_squared(vec2_sub(box_nearest(soon, ship), ship));
}

static void keep_nearest(Sight *sight, Vec2 ship) {
    int kept = int_min(sight->threat_count, ATTENTION);
    for (Threat *slot = sight->threats; slot < sight->threats + kept; slot++) {
        Threat *nearest = slot;
        for (Threat *other = slot + 1; other < sight->threats + sight->threat_count; other++)
            if (remoteness(other, ship) < remoteness(nearest, ship)) nearest = other;
        Threat swapped = *slot;
        *slot = *nearest;
        *nearest = swapped;
    }
    sight->threat_count = kept;
}

/* From -1 to 1, and more often near 0. */
static double whim(Random *random) {
    double first = random_between(random, 0, 1);
    return first - random_between(random, 0, 1);
}

Vec2 handicap_apply(Handicap *handicap, const World *world, int player, Sight *sight) {
    *sight = *recall(handicap, sight);
    double age = world->tally.time - sight->time;
    Random random = {hash_mix(world->options.seed + (uint64_t)player * HASH_GOLDEN_STEP) +
                     (uint64_t)(world->tally.time / WHIM_SECONDS)};
    double turn = COURSE_ERROR_DEGREES * whim(&random);
    double haste = 1 + SPEED_ERROR * whim(&random);
    for (Threat *threat = sight->threats; threat < sight->threats + sight->threat_count; threat++) {
        threat->velocity = vec2_scale(trig_rotate(threat->velocity, turn), haste);
        threat->box = box_moved(threat->box, vec2_scale(threat->velocity, age));
    }
    keep_nearest(sight, world->players[player].position);
    if (random_between(&random, 0, 1) < LAPSE_SHARE) sight->threat_count = 0;
    for (int i = 0; i < sight->ray_count; i++)
        sight->rays[i].due_seconds -= age;
    sight->guard_seconds = sight->guard_seconds * haste - age;

    sight->goal.y +=
        whim(&random) * (sight->ball_speed > 0 ? sight->ball_speed * BALL_ERROR_SECONDS : AIM_ERROR);
    double across = PLACE_ERROR * whim(&random);
    return vec2(across, PLACE_ERROR * whim(&random));
}
