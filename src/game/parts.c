#include "game/parts.h"

#include "base/trig.h"
#include "game/actors.h"
#include "game/course.h"
#include "game/player.h"
#include "game/trails.h"

enum { CLOSING_SPEED = 70 };

/* Its place is behind all the living ones before it, so when one of those dies the rest close up. */
static bool follow(const Step *step, Actor *part, Leader leader) {
    double gap = step_kind(step, part->kind)->enemy.follows;
    Trail *trail = gap > 0 ? trail_of(step->world, leader) : NULL;
    if (!trail) return false;
    trail->taken += gap;
    bool is_new = part->lag < 0;
    part->lag = is_new ? trail->taken : scalar_approach(part->lag, trail->taken, CLOSING_SPEED * step->dt);
    Vec2 at = trail_point(trail, part->lag);
    bool has_leapt = vec2_length(vec2_sub(at, part->position)) >
                     vec2_length(vec2_sub(leader.position, leader.previous)) + VIEW_HEIGHT / 2.0;
    part->previous = is_new || has_leapt ? at : part->position;
    part->position = at;
    part->direction =
        vec2_unit(vec2_sub(trail_point(trail, scalar_max(part->lag - CRUMB_GAP, 0)), at), part->direction);
    part->path = NONE;
    return true;
}

static void go_with(const Step *step, Actor *part, Leader leader) {
    if (follow(step, part, leader)) return;
    double orbit = step_kind(step, part->kind)->enemy.orbit;
    part->previous = vec2_add(leader.previous, part->anchor);
    if (orbit != 0) part->anchor = trig_rotate(part->anchor, orbit * step->dt);
    part->position = vec2_add(leader.position, part->anchor);
}

void part_move(const Step *step, Actor *part) {
    const Actor *owner = actor_whole(step->world, part);
    Vec2 behind = owner->path == NONE ? vec2_negate(owner->direction) : vec2(1, 0);
    go_with(step, part,
            (Leader){owner->id, NONE, owner->previous, owner->position, behind, course_carried(step, owner)});
    part->age = scalar_min(part->age, owner->age);
}

void escorts_dismiss(World *world, int player) {
    for (Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        actor->gone |= actor->player == player;
    world->players[player].escorts_grown = 0;
}

/* First its own parts, then the drones that its power gives it, and then a pickup's parts. */
static void grow_escorts(const Step *step, int player) {
    Player *ship = &step->world->players[player];
    Attachments own = step_kind(step, step->level->ship)->parts;
    int drones = ship_drones(step->level, &ship->loadout);
    bool can_have_them = !player_is_down(ship) && step->world->paddles[player].side == SIDE_LEFT;
    int wanted = !can_have_them ? 0 : own.count + drones + ship->loadout.escorts;
    if (ship->escorts_grown > wanted) escorts_dismiss(step->world, player);
    for (; ship->escorts_grown < wanted; ship->escorts_grown++) {
        int given = ship->escorts_grown - own.count;
        actors_add_escort(step, player,
                          given < 0 ? own.items[ship->escorts_grown]
                          : given < drones
                              ? ship_kind(step->level)->drones.items[given]
                              : step_kind(step, ship->loadout.escorts_from)->parts.items[given - drones]);
    }
}

void move_escorts(const Step *step) {
    World *world = step->world;
    for (int player = 0; player < world->player_count; player++)
        grow_escorts(step, player);
    for (Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++) {
        if (!actor_is_escort(actor) || actor->gone) continue;
        const Player *ship = &world->players[actor->player];
        go_with(
            step, actor,
            (Leader){NO_ACTOR, actor->player, ship->previous, ship->position, vec2(-1, 0), step->scrolled});
    }
    trails_sweep(world);
}
