#include "game/pending.h"

#include "game/actors.h"
#include "game/cues.h"
#include "game/detours.h"
#include "game/signals.h"
#include "game/talk.h"
#include "game/terrain.h"
#include "game/waves.h"

static void set_off(const Step *step, int index) {
    World *world = step->world;
    const Placement *placement = &step->level->placements[index];
    const Kind *kind = step_kind(step, placement->kind);
    bool is_actor = role_has_sprite(kind->role);
    if (level_brings_boss(step->level, placement))
        world->boss_x = scalar_min(world->boss_x, is_actor ? placement->at.x : placement->trigger_x);
    if (kind->role == ROLE_CUE) cue_set_off(step, placement->kind);
    if (kind->role == ROLE_WAVE) wave_launch(step, index);
    if (is_actor) actors_spawn(step, placement->kind, placement->at, placement->hanging, index);
    if (is_actor && !kind_is_prop(kind) && (kind_waits(kind) || placement->after_points > 0))
        step_report(step, (Event){.kind = EVENT_APPEARED, .at = placement->at});
}

/* A signal for `every` that came just before it began still counts, but only once. */
static bool begin(const Step *step, Pending *pending, const Placement *placement, double delay) {
    const World *world = step->world;
    const Kind *kind = step_kind(step, placement->kind);
    Box bounds = level_placement_bounds(step->level, placement);
    pending->is_sighted |=
        !level_awaits_row(step->level, placement) || box_overlaps(world_view(world), bounds);
    pending->is_over = !pending->is_sighted && bounds.max.x < world->view.x && !step->level->goes_back;
    if (!pending->is_sighted || detour_is_queued(world, step->level, pending->placement) ||
        (wait_is_set(kind->after) && !signal_has_come(world, kind->after, 0)))
        return false;
    pending->heard = int_max(world->signals[kind->every.signal].count - kind->every.count, 0);
    pending->due = kind->every.signal == NO_SIGNAL ? delay : INFINITY;
    return pending->has_begun = true;
}

static void look(const Step *step, Pending *pending) {
    World *world = step->world;
    const Placement *placement = &step->level->placements[pending->placement];
    const Kind *kind = step_kind(step, placement->kind);
    double delay = kind->role == ROLE_CUE ? kind->cue.delay_seconds : 0;
    pending->is_over |= kind_waits(kind) && signal_has_come(world, kind->until, 0);
    if (pending->has_begun) pending->clock += step->dt;
    if (pending->is_over || !(pending->has_begun || begin(step, pending, placement, delay))) return;

    if (pending->due == INFINITY && signal_has_come(world, kind->every, pending->heard)) {
        pending->heard += kind->every.count;
        pending->due = pending->clock + delay;
    }
    double last = kind->until.seconds > 0 ? delay + kind->until.seconds : INFINITY;
    while (pending->due <= scalar_min(pending->clock, last)) {
        if (terrain_has_no_room_for(step, placement)) return;
        set_off(step, pending->placement);
        pending->is_out = kind->role == ROLE_WAVE && kind->sends != NO_SIGNAL;
        pending->due += kind->every.seconds > 0 ? kind->every.seconds : INFINITY;
    }
    pending->is_over = pending->clock > last || (pending->due == INFINITY && !wait_is_set(kind->every));
}

void pending_admit(const Step *step, int placement_index) {
    Pendings *pendings = &step->world->pendings;
    Pending pending = {.placement = placement_index};
    look(step, &pending);
    if (!pending.is_over || pending.is_out) pendings->items[pendings->count++] = pending;
}

static void watch_bricks(const Step *step) {
    World *world = step->world;
    bool has_bricks = terrain_bricks_left(world, step->level) > 0;
    if (world->has_bricks && !has_bricks) signal_send(world, SIGNAL_LAST_BRICK, 1);
    world->has_bricks = has_bricks;
}

void deliver_signals(const Step *step) {
    Pendings *pendings = &step->world->pendings;
    watch_bricks(step);
    talk_take_turns(step);
    int kept = 0;
    for (int i = 0; i < pendings->count; i++) {
        Pending pending = pendings->items[i];
        if (pending.is_out && !wave_is_out(step, pending.placement)) {
            pending.is_out = false;
            signal_send(step->world, step_kind(step, step->level->placements[pending.placement].kind)->sends,
                        1);
        }
        look(step, &pending);
        if (!pending.is_over || pending.is_out) pendings->items[kept++] = pending;
    }
    pendings->count = kept;
    detours_end_when_over(step, pending_has_foes(step->world, step->level));
}

bool pending_has_foes(const World *world, const Level *level) {
    for (int i = 0; i < world->pendings.count; i++) {
        const Pending *pending = &world->pendings.items[i];
        const Kind *kind = &level->kinds[level->placements[pending->placement].kind];
        bool has_turns_left =
            !wait_is_set(kind->every) || (kind->until.seconds > 0 && pending->due < INFINITY);
        bool is_next = pending->has_begun ? has_turns_left
                                          : pending->is_sighted && signal_has_come(world, kind->after, 0);
        if (!pending->is_over && is_next && level_calls_foes(level, kind)) return true;
    }
    for (int i = 0; i < world->talk.count; i++)
        if (level_calls_foes(level, &level->kinds[world->talk.cues[i]])) return true;
    return false;
}
