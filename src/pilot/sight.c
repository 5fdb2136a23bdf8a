#include "pilot/sight.h"

#include "game/actor.h"
#include "game/detours.h"
#include "game/enemy_fire.h"
#include "game/paddle.h"
#include "game/player.h"
#include "game/terrain.h"
#include "pilot/rally_sight.h"

enum { NOTICE_DISTANCE = 110, PICKUP_REACH = 200, PICKUP_PATIENCE_SECONDS = 25, MOST_ARMOUR = 24 };

typedef struct {
    const World *world;
    const Level *level;
    const Player *ship;
    Grid grid;
    double dt;
    bool is_stopped; /* the view is, by a cue */
    Meeting meeting;
    const Actor *quarry;      /* that a ball should go back at, or NULL */
    Body armour[MOST_ARMOUR]; /* what stops shots unhurt */
    int armour_count;
} Gaze;

static Vec2 velocity_of(const Gaze *gaze, const Actor *actor) {
    return vec2_scale(actor_motion(actor), 1 / gaze->dt);
}

static void add_threat(Sight *sight, const Gaze *gaze, Box bounds, Vec2 velocity) {
    Box ship = body_bounds(ship_body(gaze->level, vec2(0, 0)));
    Box box = {vec2_sub(bounds.min, ship.max), vec2_sub(bounds.max, ship.min)};
    Box path = box_swept(box, vec2_scale(velocity, FORESIGHT_SECONDS));
    if (sight->threat_count < MOST_THREATS &&
        box_contains(box_grown(path, NOTICE_DISTANCE), gaze->ship->position))
        sight->threats[sight->threat_count++] = (Threat){box, velocity};
}

static void notice_enemy(Sight *sight, Gaze *gaze, const Actor *actor) {
    Body body = actor_body(gaze->level, actor, actor->position);
    const EnemyKind *enemy = &gaze->level->kinds[actor->kind].enemy;
    bool is_met = actor_is_tangible(gaze->level, actor);
    bool is_in_way = is_met && (enemy->touch_damage > 0 || enemy->is_solid);
    if (is_in_way && body.mask) add_threat(sight, gaze, body_bounds(body), velocity_of(gaze, actor));
    for (int i = 0; is_in_way && body.compound && i < body.compound->count; i++)
        add_threat(sight, gaze, box_moved(shape_bounds(body.compound->parts[i]), body.at),
                   velocity_of(gaze, actor));
    if ((enemy->boss || enemy->gun_damage < 100 || enemy->ball_sends || enemy->ball != NONE) &&
        actor->position.x > gaze->ship->position.x && actor_is_target(gaze->world, gaze->level, actor))
        gaze->quarry = actor;
    if (is_met && gaze->armour_count < MOST_ARMOUR && actor_stops_shots(gaze->world, gaze->level, actor))
        gaze->armour[gaze->armour_count++] = body;

    for (int shot = 0;
         shot < enemy_warned_shots(gaze->world, gaze->level, actor) && sight->ray_count < MOST_RAYS; shot++) {
        Barrel line = enemy_line_of_fire(gaze->world, gaze->level, actor, shot);
        double length = terrain_open_distance(&gaze->grid, line.at, line.direction);
        sight->rays[sight->ray_count++] = (Ray){line.at, line.direction, length, actor->gun.cooldown};
    }
}

/* Whether a shot from the left at this height would get to the actor before any armour. */
static bool is_exposed(const Gaze *gaze, const Actor *actor, double y) {
    Shape circle = shape_circle(vec2(0, 0), 2);
    Compound shot = compound_of(&circle, 1);
    Body body = {.compound = &shot, .at = vec2(scalar_min(gaze->ship->position.x, actor->position.x), y)};
    Vec2 motion = vec2(VIEW_WIDTH, 0);
    Hit hit = body_sweep(body, motion, actor_body(gaze->level, actor, actor->position));
    for (int i = 0; hit.found && i < gaze->armour_count; i++)
        if (hit_precedes(body_sweep(body, motion, gaze->armour[i]), hit)) return false;
    return hit.found;
}

static bool find_firing_height(const Gaze *gaze, const Actor *actor, double *y) {
    static const double shares[] = {0, -0.2, 0.2, -0.4, 0.4};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        *y = actor->position.y + shares[i] * gaze->level->kinds[actor->kind].look.size.y;
        if (gaze->armour_count == 0 || is_exposed(gaze, actor, *y)) return true;
    }
    *y = actor->position.y;
    return false;
}

/* A wide fan wastes most of itself on a boss that is far away. */
static double standing_x(const Kind *enemy, const WeaponKind *weapon, bool is_boss, double enemy_x) {
    enum { WIDE_DEGREES = 20, FAN_RANGE = 150 };
    bool closes_in =
        is_boss && weapon->pattern == PATTERN_SPREAD && weapon->angle > WIDE_DEGREES && weapon->also == NONE;
    double wanted = closes_in ? scalar_max(enemy_x - FAN_RANGE - enemy->look.size.x / 2, HOME_X) : HOME_X;
    double clear_of_it = enemy_x - enemy->look.size.x - 2 * SHIP_HALF;
    /* With no room behind it, there is nothing to gain by going near. */
    return clear_of_it < 0 ? enemy_x + FAN_RANGE : scalar_min(wanted, clear_of_it);
}

static void consider_goal(Sight *sight, const Gaze *gaze, const Actor *actor, double *least_effort) {
    const World *world = gaze->world;
    const Kind *kind = &gaze->level->kinds[actor->kind];
    Vec2 offset = vec2_sub(actor->position, gaze->ship->position);
    if (kind->role == ROLE_BUMPER) return;
    bool is_pickup = kind->role == ROLE_PICKUP;
    bool must_be_met = world->scroll_speed == 0 || gaze->is_stopped ||
                       (!is_pickup && (kind->enemy.boss || actor->owner != NO_ACTOR));
    if (!actor_is_active(actor) || actor_is_escort(actor) ||
        !box_contains(world_view(world), actor->position))
        return;
    if (!must_be_met && (is_pickup ? fabs(offset.x) > PICKUP_REACH : offset.x < 2 * SHIP_HALF)) return;
    if (is_pickup && world->scroll_speed > 0 && actor->age > PICKUP_PATIENCE_SECONDS) return;
    if (!is_pickup && actor_stops_shots(world, gaze->level, actor)) return;
    double effort = fabs(offset.y) + fabs(offset.x) / 3 - (is_pickup ? PICKUP_REACH : 0) -
                    (kind->sends ? PICKUP_REACH / 2.0 : 0);
    if (effort >= *least_effort) return;

    Vec2 goal = vec2(actor->position.x - world->view.x, actor->position.y);
    if (!is_pickup) {
        if (!find_firing_height(gaze, actor, &goal.y)) effort += VIEW_HEIGHT;
        if (effort >= *least_effort) return;
        int held = ship_weapon(gaze->level, gaze->ship->loadout.weapon, gaze->ship->loadout.power);
        if (held == NONE) return;
        const WeaponKind *weapon = &gaze->level->kinds[held].weapon;
        goal.y += scalar_clamp(velocity_of(gaze, actor).y * fabs(offset.x) / weapon->speed, -2 * SHIP_HALF,
                               2 * SHIP_HALF);
        goal.x = standing_x(kind, weapon, must_be_met, goal.x);
        /* It cannot wait for the scroll to bring it past any rock that is in the line of fire. */
        if (gaze->is_stopped)
            goal.x = scalar_max(goal.x, actor->position.x - world->view.x + 3 * SHIP_HALF -
                                            terrain_open_distance(&gaze->grid, actor->position, vec2(-1, 0)));
    }
    *least_effort = effort;
    sight->goal = goal;
    sight->pull = is_pickup ? vec2(0.25, 0.6) : vec2(0.08, 0.45);
}

static void look_at_sky(Sight *sight, Gaze *gaze) {
    const World *world = gaze->world;
    const Actor *end = world->actors.items + world->actors.count;
    for (const Actor *actor = world->actors.items; actor < end; actor++)
        if (actor_is_active(actor) && actor_is_enemy(gaze->level, actor)) notice_enemy(sight, gaze, actor);
    for (int i = 0; i < world->bullets[SIDE_RIGHT].count && sight->threat_count < MOST_THREATS; i++) {
        const Bullet *bullet = &world->bullets[SIDE_RIGHT].items[i];
        if (bullet == gaze->meeting.shot) continue;
        add_threat(sight, gaze,
                   body_bounds(kind_body(&gaze->level->kinds[bullet->kind], bullet->position, 0, false)),
                   bullet->velocity);
    }
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open && paddle->side == SIDE_RIGHT)
            add_threat(sight, gaze, body_bounds(paddle_body(gaze->level, paddle, paddle->position)),
                       paddle->velocity);
    double least_effort = INFINITY;
    for (const Actor *actor = world->actors.items; actor < end; actor++)
        consider_goal(sight, gaze, actor, &least_effort);
}

/* It shoots for as long as it can spare the time. */
static void go_to_meet(Sight *sight, const Gaze *gaze) {
    static const double TIME_IN_HAND = 0.9;
    Crossing crossing = gaze->meeting.crossing;
    if (crossing.seconds >
        TIME_IN_HAND + fabs(crossing.y - gaze->ship->position.y) / ship_kind(gaze->level)->speed)
        return;
    double offset = gaze->quarry
                        ? rally_aiming_offset(gaze->level, gaze->ship, gaze->meeting, gaze->quarry->position)
                        : 0;
    sight->goal = vec2(HOME_X, crossing.y - offset);
    sight->pull = vec2(0.08, 1.5);
    sight->ball_speed = gaze->meeting.speed;
    sight->guard_seconds = crossing.seconds;
}

void sight_take(Sight *sight, const World *world, const Level *level, const Player *ship, bool may_guard,
                double dt) {
    sight->time = world->tally.time;
    sight->threat_count = sight->ray_count = 0;
    sight->goal = vec2(HOME_X, world->view.y + VIEW_HEIGHT / 2.0);
    sight->pull = vec2(0.08, 0.02);
    sight->ball_speed = 0;
    sight->guard_seconds = INFINITY;
    Gaze gaze = {
        world, level, ship, world_grid(world, level), .dt = dt, .is_stopped = detour_is_stop(world, level)};
    if (may_guard) gaze.meeting = rally_sight_take(world, level, ship);
    look_at_sky(sight, &gaze);
    if (gaze.meeting.crossing.is_found) go_to_meet(sight, &gaze);
    /* The second keeps a little behind, so that two who want the same thing do not hide each other. */
    if (ship != world->players) sight->goal.x -= 3 * SHIP_HALF;
}
