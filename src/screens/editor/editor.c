#include "screens/editor/parts.h"

#include "screens/menus/sheet.h"

/* A stroke shows from the chart. The level is loaded when the hand has rested, where that is not felt. */
#define RESTING_SECONDS 0.2

static const int SIZES[] = {1, 2, 4, 8};

bool editor_open(Editor *editor, const Shell *shell, const char *path, Diagnostics *diagnostics) {
    if (!workpiece_open(&editor->work, path, shell->game_folder, shell->profile.folder, diagnostics))
        return false;
    editor->stuff = (Stuff){.type = SYMBOL_ROCK};
    editor->size = 2;
    editor->request = ORDER_NONE;
    editor->pointer = vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT / 2.0);
    likeness_follow(&editor->likeness, &editor->work);
    if (editor->work.content) camera_handle_key(editor, SDL_SCANCODE_HOME, false);
    keeping_offer_recovery(editor, shell);
    return true;
}

void editor_close(Editor *editor, Shell *shell) {
    editor_keep_aside(editor, shell);
    likeness_close(&editor->likeness);
    sharing_close(&editor->sharing);
    clip_close(&editor->clip);
    workpiece_close(&editor->work);
    memset(editor, 0, sizeof *editor);
}

static void catch_up(Editor *editor) {
    if (workpiece_is_stale(&editor->work)) workpiece_load(&editor->work);
    likeness_follow(&editor->likeness, &editor->work);
}

static void commit(Editor *editor) {
    workpiece_commit(&editor->work);
    catch_up(editor);
}

bool editor_try_commit(Editor *editor, Shell *shell) {
    Arena scratch = {0};
    const char *problem = workpiece_try_commit(&editor->work, &scratch);
    if (problem) shell_announce(shell, "%.190s", remote_awaited() ? STILL_DOWNLOADING : problem);
    shell_sound(shell, problem ? MENU_SOUND_REFUSE : MENU_SOUND_MOVE);
    arena_free(&scratch);
    catch_up(editor);
    return !problem;
}

bool editor_is_whole(Editor *editor, Shell *shell) {
    catch_up(editor);
    if (workpiece_is_whole(&editor->work)) return true;
    shell_announce(shell, "Mend the level's error first, or undo it");
    shell_sound(shell, MENU_SOUND_REFUSE);
    return false;
}

void editor_select(Editor *editor, Thing thing) {
    if (!thing_is_same(thing, editor->thing) || thing.sort == THING_NONE) editor->panel = (DialPanel){0};
    editor->thing = thing;
    editor->has_area = false;
}

void editor_take_tool(Editor *editor, Order tool) {
    editor->tool = tool;
    editor->is_pasting = editor->panel.is_open = editor->has_area = false;
    if (tool < TOOL_SELECT || tool == TOOL_LINK) editor_select(editor, (Thing){0});
}

bool editor_has_selection(const Editor *editor) {
    return editor->has_area || editor->thing.sort != THING_NONE;
}

void editor_erase_selection(Editor *editor, Shell *shell) {
    if (!editor_is_whole(editor, shell)) return;
    if (editor->has_area) clip_erase_area(&editor->work, editor->area);
    thing_remove(&editor->work, editor->thing);
    editor_select(editor, (Thing){0});
    commit(editor);
}

static void copy_selection(Editor *editor, Shell *shell, bool erases) {
    if (!editor_has_selection(editor)) {
        editor_take_tool(editor, TOOL_SELECT);
        shell_announce(shell, "Drag round something first");
    } else if (editor_is_whole(editor, shell)) {
        clip_copy(&editor->clip, &editor->work,
                  editor->has_area ? editor->area : (Area){editor->thing.spot, editor->thing.spot});
        shell_announce_keys(shell, "Copied: [Ctrl][V] pastes");
        if (erases) editor_erase_selection(editor, shell);
    }
}

static void begin_pasting(Editor *editor, Shell *shell) {
    editor_take_tool(editor, TOOL_SELECT);
    editor_select(editor, (Thing){0});
    editor->is_pasting = editor->clip.columns > 0;
    if (!editor->is_pasting) shell_announce(shell, "Nothing has been copied yet");
}

static void step_history(Editor *editor, Shell *shell, bool (*step)(Workpiece *)) {
    shell_sound(shell, step(&editor->work) ? MENU_SOUND_BACK : MENU_SOUND_REFUSE);
    catch_up(editor);
    const Kind *kind = thing_kind(&editor->work, editor->thing);
    if (kind && editor->thing.sort == THING_KEYED) editor->thing.spot = (Spot){kind->column, kind->row};
    if (!kind && editor_has_selection(editor)) editor_select(editor, (Thing){0});
}

static void take_off(Editor *editor, Shell *shell, Order how) {
    if (!editor_is_whole(editor, shell)) return;
    Box shown = box_moved(editor_window(editor), editor->camera);
    Vec2 start = editor_level(editor)->start;
    editor->flight_start = editor_points_at_map(editor) ? editor_map_point(editor)
                           : box_contains(shown, start)
                               ? start
                               : vec2(shown.min.x + BAR_WIDTH, shown.min.y + VIEW_HEIGHT / 2.0);
    editor->trail.count = 0;
    editor->trail.hits = 0;
    editor->request = how;
    editor_keep_aside(editor, shell);
}

static void share(Editor *editor, Shell *shell) {
    if (!keeping_save(editor, shell)) return;
    const Workpiece *work = &editor->work;
    *shell->notice.text = '\0';
    sharing_open(&editor->sharing, shell, work->mod.has_mod_file ? work->mod.folder : work->path, work->path);
}

void editor_turn_size(Editor *editor, int notches) {
    int place = 0;
    while (SIZES[place] != editor->size)
        place++;
    editor->size = SIZES[menu_turned(place, notches, COUNT_OF(SIZES))];
}

static void toggle_settings(Editor *editor) {
    bool was_open = editor->panel.is_open && editor->thing.sort == THING_NONE;
    editor_select(editor, (Thing){0});
    editor->panel.is_open = !was_open;
}

void editor_obey(Editor *editor, Shell *shell, Order order) {
    tools_release(editor, shell);
    if (order == ORDER_LEAVE || order == ORDER_QUIT) keeping_leave(editor, shell, order);
    if (!editor->work.content) return;
    if (order <= TOOL_LINK) editor_take_tool(editor, order);
    if (order <= TOOL_LINK || order == ORDER_SIZE || order == ORDER_SETTINGS)
        shell_sound(shell, MENU_SOUND_MOVE);
    if (order == ORDER_FLY || order == ORDER_ROAM) take_off(editor, shell, order);
    if (order == ORDER_SAVE) keeping_save(editor, shell);
    if (order == ORDER_SHARE) share(editor, shell);
    if (order == ORDER_UNDO || order == ORDER_REDO)
        step_history(editor, shell, order == ORDER_UNDO ? workpiece_undo : workpiece_redo);
    if (order == ORDER_COPY || order == ORDER_CUT) copy_selection(editor, shell, order == ORDER_CUT);
    if (order == ORDER_PASTE) begin_pasting(editor, shell);
    if (order == ORDER_SETTINGS) toggle_settings(editor);
    if (order == ORDER_PALETTE) palette_open(editor, shell);
    if (order == ORDER_SIZE) editor_turn_size(editor, 1);
}

void editor_frame(Editor *editor, Shell *shell, double seconds) {
    Workpiece *work = &editor->work;
    if (editor->seen_revision != work->text.revision || editor->drag.kind != DRAG_NONE)
        editor->changed_at = shell->time;
    editor->seen_revision = work->text.revision;
    if (editor->drag.kind == DRAG_NONE) keeping_frame(editor, shell);
    if (!work->content || shell->time - editor->changed_at > RESTING_SECONDS) catch_up(editor);
    if (!work->content) return;
    camera_follow_drag(editor, seconds);
    likeness_follow(&editor->likeness, work);
    if (editor->drag.kind == DRAG_NONE) likeness_prove(&editor->likeness, shell->clock);
    panel_lay_out(editor, shell);
}

bool editor_is_busy(const Editor *editor) {
    return editor->drag.kind != DRAG_NONE || editor->likeness.proof;
}

void editor_follow_flight(Editor *editor, const World *world) {
    enum { SPACING = 4 };
    FlightTrail *trail = &editor->trail;
    Vec2 at = world->players[0].position;
    bool is_hit = world->tally.hits > trail->hits;
    trail->hits = world->tally.hits;
    if (trail->count == TRAIL_LIMIT ||
        (trail->count > 0 && !is_hit && vec2_length(vec2_sub(at, trail->points[trail->count - 1])) < SPACING))
        return;
    trail->was_hit[trail->count] = is_hit;
    trail->points[trail->count++] = at;
}

void editor_land(Editor *editor, Shell *shell, const World *world) {
    editor->request = ORDER_NONE;
    camera_show(editor, world->players[0].position);
    if (world->outcome != OUTCOME_RUNNING)
        shell_announce(shell, "%s, with %s points", world->outcome == OUTCOME_WON ? "Won" : "Lost",
                       figure_of(world->tally.score).text);
}
