#include "screens/editor/parts.h"

#include "pilot/route.h"

/* Of each frame, for the route proof. A clock that stands still is not waited for. */
#define PROVING_SECONDS 0.003
enum { MOST_PIECES_A_FRAME = 2000 };

static void drop_proof(Likeness *likeness) {
    if (likeness->proof) proof_abandon(likeness->proof);
    arena_free(&likeness->proof_arena);
    likeness->proof = NULL;
    likeness->route = NULL;
}

static void follow_level(Likeness *likeness, Workpiece *work) {
    Level *level = &work->content->level;
    Arena arena = {0};
    Art art = art_create(&arena, level->pictures, level->picture_count);
    art_inherit(&art, &likeness->art);
    art_release(&likeness->art);
    arena_free(&likeness->art_arena);
    likeness->art = art;
    likeness->art_arena = arena;
    likeness->content = work->content;

    drop_proof(likeness);
    Level *slowest = ARENA_NEW(&likeness->proof_arena, Level, 1);
    *slowest = *level;
    route_take_slowest_ship(slowest);
    likeness->proof = proof_begin(&likeness->proof_arena, slowest, start_at_beginning(slowest));
    workpiece_retire(work);
}

static void follow_chart(Likeness *likeness, const Workpiece *work) {
    const Chart *chart = &work->chart;
    const Legend *legend = &work->content->text->legend;
    arena_free(&likeness->rock_arena);
    uint8_t *cells = ARENA_NEW(&likeness->rock_arena, uint8_t, chart->columns * chart->rows);
    for (int i = 0; i < chart->columns * chart->rows; i++) {
        const Symbol *symbol = legend_find(legend, chart->cells[i]);
        SymbolType type = symbol ? symbol->type : SYMBOL_EMPTY;
        cells[i] = type == SYMBOL_ROCK ? CELL_ROCK : type == SYMBOL_BREAKABLE ? CELL_BREAKABLE : CELL_EMPTY;
    }
    likeness->rock = (Grid){.columns = chart->columns,
                            .rows = chart->rows,
                            .tile_size = vec2(TILE_SIDE, TILE_SIDE),
                            .cells = cells};
    likeness->autotiler = autotiler_create(&likeness->rock_arena, &likeness->rock, painting_can_grow(work));
    likeness->rock_revision = chart->revision;
}

void likeness_follow(Likeness *likeness, Workpiece *work) {
    bool is_new = likeness->content != work->content;
    if (is_new) follow_level(likeness, work);
    if (work->content && (is_new || likeness->rock_revision != work->chart.revision))
        follow_chart(likeness, work);
}

void likeness_prove(Likeness *likeness, Clock clock) {
    Deadline deadline = {clock, clock_now(clock) + ticks_from_seconds(PROVING_SECONDS, clock.frequency)};
    for (int i = 0; likeness->proof && i < MOST_PIECES_A_FRAME && !deadline_has_passed(deadline); i++)
        if ((likeness->route = proof_advance(likeness->proof))) likeness->proof = NULL;
}

void likeness_close(Likeness *likeness) {
    drop_proof(likeness);
    art_release(&likeness->art);
    arena_free(&likeness->art_arena);
    arena_free(&likeness->rock_arena);
}
