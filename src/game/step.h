/* What each rule is handed during one step. */
#ifndef GAME_STEP_H
#define GAME_STEP_H

#include "game/world.h"

/* What meets something stops this far short of it, in pixels, so that rounding cannot leave it inside. */
#define CONTACT_GAP 1e-6

typedef struct {
    World *world;
    const Level *level;
    Grid grid;
    Input input;
    double dt;
    Vec2 scrolled;     /* pixels, in this step */
    Vec2 carry_change; /* in the World's carry, since the last step */
    Events *events;
} Step;

static inline const Kind *step_kind(const Step *step, int kind) {
    return &step->level->kinds[kind];
}

static inline void step_report(const Step *step, Event event) {
    event.time = step->world->tally.time;
    if (step->events && step->events->count < EVENT_CAPACITY)
        step->events->items[step->events->count++] = event;
}

static inline void step_report_contact(const Step *step, Vec2 at, Hit hit) {
    step_report(step, (Event){.kind = EVENT_CONTACT, .at = at, .direction = hit.normal});
}

static inline DifficultyRules step_difficulty(const Step *step) {
    return difficulty_under_pressure(step->world->options.difficulty, step->level->pressure);
}

/* How many multiples of `seconds` a clock that reads this now will pass in one step. */
static inline int step_beats(const Step *step, double clock, double seconds) {
    return (int)(floor((clock + step->dt) / seconds) - floor(clock / seconds));
}

/* All false, except in an old replay. */
static inline const Quirks *step_quirks(const Step *step) {
    return rules_quirks(step->world->options.rules);
}

#endif
