#include "workshop/clip.h"

/* A cue that only listens is nowhere in particular, and stays where it is. */
static bool next_within(const Workpiece *work, Area area, int *kind, Thing *thing) {
    while (thing_next_keyed(work, kind, thing))
        if (area_contains(area, thing->spot) &&
            section_find_entry(passage_find(&work->content->text->document, thing->passage), "column",
                               &(Entry){0}))
            return true;
    return false;
}

static void copy_cells(Clip *clip, const Workpiece *work, Area area, bool with_start) {
    clip_close(clip);
    clip->columns = area.last.column - area.first.column + 1;
    clip->rows = area.last.row - area.first.row + 1;
    clip->cells = ARENA_NEW(&clip->arena, uint32_t, clip->columns * clip->rows);
    for (int i = 0; i < clip->columns * clip->rows; i++) {
        Spot spot = {area.first.column + i % clip->columns, area.first.row + i / clip->columns};
        const Symbol *symbol = painting_symbol_at(work, spot);
        if (symbol && symbol->type != SYMBOL_EMPTY && (with_start || symbol->type != SYMBOL_START))
            clip->cells[i] = chart_at(&work->chart, spot);
    }
}

void clip_copy(Clip *clip, const Workpiece *work, Area area) {
    copy_cells(clip, work, area, false);
    Thing thing;
    for (int index = 0; next_within(work, area, &index, &thing);) {
        const Kind *kind = thing_kind(work, thing);
        Passage path;
        *ARENA_APPEND(&clip->arena, clip->keyed, clip->keyed_count) = (struct Clipped){
            kind->role,
            {thing.spot.column - area.first.column, thing.spot.row - area.first.row},
            passage_body(&work->text, &clip->arena, thing.passage),
            thing_find_own_path(work, kind, &path) ? passage_body(&work->text, &clip->arena, path) : NULL};
    }
}

void clip_close(Clip *clip) {
    arena_free(&clip->arena);
    *clip = (Clip){0};
}

Area clip_paste(const Clip *clip, Workpiece *work, Spot corner) {
    for (int i = 0; i < clip->columns * clip->rows; i++)
        painting_put(work, (Spot){corner.column + i % clip->columns, corner.row + i / clip->columns},
                     clip->cells[i]);
    for (int i = 0; i < clip->keyed_count; i++) {
        const struct Clipped *clipped = &clip->keyed[i];
        Thing thing = thing_add_keyed(
            work, clipped->role,
            (Spot){corner.column + clipped->offset.column, corner.row + clipped->offset.row}, clipped->body);
        if (!clipped->path) continue;
        Arena scratch = {0};
        const char *name = thing_fresh_name(work, &scratch, "path", "path");
        passage_add(&work->text, "path", name, clipped->path);
        passage_set(&work->text, thing.passage, "path", name);
        arena_free(&scratch);
    }
    return (Area){corner, {corner.column + clip->columns - 1, corner.row + clip->rows - 1}};
}

void clip_erase_area(Workpiece *work, Area area) {
    painting_put_area(work, area, CHART_BLANK);
    Thing thing;
    for (int index = 0; workpiece_is_whole(work) && next_within(work, area, &index, &thing); index = 0)
        thing_remove(work, thing);
}

Area clip_move_area(Workpiece *work, Area area, Spot corner) {
    Clip lifted = {0};
    copy_cells(&lifted, work, area, true);
    painting_put_area(work, area, CHART_BLANK);
    Thing thing;
    for (int index = 0; next_within(work, area, &index, &thing);)
        thing_move(work, &thing,
                   (Spot){thing.spot.column + corner.column - area.first.column,
                          thing.spot.row + corner.row - area.first.row});
    clip_paste(&lifted, work, corner);
    Area moved = clip_paste(&lifted, work, corner); /* again, for the cell that the start has now left */
    clip_close(&lifted);
    return moved;
}
