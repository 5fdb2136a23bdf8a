/* Every order has its button, its key and its explanation in this one table. */
#include "screens/editor/parts.h"

#include "screens/input/keys.h"

enum { SIDE = 19, ICON_COUNT = ORDER_LEAVE + 1 };

static const struct Button {
    int x, y, width, height;
    SDL_Scancode key;
    char letter; /* with Ctrl */
    const char *name, *does;
} BUTTONS[ORDER_NONE] = {
    [ORDER_FLY] = {1, 1, 2 * SIDE, SIDE, SDL_SCANCODE_RETURN, 0, "Play",
                   "from the pointer, and the same key comes back"},
    [ORDER_SAVE] = {1, 21, SIDE, SIDE, 0, 's', "Save", "it as an ordinary text file"},
    [ORDER_SHARE] = {20, 21, SIDE, SIDE, SDL_SCANCODE_S, 0, "Share", "it with a friend, as a link or a zip"},
    [ORDER_UNDO] = {1, 40, SIDE, SIDE, 0, 'z', "Undo", "anything, as far back as you like"},
    [ORDER_REDO] = {20, 40, SIDE, SIDE, 0, 'y', "Redo", "what was undone"},
    [ORDER_PALETTE] = {1, 62, 2 * SIDE, 32, SDL_SCANCODE_P, 0,
                       "Palette:", "choose what to paint. [I] takes what is under the pointer"},
    [TOOL_BRUSH] = {1, 95, SIDE, SIDE, SDL_SCANCODE_B, 0,
                    "Brush:", "drag to paint, and the right button erases. Paint past the end for more room"},
    [TOOL_ERASER] = {20, 95, SIDE, SIDE, SDL_SCANCODE_X, 0, "Eraser:", "drag over rock, enemies or waves"},
    [TOOL_RECTANGLE] = {1, 114, SIDE, SIDE, SDL_SCANCODE_R, 0,
                        "Rectangle:", "drag a block of rock, or rows of enemies"},
    [TOOL_FILL] = {20, 114, SIDE, SIDE, SDL_SCANCODE_F, 0, "Fill:", "click inside an outline"},
    [ORDER_SIZE] = {1, 133, SIDE, SIDE, SDL_SCANCODE_RIGHTBRACKET, 0, "Size", "of the brush and the eraser"},
    [TOOL_HAND] = {20, 133, SIDE, SIDE, SDL_SCANCODE_G, 0,
                   "Grab:", "drag the map. The wheel, the strip and the arrows move it too"},
    [TOOL_SELECT] = {1, 155, SIDE, SIDE, SDL_SCANCODE_V, 0,
                     "Select:", "click a thing to set its numbers, drag it, or drag round an area"},
    [TOOL_WAVE] = {20, 155, SIDE, SIDE, SDL_SCANCODE_W, 0,
                   "Wave:", "click to drop one of the palette's enemy, or drag along its path"},
    [TOOL_PATH] = {1, 174, SIDE, SIDE, SDL_SCANCODE_T, 0,
                   "Path:", "drag from a wave or an enemy. Click adds a point, and right click drops one"},
    [TOOL_LINK] = {20, 174, SIDE, SIDE, SDL_SCANCODE_L, 0, "Link:", "drag from a switch to a door"},
    [ORDER_COPY] = {1, 193, SIDE, SIDE, 0, 'c', "Copy",
                    "what is selected. [Ctrl][X] cuts it, and [Delete] erases it"},
    [ORDER_PASTE] = {20, 193, SIDE, SIDE, 0, 'v', "Paste:", "click where it is to go"},
    [ORDER_SETTINGS] = {1, 215, SIDE, SIDE, SDL_SCANCODE_O, 0,
                        "Level:", "its name, speed, scenery, music and length"},
    [ORDER_ROAM] = {20, 215, SIDE, SIDE, SDL_SCANCODE_U, 0,
                    "Roam:", "fly unharmed, with the scroll held and a ruler"},
    [ORDER_LEAVE] = {1, 236, 2 * SIDE, SIDE, 0, 0, "Leave", "the editor"},
    [ORDER_CUT] = {.letter = 'x'},
};

static Box box_of(Order order) {
    return box_at(BUTTONS[order].x, BUTTONS[order].y, BUTTONS[order].width, BUTTONS[order].height);
}

Order toolbar_order_at(Vec2 point) {
    Order order = 0;
    while (order < ORDER_NONE && (!BUTTONS[order].name || !box_contains(box_grown(box_of(order), 1), point)))
        order++;
    return order;
}

Order toolbar_order_of_key(const SDL_Event *event) {
    char letter = keys_shortcut_letter(event);
    SDL_Scancode key = keys_pressed(event);
    if (letter == 'z' && event->key.keysym.mod & KMOD_SHIFT) return ORDER_REDO;
    Order order = 0;
    while (order < ORDER_NONE &&
           (letter ? BUTTONS[order].letter != letter : !key || BUTTONS[order].key != key))
        order++;
    return order;
}

void toolbar_describe(Order order, char *text, size_t size) {
    const struct Button *button = &BUTTONS[order];
    if (button->letter)
        snprintf(text, size, "[Ctrl][%c] %s %s", SDL_toupper(button->letter), button->name, button->does);
    else
        snprintf(text, size, "[%s] %s %s", keys_label(button->key ? button->key : SDL_SCANCODE_ESCAPE).text,
                 button->name, button->does);
}

static bool is_idle(const Editor *editor, Order order) {
    const Manuscript *text = &editor->work.text;
    return (order == ORDER_UNDO && text->place == 0) ||
           (order == ORDER_REDO && text->place + 1 == text->history_count) ||
           (order == ORDER_SAVE && !editor->work.is_dirty) ||
           (order == ORDER_PASTE && editor->clip.columns == 0);
}

void toolbar_draw(const Editor *editor, const Moment *moment, const Ui *ui) {
    canvas_fill(&ui->canvas, box_at(0, 0, BAR_WIDTH, VIEW_HEIGHT), COLOUR_INK);
    Order pointed = editor->drag.kind == DRAG_NONE ? toolbar_order_at(editor->pointer) : ORDER_NONE;
    Order lit = editor->is_pasting ? ORDER_PASTE : editor->tool;
    for (Order order = 0; order < ORDER_NONE; order++) {
        if (!BUTTONS[order].name) continue;
        Box box = box_of(order);
        Vec2 middle = vec2(floor((box.min.x + box.max.x) / 2), floor((box.min.y + box.max.y) / 2));
        bool is_lit = order == lit ||
                      (order == ORDER_SETTINGS && editor->panel.is_open && editor->thing.sort == THING_NONE);
        ui_frame(ui, UI_BUTTON, box, 1);
        ui_frame(ui, UI_HIGHLIGHT, box, is_lit ? 1 : order == pointed ? 0.45 : 0);
        if (order == ORDER_PALETTE)
            palette_draw_stuff(editor, moment, ui, &editor->stuff, box_grown(box, -4));
        else if (order == ORDER_SIZE)
            canvas_fill(&ui->canvas,
                        box_at(middle.x - floor(editor->size / 2.0) - 1,
                               middle.y - floor(editor->size / 2.0) - 1, editor->size + 2, editor->size + 2),
                        COLOUR_SILVER);
        else
            art_draw(&ui->art, &ui->canvas, (Sprite){UI_TOOLS, ICON_COUNT, (int)order},
                     vec2_add(middle, vec2(0.5, 0.5)),
                     (Paint){.colour = colour_faded(COLOUR_NONE, is_idle(editor, order) ? 0.35 : 1)});
    }
}
