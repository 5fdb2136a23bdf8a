#include "content/uses.h"

#include "content/track.h"

/* Each round follows every link once. What is still changing after these is taken to have no bounds. */
enum { MOST_ROUNDS = 100 };

enum { MOST_OFFSPRING = 2 * LIST_LIMIT + 8 };

typedef struct {
    int kind;
    double copies; /* for each of the kind that it comes from */
} Offspring;

static int add(Offspring *offspring, int count, int kind, double copies) {
    if (kind != NONE) offspring[count++] = (Offspring){kind, copies};
    return count;
}

static int add_all(Offspring *offspring, int count, Attachments list) {
    for (int i = 0; i < list.count; i++)
        count = add(offspring, count, list.items[i].kind, 1);
    return count;
}

/* The kinds that this one can bring into play. Gives how many. */
static int offspring_of(const Kind *kind, Offspring offspring[MOST_OFFSPRING]) {
    int count = add_all(offspring, add(offspring, 0, kind->then, 1), kind->parts);
    switch (kind->role) {
    case ROLE_ENEMY:
        count = add_all(offspring, add(offspring, count, kind->enemy.becomes, 1), kind->enemy.drops);
        count = add(offspring, add(offspring, count, kind->enemy.weapon, 1), kind->enemy.last_shot, 1);
        return add(offspring, count, kind->enemy.paddle, 1);
    case ROLE_WEAPON:
        count = add(offspring, add(offspring, count, kind->weapon.also, 1), kind->weapon.upgrade, 1);
        count = add(offspring, add(offspring, count, kind->weapon.on_easy, 1), kind->weapon.on_hard, 1);
        return add(offspring, add(offspring, count, kind->weapon.shot, INFINITY), kind->weapon.launches,
                   INFINITY);
    case ROLE_WAVE:
        return add(offspring, add(offspring, count, kind->wave.actor, kind->wave.count), kind->wave.reward,
                   1);
    case ROLE_PICKUP:
        return add(offspring, add(offspring, count, kind->pickup.weapon, 1), kind->pickup.paddle, 1);
    case ROLE_SHOT: return add(offspring, count, kind->shot.splits, 1);
    case ROLE_SHIP: return add(offspring, add_all(offspring, count, kind->ship.drones), kind->ship.weapon, 1);
    case ROLE_PADDLE: return add(offspring, count, kind->paddle.weapon, 1);
    case ROLE_BALL:
    case ROLE_BUMPER:
    case ROLE_PATH:
    case ROLE_CUE:
    case ROLE_FIELD:
    case ROLE_UPGRADE: break;
    }
    return count;
}

static void note(Uses *uses, int kind, double copies, double from) {
    if (kind == NONE) return;
    uses->copies[kind] += copies;
    uses->from[kind] = scalar_min(uses->from[kind], from);
}

static void note_signal(Uses *uses, int signal, double sendings, double from) {
    if (signal == NO_SIGNAL) return;
    uses->sendings[signal] += sendings;
    uses->earliest[signal] = scalar_min(uses->earliest[signal], from);
}

static double met_from(const Uses *uses, Wait wait) {
    return wait.signal == NO_SIGNAL ? 0 : uses->earliest[wait.signal];
}

static void note_placed(Uses *next, const Uses *last, const Level *level) {
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Kind *kind = &level->kinds[placement->kind];
        double from = scalar_max(met_from(last, kind->after), met_from(last, kind->every));
        note(next, placement->kind, wait_is_set(kind->every) ? INFINITY : 1,
             scalar_max(last->sightings[i], from));
    }
    note(next, level->ship, 1, 0);
    note(next, level->pong.paddle, 1, 0);
    note(next, level->pong.opponent, 1, 0);
    if (level->brick_count > 0) note_signal(next, SIGNAL_LAST_BRICK, INFINITY, 0);
    if (level->pong.opponent != NONE) note_signal(next, SIGNAL_POINT_WON, INFINITY, 0);
    if (level_is_match(level)) note_signal(next, SIGNAL_POINT_LOST, INFINITY, 0);
}

static void note_what_comes_of(Uses *next, const Uses *last, const Level *level, int index) {
    const Kind *kind = &level->kinds[index];
    double copies = last->copies[index];
    double from = last->from[index];
    Offspring offspring[MOST_OFFSPRING];
    for (int i = offspring_of(kind, offspring) - 1; i >= 0; i--)
        note(next, offspring[i].kind, copies * offspring[i].copies, from);
    if (kind->role == ROLE_ENEMY) {
        note_signal(next, kind->enemy.ball_sends, INFINITY, from);
        note_signal(next, kind->enemy.arrival_sends, copies, from);
        if (kind->enemy.is_brick) note_signal(next, SIGNAL_LAST_BRICK, INFINITY, 0);
    }
    if (kind_is_detour(kind)) from = scalar_max(from, met_from(last, kind->until));
    note_signal(next, kind->sends, kind->role == ROLE_BUMPER ? INFINITY : copies, from);
}

static void clear(Uses *uses, const Level *level) {
    for (int i = 0; i < level->kind_count; i++) {
        uses->copies[i] = 0;
        uses->from[i] = INFINITY;
    }
    for (int i = 0; i < SIGNAL_LIMIT; i++) {
        uses->sendings[i] = 0;
        uses->earliest[i] = INFINITY;
    }
}

static Uses uses_create(Arena *arena, const Level *level) {
    Uses uses = {.copies = ARENA_NEW(arena, double, level->kind_count),
                 .from = ARENA_NEW(arena, double, level->kind_count)};
    clear(&uses, level);
    return uses;
}

/* Rows tell nothing where a detour that is no Leg may take the view anywhere. */
static const double *sightings_of(Arena *arena, const Level *level) {
    double *sightings = ARENA_NEW(arena, double, level->placement_count);
    bool is_course_known = true;
    for (int i = 0; i < level->placement_count; i++) {
        const Kind *kind = &level->kinds[level->placements[i].kind];
        is_course_known &= !kind_is_detour(kind) || kind->cue.scroll_speed == 0 || track_has_leg_for(kind);
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        Box column = {vec2(placement->trigger_x, 0), vec2(SHAPE_LIMIT, level_size(level).y)};
        bool by_row = is_course_known && level_awaits_row(level, placement);
        sightings[i] = track_first_sight(level, by_row ? level_placement_bounds(level, placement) : column);
    }
    return sightings;
}

/* Phases that go round in a circle count themselves again each round, and so stand for any number. */
Uses uses_find(Arena *arena, const Level *level) {
    Uses last = uses_create(arena, level);
    Uses next = uses_create(arena, level);
    last.sightings = next.sightings = sightings_of(arena, level);
    bool has_changed = true;
    for (int round = 0; round < MOST_ROUNDS && has_changed; round++) {
        clear(&next, level);
        note_placed(&next, &last, level);
        for (int i = 0; i < level->kind_count; i++)
            if (last.copies[i] > 0) note_what_comes_of(&next, &last, level, i);
        has_changed = false;
        for (int i = 0; i < level->kind_count; i++) {
            if (round > MOST_ROUNDS / 2 && next.copies[i] != last.copies[i]) next.copies[i] = INFINITY;
            has_changed |= next.copies[i] != last.copies[i] || next.from[i] != last.from[i];
        }
        for (int i = 0; i < SIGNAL_LIMIT; i++)
            has_changed |= next.earliest[i] != last.earliest[i];
        Uses swapped = last;
        last = next;
        next = swapped;
    }
    for (int i = 0; has_changed && i < level->kind_count; i++)
        last.from[i] = 0;
    for (int i = 0; has_changed && i < SIGNAL_LIMIT; i++)
        if (last.sendings[i] > 0) note_signal(&last, i, INFINITY, 0);
    return last;
}
