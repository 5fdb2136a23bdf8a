#include "workshop/painting.h"

#include "base/utf8.h"
#include "workshop/passage.h"

#include <ctype.h>

Area area_between(Spot a, Spot b) {
    return (Area){{int_min(a.column, b.column), int_min(a.row, b.row)},
                  {int_max(a.column, b.column), int_max(a.row, b.row)}};
}

bool area_contains(Area area, Spot spot) {
    return spot.column >= area.first.column && spot.column <= area.last.column &&
           spot.row >= area.first.row && spot.row <= area.last.row;
}

Box area_box(Area area) {
    return box_grown((Box){spot_centre(area.first), spot_centre(area.last)}, TILE_SIDE / 2.0);
}

Spot spot_at(Vec2 point) {
    return (Spot){(int)floor(point.x / TILE_SIDE), (int)floor(point.y / TILE_SIDE)};
}

Vec2 spot_centre(Spot spot) {
    return vec2((spot.column + 0.5) * TILE_SIDE, (spot.row + 0.5) * TILE_SIDE);
}

static const Legend *legend_of(const Workpiece *work) {
    return &work->content->text->legend;
}

const Symbol *painting_symbol_at(const Workpiece *work, Spot spot) {
    return legend_find(legend_of(work), chart_at(&work->chart, spot));
}

static bool has_type(const Symbol *symbol, SymbolType type) {
    return symbol && symbol->type == type;
}

static bool are_alike(const Symbol *a, const Symbol *b) {
    return a && b && a->type == b->type && (a->type != SYMBOL_KIND || a->kind == b->kind);
}

bool painting_is_solid(const Workpiece *work, Spot spot) {
    const Symbol *symbol = painting_symbol_at(work, spot);
    return has_type(symbol, SYMBOL_ROCK) || has_type(symbol, SYMBOL_BREAKABLE);
}

Stuff painting_stuff_of(const Level *level, const Symbol *symbol) {
    Stuff stuff = {.type = symbol->type};
    if (symbol->type != SYMBOL_KIND) return stuff;
    stuff.role = level->kinds[symbol->kind].role;
    word_fold_whole(stuff.name, level->kinds[symbol->kind].name);
    return stuff;
}

const Kind *painting_kind_of(const Level *level, const Stuff *stuff) {
    int kind = stuff->type == SYMBOL_KIND ? level_find(level, ROLE_BIT(stuff->role), stuff->name) : NONE;
    return kind == NONE ? NULL : &level->kinds[kind];
}

/* The characters that a legend may be given, in the order that they are tried; 0 after the last. None can be
 * taken for the start of a comment or a heading. */
static uint32_t candidate(int number) {
    static const char plain[] = ".#%SCATPBDEFGHIJKLMNOQRUVWXYZ123456789@$&*+!?^~<>bdefghijklmnoqruvwxyz";
    enum { PLAIN_COUNT = sizeof plain - 1, FIRST_ACCENTED = 0xc0, LAST_ACCENTED = 0x17f };
    uint32_t accented = FIRST_ACCENTED + (uint32_t)(number - PLAIN_COUNT);
    return number < PLAIN_COUNT ? (uint32_t)plain[number] : accented <= LAST_ACCENTED ? accented : 0;
}

static bool is_free(const Workpiece *work, uint32_t character) {
    char text[UTF8_LONGEST + 1] = "";
    utf8_put(text, character);
    if (name_table_find(&legend_of(work)->characters, text) != NONE) return false;
    /* A small letter stands for its capital, until it is given a meaning of its own. */
    for (int i = 0; i < work->chart.columns * work->chart.rows; i++)
        if (work->chart.cells[i] == character) return false;
    return true;
}

static uint32_t define(Workpiece *work, const Stuff *stuff) {
    uint32_t initial = (uint32_t)toupper((unsigned char)*stuff->name);
    uint32_t character = initial >= 'A' && initial <= 'Z' ? initial : candidate(0);
    for (int i = 0; character && !is_free(work, character); i++)
        character = candidate(i);
    if (!character) return 0;
    char text[UTF8_LONGEST + 1] = "";
    utf8_put(text, character);
    char line[2 * WORD_LIMIT];
    if (stuff->type == SYMBOL_KIND)
        snprintf(line, sizeof line, "%s = %s %s", text, role_name(stuff->role), stuff->name);
    else
        snprintf(line, sizeof line, "%s = %s", text, legend_word(stuff->type));
    if (stuff->recipe && !painting_kind_of(&work->content->level, stuff))
        passage_add(&work->text, role_name(stuff->role), stuff->name, stuff->recipe);
    passage_add_line(&work->text, passage_last(&work->text, "legend"), line);
    workpiece_load(work);
    return character;
}

uint32_t painting_character(Workpiece *work, const Stuff *stuff) {
    const Level *level = &work->content->level;
    const Kind *kind = painting_kind_of(level, stuff);
    Symbol wanted = {stuff->type, .kind = kind ? (int)(kind - level->kinds) : NONE};
    for (int i = 0; candidate(i); i++)
        if (are_alike(legend_find(legend_of(work), candidate(i)), &wanted)) return candidate(i);
    for (uint32_t character = '!'; character <= '~'; character++)
        if (are_alike(legend_find(legend_of(work), character), &wanted) && !strchr("[;", (int)character))
            return character;
    return define(work, stuff);
}

bool painting_can_grow(const Workpiece *work) {
    return work->content->level.scroll_speed > 0;
}

/* How much rock there is at this column, from the top down or from the bottom up. */
static int crust_depth(const Workpiece *work, int column, int first_row, int down) {
    int depth = 0;
    while (depth < work->chart.rows &&
           has_type(painting_symbol_at(work, (Spot){column, first_row + down * depth}), SYMBOL_ROCK))
        depth++;
    return depth < work->chart.rows ? depth : 0;
}

void painting_reach(Workpiece *work, int column) {
    Chart *chart = &work->chart;
    for (int last = chart->columns - 1; column > last && painting_can_grow(work) && chart_grow(chart);
         last += VIEW_COLUMNS) {
        int ceiling = crust_depth(work, last, 0, 1);
        int floor_row = chart->rows - crust_depth(work, last, chart->rows - 1, -1);
        for (int row = 0; row < chart->rows; row++)
            for (int added = last + 1; added < chart->columns && (row < ceiling || row >= floor_row); added++)
                chart_set(chart, (Spot){added, row}, chart_at(chart, (Spot){last, row}));
    }
}

bool painting_shorten(Workpiece *work) {
    if (work->content->level.block_count < 2) return false;
    passage_remove(&work->text, passage_last(&work->text, "map"));
    workpiece_read_chart(work);
    return true;
}

static void clear_starts(Workpiece *work) {
    for (Spot spot = {0, 0}; spot.row < work->chart.rows; spot.row++)
        for (spot.column = 0; spot.column < work->chart.columns; spot.column++)
            if (has_type(painting_symbol_at(work, spot), SYMBOL_START))
                chart_set(&work->chart, spot, CHART_BLANK);
}

void painting_put(Workpiece *work, Spot spot, uint32_t character) {
    const Symbol *symbol = legend_find(legend_of(work), character);
    if (!character || spot.row < 0 || spot.row >= work->chart.rows) return;
    if (!has_type(symbol, SYMBOL_EMPTY)) painting_reach(work, spot.column);
    const Symbol *there = painting_symbol_at(work, spot);
    if (!chart_has(&work->chart, spot) || are_alike(there, symbol) || has_type(there, SYMBOL_START)) return;
    if (has_type(symbol, SYMBOL_START)) clear_starts(work);
    chart_set(&work->chart, spot, character);
}

void painting_put_area(Workpiece *work, Area area, uint32_t character) {
    for (Spot spot = area.first; spot.row <= area.last.row; spot.row++)
        for (spot.column = area.first.column; spot.column <= area.last.column; spot.column++)
            painting_put(work, spot, character);
}

void painting_flood(Workpiece *work, Spot spot, uint32_t character) {
    const Symbol *flooded = painting_symbol_at(work, spot);
    if (!character || !chart_has(&work->chart, spot) || has_type(flooded, SYMBOL_START) ||
        are_alike(flooded, legend_find(legend_of(work), character)))
        return;
    Arena scratch = {0};
    Spot *open = ARENA_NEW(&scratch, Spot, work->chart.columns * work->chart.rows);
    int count = 0;
    chart_set(&work->chart, open[count++] = spot, character);
    while (count > 0) {
        Spot from = open[--count];
        for (int side = 0; side < 4; side++) {
            Spot next = {from.column + (side == 0) - (side == 1), from.row + (side == 2) - (side == 3)};
            if (chart_has(&work->chart, next) && are_alike(painting_symbol_at(work, next), flooded))
                chart_set(&work->chart, open[count++] = next, character);
        }
    }
    arena_free(&scratch);
}

Spot painting_perch(const Workpiece *work, Spot spot, const Kind *kind) {
    enum { REACH = 4 };
    bool is_mounted = kind && kind->role == ROLE_ENEMY && kind->enemy.mounted;
    for (int i = 0; i <= 2 * REACH; i++) {
        Spot near = {spot.column, spot.row + (i % 2 ? -(i + 1) / 2 : i / 2)};
        bool has_footing = painting_is_solid(work, (Spot){near.column, near.row + 1}) ||
                           painting_is_solid(work, (Spot){near.column, near.row - 1});
        if (near.row >= 0 && near.row < work->chart.rows && !painting_is_solid(work, near) &&
            (has_footing || !is_mounted))
            return near;
    }
    return spot;
}
