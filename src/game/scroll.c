#include "game/scroll.h"

#include "game/actor.h"
#include "game/player.h"
#include "game/signals.h"

enum {
    FOLLOW_SLACK = 32, /* the view follows once the ships are this far from its middle */
    SHARED_FOLLOW_SPEED = 240,
};

static const Kind *leg_cue(const World *world, const Level *level) {
    if (world->detours.legs_done == level->leg_count) return NULL;
    const Leg *leg = &level->legs[world->detours.legs_done];
    bool has_begun = world->detours.leg_seconds > 0 ||
                     (leg->placement < world->next_placement && world->view.x >= leg->from.x - CONTACT_GAP);
    return has_begun ? &level->kinds[level->placements[leg->placement].kind] : NULL;
}

const Kind *scroll_detour(const World *world, const Level *level) {
    int interruption = world->detours.interruption;
    return interruption != NONE ? &level->kinds[interruption] : leg_cue(world, level);
}

TrackPlace scroll_place(const World *world, const Level *level) {
    bool is_on_leg = leg_cue(world, level) != NULL;
    int done = world->detours.legs_done;
    return (TrackPlace){world->view, track_way(level, world->view, done, is_on_leg), done, is_on_leg,
                        world->view.x};
}

static bool is_held_by_boss(const World *world, const Level *level) {
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (actor->is_met && actor_is_boss(level, actor)) return true;
    return false;
}

/* It stops exactly where a detour begins or ends, so the view takes the same course at any length of step. */
Vec2 scroll_motion(const World *world, const Level *level, double dt) {
    const Detours *detours = &world->detours;
    const Kind *detour = scroll_detour(world, level);
    if (is_held_by_boss(world, level)) return vec2(0, 0);
    if (!detour) {
        double end = level_size(level).x;
        if (detours->legs_done < level->leg_count)
            end = scalar_min(end, level->legs[detours->legs_done].from.x);
        return vec2(scalar_clamp(end - world->view.x, 0, world->scroll_speed * dt), 0);
    }
    Vec2 velocity = track_velocity(&detour->cue);
    double lasted = detours->interruption != NONE ? detours->interruption_seconds : detours->leg_seconds;
    if (detour->until.seconds > 0) dt = scalar_clamp(detour->until.seconds - lasted, 0, dt);
    return vec2_scale(velocity, scalar_min(dt, track_seconds_to_edge(level, world->view, velocity)));
}

void scroll_view(Step *step) {
    World *world = step->world;
    bool is_paused = world->options.editing && step->input.players[0].buttons & BUTTON_HOLD_SCROLL;
    if (!is_paused) step->scrolled = scroll_motion(world, step->level, step->dt);
    if (!is_paused && scroll_detour(world, step->level) && !is_held_by_boss(world, step->level))
        *(world->detours.interruption != NONE ? &world->detours.interruption_seconds
                                              : &world->detours.leg_seconds) += step->dt;
    Vec2 carry = vec2(step->scrolled.x / step->dt, step->scrolled.y / step->dt);
    step->carry_change = vec2_sub(carry, world->carry);
    world->carry = carry;
    world->previous_view = world->view;
    world->view = vec2_add(world->view, step->scrolled);
}

static void end_interruption(World *world, const Level *level) {
    Detours *detours = &world->detours;
    if (detours->interruption != NONE) signal_send(world, level->kinds[detours->interruption].sends, 1);
    detours->interruption = NONE;
    detours->interruption_seconds = 0;
}

bool scroll_is_queued(const World *world, const Level *level, int placement) {
    int next = world->detours.legs_done;
    return next < level->leg_count && placement > level->legs[next].placement &&
           track_has_leg_for(&level->kinds[level->placements[placement].kind]);
}

void scroll_take_detour(World *world, const Level *level, int cue) {
    if (track_has_leg_for(&level->kinds[cue])) return;
    end_interruption(world, level);
    world->detours.interruption = cue;
}

/* A wave's members count before they are in view too, or an ambush would be over as it began. */
static bool has_enemies(const World *world, const Level *level) {
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (actor_can_be_beaten(level, actor) &&
            (actor_is_target(world, level, actor) || (!actor->has_entered && actor_is_of_wave(level, actor))))
            return true;
    return false;
}

static bool is_over(const Step *step, const Kind *detour, double lasted, bool more_are_coming) {
    const World *world = step->world;
    if (wait_is_set(detour->until)) return wait_is_over(world, detour->until, lasted);
    if (detour->cue.scroll_speed == 0) return !more_are_coming && !has_enemies(world, step->level);
    return track_seconds_to_edge(step->level, world->view, track_velocity(&detour->cue)) < 1e-9;
}

void scroll_end_detours(const Step *step, bool more_are_coming) {
    World *world = step->world;
    Detours *detours = &world->detours;
    if (detours->interruption != NONE) {
        if (!is_over(step, step_kind(step, detours->interruption), detours->interruption_seconds,
                     more_are_coming))
            return;
        end_interruption(world, step->level);
    }
    const Kind *cue = leg_cue(world, step->level);
    if (!cue || !is_over(step, cue, detours->leg_seconds, more_are_coming)) return;
    signal_send(world, cue->sends, 1);
    detours->legs_done++;
    detours->leg_seconds = 0;
}

/* `reach` is how far it may go, unless it must go farther to keep a ship in sight. */
static void follow(const Step *step, double slack, double reach) {
    World *world = step->world;
    if (step->level->climbs) return;
    bool any_flies = players_flying(world) > 0;
    double highest = INFINITY;
    double lowest = -INFINITY;
    for (const Player *player = world->players; player < world->players + world->player_count; player++) {
        if (player->is_docked) return;
        if (any_flies && !player_is_flying(player)) continue;
        highest = scalar_min(highest, player->position.y);
        lowest = scalar_max(lowest, player->position.y);
    }
    double centred = (highest + lowest) / 2 - VIEW_HEIGHT / 2.0;
    double wanted = scalar_clamp(world->view.y, centred - slack, centred + slack);
    double y = scalar_approach(world->view.y, wanted, reach);
    if (any_flies) y = scalar_clamp(y, lowest + SHIP_HALF - VIEW_HEIGHT, highest - SHIP_HALF);
    world->view.y = scalar_clamp(y, 0, level_size(step->level).y - VIEW_HEIGHT);
}

/* The middle of two ships leaps when one of them goes or comes back, and the view must not. */
void scroll_after_ships(const Step *step) {
    follow(step, FOLLOW_SLACK, step->world->player_count > 1 ? SHARED_FOLLOW_SPEED * step->dt : INFINITY);
}

void scroll_jump(const Step *step, double x, double way) {
    World *world = step->world;
    const Level *level = step->level;
    TrackPlace place = track_showing(level, track_at(level, way), world->players[0].position);
    world->detours = (Detours){place.legs_done, .interruption = NONE};
    if (place.is_on_leg) {
        const Leg *leg = &level->legs[place.legs_done];
        double speed = step_kind(step, level->placements[leg->placement].kind)->cue.scroll_speed;
        if (speed > 0) world->detours.leg_seconds = (place.way - leg->way) / speed;
    }
    world->view = vec2(x, level->climbs ? place.view.y : 0);
    follow(step, 0, INFINITY);
    world->previous_view = world->view;
    world->carry = vec2(0, 0);
}
