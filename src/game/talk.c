#include "game/talk.h"

#include "game/signals.h"

/* One that is meant to stay up for long still gives way, or the rest would come far from their places. */
#define LONGEST_TURN_SECONDS 10.0

bool talk_add(const Step *step, int cue) {
    Talk *talk = &step->world->talk;
    const CueKind *line = &step_kind(step, cue)->cue;
    bool is_about_computer = line->skill > 0 && step->world->options.is_versus;
    if (!*line->hint || is_about_computer || talk->count == LINE_CAPACITY) return false;
    talk->cues[talk->count++] = cue;
    talk_take_turns(step);
    return true;
}

static void show_first(World *world) {
    world->hint = world->talk.cues[0];
    world->hint_time = world->tally.time;
    world->talk.is_shown = true;
}

void talk_take_turns(const Step *step) {
    World *world = step->world;
    Talk *talk = &world->talk;
    while (talk->count > 0) {
        const Kind *kind = step_kind(step, talk->cues[0]);
        if (!talk->is_shown) show_first(world);
        double turn = step_quirks(step)->cuts_hints_short
                          ? 0
                          : scalar_min(kind->cue.hint_seconds, LONGEST_TURN_SECONDS);
        if (world->tally.time - world->hint_time < turn) return;
        if (!kind_is_detour(kind) || world->scroll_speed == 0) signal_send(world, kind->sends, 1);
        memmove(talk->cues, talk->cues + 1, (size_t)--talk->count * sizeof *talk->cues);
        talk->is_shown = false;
    }
}
