#include "game/catch_up.h"

#include "game/cues.h"
#include "game/detours.h"
#include "game/pending.h"
#include "game/placements.h"
#include "game/signals.h"

static void assume_sent(const Step *step, int index, int copies, int depth);

static void assume_list_sent(const Step *step, Attachments list, Attachments earlier, int copies, int depth) {
    for (int i = 0; list.items != earlier.items && i < list.count; i++)
        assume_sent(step, list.items[i].kind, copies, depth + 1);
}

/* What a phase merely inherits from the one before it has been counted already. */
static void assume_phase_sent(const Step *step, const Kind *kind, const Kind *earlier, int copies,
                              int depth) {
    enum { DEEPEST = 2 };
    World *world = step->world;
    if (kind->sends != earlier->sends && !track_has_leg_for(kind))
        signal_send(world, kind->sends, kind->role == ROLE_BUMPER ? MOST_SENDINGS : copies);
    if (kind->role != ROLE_ENEMY) return;
    if (kind->enemy.arrival_sends != earlier->enemy.arrival_sends)
        signal_send(world, kind->enemy.arrival_sends, copies);
    signal_send(world, kind->enemy.ball_sends, MOST_SENDINGS);
    if (depth == 0) assume_list_sent(step, kind->parts, earlier->parts, copies, depth);
    if (depth < DEEPEST) assume_list_sent(step, kind->enemy.drops, earlier->enemy.drops, copies, depth);
}

/* As if each had come, been through its phases, and been struck often enough, destroyed or taken, with all
 * that it leaves. */
static void assume_sent(const Step *step, int index, int copies, int depth) {
    enum { MOST_PHASES = 16 };
    const Kind *kind = step_kind(step, index);
    if (kind->role == ROLE_WAVE) assume_sent(step, kind->wave.actor, kind->wave.count, depth);
    if (kind->role == ROLE_WAVE && kind->wave.reward != NONE) assume_sent(step, kind->wave.reward, 1, depth);
    const Kind *earlier = &(Kind){.enemy = {0}};
    for (int phase = 0, next = index; phase < (depth == 0 ? MOST_PHASES : 2) && next != NONE; phase++) {
        kind = step_kind(step, next);
        assume_phase_sent(step, kind, earlier, copies, depth);
        earlier = kind;
        next = kind->role == ROLE_ENEMY && kind->enemy.becomes != NONE && kind->enemy.becomes != next
                   ? kind->enemy.becomes
                   : kind->then;
        if (next == index) break;
    }
}

/* False if it has still to wait. A time limit begins again. */
static bool take_as_done(const Step *step, int index) {
    int kind_index = step->level->placements[index].kind;
    const Kind *kind = step_kind(step, kind_index);
    bool is_time_limit =
        kind->role == ROLE_CUE && kind->cue.outcome != OUTCOME_RUNNING && kind->cue.delay_seconds > 0;
    bool is_called_off = kind_waits(kind) && signal_has_come(step->world, kind->until, 0);
    if (detour_is_queued(step->world, step->level, index)) return false;
    if (is_called_off || (wait_is_set(kind->every) && kind->until.seconds > 0)) return true;
    if (wait_is_set(kind->every) || is_time_limit ||
        (wait_is_set(kind->after) && !signal_has_come(step->world, kind->after, 0)))
        return false;
    if (kind->role == ROLE_CUE) cue_leave_its_mark(step, kind_index);
    assume_sent(step, kind_index, 1, 0);
    return true;
}

/* What one sends may be what an earlier one was waiting for. */
static void settle_pending(const Step *step) {
    Pendings *pendings = &step->world->pendings;
    for (int round = 0, before = NONE; round < SIGNAL_LIMIT && pendings->count != before; round++) {
        before = pendings->count;
        pendings->count = 0;
        for (int i = 0; i < before; i++)
            if (!take_as_done(step, pendings->items[i].placement))
                pendings->items[pendings->count++] = pendings->items[i];
    }
}

static void finish_legs(const Step *step) {
    World *world = step->world;
    for (int i = 0; i < world->detours.legs_done; i++) {
        const Kind *cue = step_kind(step, step->level->placements[step->level->legs[i].placement].kind);
        if (!signal_has_come(world, cue->until, 0))
            signal_send(world, cue->until.signal, cue->until.count - world->signals[cue->until.signal].count);
        signal_send(world, cue->sends, 1);
    }
}

static bool lies_behind(const Step *step, const StartState *start, int index) {
    const Level *level = step->level;
    const Placement *placement = &level->placements[index];
    Role role = step_kind(step, placement->kind)->role;
    bool is_at_start = start->scroll <= level->first_view.x && start->way <= level->first_view.x;
    bool shows_all = step->world->options.editing || is_at_start;
    double x = role_has_sprite(role) ? placement->at.x : placement->trigger_x;
    /* A pixel's allowance, since `boss_behind` comes of a subtraction. */
    if (level_brings_boss(level, placement) && !level->climbs)
        return x < start->scroll - start->boss_behind - 1;
    if (!level->climbs || role == ROLE_CUE)
        return x < start->scroll + (role_has_sprite(role) || shows_all ? 0 : VIEW_WIDTH) ||
               (!role_has_sprite(role) && !shows_all && level->goes_back);
    Box bounds = level_placement_bounds(level, placement);
    bool is_in_view = box_overlaps(world_view(step->world), bounds);
    bool is_shown_again = role_has_sprite(role) || shows_all || level_brings_boss(level, placement);
    return !(is_in_view && is_shown_again) && track_first_sight(level, bounds) <= start->way;
}

void catch_up(const Step *step, const StartState *start) {
    World *world = step->world;
    const Level *level = step->level;
    double farthest = scalar_max(start->scroll, track_at(level, start->way).farthest);
    while (world->next_placement < level->placement_count &&
           placement_is_reached(step, world->next_placement, farthest))
        world->next_placement++;
    for (int i = 0; i < world->next_placement; i++)
        if (lies_behind(step, start, i) && !take_as_done(step, i))
            world->pendings.items[world->pendings.count++] = (Pending){.placement = i};
    finish_legs(step);
    settle_pending(step);
    for (int i = 0; i < world->next_placement; i++)
        if (!lies_behind(step, start, i)) pending_admit(step, i);
}
