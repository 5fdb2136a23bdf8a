#include "game/edges.h"

#include "content/path.h"
#include "game/actors.h"
#include "game/course.h"
#include "game/detours.h"

enum { UNSEEN_SECONDS = 20, ENTRY_MARGIN = 12, ENTRY_SPEED = 60 };

double edges_entry_x(const Kind *kind) {
    return scalar_max(VIEW_WIDTH - kind->look.size.x / 2 - ENTRY_MARGIN, VIEW_WIDTH / 2.0);
}

static double height_margin(const Kind *kind) {
    return scalar_min(kind->look.size.y / 2 + ENTRY_MARGIN, VIEW_HEIGHT / 3.0);
}

double edges_height_in_view(const Step *step, const Kind *kind, double y) {
    Box view = world_view(step->world);
    double margin = scalar_min(height_margin(kind) + fabs(kind->movement.sway), VIEW_HEIGHT / 2.0);
    return scalar_clamp(y, view.min.y + margin, view.max.y - margin);
}

bool edges_is_left_behind(const Step *step, const Actor *actor) {
    return !step->level->goes_back && actor->anchor.x < step->world->view.x - VIEW_WIDTH;
}

bool edges_pen(const Step *step, const Actor *actor) {
    return actor_can_be_beaten(step->level, actor) &&
           ((step_kind(step, actor->kind)->enemy.boss && !actor_is_passed_by(actor)) ||
            step->world->scroll_speed == 0);
}

/* Past the map's top or bottom is as near as the view can come. */
static void notice_meeting(const Step *step, Actor *actor) {
    double margin = step->level->climbs ? height_margin(step_kind(step, actor->kind)) : 0;
    double y = scalar_clamp(actor->position.y, margin, level_size(step->level).y - margin);
    bool is_level = y >= step->world->view.y + margin && y <= step->world->view.y + VIEW_HEIGHT - margin;
    actor->is_met |= actor->has_entered && (is_level || step_quirks(step)->unseen_boss_holds_view);
}

static bool flies_into_view(const Step *step, const Actor *actor) {
    Move move = step_kind(step, actor->kind)->movement.move;
    if (kind_is_solid(step_kind(step, actor->kind)) && !actor_is_of_wave(step->level, actor)) return false;
    if (actor->speed < 1) return false;
    if (actor->path != NONE)
        return step_kind(step, actor->path)->path.leftmost <
               -2 * ENTRY_MARGIN - step_kind(step, actor->kind)->look.size.x;
    return move_stays_on_screen(move) || (!move_stays_in_map(move) && actor->direction.x * actor->speed < -1);
}

/* One that would never come into view by its own movement waits in the map for the scroll to bring it in. If
 * nothing is scrolling, a wave's drifts in, and one that was placed starts where it is. */
bool edges_await_entry(const Step *step, Actor *actor, double seconds) {
    if (actor->has_entered || flies_into_view(step, actor)) return false;
    bool is_outside = actor->anchor.x > step->world->view.x + edges_entry_x(step_kind(step, actor->kind));
    actor->has_entered =
        !is_outside || (step->world->scroll_speed == 0 &&
                        actor->anchor.x <= step->world->view.x + VIEW_WIDTH && actor->squad == NONE);
    notice_meeting(step, actor);
    if (actor->has_entered) return false;
    bool is_awaited = actor_is_of_wave(step->level, actor) && detour_now(step->world, step->level);
    if (step->scrolled.x <= 0 && (actor->squad != NONE || step->world->scroll_speed == 0 || is_awaited))
        actor->anchor.x += step->scrolled.x - ENTRY_SPEED * seconds;
    actor->position = actor->anchor;
    actor->phase_start = actor->age;
    return true;
}

/* Whether its own movement will not bring it back, once it is out of sight. */
static bool is_outward_bound(const Step *step, const Actor *actor) {
    Move move = step_kind(step, actor->kind)->movement.move;
    bool is_solid = kind_is_solid(step_kind(step, actor->kind));
    bool is_in_map = !actor->leaving && actor->path == NONE && move_stays_in_map(move);
    if (is_in_map && step->level->goes_back) return false;
    if (actor->path == NONE) return actor->leaving || !move_stays_on_screen(move);
    const PathKind *path = &step_kind(step, actor->path)->path;
    if (is_solid && edges_is_left_behind(step, actor)) return true;
    return !path->loop && actor->speed * course_seconds(actor) > path_length(path);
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
    Vec2 sway = course_sway(step, actor);
    actor->position = actor->previous = vec2_add(actor->anchor, sway);
}

static double reach_of_parts(const Step *step, const Actor *owner) {
    const Actors *actors = &step->world->actors;
    double length = 0;
    int found = 0;
    for (const Actor *part = owner + 1; found < owner->part_count && part < actors->items + actors->count;
         part++) {
        found += part->owner == owner->id;
        double offset = step_quirks(step)->drops_far_parts ? 0 : vec2_length(part->anchor);
        if (part->owner == owner->id) length = scalar_max(length, scalar_max(part->lag, offset));
    }
    return length;
}

void edges_watch(const Step *step, Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    Vec2 half = vec2_scale(kind->look.size, 0.5);
    double left = step->world->view.x;
    Box stage = {vec2(left - half.x, -half.y),
                 vec2(left + VIEW_WIDTH + half.x, level_size(step->level).y + half.y)};
    if (step->level->climbs && actor->is_met && edges_pen(step, actor)) {
        stage.min.y = step->world->view.y - half.y;
        stage.max.y = step->world->view.y + VIEW_HEIGHT + half.y;
    }
    if (box_contains(stage, actor->position)) {
        if (!actor->seen && kind->role == ROLE_ENEMY) actors_announce(step, actor);
        actor->seen = true;
        actor->has_entered |= actor->position.x <= left + edges_entry_x(kind);
        notice_meeting(step, actor);
        return;
    }
    /* Swaying out of sight is not leaving, and neither is it while a part may still be in sight. */
    double slack = actor->part_count > 0 ? scalar_max(VIEW_WIDTH / 8.0, reach_of_parts(step, actor)) : 0;
    Vec2 centre = course_centre(step, actor);
    if (box_contains(box_grown(stage, slack), centre) || !is_outward_bound(step, actor)) return;
    if (!actor->seen && actor->age < UNSEEN_SECONDS) return;
    if (edges_pen(step, actor) && (actor->seen || kind->enemy.boss))
        come_round_again(step, actor, stage);
    else
        actors_dismiss(step, actor);
}
