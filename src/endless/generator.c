#include "endless/generator.h"

#include "files/remote.h"
#include "pilot/route.h"

#include <inttypes.h>
#include <string.h>

enum { ATTEMPTS = 8 };

#define WORK_LIMIT (PROOF_WORK_LIMIT / 30) /* for the proofs of one attempt: about a second */

struct Generator {
    Content *refusal; /* its arena holds the Generator and the pieces, and its errors are about those */
    StageOrder order;
    Names actors;
    Pieces pieces;
    const Piece *wanted;
    Place mod_place;
    Plan plan;
    Content *stage;
    Arena proof_arena;
    Proof *proof;
    double work;
    int attempt, checkpoint;
    int ship; /* the stage's own, while the slowest is in its place */
    bool is_done;
};

Generator *generator_begin(Mod *mod, StageOrder order) {
    Content *refusal = content_create(mod->folder, mod->game_folder);
    Arena *arena = &refusal->arena;
    Generator *generator = ARENA_NEW(arena, Generator, 1);
    *generator = (Generator){refusal, order, names_copy(arena, (Names){mod->actors, mod->actors_count}),
                             .pieces = pieces_read(mod, &refusal->diagnostics)};
    generator->order.ship = arena_format(arena, "%s", order.ship ? order.ship : "");
    generator->order.upgrades = names_copy(arena, order.upgrades);
    generator->mod_place.file = arena_format(arena, "%s", mod->folder ? mod->folder : mod->name);
    for (int i = 0; i < generator->pieces.count && order.piece; i++)
        if (strcmp(mod->levels[i], order.piece) == 0) generator->wanted = &generator->pieces.items[i];
    if (refusal->diagnostics.errors == 0)
        plan_check_supply(generator->pieces, generator->mod_place, &refusal->diagnostics);
    generator->is_done = refusal->diagnostics.errors > 0;
    return generator;
}

static Content *new_content(const Generator *generator) {
    const FileSet *files = &generator->refusal->files;
    Content *content = content_create(files->mod_folder, files->game_folder);
    content->ship = arena_format(&content->arena, "%s", generator->order.ship);
    return content;
}

static Content *write_stage(const Generator *generator) {
    const StageOrder *order = &generator->order;
    Content *stage = new_content(generator);
    TextBuffer text = {.arena = &stage->arena};
    text_format(&text, "; Stage %d of the endless run with seed %" PRIu64 ".\n\n", order->depth, order->seed);
    splice_stage(&text, &generator->plan, generator->actors, order->upgrades);
    const char *name = arena_format(&stage->arena, "stage-%d.level", order->depth);
    file_set_provide(&stage->files, name, (Bytes){(const uint8_t *)text.text, text.length});
    content_read(stage, name, true);
    return stage;
}

static void replace_stage(Generator *generator, Content *stage) {
    if (generator->proof) proof_abandon(generator->proof);
    generator->proof = NULL;
    arena_free(&generator->proof_arena);
    content_free(generator->stage);
    generator->stage = stage;
}

/* A mistake is best shown where it was made. False if each piece loads alone. */
static bool blame_piece(Generator *generator) {
    for (int i = 0; i < generator->plan.count; i++) {
        Content *alone = new_content(generator);
        content_read(alone, generator->plan.choices[i].piece->file, true);
        if (alone->diagnostics.errors > 0) {
            replace_stage(generator, alone);
            return true;
        }
        content_free(alone);
    }
    return false;
}

static void give_up(Generator *generator, const char *cause) {
    Diagnostics *diagnostics = &generator->refusal->diagnostics;
    TextBuffer names = {.arena = diagnostics->arena};
    for (int i = 0; i < generator->plan.count; i++)
        text_format(&names, "%s%s", i > 0 ? ", " : "", generator->plan.choices[i].piece->file);
    diagnostics_error(diagnostics, generator->mod_place,
                      "the pieces cannot make stage %d of seed %" PRIu64 ": %s", generator->order.depth,
                      generator->order.seed, cause);
    if (names.text)
        diagnostics_error(diagnostics, generator->mod_place, "the last try was made of %s", names.text);
    replace_stage(generator, NULL);
    generator->is_done = true;
}

static void try_again(Generator *generator, const char *cause) {
    if (++generator->attempt == ATTEMPTS)
        give_up(generator, cause);
    else
        replace_stage(generator, NULL);
}

static void begin_proof(Generator *generator, int checkpoint) {
    const Level *level = &generator->stage->level;
    arena_free(&generator->proof_arena);
    generator->checkpoint = checkpoint;
    generator->is_done = level->scroll_speed == 0 || checkpoint > level->checkpoint_count;
    if (generator->is_done)
        generator->stage->level.ship = generator->ship;
    else
        generator->proof =
            proof_begin(&generator->proof_arena, level, start_at_checkpoint(level, checkpoint));
}

static void begin_attempt(Generator *generator) {
    const StageOrder *order = &generator->order;
    generator->plan =
        plan_stage(generator->pieces, order->seed, order->depth, generator->attempt, generator->wanted);
    generator->work = 0;
    if (generator->plan.climax->traits.sort < PIECE_BOSS && generator->plan.seconds < SHORTEST_STAGE * 0.75) {
        try_again(
            generator,
            "too few of them can go together, since they define the same names or send the same signals");
        return;
    }
    Content *stage = generator->stage = write_stage(generator);
    const Diagnostic *error = diagnostics_first_error(&stage->diagnostics);
    if (!error) {
        generator->ship = stage->level.ship;
        route_take_slowest_ship(&stage->level);
        begin_proof(generator, 0);
    } else if (remote_awaited() || strcmp(error->file, stage->level_name) != 0 || blame_piece(generator)) {
        generator->is_done = true;
    } else {
        give_up(generator, error->cause);
    }
}

static const char *why_not_flown(Generator *generator, const Route *route) {
    const Plan *plan = &generator->plan;
    Arena *arena = &generator->refusal->arena;
    if (!route || route->verdict == ROUTE_TOO_LONG) return "its route takes too long to prove";
    if (route->verdict == ROUTE_UNDECIDED)
        return arena_format(arena, "its route cannot be proved: %s", route->doubt.cause);
    int index = plan->count - 1;
    while (index > 0 &&
           splice_column(plan, index) - plan->choices[index].joint.columns > route->blocked_column)
        index--;
    return arena_format(
        arena, "the ship cannot reach column %d of %s; it needs a gap of two tiles, also at each side",
        int_max(route->blocked_column - splice_column(plan, index), 0), plan->choices[index].piece->file);
}

static void advance_proof(Generator *generator) {
    const Route *route = proof_advance(generator->proof);
    double work = generator->work + proof_work(generator->proof);
    if (!route && work < WORK_LIMIT) return;
    generator->work = work;
    if (route) generator->proof = NULL;
    if (route && route->verdict == ROUTE_FOUND)
        begin_proof(generator, generator->checkpoint + 1);
    else
        try_again(generator, why_not_flown(generator, route));
}

bool generator_advance(Generator *generator) {
    if (generator->is_done) return false;
    if (generator->stage)
        advance_proof(generator);
    else
        begin_attempt(generator);
    return !generator->is_done;
}

Content *generator_finish(Generator *generator) {
    while (generator_advance(generator)) {
    }
    Content *stage = generator->stage;
    if (!stage) return generator->refusal;
    content_free(generator->refusal);
    return stage;
}

Bytes generator_text(Content *stage) {
    return file_set_read(&stage->files, stage->level_name).bytes;
}
