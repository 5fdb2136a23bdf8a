#include "game/movement.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/course.h"
#include "game/crawl.h"
#include "game/edges.h"

enum { MOST_BOUNCES = 4 };

static Vec2 to_ship(const Step *step, const Actor *actor) {
    return vec2_sub(step->world->ship.position, actor->position);
}

static bool dives(const Step *step, const Actor *actor) {
    return step_kind(step, actor->kind)->movement.move == MOVE_DIVE;
}

static void aim_dive(const Step *step, Actor *actor) {
    if (dives(step, actor)) actor->direction = vec2_unit(to_ship(step, actor), actor->direction);
}

void movement_begin(const Step *step, Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    actor->anchor = actor->position;
    actor->direction = course_mirrored(actor, trig_direction(kind->movement.heading));
    actor->phase_start = scalar_max(actor->age, 0);
    actor->speed = kind->movement.speed;
    actor->path = kind->role == ROLE_BUMPER ? NONE : kind->movement.path;
    actor->leaving = false;
    aim_dive(step, actor);
}

bool movement_is_same(const Movement *a, const Movement *b) {
    return a->move == b->move && a->path == b->path && a->speed == b->speed && a->heading == b->heading &&
           a->sway == b->sway && a->sway_seconds == b->sway_seconds && a->stay_seconds == b->stay_seconds;
}

void movement_mirror(const Step *step, Actor *actor) {
    actor->mirrored = !actor->mirrored;
    if (!dives(step, actor)) actor->direction.y = -actor->direction.y;
}

/* Off rock and the map's top and bottom; and off the view's sides too when nothing scrolls it away. */
static void bounce(const Step *step, Actor *actor, double seconds) {
    Box edges = {vec2(-INFINITY, 0), vec2(INFINITY, level_size(step->level).y)};
    if (edges_pen(step, actor))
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

/* The ship's, but never so high or low that more than a sixth of it is out of view. */
static double tracking_height(const Step *step, const Actor *actor) {
    double margin = scalar_min(step_kind(step, actor->kind)->look.size.y / 3, VIEW_HEIGHT / 2.0);
    return scalar_clamp(step->world->ship.position.y, step->world->view.y + margin,
                        step->world->view.y + VIEW_HEIGHT - margin);
}

static void hover(const Step *step, Actor *actor, double seconds) {
    const Kind *kind = step_kind(step, actor->kind);
    double hover_x = scalar_min(kind->movement.hover_x, edges_entry_x(kind) - 1);
    actor->anchor.x += step->scrolled;
    Vec2 to_goal = vec2_sub(vec2(step->world->view.x + hover_x, actor->home_y), actor->anchor);
    double distance = scalar_min(actor->speed * seconds, vec2_length(to_goal));
    actor->anchor = vec2_advance(actor->anchor, vec2_unit(to_goal, vec2(0, 0)), distance);
}

static void go_straight(const Step *step, Actor *actor, double seconds) {
    actor->anchor = vec2_advance(actor->anchor, actor->direction, actor->speed * seconds);
    actor->anchor.x += step->scrolled;
}

static void move_anchor(const Step *step, Actor *actor, double seconds) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    switch (actor->leaving ? MOVE_STRAIGHT : movement->move) {
    case MOVE_STILL: break;
    case MOVE_DIVE:
    case MOVE_STRAIGHT: go_straight(step, actor, seconds); break;
    case MOVE_BOUNCE: bounce(step, actor, seconds); break;
    case MOVE_CRAWL: crawl(step, actor, actor->speed * seconds); break;
    case MOVE_HOVER: hover(step, actor, seconds); break;
    case MOVE_TRACK:
        actor->home_y = tracking_height(step, actor);
        hover(step, actor, seconds);
        break;
    case MOVE_CHASE:
        actor->direction =
            trig_turn_towards(actor->direction, to_ship(step, actor), movement->turn_rate * seconds);
        go_straight(step, actor, seconds);
        break;
    }
}

static void leave_when_due(const Step *step, Actor *actor) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    if (actor->leaving || movement->stay_seconds == 0 || course_seconds(actor) <= movement->stay_seconds)
        return;
    actor->anchor = course_centre(step, actor);
    actor->direction = course_mirrored(actor, trig_direction(movement->heading));
    actor->path = NONE;
    actor->leaving = true;
}

static void fly(const Step *step, Actor *actor, double seconds) {
    leave_when_due(step, actor);
    if (actor->path == NONE)
        move_anchor(step, actor, seconds);
    else
        actor->anchor.x += step->scrolled;
    actor->position = vec2_add(course_centre(step, actor), course_sway(step, actor));
}

static void await_turn(const Step *step, Actor *actor) {
    actor->anchor.x += step->scrolled;
    actor->position.x = actor->anchor.x;
    aim_dive(step, actor);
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
            await_turn(step, actor);
        } else {
            double seconds = scalar_min(step->dt, actor->age);
            if (!edges_await_entry(step, actor, seconds)) fly(step, actor, seconds);
            edges_watch(step, actor);
        }
    }
}
