/* Ours, through the calls that the game makes; and every pair tried in turn, which is the right answer. */
#include "bullets/scene.h"
#include "collision/targets.h"

typedef struct {
    Arena arena;
    Compound bullet;
    Compound *compounds;
    int count;
    Targets *targets;
} State;

static void *create(const Form *forms, int count) {
    Arena arena = {0};
    State *state = ARENA_NEW(&arena, State, 1);
    state->bullet = form_compound(&arena, (Form){FORM_CIRCLE, BULLET_RADIUS, BULLET_RADIUS});
    state->compounds = ARENA_NEW(&arena, Compound, count);
    for (int i = 0; i < count; i++)
        state->compounds[i] = form_compound(&arena, forms[i]);
    state->count = count;
    state->targets = targets_create(&arena, count);
    state->arena = arena;
    return state;
}

static void destroy(void *memory) {
    Arena arena = ((State *)memory)->arena;
    arena_free(&arena);
}

static Body body_at(const Compound *compound, Move move) {
    return (Body){.compound = compound, .at = {move.x, move.y}};
}

static Vec2 motion_of(Move move) {
    return vec2(move.dx, move.dy);
}

static void run_indexed(void *memory, const Step *step, int *first_targets) {
    State *state = memory;
    targets_clear(state->targets);
    for (int i = 0; i < state->count; i++) {
        targets_add(state->targets, body_at(&state->compounds[i], step->targets[i]),
                    motion_of(step->targets[i]));
    }
    targets_index(state->targets, (Box){{0, 0}, {FIELD_WIDTH, FIELD_HEIGHT}});

    for (int first = 0; first < step->bullet_count; first += SHOT_BATCH) {
        int count = int_min(step->bullet_count - first, SHOT_BATCH);
        Shot shots[SHOT_BATCH];
        TargetHit hits[SHOT_BATCH];
        for (int i = 0; i < count; i++) {
            Move bullet = step->bullets[first + i];
            shots[i].body.compound = &state->bullet;
            shots[i].body.mask = NULL;
            shots[i].body.at = vec2(bullet.x, bullet.y);
            shots[i].motion = motion_of(bullet);
        }
        targets_first_hits(state->targets, shots, count, hits);
        /* The target if one was found, and NO_TARGET if not, with no branch to guess. */
        for (int i = 0; i < count; i++)
            first_targets[first + i] = NO_TARGET + hits[i].hit.found * (hits[i].target - NO_TARGET);
    }
}

static int first_of_all(const State *state, const Step *step, Move bullet) {
    TargetHit first = {.target = NO_TARGET};
    for (int i = 0; i < state->count; i++) {
        Move target = step->targets[i];
        Hit hit = body_sweep(body_at(&state->bullet, bullet), vec2_sub(motion_of(bullet), motion_of(target)),
                             body_at(&state->compounds[i], target));
        if (hit_precedes(hit, first.hit)) first = (TargetHit){hit, i};
    }
    return first.target;
}

static void run_every_pair(void *state, const Step *step, int *first_targets) {
    for (int i = 0; i < step->bullet_count; i++)
        first_targets[i] = first_of_all(state, step, step->bullets[i]);
}

const Contender DELTAWING = {"Deltawing", create, run_indexed, destroy};
const Contender BRUTE_FORCE = {"Every pair", create, run_every_pair, destroy};
