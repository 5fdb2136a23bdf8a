#include "content/text/signal_check.h"

#include "base/spelling.h"
#include "content/track.h"
#include "content/uses.h"

enum { MOST_WAITS = 4, MOST_SENDS = 3 };

typedef struct {
    const char *key;
    Wait wait;
} KeyedWait;

typedef struct {
    const KindsReader *kinds;
    Level *level;
    Diagnostics *diagnostics;
    Uses uses;
    bool is_sent[SIGNAL_LIMIT], is_awaited[SIGNAL_LIMIT]; /* by something that the level has */
} Check;

static void list_waits(const Kind *kind, KeyedWait waits[MOST_WAITS]) {
    waits[0] = (KeyedWait){"after", kind->after};
    waits[1] = (KeyedWait){"every", kind->every};
    waits[2] = (KeyedWait){"until", kind->until};
    waits[3] = (KeyedWait){"then_after", kind->then_after};
}

static void list_sends(const Kind *kind, KeyedWait sends[MOST_SENDS]) {
    bool is_enemy = kind->role == ROLE_ENEMY;
    sends[0] = (KeyedWait){"sends", {.signal = kind->sends}};
    sends[1] = (KeyedWait){"ball_sends", {.signal = is_enemy ? kind->enemy.ball_sends : NO_SIGNAL}};
    sends[2] = (KeyedWait){"arrival_sends", {.signal = is_enemy ? kind->enemy.arrival_sends : NO_SIGNAL}};
}

static const char *advice_among(const Check *check, const bool *known, int signal) {
    Spelling spelling = spelling_of(level_signal_name(check->level, signal));
    for (int other = NO_SIGNAL + 1; other < FIRST_NAMED_SIGNAL + check->level->named_signal_count; other++)
        if (other != signal && (known[other] || other < FIRST_NAMED_SIGNAL))
            spelling_offer(&spelling, level_signal_name(check->level, other));
    return arena_format(check->diagnostics->arena, "%s", spelling_advice(&spelling));
}

static void check_wait(const Check *check, int kind, KeyedWait keyed) {
    int signal = keyed.wait.signal;
    const char *name = level_signal_name(check->level, signal);
    double most = check->uses.sendings[signal];
    Place place = kinds_place_of(check->kinds, kind, keyed.key);
    if (!check->is_sent[signal] && most == 0)
        diagnostics_warning(check->diagnostics, place,
                            "nothing in this level sends '%s', so this waits for ever%s", name,
                            advice_among(check, check->is_sent, signal));
    else if (check->uses.earliest[signal] == INFINITY)
        diagnostics_warning(check->diagnostics, place,
                            "'%s' can never come, since all that send it wait for ever, or are never in view",
                            name);
    else if (most < keyed.wait.count)
        diagnostics_warning(check->diagnostics, place,
                            "this waits for '%s' %d times, and it can be sent only %.0f", name,
                            keyed.wait.count, most);
}

/* Each signal is spoken of once, however many kinds are `like` the one that names it. */
static void check_names(Check *check) {
    const Level *level = check->level;
    KeyedWait waits[MOST_WAITS];
    KeyedWait sends[MOST_SENDS];
    int warnings_about[SIGNAL_LIMIT] = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int kind = 0; kind < level->kind_count; kind++) {
            if (check->uses.copies[kind] == 0) continue;
            list_waits(&level->kinds[kind], waits);
            list_sends(&level->kinds[kind], sends);
            for (int i = 0; i < MOST_WAITS; i++) {
                int signal = waits[i].wait.signal;
                int before = check->diagnostics->warnings;
                check->is_awaited[signal] = true;
                if (pass == 1 && signal != NO_SIGNAL && !warnings_about[signal])
                    check_wait(check, kind, waits[i]);
                warnings_about[signal] += check->diagnostics->warnings - before;
            }
            for (int i = 0; i < MOST_SENDS; i++) {
                int signal = sends[i].wait.signal;
                check->is_sent[signal] = true;
                if (pass == 1 && signal != NO_SIGNAL && !check->is_awaited[signal] &&
                    !warnings_about[signal]++)
                    diagnostics_warning(check->diagnostics, kinds_place_of(check->kinds, kind, sends[i].key),
                                        "nothing in this level waits for '%s', so sending it does nothing%s",
                                        level_signal_name(level, signal),
                                        advice_among(check, check->is_awaited, signal));
            }
        }
    }
}

static void check_door(const Check *check, Door *door) {
    const Level *level = check->level;
    const Kind *field = &level->kinds[door->kind];
    bool is_named = false;
    double soonest = field->field.is_shut ? INFINITY : 0;
    for (int kind = 0; kind < level->kind_count; kind++) {
        if (level->kinds[kind].role != ROLE_CUE || level->kinds[kind].cue.opens != door->kind) continue;
        is_named |= check->uses.copies[kind] > 0;
        soonest = scalar_min(soonest, check->uses.from[kind]);
    }
    bool is_too_late =
        track_at(level, soonest).view.x > door->bounds.max.x && level->scroll_speed > 0 && !level->goes_back;
    door->can_open = soonest < INFINITY && !is_too_late;
    if (door->can_open) return;
    const char *cause =
        !is_named
            ? arena_format(check->diagnostics->arena, "no cue in this level has 'open = %s'", field->name)
        : soonest == INFINITY ? "the cue that opens it waits for ever"
                              : "it has left the view before anything can set off the cue that opens it";
    diagnostics_warning(check->diagnostics, kinds_place_of(check->kinds, door->kind, "effect"),
                        "the door '%s' can never open: %s", field->name, cause);
}

static void check_cues_door(const Check *check, int cue, const char *key, int door) {
    if (door != NONE && check->level->kinds[door].field.door == NONE)
        diagnostics_warning(
            check->diagnostics, kinds_place_of(check->kinds, cue, key),
            "the door '%s' is nowhere in the map; give it a character in the legend, and paint it",
            check->level->kinds[door].name);
}

/* Those that stay in the map, and have left the view by the time that it stops here. */
static int senders_behind(const Level *level, int signal, const Leg *leg) {
    int count = 0;
    for (int i = 0; i < leg->placement; i++) {
        const Kind *kind = &level->kinds[level->placements[i].kind];
        count += kind->sends == signal && role_has_sprite(kind->role) && kind->movement.move == MOVE_STILL &&
                 level->placements[i].at.x < leg->from.x;
    }
    return count;
}

static void check_stop(const Check *check, const Leg *leg) {
    const Level *level = check->level;
    int kind = level->placements[leg->placement].kind;
    Wait until = level->kinds[kind].until;
    double earliest = check->uses.earliest[until.signal];
    if (until.signal == NO_SIGNAL || earliest == INFINITY) return;
    const char *name = level_signal_name(level, until.signal);
    Place place = kinds_place_of(check->kinds, kind, "until");
    int behind = senders_behind(level, until.signal, leg);
    if (earliest > leg->way + 1)
        diagnostics_warning(
            check->diagnostics, place,
            "the view stops here for ever: nothing that sends '%s' is in view until it has moved on", name);
    else if (behind > 0 && check->uses.sendings[until.signal] - behind < until.count)
        diagnostics_warning(
            check->diagnostics, place,
            "the view stops here for ever if the player has missed what sends '%s', which is out of "
            "view by now; stop it sooner",
            name);
}

/* A cue that is set off by every sending of one signal, and sends another at once. */
static bool passes_on(const Check *check, int index) {
    const Kind *kind = &check->level->kinds[index];
    return kind->role == ROLE_CUE && check->uses.copies[index] > 0 && kind->every.signal != NO_SIGNAL &&
           kind->every.count == 1 && kind->cue.delay_seconds == 0 && !*kind->cue.hint &&
           !kind_is_detour(kind);
}

static void check_loops(const Check *check) {
    const Level *level = check->level;
    int count = FIRST_NAMED_SIGNAL + level->named_signal_count;
    bool *leads = ARENA_NEW(check->kinds->loader->arena, bool, count *count);
    for (int i = 0; i < level->kind_count; i++)
        if (passes_on(check, i)) leads[level->kinds[i].every.signal * count + level->kinds[i].sends] = true;
    for (int via = 1; via < count; via++)
        for (int from = 1; from < count; from++)
            for (int to = 1; to < count && leads[from * count + via]; to++)
                leads[from * count + to] |= leads[via * count + to];
    for (int i = 0; i < level->kind_count; i++) {
        const Kind *kind = &level->kinds[i];
        if (!passes_on(check, i) || !leads[kind->sends * count + kind->every.signal]) continue;
        diagnostics_error(
            check->diagnostics, kinds_place_of(check->kinds, i, "sends"),
            "'%s' leads straight back to '%s', which sets this cue off again, and so on without "
            "end; give it a 'delay'",
            level_signal_name(level, kind->sends), level_signal_name(level, kind->every.signal));
        return;
    }
}

void signals_check(const KindsReader *kinds) {
    Loader *loader = kinds->loader;
    Level *level = loader->level;
    if (loader->diagnostics->errors > 0) {
        for (int i = 0; i < level->door_count; i++)
            level->doors[i].can_open = true;
        return;
    }
    Arena scratch = {0};
    Check check = {kinds, level, loader->diagnostics, uses_find(&scratch, level), {0}, {0}};
    check_names(&check);
    for (int i = 0; i < level->door_count; i++)
        check_door(&check, &level->doors[i]);
    for (int i = 0; i < level->kind_count; i++) {
        if (level->kinds[i].role != ROLE_CUE || check.uses.copies[i] == 0) continue;
        check_cues_door(&check, i, "open", level->kinds[i].cue.opens);
        check_cues_door(&check, i, "close", level->kinds[i].cue.closes);
    }
    for (int i = 0; i < level->leg_count; i++)
        check_stop(&check, &level->legs[i]);
    check_loops(&check);
    for (int i = 0; i < level->placement_count; i++)
        if (check.uses.sightings[i] == INFINITY && level_awaits_row(level, &level->placements[i]))
            diagnostics_warning(
                loader->diagnostics, level->placements[i].place,
                "this %s, at row %.0f, never comes into view; 'shot --map' outlines the view's course",
                role_name(level->kinds[level->placements[i].kind].role),
                floor(level->placements[i].at.y / level->grid.tile_size.y));
    arena_free(&scratch);
}
