/* Who hears each key and click: a prompt, the palette, the panel, the toolbar, and last the map. */
#include "screens/editor/parts.h"

#include "screens/input/keys.h"

/* Esc lets go of one thing at a time, and only then leaves. */
static void back_out(Editor *editor, Shell *shell) {
    if (!editor->is_pasting && !editor->panel.is_open && !editor_has_selection(editor))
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
    editor_take_tool(editor, TOOL_BRUSH);
}

/* The arrows move the pointer, and Space and Delete are its buttons. */
static bool handle_key(Editor *editor, Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    bool is_rubber = event->key.keysym.scancode == SDL_SCANCODE_DELETE ||
                     event->key.keysym.scancode == SDL_SCANCODE_BACKSPACE;
    bool is_button = is_rubber || event->key.keysym.scancode == SDL_SCANCODE_SPACE;
    if (is_button && event->type == SDL_KEYUP)
        tools_release(editor, shell);
    else if (is_rubber && key && editor_has_selection(editor))
        editor_erase_selection(editor, shell);
    else if (is_button && key && editor_points_at_map(editor))
        tools_press(editor, shell, is_rubber);
    else if (key == SDL_SCANCODE_I)
        pick_up_stuff(editor);
    else if (key == SDL_SCANCODE_LEFTBRACKET)
        editor_turn_size(editor, -1);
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
