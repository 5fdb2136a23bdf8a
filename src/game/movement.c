#include "game/movement.h"

#include "base/trig.h"
#include "content/path.h"
#include "game/actors.h"
#include "game/crawl.h"

enum { MOST_BOUNCES = 4, UNSEEN_SECONDS = 20, ENTRY_MARGIN = 12, ENTRY_SPEED = 60 };

static Vec2 as_mirrored(const Actor *actor, Vec2 v) {
    return vec2(v.x, actor->mirrored ? -v.y : v.y);
}

static Vec2 to_ship(const Step *step, const Actor *actor) {
    return vec2_sub(step->world->ship.position, actor->position);
}

static bool stays_on_screen(Move move) {
    return move == MOVE_HOVER || move == MOVE_TRACK;
}

void movement_begin(const Step *step, Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    actor->anchor = actor->position;
    actor->direction = as_mirrored(actor, trig_direction(kind->movement.heading));
    actor->phase_start = scalar_max(actor->age, 0);
    actor->speed = kind->movement.speed;
    actor->path = kind->role == ROLE_BUMPER ? NONE : kind->movement.path;
    actor->leaving = false;
    if (kind->movement.move == MOVE_DIVE)
        actor->direction = vec2_unit(to_ship(step, actor), actor->direction);
}

bool movement_is_same(const Movement *a, const Movement *b) {
    return a->move == b->move && a->path == b->path && a->speed == b->speed && a->heading == b->heading &&
           a->sway == b->sway && a->sway_seconds == b->sway_seconds && a->stay_seconds == b->stay_seconds;
}

void movement_mirror(Actor *actor) {
    actor->mirrored = !actor->mirrored;
    actor->direction.y = -actor->direction.y;
}

static double phase_seconds(const Actor *actor) {
    return scalar_max(actor->age - actor->phase_start, 0);
}

static Vec2 path_offset(const Step *step, const Actor *actor) {
    if (actor->path == NONE) return vec2(0, 0);
    return as_mirrored(actor,
                       path_point(&step_kind(step, actor->path)->path, actor->speed * phase_seconds(actor)));
}

static Vec2 sway_offset(const Movement *movement, const Actor *actor) {
    if (movement->sway == 0) return vec2(0, 0);
    double across = movement->sway * trig_sin(360 * phase_seconds(actor) / movement->sway_seconds);
    return as_mirrored(actor, vec2_scale(trig_direction(movement->heading + 90), across));
}

/* How far from the view's left edge its centre is, once it is wholly in view with a little room to spare. */
static double entry_x(const Kind *kind) {
    return scalar_max(VIEW_WIDTH - kind->look.size.x / 2 - ENTRY_MARGIN, VIEW_WIDTH / 2.0);
}

static void hover(const Step *step, Actor *actor, double hover_x, double reach) {
    hover_x = scalar_min(hover_x, entry_x(step_kind(step, actor->kind)) - 1);
    Vec2 to_goal = vec2_sub(vec2(step->world->view.x + hover_x, actor->home_y), actor->anchor);
    double distance = scalar_min(reach, vec2_length(to_goal));
    actor->anchor = vec2_advance(actor->anchor, vec2_unit(to_goal, vec2(0, 0)), distance);
}

/* Off rock and the map's top and bottom; and off the view's sides too when nothing scrolls it away. */
static void bounce(const Step *step, Actor *actor, double seconds, bool is_penned) {
    Box edges = {vec2(-INFINITY, 0), vec2(INFINITY, level_size(step->level).y)};
    if (is_penned)
        edges = (Box){vec2(step->world->view.x, 0), vec2(step->world->view.x + VIEW_WIDTH, edges.max.y)};
    double share_left = 1;
    for (int i = 0; i < MOST_BOUNCES; i++) {
        Vec2 motion = vec2_scale(actor->direction, actor->speed * seconds);
        motion = vec2_scale(vec2(motion.x + step->scrolled, motion.y), share_left);
        Body body = actor_body(step->level, actor, actor->anchor);
        Hit hit = box_sweep_within(body_bounds(body), motion, edges);
        Hit rock = grid_sweep(&step->grid, body, motion).hit;
        /* One that starts in rock is let out of it. */
        if (hit_precedes(rock, hit) && (rock.time > 0 || !grid_overlap(&step->grid, body))) hit = rock;
        actor->anchor = vec2_advance(actor->anchor, motion, hit.found ? hit.time : 1);
        if (!hit.found) return;
        actor->anchor = vec2_advance(actor->anchor, hit.normal, CONTACT_GAP);
        if (vec2_dot(actor->direction, hit.normal) < 0)
            actor->direction = vec2_reflect(actor->direction, hit.normal);
        share_left *= 1 - hit.time;
    }
}

/* An arena's enemies and a boss must be beaten, so they cannot get away. */
static bool is_penned(const Step *step, const Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    return kind->role == ROLE_ENEMY && !kind_is_indestructible(kind) &&
           (kind->enemy.boss || step->world->scroll_speed == 0);
}

static bool flies_into_view(const Step *step, const Actor *actor) {
    Move move = step_kind(step, actor->kind)->movement.move;
    if (actor->speed < 1) return false;
    if (actor->path != NONE)
        return step_kind(step, actor->path)->path.leftmost <
               -2 * ENTRY_MARGIN - step_kind(step, actor->kind)->look.size.x;
    return stays_on_screen(move) ||
           (move != MOVE_STILL && move != MOVE_CRAWL && actor->direction.x * actor->speed < -1);
}

/* One that would never come into view by its own movement waits in the map for the scroll to bring it in. If
 * nothing is scrolling, a wave's drifts in, and one that was placed starts where it is. True while it waits.
 */
static bool await_entry(const Step *step, Actor *actor, double seconds) {
    if (actor->has_entered || flies_into_view(step, actor)) return false;
    bool is_outside = actor->anchor.x > step->world->view.x + entry_x(step_kind(step, actor->kind));
    actor->has_entered =
        !is_outside || (step->world->scroll_speed == 0 &&
                        actor->anchor.x <= step->world->view.x + VIEW_WIDTH && actor->squad == NONE);
    if (actor->has_entered) return false;
    if (step->scrolled == 0 && (actor->squad != NONE || step->world->scroll_speed == 0))
        actor->anchor.x -= ENTRY_SPEED * seconds;
    actor->position = actor->anchor;
    actor->phase_start = actor->age;
    return true;
}

/* The ship's, but never so high or low that more than a sixth of it is out of view. */
static double tracking_height(const Step *step, const Actor *actor) {
    double margin = scalar_min(step_kind(step, actor->kind)->look.size.y / 3, VIEW_HEIGHT / 2.0);
    return scalar_clamp(step->world->ship.position.y, step->world->view.y + margin,
                        step->world->view.y + VIEW_HEIGHT - margin);
}

static void fly(const Step *step, Actor *actor, double seconds) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    if (!actor->leaving && movement->stay_seconds > 0 && phase_seconds(actor) > movement->stay_seconds) {
        actor->anchor = vec2_add(actor->anchor, path_offset(step, actor));
        actor->direction = as_mirrored(actor, trig_direction(movement->heading));
        actor->path = NONE;
        actor->leaving = true;
    }
    Move move = actor->leaving ? MOVE_STRAIGHT : movement->move;
    double reach = actor->speed * seconds;
    if (actor->path != NONE) {
        actor->anchor.x += step->scrolled;
    } else {
        switch (move) {
        case MOVE_STILL: break;
        case MOVE_BOUNCE: bounce(step, actor, seconds, is_penned(step, actor)); break;
        case MOVE_CRAWL: crawl(step, actor, reach); break;
        case MOVE_TRACK:
        case MOVE_HOVER:
            if (move == MOVE_TRACK) actor->home_y = tracking_height(step, actor);
            actor->anchor.x += step->scrolled;
            hover(step, actor, movement->hover_x, reach);
            break;
        case MOVE_CHASE:
        case MOVE_DIVE:
        case MOVE_STRAIGHT:
            if (move == MOVE_CHASE)
                actor->direction =
                    trig_turn_towards(actor->direction, to_ship(step, actor), movement->turn_rate * seconds);
            actor->anchor = vec2_advance(actor->anchor, actor->direction, reach);
            actor->anchor.x += step->scrolled;
            break;
        }
    }
    actor->position =
        vec2_add(vec2_add(actor->anchor, path_offset(step, actor)), sway_offset(movement, actor));
}

/* Whether its own movement will not bring it back, once it is out of sight. */
static bool is_outward_bound(const Step *step, const Actor *actor) {
    Move move = step_kind(step, actor->kind)->movement.move;
    if (actor->path == NONE) return actor->leaving || !stays_on_screen(move);
    const PathKind *path = &step_kind(step, actor->path)->path;
    return !path->loop && actor->speed * phase_seconds(actor) > path_length(path);
}

/* It flies its path again, or comes in at the opposite edge. */
static void come_round_again(const Step *step, Actor *actor, Box stage) {
    if (actor->path != NONE) {
        actor->phase_start = actor->age;
    } else {
        Vec2 at = actor->anchor;
        actor->anchor.x = at.x < stage.min.x ? stage.max.x : at.x > stage.max.x ? stage.min.x : at.x;
        actor->anchor.y = at.y < stage.min.y ? stage.max.y : at.y > stage.max.y ? stage.min.y : at.y;
    }
    Vec2 sway = sway_offset(&step_kind(step, actor->kind)->movement, actor);
    actor->position = actor->previous = vec2_add(actor->anchor, sway);
}

static void watch_edges(const Step *step, Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    Vec2 half = vec2_scale(kind->look.size, 0.5);
    double left = step->world->view.x;
    Box stage = {vec2(left - half.x, -half.y),
                 vec2(left + VIEW_WIDTH + half.x, level_size(step->level).y + half.y)};
    if (box_contains(stage, actor->position)) {
        if (!actor->seen && kind->role == ROLE_ENEMY)
            step_report(step,
                        (Event){.kind = EVENT_ENEMY_ARRIVED, .at = actor->position, .subject = actor->kind});
        actor->seen = true;
        actor->has_entered |= actor->position.x <= left + entry_x(kind);
        return;
    }
    /* Swaying out of sight is not leaving, and neither is it while a part may still be in sight. */
    double slack = actor->part_count > 0 ? VIEW_WIDTH / 8.0 : 0;
    Vec2 centre = vec2_add(actor->anchor, path_offset(step, actor));
    if (box_contains(box_grown(stage, slack), centre) || !is_outward_bound(step, actor)) return;
    if (!actor->seen && actor->age < UNSEEN_SECONDS) return;
    if (is_penned(step, actor) && (actor->seen || kind->enemy.boss))
        come_round_again(step, actor, stage);
    else
        actors_dismiss(step, actor);
}

static void ride(const Step *step, Actor *part, const Actor *owner) {
    double orbit = step_kind(step, part->kind)->enemy.orbit;
    part->previous = vec2_add(owner->previous, part->anchor);
    if (orbit != 0) part->anchor = trig_rotate(part->anchor, orbit * step->dt);
    part->position = vec2_add(owner->position, part->anchor);
    part->age = scalar_min(part->age, owner->age);
}

void movement_step(const Step *step) {
    Actors *actors = &step->world->actors;
    for (int i = 0; i < actors->count; i++) {
        Actor *actor = &actors->items[i];
        actor->previous = actor->position;
        actor->age += step->dt;
        if (actor->owner != NONE) {
            ride(step, actor, &actors->items[actor->owner]);
        } else if (actor->age < 0) {
            actor->position.x = actor->anchor.x += step->scrolled;
        } else {
            double seconds = scalar_min(step->dt, actor->age);
            if (!await_entry(step, actor, seconds)) fly(step, actor, seconds);
            watch_edges(step, actor);
        }
    }
}
