#include "game/cues.h"

#include "game/detours.h"
#include "game/doors.h"
#include "game/serve.h"
#include "game/signals.h"
#include "game/talk.h"
#include "game/terrain.h"

void cue_leave_its_mark(const Step *step, int index) {
    World *world = step->world;
    const Kind *kind = step_kind(step, index);
    const CueKind *cue = &kind->cue;
    if (cue->scroll_speed > 0 && !kind_is_detour(kind) && world->scroll_speed > 0)
        world->scroll_speed = cue->scroll_speed;
    if (cue->music != NONE) world->music_cue = index;
    if (cue->backdrops.pictures[0] != NONE) world->backdrop_cue = world->earlier_backdrop_cue = index;
    door_move(step, cue->closes, false);
    door_move(step, cue->opens, true);
    if (level_is_match(step->level)) {
        if (cue->balls > 0) world->match.cued_balls = cue->balls;
        if (cue->skill > 0) world->match.cued_skill = cue->skill;
        if (cue->rebuilds) terrain_rebuild(step);
    }
}

/* It sends its signal when it is done: after its detour, or else after its line, or else at once. */
void cue_set_off(const Step *step, int index) {
    World *world = step->world;
    const Kind *kind = step_kind(step, index);
    int backdrop_before = world->backdrop_cue;
    cue_leave_its_mark(step, index);
    if (world->backdrop_cue != backdrop_before) {
        world->earlier_backdrop_cue = backdrop_before;
        world->backdrop_time = world->tally.time;
    }
    if (kind->cue.rest_seconds > 0 && level_is_match(step->level))
        serve_after_rest(step, kind->cue.rest_seconds);
    if (kind->cue.outcome != OUTCOME_RUNNING) world->cued_outcome = kind->cue.outcome;
    Box view = world_view(world);
    step_report(step, (Event){.kind = EVENT_CUE, .at = vec2_lerp(view.min, view.max, 0.5), .subject = index});
    bool has_line = talk_add(step, index);
    if (kind_is_detour(kind) && world->scroll_speed > 0)
        detour_take(world, step->level, index);
    else if (!has_line)
        signal_send(world, kind->sends, 1);
}
