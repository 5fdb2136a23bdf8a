/* The dials of the level, or of whatever is selected, down the right of the screen. */
#include "screens/editor/parts.h"

#include "base/utf8.h"
#include "screens/input/keys.h"
#include "workshop/dials.h"

enum { LEFT = VIEW_WIDTH - PANEL_WIDTH, INSET = 8, TOP = 28, ROWS = 12 };

/* A dial's id is its place in the list. */
enum { ID_LENGTH = MOST_KEYS, ID_PAGE, ID_REMOVE };

static Box row_box(int row) {
    return box_at(LEFT + INSET, TOP + row * ROW_SPACING, PANEL_WIDTH - 2 * INSET, ROW_HEIGHT);
}

static bool has_length(const Editor *editor) {
    return editor->thing.sort == THING_NONE && painting_can_grow(&editor->work);
}

static int page_count(const Dials *dials) {
    return int_max((dials->count + ROWS - 1) / ROWS, 1);
}

/* A value that is too long for its place shows as much as fits. */
static void add_dial(Editor *editor, const Ui *ui, int id, Dial dial, Arena *scratch) {
    enum { ROOM = 64 };
    char *label = arena_format(scratch, "%s", dial.key->name);
    for (char *bar = label; (bar = strchr(bar, '_'));)
        *bar = ' ';
    *label = (char)SDL_toupper(*label);
    const char *value = dial_value(&editor->work, editor->thing, dial, scratch);
    if (ui_text_width(ui, FONT_TEXT, value) > ROOM)
        value = arena_format(scratch, "%.*s…", (int)ui_fitting_length(ui, FONT_TEXT, value, ROOM - 8), value);
    menu_add_choice(&editor->panel.menu, id, row_box(id % ROWS), label, value);
}

void panel_lay_out(Editor *editor, const Shell *shell) {
    DialPanel *panel = &editor->panel;
    Menu *menu = &panel->menu;
    if (!panel->is_open) return;
    Arena scratch = {0};
    Dials dials = dials_of(&editor->work, editor->thing);
    panel->page = int_min(panel->page, page_count(&dials) - 1);
    menu->count = 0;
    menu->is_list = true;
    for (int id = panel->page * ROWS; id < int_min(dials.count, (panel->page + 1) * ROWS); id++)
        add_dial(editor, &shell->ui, id, dials.items[id], &scratch);
    if (has_length(editor))
        menu_add_choice(menu, ID_LENGTH, row_box(menu->count), "Screens",
                        arena_format(&scratch, "%.3g", (double)editor->work.chart.columns / VIEW_COLUMNS));
    Box foot = box_moved(row_box(ROWS), vec2(0, 9));
    if (page_count(&dials) > 1)
        menu_add_choice(menu, ID_PAGE, box_at(foot.min.x, foot.min.y, 66, ROW_HEIGHT), "",
                        arena_format(&scratch, "%d of %d", panel->page + 1, page_count(&dials)));
    if (editor->thing.sort != THING_NONE)
        menu_add(menu, ITEM_BUTTON, ID_REMOVE, box_at(foot.min.x + 69, foot.min.y, 54, ROW_HEIGHT), "Remove");
    menu_add(menu, ITEM_BUTTON, MENU_BACK, box_at(foot.max.x - 44, foot.min.y, 44, ROW_HEIGHT), "Close");
    arena_free(&scratch);
}

static bool find_dial(const Editor *editor, int id, Dial *dial) {
    Dials dials = dials_of(&editor->work, editor->thing);
    if (id >= 0 && id < dials.count) *dial = dials.items[id];
    return id >= 0 && id < dials.count;
}

static void set_value(Editor *editor, Shell *shell, Dial dial, const char *value) {
    dial_set(&editor->work, editor->thing, dial, value);
    editor_try_commit(editor, shell);
}

static void begin_typing(Editor *editor, Shell *shell, Dial dial) {
    DialPanel *panel = &editor->panel;
    Arena scratch = {0};
    SDL_utf8strlcpy(panel->typed, dial_value(&editor->work, editor->thing, dial, &scratch),
                    sizeof panel->typed);
    const char *question = arena_format(&scratch, "%s: %s", dial.key->name, dial_advice(dial, &scratch));
    if (shell->devices.last_used != DEVICE_TOUCH || !shell->window.page)
        panel->is_typing = panel->is_offered = true;
    else if (shell->window.page->ask(question, panel->typed, sizeof panel->typed))
        set_value(editor, shell, dial, panel->typed);
    arena_free(&scratch);
}

/* Enter, or a click anywhere, sets what has been typed. */
static void type(Editor *editor, Shell *shell, const SDL_Event *event) {
    DialPanel *panel = &editor->panel;
    SDL_Scancode key = keys_pressed_or_repeated(event);
    bool is_letter = event->type == SDL_TEXTINPUT;
    if (panel->is_offered && (is_letter || key == SDL_SCANCODE_BACKSPACE)) *panel->typed = '\0';
    size_t length = strlen(panel->typed);
    if (is_letter) utf8_printable_into(panel->typed + length, sizeof panel->typed - length, event->text.text);
    while (key == SDL_SCANCODE_BACKSPACE && length > 0 && (panel->typed[--length] & 0xc0) == 0x80) {
    }
    if (key == SDL_SCANCODE_BACKSPACE) panel->typed[length] = '\0';
    bool is_done = keys_pressed(event) == SDL_SCANCODE_RETURN || event->type == SDL_MOUSEBUTTONDOWN;
    Dial dial;
    if (is_done && !panel->is_offered && find_dial(editor, menu_selected(&panel->menu)->id, &dial))
        set_value(editor, shell, dial, panel->typed);
    panel->is_offered &=
        !is_letter && key != SDL_SCANCODE_BACKSPACE && key != SDL_SCANCODE_RIGHT && key != SDL_SCANCODE_END;
    panel->is_typing = !is_done && key != SDL_SCANCODE_ESCAPE;
}

static void turn_length(Editor *editor, Shell *shell, int notches) {
    if (notches > 0) painting_reach(&editor->work, editor->work.chart.columns);
    if (notches > 0 || painting_shorten(&editor->work)) editor_try_commit(editor, shell);
}

/* A click on an arrow turns it, and one anywhere else types. */
static bool wants_typing(const Editor *editor, const SDL_Event *event) {
    enum { ARROW_WIDTH = 20 };
    Box dial = menu_dial(menu_selected(&editor->panel.menu));
    double x = editor->pointer.x;
    if (event->type != SDL_MOUSEBUTTONDOWN) return keys_pressed(event) == SDL_SCANCODE_RETURN;
    return x < dial.min.x - 4 || (x > dial.min.x + ARROW_WIDTH && x < dial.max.x - ARROW_WIDTH);
}

static void choose(Editor *editor, Shell *shell, MenuChoice choice, const SDL_Event *event) {
    DialPanel *panel = &editor->panel;
    Dials dials = dials_of(&editor->work, editor->thing);
    Dial dial;
    if (choice.id == MENU_BACK) *panel = (DialPanel){0};
    if (choice.id == ID_PAGE) {
        panel->page = menu_turned(panel->page, choice.notches, page_count(&dials));
        panel_lay_out(editor, shell);
        menu_select(&panel->menu, ID_PAGE, -INFINITY);
    }
    if (choice.id < 0 || choice.id == ID_PAGE || !editor_is_whole(editor, shell)) return;
    if (choice.id == ID_LENGTH) turn_length(editor, shell, choice.notches);
    if (choice.id == ID_REMOVE) editor_erase_selection(editor, shell);
    if (!find_dial(editor, choice.id, &dial)) return;
    Arena scratch = {0};
    const char *turned = wants_typing(editor, event)
                             ? NULL
                             : dial_turned(&editor->work, editor->thing, dial, choice.notches, &scratch);
    if (turned)
        set_value(editor, shell, dial, turned);
    else
        begin_typing(editor, shell, dial);
    arena_free(&scratch);
}

static bool is_pointed_at(const Editor *editor) {
    return editor->pointer.x >= LEFT && editor->pointer.y < VIEW_HEIGHT;
}

bool panel_handle(Editor *editor, Shell *shell, const SDL_Event *event) {
    DialPanel *panel = &editor->panel;
    SDL_Scancode key = keys_pressed_or_repeated(event);
    if (!panel->is_open) return false;
    panel_lay_out(editor, shell);
    if (panel->is_typing) {
        type(editor, shell, event);
        return event->type != SDL_QUIT;
    }
    if (key == SDL_SCANCODE_TAB) panel->has_keys = !panel->has_keys;
    bool is_mouse =
        event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEWHEEL;
    if (is_mouse) panel->has_keys = is_pointed_at(editor);
    bool is_ours = is_mouse ? is_pointed_at(editor)
                            : key == SDL_SCANCODE_TAB ||
                                  (panel->has_keys && (keys_is_arrow(key) || key == SDL_SCANCODE_RETURN));
    if (is_ours) choose(editor, shell, menu_handle(&panel->menu, shell, event), event);
    return is_ours;
}

bool panel_describe(const Editor *editor, char *text, size_t size) {
    const DialPanel *panel = &editor->panel;
    Dial dial;
    if (!panel->is_open) return false;
    Arena scratch = {0};
    if (panel->is_typing)
        snprintf(text, size, "Type it   [Enter] sets it   [Esc] leaves it");
    else if (panel->has_keys && find_dial(editor, menu_selected(&panel->menu)->id, &dial))
        snprintf(text, size, "Turn it, or click to type %.36s", dial_advice(dial, &scratch));
    else
        snprintf(text, size, "[Tab] goes to the panel   [Esc] closes it");
    arena_free(&scratch);
    return true;
}

/* Over the whole row, with the end of the text always in sight. */
static void draw_typing(const DialPanel *panel, const Ui *ui, double time) {
    Box box = menu_selected(&panel->menu)->box;
    const char *shown = panel->typed;
    while (ui_text_width(ui, FONT_TEXT, shown) > box.max.x - box.min.x - 16)
        utf8_next(&shown);
    canvas_fill(&ui->canvas, box_grown(box, -1), COLOUR_INK);
    Vec2 at = vec2(box.min.x + 6, box.min.y + 4);
    int width = ui_text_width(ui, FONT_TEXT, shown);
    if (panel->is_offered) canvas_fill(&ui->canvas, box_at(at.x - 1, at.y - 2, width + 2, 11), COLOUR_TEAL);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, at, "%s", shown);
    canvas_fill(&ui->canvas, box_at(at.x + width + 2, at.y - 1, 1, 9),
                colour_faded(COLOUR_YELLOW, ui->spares_flashes ? 1 : 1.4 - fmod(time, 1)));
}

void panel_draw(const Editor *editor, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const Kind *kind = thing_kind(&editor->work, editor->thing);
    if (!editor->panel.is_open) return;
    ui_frame(ui, UI_PANEL, box_at(LEFT, 0, PANEL_WIDTH, VIEW_HEIGHT), 1);
    char heading[2 * WORD_LIMIT];
    snprintf(heading, sizeof heading, "%s",
             !kind         ? "The level"
             : *kind->name ? kind->name
                           : role_name(kind->role));
    ui_paragraph(ui, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_LEFT},
                 box_at(LEFT + INSET + 2, 11, PANEL_WIDTH - 2 * INSET, 12), heading);
    menu_draw(&editor->panel.menu, ui, shell->time);
    if (editor->panel.is_typing) draw_typing(&editor->panel, ui, shell->time);
}
