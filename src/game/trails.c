#include "game/trails.h"

_Static_assert((CRUMB_COUNT - 2) * CRUMB_GAP >= TRAIL_REACH, "a trail reaches as far back as a part can be");

static void lay_straight(Trail *trail, Leader leader) {
    *trail = (Trail){leader.id, leader.player, .origin = leader.previous};
    for (int i = 1; i < CRUMB_COUNT; i++)
        trail->crumbs[CRUMB_COUNT - i] = vec2_scale(leader.behind, i * CRUMB_GAP);
}

static void extend(Trail *trail, Leader leader) {
    /* It has leapt: come round again at the other edge, or back to a checkpoint. */
    if (vec2_length(vec2_sub(vec2_add(trail->origin, trail->head), leader.previous)) > VIEW_HEIGHT / 2.0)
        lay_straight(trail, leader);
    trail->origin = vec2_add(trail->origin, leader.carried);
    trail->head = vec2_sub(leader.position, trail->origin);
    Vec2 from = trail->crumbs[trail->newest];
    Vec2 way = vec2_sub(trail->head, from);
    int count = (int)scalar_min(vec2_length(way) / CRUMB_GAP, INT32_MAX);
    for (int i = int_max(count - CRUMB_COUNT, 0) + 1; i <= count; i++) {
        trail->newest = (trail->newest + 1) % CRUMB_COUNT;
        trail->crumbs[trail->newest] = vec2_advance(from, vec2_unit(way, way), (double)i * CRUMB_GAP);
    }
}

Trail *trail_of(World *world, Leader leader) {
    Trails *trails = &world->trails;
    Trail *trail = trails->items;
    while (trail < trails->items + trails->count &&
           (trail->leader != leader.id || trail->player != leader.player))
        trail++;
    if (trail == trails->items + trails->capacity) return NULL;
    if (trail == trails->items + trails->count) lay_straight(&trails->items[trails->count++], leader);
    if (trail->taken == 0) extend(trail, leader);
    return trail;
}

Vec2 trail_point(const Trail *trail, double distance) {
    Vec2 newest = trail->crumbs[trail->newest];
    double to_newest = vec2_length(vec2_sub(trail->head, newest));
    if (distance < to_newest)
        return vec2_add(trail->origin, vec2_lerp(trail->head, newest, distance / to_newest));
    double gaps = scalar_min(distance - to_newest, TRAIL_REACH) / CRUMB_GAP;
    int nearer = trail->newest + CRUMB_COUNT - (int)gaps;
    return vec2_add(trail->origin, vec2_lerp(trail->crumbs[nearer % CRUMB_COUNT],
                                             trail->crumbs[(nearer - 1) % CRUMB_COUNT], gaps - floor(gaps)));
}

void trails_sweep(World *world) {
    Trails *trails = &world->trails;
    for (int i = trails->count - 1; i >= 0; i--) {
        if (trails->items[i].taken > 0)
            trails->items[i].taken = 0;
        else
            trails->items[i] = trails->items[--trails->count];
    }
}
