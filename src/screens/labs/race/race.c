#include "screens/labs/race/race.h"

#include "game/world_hash.h"

#include <string.h>

#define PILOTED_SECONDS 40
#define REST_SECONDS 4

static const int RATES[PANE_COUNT] = {5, 30, 60, 240};

static void play(Race *race, InputEvent event) {
    input_queue_add(&race->leader.input, event);
    for (int i = 0; i < PANE_COUNT; i++)
        input_queue_add(&race->panes[i].game.input, event);
    race->held[event.control] &= ~(1U << event.source);
    race->held[event.control] |= (uint32_t)event.down << event.source;
}

/* Always after the leader's clock, which no pane has passed: an event in one's past would part it from the
 * rest. */
static void send(Race *race, InputEvent event) {
    Tape *tape = &race->tape;
    event.time = ticks_max(event.time, race->leader.clock + 1);
    if (tape->count > 0) event.time = ticks_max(event.time, tape->events[tape->count - 1].time);
    if (tape->count < TAPE_LENGTH) tape->events[tape->count++] = event;
    tape->played = tape->count;
    play(race, event);
}

static void send_all_held(Race *race, bool down) {
    for (int control = 0; control < CONTROL_COUNT; control++)
        for (int source = 0; source <= SOURCE_SCRIPT; source++)
            if (race->held[control] >> source & 1)
                send(race, (InputEvent){.control = (Control)control, .source = source, .down = down});
}

/* What the tape was holding at this point, no hand is. */
static void wipe_rest_of_tape(Race *race) {
    Tape *tape = &race->tape;
    bool has_gone_back = tape->played < tape->count;
    tape->count = tape->played;
    tape->until = race->leader.clock;
    if (has_gone_back) send_all_held(race, false);
}

static void go_to_start(Race *race) {
    race->now = race->comparisons = race->tape.played = 0;
    arena_free(&race->worlds);
    runner_start(&race->leader, &race->worlds, race->level, MOTION_FIXED);
    for (int i = 0; i < PANE_COUNT; i++) {
        Pane *pane = &race->panes[i];
        runner_start(&pane->game, &race->worlds, race->level, race->motion);
        pane->fps = RATES[i];
        pane->scene.effects = (Effects){0};
        pane->notes.count = 0;
        pane->seconds_since_end = 0;
    }
}

void race_restart(Race *race, Motion motion) {
    wipe_rest_of_tape(race);
    race->motion = motion;
    race->tape.until = race->tape.count = 0;
    go_to_start(race);
    arena_free(&race->pilots_arena);
    race->pilot = autopilot_create(&race->pilots_arena, race->level);
    if (race->is_piloted) memset(race->held, 0, sizeof race->held);
    send_all_held(race, true);
}

void race_open(Race *race, const Level *level, Motion motion) {
    race->level = level;
    race->is_piloted = true;
    for (int i = 0; i < PANE_COUNT; i++)
        scene_open(&race->panes[i].scene, level);
    race_restart(race, motion);
}

void race_close(Race *race) {
    for (int i = 0; i < PANE_COUNT; i++)
        scene_close(&race->panes[i].scene);
    arena_free(&race->worlds);
    arena_free(&race->pilots_arena);
}

static void press_for_pilot(Race *race) {
    PlayerInput piloted = autopilot_play(race->pilot, race->leader.world).players[0];
    const bool wanted[CONTROL_COUNT] = {
        [CONTROL_UP] = (piloted.y < 0),
        [CONTROL_DOWN] = (piloted.y > 0),
        [CONTROL_LEFT] = (piloted.x < 0),
        [CONTROL_RIGHT] = (piloted.x > 0),
        [CONTROL_FIRE] = piloted.buttons & BUTTON_FIRE,
        [CONTROL_BOMB] = piloted.buttons & BUTTON_BOMB,
        [CONTROL_GUARD] = piloted.buttons & BUTTON_GUARD,
    };
    for (int i = 0; i < CONTROL_COUNT; i++)
        if (wanted[i] != (race->held[i] != 0))
            send(race, (InputEvent){.control = (Control)i, .source = SOURCE_SCRIPT, .down = wanted[i]});
}

static void run_pane(Pane *pane, Ticks until) {
    Runner *game = &pane->game;
    Ticks frame = SECOND / pane->fps;
    while (game->clock + frame <= until) {
        if (game->world->outcome != OUTCOME_RUNNING) pane->seconds_since_end += in_seconds(frame);
        runner_frame(game, game->clock + frame, &pane->notes);
        scene_observe(&pane->scene, &game->events);
    }
}

static PaneState state_of(const Pane *pane) {
    const World *world = pane->game.world;
    return (PaneState){pane->game.steps, world->tally.score, world_hash(world), world->players[0].position,
                       world->tally.time / (in_seconds(pane->game.clock) - pane->seconds_since_end)};
}

/* The slowest pane's first frame, and then every whole second. */
static void compare_if_due(Race *race, Ticks now) {
    if (now != RACE_FRAME && now % SECOND != 0) return;
    for (int i = 0; i < PANE_COUNT; i++)
        race->panes[i].compared = state_of(&race->panes[i]);
    race->comparisons++;
}

/* A player is left to fly for as long as the reference pane's game lasts. */
static bool is_over(const Race *race) {
    int ended = 0;
    for (int i = 0; i < PANE_COUNT; i++)
        ended += race->panes[i].seconds_since_end > REST_SECONDS;
    if (race->tape.count == TAPE_LENGTH) return true;
    if (race->is_piloted) return ended > 0 || race->now > PILOTED_SECONDS * SECOND;
    return race->panes[REFERENCE_PANE].seconds_since_end > REST_SECONDS;
}

static void run_panes(Race *race, Ticks until) {
    for (int i = 0; i < PANE_COUNT; i++)
        run_pane(&race->panes[i], until);
}

/* Its presses come from the tape for as long as that lasts. */
static void step_leader(Race *race) {
    Tape *tape = &race->tape;
    Ticks end = race->leader.clock + GAME_STEP;
    while (tape->played < tape->count && (tape->events[tape->played].time <= end || end > tape->until))
        play(race, tape->events[tape->played++]);
    if (race->is_piloted && end > tape->until) press_for_pilot(race);
    tape->until = ticks_max(tape->until, end);
    runner_frame(&race->leader, end, NULL);
}

/* The leader keeps up to a step ahead, so each press is known before any pane needs it, and the real frame
 * rate has no say in what happens. */
void race_follow(Race *race, LabClock *clock) {
    if (clock->now < race->now) {
        go_to_start(race);
        memset(race->held, 0, sizeof race->held);
    } else if (clock->now > race->now && is_over(race)) {
        race_restart(race, race->motion);
        lab_clock_restart(clock);
    }
    race->now = clock->now;
    for (Ticks now; (now = race->leader.clock) <= race->now;) {
        run_panes(race, now);
        if (now > 0) compare_if_due(race, now);
        step_leader(race);
    }
    run_panes(race, race->now);
}

void race_press(Race *race, InputEvent event) {
    wipe_rest_of_tape(race);
    send(race, event);
}

void race_set_piloted(Race *race, bool is_piloted) {
    wipe_rest_of_tape(race);
    send_all_held(race, false);
    race->is_piloted = is_piloted;
}

bool race_is_in_step(const Race *race) {
    const PaneState *reference = &race->panes[REFERENCE_PANE].compared;
    for (const Pane *pane = race->panes; pane < race->panes + PANE_COUNT; pane++)
        if (pane->compared.steps != reference->steps || pane->compared.hash != reference->hash) return false;
    return true;
}

double race_gap(const Race *race, int pane) {
    return vec2_length(vec2_sub(race->panes[pane].compared.ship, race->panes[REFERENCE_PANE].compared.ship));
}
