#include "screens/labs/race/race.h"

#include "game/start.h"

#include <string.h>

#define STEP_TICKS (VIRTUAL_FREQUENCY / STEPS_PER_SECOND)
#define PILOTED_SECONDS 40
#define REST_SECONDS 4

static const int CAPS[PANE_COUNT] = {5, 30, 60, 240};

/* Never before the leader's clock, which no pane has passed: an event in one's past would part it from the
 * rest. */
static void send(Race *race, InputEvent event) {
    if (event.time < race->leader.clock) event.time = race->leader.clock;
    run_add_input(&race->leader, event, event.time);
    for (int i = 0; i < PANE_COUNT; i++)
        run_add_input(&race->panes[i].run, event, event.time);
    race->held[event.control] &= ~(1U << event.source);
    race->held[event.control] |= (uint32_t)event.down << event.source;
}

static void send_all_held(Race *race, bool down) {
    for (int control = 0; control < CONTROL_COUNT; control++)
        for (int source = 0; source <= SOURCE_SCRIPT; source++)
            if (race->held[control] >> source & 1)
                send(race, (InputEvent){.control = (Control)control, .source = source, .down = down});
}

static void start_run(Run *run, const Level *level, Motion motion) {
    run_free(run);
    RunOptions options = {.world.seed = 1, .motion = motion, .frequency = VIRTUAL_FREQUENCY};
    run_start(run, level, options, start_at_beginning(level), 0);
}

void race_restart(Race *race, Motion motion) {
    race->motion = motion;
    race->comparisons = 0;
    lab_clock_restart(&race->clock);
    start_run(&race->leader, race->level, MOTION_FIXED);
    arena_free(&race->arena);
    race->pilot = autopilot_create(&race->arena, race->level);
    for (int i = 0; i < PANE_COUNT; i++) {
        Pane *pane = &race->panes[i];
        start_run(&pane->run, race->level, motion);
        pane->pacer = pacer_start(VIRTUAL_FREQUENCY, CAPS[i], 0);
        pane->scene.effects = (Effects){0};
        pane->seconds_since_end = 0;
    }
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
    for (int i = 0; i < PANE_COUNT; i++) {
        scene_close(&race->panes[i].scene);
        run_free(&race->panes[i].run);
    }
    run_free(&race->leader);
    arena_free(&race->arena);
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
    for (Ticks now; (now = pacer_deadline(&pane->pacer)) <= until;) {
        Run *run = &pane->run;
        if (run->world->outcome != OUTCOME_RUNNING)
            pane->seconds_since_end += run_seconds(run, now - run->clock);
        pacer_begin_frame(&pane->pacer, now);
        run_frame(run, now);
        scene_observe(&pane->scene, &run->events);
    }
}

static PaneState state_of(const Pane *pane) {
    const Run *run = &pane->run;
    const World *world = run->world;
    return (PaneState){run->steps, world->tally.score, world_hash(world), world->players[0].position,
                       world->tally.time / (run_seconds(run, run->clock) - pane->seconds_since_end)};
}

/* The slowest pane's first frame, and then every whole second. */
static void compare_if_due(Race *race, Ticks now) {
    if (now != VIRTUAL_FREQUENCY / CAPS[0] && now % VIRTUAL_FREQUENCY != 0) return;
    for (int i = 0; i < PANE_COUNT; i++)
        race->panes[i].compared = state_of(&race->panes[i]);
    race->comparisons++;
}

/* A player is left to fly for as long as the reference pane's game lasts. */
static bool is_over(const Race *race) {
    int ended = 0;
    for (int i = 0; i < PANE_COUNT; i++)
        ended += race->panes[i].seconds_since_end > REST_SECONDS;
    if (race->is_piloted) return ended > 0 || lab_clock_seconds(&race->clock) > PILOTED_SECONDS;
    return race->panes[REFERENCE_PANE].seconds_since_end > REST_SECONDS;
}

static void run_panes(Race *race, Ticks until) {
    for (int i = 0; i < PANE_COUNT; i++)
        run_pane(&race->panes[i], until);
}

/* The leader keeps up to a step ahead, so each press is known before any pane needs it, and the real frame
 * rate has no say in what happens. */
void race_frame(Race *race, double real_time) {
    lab_clock_follow(&race->clock, real_time);
    if (is_over(race)) race_restart(race, race->motion);
    for (Ticks now; (now = race->leader.clock) <= race->clock.now;) {
        run_panes(race, now);
        if (now > 0) compare_if_due(race, now);
        if (race->is_piloted) press_for_pilot(race);
        run_frame(&race->leader, now + STEP_TICKS);
    }
    run_panes(race, race->clock.now);
}

void race_press(Race *race, InputEvent event, double real_time) {
    LabClock then = race->clock;
    lab_clock_follow(&then, real_time);
    event.time = then.now;
    send(race, event);
}

void race_set_piloted(Race *race, bool is_piloted) {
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
