#include "screens/editor/parts.h"

#include "screens/input/keys.h"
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

void editor_commit(Editor *editor) {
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

static void take_tool(Editor *editor, Order tool) {
    editor->tool = tool;
    editor->is_pasting = editor->panel.is_open = editor->has_area = false;
    if (tool < TOOL_SELECT || tool == TOOL_LINK) editor_select(editor, (Thing){0});
}

static bool has_selection(const Editor *editor) {
    return editor->has_area || editor->thing.sort != THING_NONE;
}

void editor_erase_selection(Editor *editor, Shell *shell) {
    if (!editor_is_whole(editor, shell)) return;
    if (editor->has_area) clip_erase_area(&editor->work, editor->area);
    thing_remove(&editor->work, editor->thing);
    editor_select(editor, (Thing){0});
    editor_commit(editor);
}

static void copy_selection(Editor *editor, Shell *shell, bool erases) {
    if (!has_selection(editor)) {
        take_tool(editor, TOOL_SELECT);
        shell_announce(shell, "Drag round something first");
    } else if (editor_is_whole(editor, shell)) {
        clip_copy(&editor->clip, &editor->work,
                  editor->has_area ? editor->area : (Area){editor->thing.spot, editor->thing.spot});
        shell_announce_keys(shell, "Copied: [Ctrl][V] pastes");
        if (erases) editor_erase_selection(editor, shell);
    }
}

static void begin_pasting(Editor *editor, Shell *shell) {
    take_tool(editor, TOOL_SELECT);
    editor_select(editor, (Thing){0});
    editor->is_pasting = editor->clip.columns > 0;
    if (!editor->is_pasting) shell_announce(shell, "Nothing has been copied yet");
}

static void step_history(Editor *editor, Shell *shell, bool (*step)(Workpiece *)) {
    shell_sound(shell, step(&editor->work) ? MENU_SOUND_BACK : MENU_SOUND_REFUSE);
    catch_up(editor);
    const Kind *kind = thing_kind(&editor->work, editor->thing);
    if (kind && editor->thing.sort == THING_KEYED) editor->thing.spot = (Spot){kind->column, kind->row};
    if (!kind && has_selection(editor)) editor_select(editor, (Thing){0});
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

static void turn_size(Editor *editor, int notches) {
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
    if (order <= TOOL_LINK) take_tool(editor, order);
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
    if (order == ORDER_SIZE) turn_size(editor, 1);
}

/* Esc lets go of one thing at a time, and only then leaves. */
static void back_out(Editor *editor, Shell *shell) {
    if (!editor->is_pasting && !editor->panel.is_open && !has_selection(editor))
        editor_obey(editor, shell, ORDER_LEAVE);
    editor->is_pasting = false;
    editor_select(editor, (Thing){0});
}

static void pick_up_stuff(Editor *editor) {
    Thing thing = thing_at(&editor->work, editor_map_point(editor), (Thing){0});
    const Symbol *symbol = painting_symbol_at(
        &editor->work, thing.sort == THING_MARKED ? thing.spot : spot_at(editor_map_point(editor)));
    if (!symbol || symbol->type == SYMBOL_EMPTY) return;
    editor->stuff = painting_stuff_of(editor_level(editor), symbol);
    take_tool(editor, TOOL_BRUSH);
}

/* The arrows move the pointer, and Space and Delete are its buttons. */
static bool handle_key(Editor *editor, Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    bool is_rubber = event->key.keysym.scancode == SDL_SCANCODE_DELETE ||
                     event->key.keysym.scancode == SDL_SCANCODE_BACKSPACE;
    bool is_button = is_rubber || event->key.keysym.scancode == SDL_SCANCODE_SPACE;
    if (is_button && event->type == SDL_KEYUP)
        tools_release(editor, shell);
    else if (is_rubber && key && has_selection(editor))
        editor_erase_selection(editor, shell);
    else if (is_button && key && editor_points_at_map(editor))
        tools_press(editor, shell, is_rubber);
    else if (key == SDL_SCANCODE_I)
        pick_up_stuff(editor);
    else if (key == SDL_SCANCODE_LEFTBRACKET)
        turn_size(editor, -1);
    else if (camera_handle_key(editor, keys_pressed_or_repeated(event), event->key.keysym.mod & KMOD_SHIFT))
        tools_move(editor);
    else
        return false;
    return true;
}

static void press(Editor *editor, Shell *shell, int button) {
    tools_release(editor, shell);
    if (button == SDL_BUTTON_LEFT && editor->pointer.x < BAR_WIDTH && !strip_has(editor->pointer))
        editor_obey(editor, shell, toolbar_order_at(editor->pointer));
    else if (strip_has(editor->pointer) || button == SDL_BUTTON_MIDDLE)
        editor->drag =
            (Drag){strip_has(editor->pointer) ? DRAG_STRIP : DRAG_VIEW, .from = editor_map_point(editor)};
    else if (editor_points_at_map(editor) && (button == SDL_BUTTON_LEFT || button == SDL_BUTTON_RIGHT))
        tools_press(editor, shell, button == SDL_BUTTON_RIGHT);
    if (editor->drag.kind == DRAG_STRIP) tools_move(editor);
}

static void handle_mouse(Editor *editor, Shell *shell, const SDL_Event *event) {
    bool is_shifted =
        shell->devices.held_keys[SDL_SCANCODE_LSHIFT] || shell->devices.held_keys[SDL_SCANCODE_RSHIFT];
    if (event->type == SDL_MOUSEWHEEL) {
        double way = 4.0 * TILE_SIDE * (event->wheel.x - event->wheel.y);
        camera_move(editor, is_shifted ? vec2(0, way) : vec2(way, 0));
    }
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEWHEEL) tools_move(editor);
    if (event->type == SDL_MOUSEBUTTONDOWN) press(editor, shell, event->button.button);
    bool has_lost_focus = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (event->type == SDL_MOUSEBUTTONUP || has_lost_focus) tools_release(editor, shell);
}

bool editor_has_shortcut(const SDL_Event *event) {
    return keys_shortcut_letter(event) && toolbar_order_of_key(event) != ORDER_NONE;
}

static bool handle_in_front(Editor *editor, Shell *shell, const SDL_Event *event) {
    if (editor->prompt.is_open)
        keeping_answer(editor, shell, event);
    else if (editor->sharing.prompt.is_open)
        sharing_handle(&editor->sharing, shell, event);
    else if (editor->palette.is_open)
        palette_handle(editor, shell, event);
    else
        return false;
    return true;
}

static bool handle(Editor *editor, Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN)
        editor->pointer = window_mouse_point(&shell->window, event);
    if (handle_in_front(editor, shell, event)) return false;
    bool has_map = editor->work.content != NULL;
    if (has_map && editor->drag.kind == DRAG_NONE && panel_handle(editor, shell, event)) return true;
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    Order order = toolbar_order_of_key(event);
    if (order != ORDER_NONE)
        editor_obey(editor, shell, order);
    else if (keys_pressed(event) == SDL_SCANCODE_ESCAPE)
        back_out(editor, shell);
    else if (has_map && is_key)
        return handle_key(editor, shell, event);
    else if (has_map)
        handle_mouse(editor, shell, event);
    return is_key;
}

/* Whatever an event has loaded is taken up before the next, which may be drawn from it. */
bool editor_handle(Editor *editor, Shell *shell, const SDL_Event *event) {
    bool is_kept = handle(editor, shell, event);
    if (editor->likeness.content != editor->work.content) likeness_follow(&editor->likeness, &editor->work);
    return is_kept;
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
    Wake *trail = &editor->trail;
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
