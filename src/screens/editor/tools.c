/* What pressing, dragging and letting go do with each tool. */
#include "screens/editor/parts.h"

#include "workshop/wiring.h"

/* Less than this is a click, and not a drag. */
#define SLOP 3.0

static const Kind *brush_kind(const Editor *editor) {
    return painting_kind_of(editor_level(editor), &editor->stuff);
}

bool tools_places_things(const Editor *editor) {
    const Kind *kind = brush_kind(editor);
    if (editor->stuff.type != SYMBOL_KIND) return editor->stuff.type >= SYMBOL_START;
    return kind ? !kind_is_paint(kind) : editor->stuff.role != ROLE_FIELD;
}

Area tools_brush_area(const Editor *editor, Spot spot) {
    Spot first = {spot.column - (editor->size - 1) / 2, spot.row - (editor->size - 1) / 2};
    return (Area){first, {first.column + editor->size - 1, first.row + editor->size - 1}};
}

Spot tools_paste_corner(const Editor *editor) {
    Spot spot = spot_at(editor_map_point(editor));
    /* What is as tall as the view can only have been meant to stay level. */
    int lowest = int_max(editor->work.chart.rows - editor->clip.rows, 0);
    return (Spot){spot.column - editor->clip.columns / 2,
                  int_clamp(spot.row - editor->clip.rows / 2, 0, lowest)};
}

Spot tools_drag_offset(const Editor *editor) {
    Vec2 way = vec2_sub(editor_map_point(editor), editor->drag.from);
    return (Spot){(int)lround(way.x / TILE_SIDE), (int)lround(way.y / TILE_SIDE)};
}

/* In cells: how close things of the brush's kind can be without overlapping. */
static Spot spacing_of(const Editor *editor) {
    const Kind *kind = brush_kind(editor);
    if (!kind || !role_has_sprite(kind->role)) return (Spot){COLUMN_LIMIT, COLUMN_LIMIT};
    return (Spot){(int)ceil(kind->look.size.x / TILE_SIDE), (int)ceil(kind->look.size.y / TILE_SIDE)};
}

static void rub(Editor *editor, Vec2 at) {
    Workpiece *work = &editor->work;
    Thing thing = thing_at(work, at, (Thing){0});
    if (thing.sort == THING_MARKED || (thing.sort == THING_KEYED && workpiece_is_whole(work)))
        thing_remove(work, thing);
    /* A click on a turret is not meant for the rock that it stands on. */
    if (thing.sort == THING_NONE || editor->drag.has_moved)
        painting_put_area(work, tools_brush_area(editor, spot_at(at)), CHART_BLANK);
}

static void dab(Editor *editor, Vec2 at) {
    Drag *drag = &editor->drag;
    Spot spot = spot_at(at);
    if (drag->erases) {
        rub(editor, at);
    } else if (!tools_places_things(editor)) {
        painting_put_area(&editor->work, tools_brush_area(editor, spot), drag->character);
    } else {
        Spot last = spot_at(drag->from);
        Spot spacing = spacing_of(editor);
        if (drag->has_moved && abs(spot.column - last.column) <= spacing.column &&
            abs(spot.row - last.row) <= spacing.row)
            return;
        painting_put(&editor->work, painting_perch(&editor->work, spot, brush_kind(editor)), drag->character);
        drag->from = at;
    }
}

static void add_cue(Editor *editor, Shell *shell) {
    if (!editor_is_whole(editor, shell)) return;
    Thing cue =
        thing_add_keyed(&editor->work, ROLE_CUE, spot_at(editor_map_point(editor)), editor->stuff.recipe);
    if (!editor_try_commit(editor, shell)) return;
    editor->tool = TOOL_SELECT;
    editor_select(editor, cue);
    editor->drag.kind = DRAG_THING;
}

static void begin_painting(Editor *editor, Shell *shell) {
    Drag *drag = &editor->drag;
    if (editor->stuff.type == SYMBOL_KIND && editor->stuff.role == ROLE_CUE && editor->stuff.recipe &&
        !drag->erases) {
        add_cue(editor, shell);
        return;
    }
    bool paints_kind = !drag->erases && editor->stuff.type == SYMBOL_KIND;
    if (paints_kind && !editor_is_whole(editor, shell)) return;
    drag->character = drag->erases ? CHART_BLANK : painting_character(&editor->work, &editor->stuff);
    if (!drag->character) shell_announce(shell, "The legend has no character left for another kind of thing");
    shell_sound(shell, drag->erases ? MENU_SOUND_BACK : MENU_SOUND_MOVE);
    editor_select(editor, (Thing){0});
    if (editor->tool == TOOL_FILL && (drag->erases || !tools_places_things(editor))) {
        painting_flood(&editor->work, spot_at(drag->from), drag->character);
        workpiece_commit(&editor->work);
        return;
    }
    drag->kind = editor->tool == TOOL_RECTANGLE ? DRAG_RECTANGLE : DRAG_STROKE;
    if (drag->kind == DRAG_STROKE) dab(editor, drag->from);
}

static void begin_selecting(Editor *editor) {
    Drag *drag = &editor->drag;
    if (editor->has_area && area_contains(editor->area, spot_at(drag->from))) {
        drag->kind = DRAG_AREA;
        return;
    }
    editor_select(editor, thing_at(&editor->work, drag->from, editor->thing));
    const Kind *kind = thing_kind(&editor->work, editor->thing);
    drag->kind = editor->thing.sort == THING_NONE || (kind && kind_is_paint(kind)) ? DRAG_BAND : DRAG_THING;
}

static void paste(Editor *editor, Shell *shell) {
    editor->is_pasting = false;
    Area pasted = clip_paste(&editor->clip, &editor->work, tools_paste_corner(editor));
    editor->has_area = editor_try_commit(editor, shell);
    editor->area = pasted;
}

void tools_press(Editor *editor, Shell *shell, bool erases) {
    Vec2 at = editor_map_point(editor);
    Order tool = editor->tool;
    editor->drag = (Drag){.from = at, .last = at, .erases = erases || tool == TOOL_ERASER};
    if (erases && editor->is_pasting)
        editor->is_pasting = false;
    else if (tool == TOOL_HAND && !erases)
        editor->drag.kind = DRAG_VIEW;
    else if (tool >= TOOL_SELECT &&
             (!editor_is_whole(editor, shell) || shaping_press_point(editor, shell, erases)))
        return;
    else if (erases || tool <= TOOL_FILL)
        begin_painting(editor, shell);
    else if (editor->is_pasting)
        paste(editor, shell);
    else if (tool == TOOL_SELECT)
        begin_selecting(editor);
    else if (tool == TOOL_LINK)
        editor->drag.kind = DRAG_LINK;
    else
        shaping_press(editor, shell);
}

void tools_move(Editor *editor) {
    Drag *drag = &editor->drag;
    Vec2 at = editor_map_point(editor);
    drag->has_moved |= vec2_length(vec2_sub(at, drag->from)) > SLOP;
    if (drag->kind == DRAG_VIEW) camera_move(editor, vec2_sub(drag->from, at));
    if (drag->kind == DRAG_STRIP) strip_point(editor);
    if (drag->kind == DRAG_POINT || drag->kind == DRAG_SKETCH) shaping_move(editor);
    if (drag->kind != DRAG_STROKE || !drag->has_moved) return;
    /* A quick hand skips many cells between two events. */
    int dabs = (int)ceil(vec2_length(vec2_sub(at, drag->last)) / (TILE_SIDE / 2.0));
    for (int i = 1; i <= dabs; i++)
        dab(editor, vec2_lerp(drag->last, at, (double)i / dabs));
    drag->last = at;
}

static Area dragged_area(const Editor *editor) {
    const Chart *chart = &editor->work.chart;
    Area area = area_between(spot_at(editor->drag.from), spot_at(editor_map_point(editor)));
    return area_between((Spot){int_max(area.first.column, 0), int_max(area.first.row, 0)},
                        (Spot){area.last.column, int_min(area.last.row, chart->rows - 1)});
}

static void fill_rectangle(Editor *editor) {
    Area area = dragged_area(editor);
    Spot step = !editor->drag.erases && tools_places_things(editor) ? spacing_of(editor) : (Spot){1, 1};
    if (editor->drag.erases) clip_erase_area(&editor->work, area);
    for (Spot spot = area.first; spot.row <= area.last.row; spot.row += step.row)
        for (spot.column = area.first.column; spot.column <= area.last.column; spot.column += step.column)
            painting_put(&editor->work, spot, editor->drag.character);
}

static void open_panel(Editor *editor) {
    editor->panel.is_open = thing_kind(&editor->work, editor->thing) != NULL;
    if (editor->panel.is_open) camera_show(editor, spot_centre(editor->thing.spot));
}

static void drop_thing(Editor *editor, Shell *shell) {
    Spot offset = tools_drag_offset(editor);
    Thing moved = editor->thing;
    Spot to = {moved.spot.column + offset.column, moved.spot.row + offset.row};
    if (!editor->drag.has_moved) {
        open_panel(editor);
        return;
    }
    thing_move(&editor->work, &moved,
               moved.sort == THING_MARKED
                   ? painting_perch(&editor->work, to, thing_kind(&editor->work, moved))
                   : to);
    if (editor_try_commit(editor, shell)) editor->thing = moved;
}

static void drop_area(Editor *editor, Shell *shell) {
    Spot offset = tools_drag_offset(editor);
    Area area = editor->area;
    if (offset.column == 0 && offset.row == 0) return;
    Spot corner = {int_max(area.first.column + offset.column, 0),
                   int_clamp(area.first.row + offset.row, 0,
                             editor->work.chart.rows - 1 - (area.last.row - area.first.row))};
    area = clip_move_area(&editor->work, area, corner);
    if (editor_try_commit(editor, shell)) editor->area = area;
}

/* From either end. */
static void drop_link(Editor *editor, Shell *shell) {
    Workpiece *work = &editor->work;
    Thing ends[] = {thing_at(work, editor->drag.from, (Thing){0}),
                    thing_at(work, editor_map_point(editor), (Thing){0})};
    int door = wiring_is_door(thing_kind(work, ends[1]));
    if (!wiring_is_door(thing_kind(work, ends[door])) || !wiring_can_send(thing_kind(work, ends[1 - door]))) {
        shell_announce(shell, "Drag from a switch, or any enemy or pickup, to a door. The palette has both");
        return;
    }
    wiring_join(work, ends[1 - door], ends[door]);
    editor_try_commit(editor, shell);
}

static void drop_band(Editor *editor) {
    if (!editor->drag.has_moved) {
        open_panel(editor);
        return;
    }
    editor_select(editor, (Thing){0});
    editor->has_area = true;
    editor->area = dragged_area(editor);
}

void tools_release(Editor *editor, Shell *shell) {
    switch (editor->drag.kind) {
    case DRAG_NONE:
    case DRAG_VIEW:
    case DRAG_STRIP: break;
    case DRAG_STROKE: workpiece_commit(&editor->work); break;
    case DRAG_RECTANGLE:
        fill_rectangle(editor);
        workpiece_commit(&editor->work);
        break;
    case DRAG_BAND: drop_band(editor); break;
    case DRAG_AREA: drop_area(editor, shell); break;
    case DRAG_THING: drop_thing(editor, shell); break;
    case DRAG_POINT:
    case DRAG_SKETCH:
        shaping_release(editor, shell);
        if (editor->tool == TOOL_WAVE) open_panel(editor);
        break;
    case DRAG_LINK: drop_link(editor, shell); break;
    }
    editor->drag.kind = DRAG_NONE;
}
