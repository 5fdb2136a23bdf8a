#include "game/movement.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/course.h"
#include "game/crawl.h"
#include "game/edges.h"
#include "game/parts.h"
#include "game/player.h"
#include "game/rock_bounce.h"

/* The ship's, but never so high or low that more than a sixth of it is out of view. */
static double tracking_height(const Step *step, const Actor *actor) {
    double margin = scalar_min(step_kind(step, actor->kind)->look.size.y / 3, VIEW_HEIGHT / 2.0);
    return scalar_clamp(player_targeted(step->world, actor->position)->position.y,
                        step->world->view.y + margin, step->world->view.y + VIEW_HEIGHT - margin);
}

static void hover(const Step *step, Actor *actor, double seconds) {
    const Kind *kind = step_kind(step, actor->kind);
    double hover_x = scalar_min(kind->movement.hover_x, edges_entry_x(kind) - 1);
    actor->anchor = vec2_add(actor->anchor, step->scrolled);
    if (step->level->climbs)
        actor->home_y = edges_height_in_view(step, kind, actor->home_y + step->scrolled.y);
    Vec2 to_goal = vec2_sub(vec2(step->world->view.x + hover_x, actor->home_y), actor->anchor);
    double distance = scalar_min(actor->speed * seconds, vec2_length(to_goal));
    actor->anchor = vec2_advance(actor->anchor, vec2_unit(to_goal, vec2(0, 0)), distance);
}

static void go_straight(const Step *step, Actor *actor, double seconds) {
    actor->anchor = vec2_advance(actor->anchor, actor->direction, actor->speed * seconds);
    actor->anchor.x += course_carried(step, actor).x;
}

static void move_anchor(const Step *step, Actor *actor, double seconds) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    switch (actor->leaving ? MOVE_STRAIGHT : movement->move) {
    case MOVE_STILL: break;
    case MOVE_DIVE:
    case MOVE_STRAIGHT: go_straight(step, actor, seconds); break;
    case MOVE_BOUNCE: rock_bounce(step, actor, seconds); break;
    case MOVE_CRAWL: crawl(step, actor, actor->speed * seconds); break;
    case MOVE_HOVER: hover(step, actor, seconds); break;
    case MOVE_TRACK:
        actor->home_y = tracking_height(step, actor);
        hover(step, actor, seconds);
        break;
    case MOVE_CHASE:
        actor->direction =
            trig_turn_towards(actor->direction, course_to_ship(step, actor), movement->turn_rate * seconds);
        go_straight(step, actor, seconds);
        break;
    }
}

static void leave_when_due(const Step *step, Actor *actor) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    if (actor->leaving || movement->stay_seconds == 0 || course_seconds(actor) <= movement->stay_seconds)
        return;
    actor->anchor = course_centre(step, actor);
    actor->direction = course_heading(step, actor);
    actor->path = NONE;
    actor->leaving = true;
}

/* What meets rock does not sway through it either. */
static Vec2 free_sway(const Step *step, const Actor *actor) {
    Vec2 sway = course_sway(step, actor);
    Move move = step_kind(step, actor->kind)->movement.move;
    bool meets_rock = actor->path == NONE && !actor->leaving && (move == MOVE_BOUNCE || move == MOVE_CRAWL);
    if (!meets_rock || vec2_length_squared(sway) == 0 || step_quirks(step)->lets_actors_into_rock)
        return sway;
    Hit rock = rock_in_way(step, actor, sway);
    return rock.found ? vec2_advance(vec2_scale(sway, rock.time), rock.normal, CONTACT_GAP) : sway;
}

static void fly(const Step *step, Actor *actor, double seconds) {
    leave_when_due(step, actor);
    if (actor->path == NONE)
        move_anchor(step, actor, seconds);
    else
        actor->anchor.x += course_carried(step, actor).x;
    actor->position = vec2_add(course_centre(step, actor), free_sway(step, actor));
}

static void await_turn(const Step *step, Actor *actor) {
    actor->anchor.x += step->scrolled.x;
    actor->position.x = actor->anchor.x;
    course_aim_dive(step, actor);
}

void move_actors(const Step *step) {
    Actors *actors = &step->world->actors;
    for (int i = 0; i < actors->count; i++) {
        Actor *actor = &actors->items[i];
        actor->previous = actor->position;
        actor->age += step->dt;
        if (actor_is_escort(actor)) continue;
        if (step_kind(step, actor->kind)->role == ROLE_BUMPER) {
            actor->gone = edges_is_left_behind(step, actor);
        } else if (actor->owner != NO_ACTOR) {
            part_move(step, actor);
        } else if (actor->age < 0) {
            await_turn(step, actor);
        } else {
            double seconds = scalar_min(step->dt, actor->age);
            if (!edges_await_entry(step, actor, seconds)) fly(step, actor, seconds);
            edges_watch(step, actor);
        }
    }
}
