#include "endless/plan.h"

#include <string.h>

/* Budgets are in tenths of a piece's cost. */
enum { FIRST_BUDGET = 24, BUDGET_PER_STAGE = 8, TOP_BUDGET = 130 };

/* Per cent, with each stage. Upgrades multiply one another, so nothing slower would keep up with them. */
enum { PRESSURE_GROWTH = 122 };

enum { BOSS_EVERY = 3, COURT_EVERY = 6, FIRST_COURT = 5 };

/* A stage is drafted up to so many times, until its length is this far inside the limits. */
enum { DRAFTS = 24, SPARE_SECONDS = 5 };

typedef struct {
    Pieces pieces;
    const char **themes; /* those that are flown through, in this run's order */
    int theme_count;
    bool has_courts;
    int *last_used; /* the depth at which each piece was, or 0 */
    const Piece *wanted;
    const char *theme; /* these are for the stage in hand; a court's theme is NULL, for any */
    int depth, budget;
    Random random;
} Planner;

static bool is_court(const Piece *piece) {
    return piece->traits.sort == PIECE_COURT;
}

static void list_themes(Planner *planner, Arena *arena) {
    NameTable listed = {0};
    for (const Piece *piece = planner->pieces.items; piece < planner->pieces.items + planner->pieces.count;
         piece++) {
        planner->has_courts |= is_court(piece);
        if (is_court(piece) || name_table_find(&listed, piece->theme) != NONE) continue;
        name_table_set(&listed, arena, piece->theme, 0);
        *ARENA_APPEND(arena, planner->themes, planner->theme_count) = piece->theme;
    }
}

/* How likely a piece is to be picked. One that is too hard hardly ever is, and one that was met lately
 * seldom. */
static double weight_of(const Planner *planner, const Plan *plan, const Piece *piece, PieceSort sort,
                        int budget) {
    if (piece->traits.sort != sort || (planner->theme && strcmp(piece->theme, planner->theme) != 0)) return 0;
    for (int i = 0; i < plan->count; i++)
        if (pieces_clash(piece, plan->choices[i].piece)) return 0;
    double over = int_max(10 * piece->traits.cost.first - budget - 5, 0) / 4.0;
    double under = int_max(int_min(budget, 10 * TOP_COST) - 10 * piece->traits.cost.last, 0) / 25.0;
    int last_used = planner->last_used[piece - planner->pieces.items];
    double freshness = last_used == 0 ? 1 : scalar_min((planner->depth - last_used) / 25.0, 1);
    return freshness * freshness / ((1 + over * over * over * over) * (1 + under * under));
}

static void add(Planner *planner, Plan *plan, const Piece *piece) {
    plan->choices[plan->count++] = (Choice){piece, .luck = {random_bits(&planner->random)}};
    plan->seconds += piece_seconds(piece);
}

/* A weighted draw in one pass: each piece takes the place of the last with its share of the weight so far.
 * `share` is the per cent of the stage's budget that it is picked for. False if there is none to be had. */
static bool pick(Planner *planner, Plan *plan, PieceSort sort, int share) {
    const Piece *picked = NULL;
    double total = 0;
    for (const Piece *piece = planner->pieces.items; piece < planner->pieces.items + planner->pieces.count;
         piece++) {
        double weight = weight_of(planner, plan, piece, sort, planner->budget * share / 100);
        total += weight;
        if (weight > 0 && random_between(&planner->random, 0, total) < weight) picked = piece;
    }
    if (picked) add(planner, plan, picked);
    return picked != NULL;
}

static bool has(const Plan *plan, PieceSort sort) {
    for (int i = 0; i < plan->count; i++)
        if (plan->choices[i].piece->traits.sort == sort) return true;
    return false;
}

static bool ensure(Planner *planner, Plan *plan, PieceSort sort, int share) {
    return has(plan, sort) || pick(planner, plan, sort, share);
}

/* Takes one of this sort out of `pool`, and puts it next in the plan. */
static bool take(Plan *plan, Plan *pool, PieceSort sort) {
    for (int i = 0; i < pool->count; i++) {
        if (pool->choices[i].piece->traits.sort != sort) continue;
        plan->choices[plan->count++] = pool->choices[i];
        pool->choices[i] = pool->choices[--pool->count];
        return true;
    }
    return false;
}

/* The opening; terrain and encounters in turn, with a rest before the last of them; and the climax. Or else
 * the climax comes before the rest, as a shaft always does, so that the way goes on beyond it. */
static Plan put_in_order(Plan pool, PieceSort sort, bool peaks_early) {
    Plan plan = {.seconds = pool.seconds};
    for (int i = 0; i < pool.count; i++)
        peaks_early |= pool.choices[i].piece->rows > VIEW_ROWS;
    take(&plan, &pool, PIECE_OPENING);
    for (bool has_more = true; has_more;) {
        bool is_time_to_rest = has(&pool, PIECE_REST) && pool.count <= 3 && plan.count > 1;
        if (is_time_to_rest && peaks_early) take(&plan, &pool, PIECE_SET_PIECE);
        if (is_time_to_rest) take(&plan, &pool, PIECE_REST);
        PieceSort other = sort == PIECE_TERRAIN ? PIECE_ENCOUNTER : PIECE_TERRAIN;
        has_more = take(&plan, &pool, sort) || take(&plan, &pool, other);
        sort = other;
    }
    while (take(&plan, &pool, PIECE_REST) || take(&plan, &pool, PIECE_OPENING) ||
           take(&plan, &pool, PIECE_SET_PIECE) || take(&plan, &pool, PIECE_BOSS) ||
           take(&plan, &pool, PIECE_COURT)) {
    }
    for (int i = 0; i < plan.count; i++)
        if (!plan.climax || plan.climax->traits.sort != PIECE_SET_PIECE ||
            plan.choices[i].piece->traits.sort >= PIECE_BOSS)
            plan.climax = plan.choices[i].piece;
    return plan;
}

/* A piece's share of the budget rises through the stage, and what is left over its least cost buys extras. */
static void buy_extras(const Planner *planner, Plan *plan) {
    for (int i = 0; i < plan->count; i++) {
        const Piece *piece = plan->choices[i].piece;
        int share = piece == plan->climax ? 110 : 55 + 55 * i / (plan->count - 1);
        int spare = planner->budget * share / 100 - 10 * piece->traits.cost.first;
        int price = int_max(10 * (piece->traits.cost.last - piece->traits.cost.first), 1);
        plan->choices[i].extras = int_clamp(piece->extra_count * spare / price, 0, piece->extra_count);
    }
}

/* A piece goes either way up, unless one way meets the rock before it much better. */
static void join(Planner *planner, Plan *plan) {
    enum { LONG_JOINT = 14 };
    Random *random = &planner->random;
    for (int i = 0; i < plan->count; i++) {
        Choice *choice = &plan->choices[i];
        const Piece *piece = choice->piece;
        choice->is_mirrored = piece->traits.mirrors && random_below(random, 2) == 1;
        if (i == 0) continue;
        Edge from = piece_exit(choice[-1].piece, choice[-1].is_mirrored);
        choice->joint =
            joint_between(from, piece_entry(piece, choice->is_mirrored), piece->traits.joint, random);
        Joint turned =
            joint_between(from, piece_entry(piece, !choice->is_mirrored), piece->traits.joint, random);
        if (piece->traits.mirrors && choice->joint.columns > int_max(turned.columns, LONG_JOINT)) {
            choice->is_mirrored = !choice->is_mirrored;
            choice->joint = turned;
        }
        plan->seconds += choice->joint.columns * piece->seconds_per_column;
    }
    const Choice *last = &plan->choices[plan->count - 1];
    if (last->piece->traits.sort >= PIECE_BOSS) return;
    plan->ending = joint_between(piece_exit(last->piece, last->is_mirrored), (Edge){0},
                                 last->piece->traits.joint, random);
    plan->seconds += plan->ending.columns * last->piece->seconds_per_column;
}

static Plan draft(Planner *planner, PieceSort climax) {
    enum { JOINT_SECONDS = 2 };
    Plan pool = {0};
    if (planner->wanted) add(planner, &pool, planner->wanted);
    if (!ensure(planner, &pool, climax, 110)) ensure(planner, &pool, PIECE_SET_PIECE, 110);
    PieceSort first = random_below(&planner->random, 2) == 0 ? PIECE_TERRAIN : PIECE_ENCOUNTER;
    if (climax != PIECE_COURT) {
        ensure(planner, &pool, PIECE_OPENING, 55);
        if (!has(&pool, PIECE_BOSS)) ensure(planner, &pool, PIECE_REST, 80); /* a boss has its own */
    }
    double target = random_between(&planner->random, SHORTEST_STAGE, LONGEST_STAGE - 10);
    for (int turn = 0; climax != PIECE_COURT && turn < MOST_CHOICES - 4; turn++) {
        if (turn > 0 && pool.seconds + JOINT_SECONDS * pool.count >= target) break;
        PieceSort sort = (turn % 2 == 0) == (first == PIECE_TERRAIN) ? PIECE_TERRAIN : PIECE_ENCOUNTER;
        /* A mod that is short of one sort makes do with any other. */
        for (int i = 0; i <= PIECE_BOSS && !pick(planner, &pool, sort, 80); i++)
            sort = (PieceSort)((sort + 1) % PIECE_BOSS);
    }
    Plan plan = put_in_order(pool, first, random_below(&planner->random, 4) == 0);
    if (plan.count == 0) return plan;
    buy_extras(planner, &plan);
    join(planner, &plan);
    return plan;
}

/* By how many seconds it is too short or too long. */
static double misfit(const Plan *plan) {
    if (has(plan, PIECE_COURT)) return 0;
    return scalar_max(scalar_max(SHORTEST_STAGE + SPARE_SECONDS - plan->seconds, 0),
                      plan->seconds - (LONGEST_STAGE - SPARE_SECONDS));
}

static Plan best_draft(Planner *planner, PieceSort climax) {
    Plan best = draft(planner, climax);
    for (int i = 1; i < DRAFTS && misfit(&best) > 0; i++) {
        Plan other = draft(planner, climax);
        if (misfit(&other) < misfit(&best)) best = other;
    }
    return best;
}

/* Gives the sort of its climax. Each round of the themes begins one further on, so that the bosses take
 * turns. */
static PieceSort begin_stage(Planner *planner, int depth, int *flown) {
    planner->depth = depth;
    planner->budget = int_min(FIRST_BUDGET + BUDGET_PER_STAGE * (depth - 1), TOP_BUDGET);
    planner->theme = NULL;
    if (planner->has_courts && (depth % COURT_EVERY == FIRST_COURT || planner->theme_count == 0))
        return PIECE_COURT;
    planner->theme = planner->themes[(*flown + *flown / planner->theme_count) % planner->theme_count];
    ++*flown;
    return depth % BOSS_EVERY == 0 ? PIECE_BOSS : PIECE_SET_PIECE;
}

static void set_stakes(Plan *plan, int depth) {
    plan->pressure = 100;
    for (int stage = 1; stage < depth; stage++)
        plan->pressure = int_min(plan->pressure * PRESSURE_GROWTH / 100, TOP_PRESSURE);
    plan->bonus = 4000 + 1000 * depth;
    plan->power = (Range){int_min(1 + 2 * depth / 3, 4), int_min(2 + 2 * depth / 3, 6)};
}

/* Earlier stages are planned too, to learn which pieces are fresh in the player's mind. */
Plan plan_stage(Pieces pieces, uint64_t seed, int depth, int attempt, const Piece *wanted) {
    enum { REMEMBERED_STAGES = 60 };
    Arena arena = {0};
    Planner planner = {pieces, .last_used = ARENA_NEW(&arena, int, pieces.count), .random = {seed}};
    list_themes(&planner, &arena);
    for (int i = planner.theme_count - 1; i > 0; i--) {
        int other = random_below(&planner.random, i + 1);
        const char *theme = planner.themes[other];
        planner.themes[other] = planner.themes[i];
        planner.themes[i] = theme;
    }
    Plan plan = {0};
    for (int at = 1, flown = 0; at <= depth; at++) {
        PieceSort climax = begin_stage(&planner, at, &flown);
        if ((at - 1) / REMEMBERED_STAGES != (depth - 1) / REMEMBERED_STAGES) continue;
        planner.random =
            (Random){hash_mix(hash_mix(seed) + (uint64_t)(at + (at == depth ? attempt * DEEPEST_STAGE : 0)))};
        if (at == depth && wanted) {
            planner.wanted = wanted;
            planner.theme = wanted->theme;
            climax = wanted->traits.sort >= PIECE_BOSS ? wanted->traits.sort : PIECE_SET_PIECE;
        }
        plan = best_draft(&planner, climax);
        for (int i = 0; i < plan.count; i++)
            planner.last_used[plan.choices[i].piece - pieces.items] = at;
    }
    arena_free(&arena);
    set_stakes(&plan, depth);
    return plan;
}

void plan_check_supply(Pieces pieces, Place place, Diagnostics *diagnostics) {
    Planner planner = {.pieces = pieces};
    list_themes(&planner, diagnostics->arena);
    for (int theme = 0; theme < planner.theme_count; theme++) {
        double seconds = 0;
        for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++)
            if (piece->traits.sort < PIECE_BOSS && strcmp(piece->theme, planner.themes[theme]) == 0)
                seconds += piece_seconds(piece);
        if (seconds < SHORTEST_STAGE)
            diagnostics_error(
                diagnostics, place,
                "the pieces with the theme '%s' cannot make a stage: without bosses they last %.0f s, and "
                "it needs %d; add more, or give them the theme of others",
                planner.themes[theme], floor(seconds), SHORTEST_STAGE);
    }
}
