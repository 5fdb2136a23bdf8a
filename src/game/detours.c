#include "game/detours.h"

#include "game/actor.h"
#include "game/signals.h"

static const Kind *leg_cue(const World *world, const Level *level) {
    if (world->detours.legs_done == level->leg_count) return NULL;
    const Leg *leg = &level->legs[world->detours.legs_done];
    bool has_begun = world->detours.leg_seconds > 0 ||
                     (leg->placement < world->next_placement && world->view.x >= leg->from.x - CONTACT_GAP);
    return has_begun ? &level->kinds[level->placements[leg->placement].kind] : NULL;
}

const Kind *detour_now(const World *world, const Level *level) {
    int interruption = world->detours.interruption;
    return interruption != NONE ? &level->kinds[interruption] : leg_cue(world, level);
}

TrackPlace detours_place(const World *world, const Level *level) {
    bool is_on_leg = leg_cue(world, level) != NULL;
    int done = world->detours.legs_done;
    return (TrackPlace){world->view, track_way(level, world->view, done, is_on_leg), done, is_on_leg,
                        world->view.x};
}

/* It stops exactly where its time is up, or at the map's edge. */
Vec2 detour_motion(const World *world, const Level *level, double dt) {
    const Detours *detours = &world->detours;
    const Kind *detour = detour_now(world, level);
    Vec2 velocity = track_velocity(&detour->cue);
    double lasted = detours->interruption != NONE ? detours->interruption_seconds : detours->leg_seconds;
    if (detour->until.seconds > 0) dt = scalar_clamp(detour->until.seconds - lasted, 0, dt);
    return vec2_scale(velocity, scalar_min(dt, track_seconds_to_edge(level, world->view, velocity)));
}

void detour_spend(World *world, const Level *level, double seconds) {
    if (world->detours.interruption != NONE)
        world->detours.interruption_seconds += seconds;
    else if (leg_cue(world, level))
        world->detours.leg_seconds += seconds;
}

void detours_start_at(World *world, const Level *level, TrackPlace place) {
    world->detours = (Detours){place.legs_done, .interruption = NONE};
    if (!place.is_on_leg) return;
    const Leg *leg = &level->legs[place.legs_done];
    double speed = level->kinds[level->placements[leg->placement].kind].cue.scroll_speed;
    if (speed > 0) world->detours.leg_seconds = (place.way - leg->way) / speed;
}

static void end_interruption(World *world, const Level *level) {
    Detours *detours = &world->detours;
    if (detours->interruption != NONE) signal_send(world, level->kinds[detours->interruption].sends, 1);
    detours->interruption = NONE;
    detours->interruption_seconds = 0;
}

bool detour_is_queued(const World *world, const Level *level, int placement) {
    int next = world->detours.legs_done;
    return next < level->leg_count && placement > level->legs[next].placement &&
           track_has_leg_for(&level->kinds[level->placements[placement].kind]);
}

void detour_take(World *world, const Level *level, int cue) {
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

void detours_end_when_over(const Step *step, bool more_are_coming) {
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
