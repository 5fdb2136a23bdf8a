/* What the tool is about to do, and what is selected. */
#include "screens/editor/parts.h"

#include "content/path.h"

#define PREVIEW_OPACITY 0.6

static void outline(const Moment *moment, Box box, Colour colour) {
    canvas_outline(&moment->canvas, shape_box(box_grown(box, 1)), COLOUR_INK);
    canvas_outline(&moment->canvas, shape_box(box), colour);
}

static Box moved_by_drag(const Editor *editor, Box box) {
    Spot offset = tools_drag_offset(editor);
    return box_moved(box, vec2(offset.column * TILE_SIDE, offset.row * TILE_SIDE));
}

static void draw_preview(const Editor *editor, const Moment *moment, uint32_t character, Spot spot) {
    const Symbol *symbol = character ? legend_find(&editor->work.content->text->legend, character) : NULL;
    if (symbol && moment_shows(moment, spot_centre(spot), vec2(32, 32)))
        map_look_draw_symbol(editor, moment, symbol, spot, PREVIEW_OPACITY);
}

static void draw_course(const Editor *editor, const Moment *moment) {
    Course course;
    if (!shaping_shows_course(editor, &course) || course.count == 0) return;
    Vec2 start = spot_centre(editor->thing.spot);
    Arena scratch = {0};
    PathKind path = {{course.points, course.count}, course.is_smooth, .loop = course.loops};
    path_finish(&path, &scratch);
    for (int i = 1; i < path.points.count; i++)
        canvas_line(&moment->canvas, vec2_add(start, path.points.items[i - 1]),
                    vec2_add(start, path.points.items[i]), COLOUR_WHITE);
    arena_free(&scratch);
    for (int i = 0; i < course.count; i++) {
        Box handle = box_around(vec2_add(start, course.points[i]), vec2(2.5, 2.5));
        canvas_fill(&moment->canvas, box_grown(handle, 1), COLOUR_INK);
        canvas_fill(&moment->canvas, handle, COLOUR_CYAN);
    }
}

static void draw_selection(const Editor *editor, const Moment *moment) {
    const Drag *drag = &editor->drag;
    Spot offset = tools_drag_offset(editor);
    if (editor->has_area) {
        Area area = editor->area;
        for (Spot spot = area.first; drag->kind == DRAG_AREA && spot.row <= area.last.row; spot.row++)
            for (spot.column = area.first.column; spot.column <= area.last.column; spot.column++)
                draw_preview(editor, moment, chart_at(&editor->work.chart, spot),
                             (Spot){spot.column + offset.column, spot.row + offset.row});
        outline(moment, drag->kind == DRAG_AREA ? moved_by_drag(editor, area_box(area)) : area_box(area),
                COLOUR_YELLOW);
    }
    if (editor->thing.sort == THING_NONE) return;
    Box box = box_grown(thing_box(&editor->work, editor->thing), 2);
    Spot spot = editor->thing.spot;
    bool is_carried = drag->kind == DRAG_THING && drag->has_moved;
    if (is_carried && editor->thing.sort == THING_MARKED)
        draw_preview(editor, moment, chart_at(&editor->work.chart, spot),
                     (Spot){spot.column + offset.column, spot.row + offset.row});
    outline(moment, is_carried ? moved_by_drag(editor, box) : box, COLOUR_YELLOW);
    draw_course(editor, moment);
}

static void draw_clip(const Editor *editor, const Moment *moment) {
    const Clip *clip = &editor->clip;
    Spot corner = tools_paste_corner(editor);
    for (int i = 0; i < clip->columns * clip->rows; i++)
        draw_preview(editor, moment, clip->cells[i],
                     (Spot){corner.column + i % clip->columns, corner.row + i / clip->columns});
    outline(moment,
            area_box((Area){corner, {corner.column + clip->columns - 1, corner.row + clip->rows - 1}}),
            COLOUR_YELLOW);
}

static void draw_pointer(const Editor *editor, const Moment *moment) {
    Spot spot = spot_at(editor_map_point(editor));
    const Kind *kind = painting_kind_of(moment->level, &editor->stuff);
    bool rubs = editor->tool == TOOL_ERASER || (editor->drag.kind == DRAG_STROKE && editor->drag.erases);
    bool drops =
        !rubs && (editor->tool <= TOOL_FILL || editor->tool == TOOL_WAVE) && tools_places_things(editor);
    if (drops && (kind || editor->stuff.type != SYMBOL_KIND))
        map_look_draw_symbol(
            editor, moment,
            &(Symbol){editor->stuff.type, .kind = kind ? (int)(kind - moment->level->kinds) : NONE},
            editor->tool == TOOL_WAVE ? spot : painting_perch(&editor->work, spot, kind), PREVIEW_OPACITY);
    else if (rubs || editor->tool == TOOL_BRUSH)
        outline(moment, area_box(tools_brush_area(editor, spot)), rubs ? COLOUR_PINK : COLOUR_WHITE);
    else if (editor->tool != TOOL_HAND)
        outline(moment, area_box((Area){spot, spot}), COLOUR_WHITE);
}

void tool_look_draw(const Editor *editor, const Moment *moment) {
    const Drag *drag = &editor->drag;
    Box dragged = area_box(area_between(spot_at(drag->from), spot_at(editor_map_point(editor))));
    draw_selection(editor, moment);
    if (drag->kind == DRAG_RECTANGLE)
        canvas_fill(&moment->canvas, dragged, colour_faded(drag->erases ? COLOUR_PINK : COLOUR_WHITE, 0.3));
    if (drag->kind == DRAG_RECTANGLE || drag->kind == DRAG_BAND)
        outline(moment, dragged, drag->kind == DRAG_BAND ? COLOUR_YELLOW : COLOUR_WHITE);
    else if (drag->kind == DRAG_LINK)
        canvas_arrow(&moment->canvas, drag->from, editor_map_point(editor), COLOUR_GREEN);
    else if (editor->is_pasting)
        draw_clip(editor, moment);
    else if (editor_points_at_map(editor) && drag->kind <= DRAG_STROKE)
        draw_pointer(editor, moment);
}
