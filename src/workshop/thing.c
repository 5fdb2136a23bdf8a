#include "workshop/thing.h"

#include <ctype.h>

enum { FARTHEST_CELLS = 12, LEAST_HALF = 6 };

static const Section *own_section(const Workpiece *work, const Kind *kind) {
    const Definitions *definitions = &work->content->text->definitions;
    int index = (int)(kind - work->content->level.kinds);
    return index >= definitions->first_own_kind ? kinds_section(&definitions->kinds, index) : NULL;
}

Passage thing_passage_of_kind(const Workpiece *work, const Kind *kind) {
    return passage_of(&work->content->text->document, own_section(work, kind));
}

bool thing_next_keyed(const Workpiece *work, int *kind, Thing *thing) {
    const Level *level = &work->content->level;
    for (*kind = int_max(*kind, work->content->text->definitions.first_own_kind);
         *kind < level->kind_count;) {
        const Kind *next = &level->kinds[(*kind)++];
        bool has_place = next->column >= 0 && !level_door_of_cue(level, next);
        if ((next->role != ROLE_WAVE && next->role != ROLE_CUE) || !has_place) continue;
        *thing = (Thing){THING_KEYED, {next->column, next->row}, thing_passage_of_kind(work, next)};
        return true;
    }
    return false;
}

bool thing_is_same(Thing a, Thing b) {
    if (a.sort != b.sort) return false;
    if (a.sort == THING_KEYED)
        return a.passage.nth == b.passage.nth && strcmp(a.passage.type, b.passage.type) == 0;
    return a.spot.column == b.spot.column && a.spot.row == b.spot.row;
}

const Kind *thing_kind(const Workpiece *work, Thing thing) {
    const Level *level = &work->content->level;
    const Symbol *symbol = thing.sort == THING_MARKED ? painting_symbol_at(work, thing.spot) : NULL;
    if (symbol) return symbol->type == SYMBOL_KIND ? &level->kinds[symbol->kind] : NULL;
    const Section *section =
        thing.sort == THING_KEYED ? passage_find(&work->content->text->document, thing.passage) : NULL;
    for (int i = 0; section && i < level->kind_count; i++)
        if (own_section(work, &level->kinds[i]) == section) return &level->kinds[i];
    return NULL;
}

Box thing_box(const Workpiece *work, Thing thing) {
    const Kind *kind = thing_kind(work, thing);
    Vec2 half = vec2(LEAST_HALF + 2, LEAST_HALF + 2);
    if (kind && kind_is_paint(kind)) return area_box((Area){thing.spot, thing.spot});
    if (kind) half = vec2_scale(level_actor_of(&work->content->level, kind)->look.size, 0.5);
    return box_around(spot_centre(thing.spot),
                      vec2(scalar_max(half.x, LEAST_HALF), scalar_max(half.y, LEAST_HALF)));
}

typedef struct {
    Vec2 point;
    Thing after, best;
    double least;
    bool is_past;
} Picking;

static void consider(const Workpiece *work, Picking *picking, Thing thing) {
    double distance = vec2_length(vec2_sub(spot_centre(thing.spot), picking->point));
    if (distance > picking->least || !box_contains(thing_box(work, thing), picking->point)) return;
    if (distance < picking->least || picking->is_past) picking->best = thing;
    picking->least = distance;
    picking->is_past = thing_is_same(thing, picking->after);
}

Thing thing_at(const Workpiece *work, Vec2 point, Thing after) {
    Picking picking = {point, after, .least = FARTHEST_CELLS * TILE_SIDE};
    Thing thing;
    for (int kind = 0; thing_next_keyed(work, &kind, &thing);)
        consider(work, &picking, thing);
    Spot middle = spot_at(point);
    for (int row = middle.row - FARTHEST_CELLS; row <= middle.row + FARTHEST_CELLS; row++) {
        for (int column = middle.column - FARTHEST_CELLS; column <= middle.column + FARTHEST_CELLS;
             column++) {
            const Symbol *symbol = painting_symbol_at(work, (Spot){column, row});
            if (symbol && symbol->type >= SYMBOL_START)
                consider(work, &picking, (Thing){THING_MARKED, .spot = {column, row}});
        }
    }
    return picking.best;
}

static void set_number(Workpiece *work, Passage passage, const char *key, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    passage_set(&work->text, passage, key, text);
}

void thing_move(Workpiece *work, Thing *thing, Spot to) {
    painting_reach(work, to.column);
    to = (Spot){int_clamp(to.column, 0, work->chart.columns - 1), int_clamp(to.row, 0, work->chart.rows - 1)};
    if (thing->sort == THING_KEYED) {
        if (to.column != thing->spot.column) set_number(work, thing->passage, "column", to.column);
        if (to.row != thing->spot.row) set_number(work, thing->passage, "row", to.row);
    } else {
        const Symbol *there = painting_symbol_at(work, to);
        if (there && there->type >= SYMBOL_START) return;
        uint32_t character = chart_at(&work->chart, thing->spot);
        chart_set(&work->chart, thing->spot, CHART_BLANK);
        chart_set(&work->chart, to, character);
    }
    thing->spot = to;
}

static int path_followed_by(const Kind *kind) {
    return kind->role == ROLE_WAVE                                 ? kind->wave.path
           : kind->role == ROLE_ENEMY || kind->role == ROLE_PICKUP ? kind->movement.path
                                                                   : NONE;
}

bool thing_find_own_path(const Workpiece *work, const Kind *follower, Passage *passage) {
    const Level *level = &work->content->level;
    int path = path_followed_by(follower);
    if (path == NONE || !own_section(work, &level->kinds[path]) ||
        kinds_is_base(&work->content->text->definitions.kinds, path))
        return false;
    for (const Kind *kind = level->kinds; kind < level->kinds + level->kind_count; kind++)
        if (kind != follower && path_followed_by(kind) == path) return false;
    *passage = thing_passage_of_kind(work, &level->kinds[path]);
    return true;
}

void thing_remove(Workpiece *work, Thing thing) {
    const Kind *kind = thing_kind(work, thing);
    if (thing.sort == THING_MARKED) painting_put(work, thing.spot, CHART_BLANK);
    if (thing.sort != THING_KEYED || !kind) return;
    Passage path;
    if (thing_find_own_path(work, kind, &path)) passage_remove(&work->text, path);
    passage_remove(&work->text, thing.passage);
    workpiece_load(work);
}

const char *thing_fresh_name(const Workpiece *work, Arena *arena, const char *type, const char *stem) {
    enum { LONGEST_STEM = 40 };
    Document document = manuscript_document(&work->text, arena);
    int length = int_min((int)strlen(stem), LONGEST_STEM);
    while (length > 1 && (isdigit((unsigned char)stem[length - 1]) || stem[length - 1] == '-' ||
                          (stem[length] & 0xc0) == 0x80))
        length--;
    for (int number = 1;; number++) {
        const char *name = arena_format(arena, "%.*s-%d", length, stem, number);
        bool is_taken = level_find(&work->content->level, ~0U, name) != NONE;
        for (const Section *section = NULL; !is_taken && document_next(&document, type, &section);)
            is_taken = strcmp(section->name, name) == 0;
        if (!is_taken) return name;
    }
}

Thing thing_add_keyed(Workpiece *work, Role role, Spot spot, const char *body) {
    Thing thing = {THING_KEYED, {NONE, NONE}, passage_add(&work->text, role_name(role), "", body)};
    thing_move(work, &thing, spot);
    return thing;
}

/* How many characters of the map stand for its kind, if the level defines that itself; or else 0. */
static int count_alike(const Workpiece *work, Thing thing) {
    const Kind *kind = thing_kind(work, thing);
    if (!kind || !own_section(work, kind)) return 0;
    int count = thing.sort == THING_KEYED;
    for (Spot spot = {0, 0}; spot.row < work->chart.rows && thing.sort == THING_MARKED; spot.row++)
        for (spot.column = 0; spot.column < work->chart.columns; spot.column++)
            count += thing_kind(work, (Thing){THING_MARKED, .spot = spot}) == kind;
    return count;
}

/* Whether a change to it would also change a kind that is `like` it, or a wave that is made of it. */
static bool has_dependants(const Workpiece *work, const Kind *kind) {
    const Level *level = &work->content->level;
    for (const Kind *other = level->kinds; other < level->kinds + level->kind_count; other++)
        if (other != kind && level_actor_of(level, other) == kind) return true;
    return kinds_is_base(&work->content->text->definitions.kinds, (int)(kind - level->kinds));
}

/* A door, or any painted field, is all of the cells that are joined to it. */
static bool is_alone(Workpiece *work, Thing thing, const Kind *kind) {
    if (has_dependants(work, kind)) return false;
    if (!kind_is_paint(kind)) return count_alike(work, thing) == 1;
    Workpiece trial = *work;
    Arena scratch = {0};
    size_t size = sizeof *trial.chart.cells * (size_t)(trial.chart.columns * trial.chart.rows);
    trial.chart.cells = memcpy(arena_alloc(&scratch, size, 1), work->chart.cells, size);
    painting_flood(&trial, thing.spot, CHART_BLANK);
    chart_set(&trial.chart, thing.spot, chart_at(&work->chart, thing.spot));
    bool has_no_other = count_alike(&trial, thing) == 1;
    arena_free(&scratch);
    return has_no_other;
}

Passage thing_adopt(Workpiece *work, Thing thing, bool alone) {
    const Kind *kind = thing_kind(work, thing);
    if (!kind) return (Passage){0}; /* which is no section, so setting its keys does nothing */
    if (own_section(work, kind) && (!alone || thing.sort == THING_KEYED || is_alone(work, thing, kind)))
        return thing_passage_of_kind(work, kind);
    Arena scratch = {0};
    bool is_paint = kind_is_paint(kind);
    Stuff own = {SYMBOL_KIND, .role = kind->role};
    word_fold_whole(own.name, thing_fresh_name(work, &scratch, role_name(kind->role), kind->name));
    Passage passage = passage_add(&work->text, role_name(own.role), own.name,
                                  arena_format(&scratch, "like = %s", kind->name));
    uint32_t character = painting_character(work, &own);
    (is_paint ? painting_flood : painting_put)(work, thing.spot, character);
    arena_free(&scratch);
    return passage;
}
