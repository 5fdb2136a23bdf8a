/* Chipmunk, never stepped, in two ways: the one call that its manual offers for a bullet, and the fastest
 * that we found, a bare spatial hash with a segment query on each shape that it returns. */
#include "base/arena.h"
#include "bullets/contender.h"

#include <chipmunk/chipmunk.h>

/* The fastest of the sizes from 12 to 40 px. */
#define HASH_CELL_SIZE 16
#define HASH_CELLS_PER_TARGET 10

typedef struct {
    cpBody *body;
    cpShape *shape;
    cpVect motion;
    cpBB bounds; /* of its whole move */
    int number;
} Target;

typedef struct {
    Arena arena;
    Target *targets;
    int count;
    cpSpace *space;
    cpSpatialIndex *hash;
} State;

static cpShape *shape_of(cpBody *body, Form form) {
    double straight = form.half_height - form.half_width;
    switch (form.kind) {
    case FORM_CIRCLE: return cpCircleShapeNew(body, form.half_width, cpvzero);
    case FORM_CAPSULE: return cpSegmentShapeNew(body, cpv(0, -straight), cpv(0, straight), form.half_width);
    case FORM_BOX: break;
    }
    return cpBoxShapeNew(body, 2 * form.half_width, 2 * form.half_height, 0);
}

static cpBB target_bounds(void *target) {
    return ((Target *)target)->bounds;
}

static void *create(const Form *forms, int count) {
    Arena arena = {0};
    State *state = ARENA_NEW(&arena, State, 1);
    state->targets = ARENA_NEW(&arena, Target, count);
    state->arena = arena;
    state->count = count;
    state->space = cpSpaceNew();
    state->hash = cpSpaceHashNew(HASH_CELL_SIZE, HASH_CELLS_PER_TARGET * count, target_bounds, NULL);
    for (int i = 0; i < count; i++) {
        Target *target = &state->targets[i];
        target->number = i;
        target->body = cpSpaceAddBody(state->space, cpBodyNewKinematic());
        target->shape = cpSpaceAddShape(state->space, shape_of(target->body, forms[i]));
        cpShapeSetUserData(target->shape, target);
        cpSpatialIndexInsert(state->hash, target, (cpHashValue)i);
    }
    return state;
}

static void destroy(void *memory) {
    State *state = memory;
    cpSpatialIndexFree(state->hash);
    cpSpaceFree(state->space);
    for (int i = 0; i < state->count; i++) {
        cpShapeFree(state->targets[i].shape);
        cpBodyFree(state->targets[i].body);
    }
    Arena arena = state->arena;
    arena_free(&arena);
}

/* This query knows nothing of the targets' motion, which is where many of its wrong answers come from. */
static void run_space(void *memory, const Step *step, int *first_targets) {
    State *state = memory;
    for (int i = 0; i < state->count; i++) {
        cpBodySetPosition(state->targets[i].body, cpv(step->targets[i].x, step->targets[i].y));
        cpSpaceReindexShapesForBody(state->space, state->targets[i].body);
    }
    for (int i = 0; i < step->bullet_count; i++) {
        Move bullet = step->bullets[i];
        cpVect from = cpv(bullet.x, bullet.y);
        cpVect to = cpv(bullet.x + bullet.dx, bullet.y + bullet.dy);
        cpShape *shape =
            cpSpaceSegmentQueryFirst(state->space, from, to, BULLET_RADIUS, CP_SHAPE_FILTER_ALL, NULL);
        first_targets[i] = shape ? ((Target *)cpShapeGetUserData(shape))->number : NO_TARGET;
    }
}

typedef struct {
    cpVect from, motion;
    cpBB bounds;
    double first_time;
    int first_target;
} Search;

static cpBB swept_bounds(cpBB bounds, cpVect motion) {
    return cpBBMerge(bounds, cpBBOffset(bounds, motion));
}

static cpCollisionID try_target(void *searching, void *found, cpCollisionID id, void *unused) {
    (void)unused;
    Search *search = searching;
    const Target *target = found;
    if (!cpBBIntersects(search->bounds, target->bounds)) return id;
    cpVect to = cpvadd(search->from, cpvsub(search->motion, target->motion));
    cpSegmentQueryInfo info;
    if (cpShapeSegmentQuery(target->shape, search->from, to, BULLET_RADIUS, &info) &&
        info.alpha < search->first_time) {
        search->first_time = info.alpha;
        search->first_target = target->number;
    }
    return id;
}

static void run_hash(void *memory, const Step *step, int *first_targets) {
    State *state = memory;
    for (int i = 0; i < state->count; i++) {
        Target *target = &state->targets[i];
        Move move = step->targets[i];
        target->motion = cpv(move.dx, move.dy);
        cpBB bounds = cpShapeUpdate(target->shape, cpTransformTranslate(cpv(move.x, move.y)));
        target->bounds = swept_bounds(bounds, target->motion);
    }
    cpSpatialIndexReindex(state->hash);

    for (int i = 0; i < step->bullet_count; i++) {
        Move bullet = step->bullets[i];
        Search search = {.from = {bullet.x, bullet.y},
                         .motion = {bullet.dx, bullet.dy},
                         .first_time = HUGE_VAL,
                         .first_target = NO_TARGET};
        search.bounds = swept_bounds(cpBBNewForCircle(search.from, BULLET_RADIUS), search.motion);
        cpSpatialIndexQuery(state->hash, &search, search.bounds, try_target, NULL);
        first_targets[i] = search.first_target;
    }
}

const Contender CHIPMUNK_SPACE = {"Chipmunk, cpSpaceSegmentQueryFirst", create, run_space, destroy};
const Contender CHIPMUNK_HASH = {"Chipmunk, spatial hash and box query", create, run_hash, destroy};
