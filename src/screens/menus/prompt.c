#include "screens/menus/prompt.h"

enum { WIDTH = 372, MARGIN = 14, HEADING_HEIGHT = 18, BUTTON_HEIGHT = 19, GAP = 4, MOST_TEXT_HEIGHT = 150 };

#define TEXT ((Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT})

/* Of the heading, the text and the answers. */
static Box inside_of(const Prompt *prompt, const Ui *ui) {
    int width = WIDTH - 2 * MARGIN;
    int text_height = int_min(ui_paragraph(ui, TEXT, box_at(0, 0, width, 0), prompt->text), MOST_TEXT_HEIGHT);
    int height = HEADING_HEIGHT + text_height + 2 * GAP + BUTTON_HEIGHT;
    return box_at((VIEW_WIDTH - width) / 2.0, floor((VIEW_HEIGHT - height) / 2.0), width, height);
}

void prompt_open(Prompt *prompt, const Shell *shell, const char *heading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prompt->text, sizeof prompt->text, format, arguments);
    va_end(arguments);
    snprintf(prompt->heading, sizeof prompt->heading, "%s", heading);
    prompt->is_open = true;
    menu_open(&prompt->menu, shell->time);
}

void prompt_add(Prompt *prompt, const Shell *shell, int id, const char *label) {
    Menu *menu = &prompt->menu;
    Box inside = inside_of(prompt, &shell->ui);
    menu_add(menu, ITEM_BUTTON, id, inside, label);
    double spacing = floor((inside.max.x - inside.min.x + GAP) / menu->count);
    for (int i = 0; i < menu->count; i++)
        menu->items[i].box =
            box_at(inside.min.x + i * spacing, inside.max.y - BUTTON_HEIGHT, spacing - GAP, BUTTON_HEIGHT);
}

int prompt_handle(Prompt *prompt, const Shell *shell, const SDL_Event *event) {
    int id = menu_handle(&prompt->menu, shell, event).id;
    prompt->is_open = id == MENU_NOTHING;
    return id;
}

void prompt_draw(const Prompt *prompt, const Shell *shell) {
    if (!prompt->is_open) return;
    const Ui *ui = &shell->ui;
    Box inside = inside_of(prompt, ui);
    ui_dim(ui, 0.6);
    ui_frame(ui, UI_PANEL, box_grown(inside, MARGIN), 1);
    ui_text(ui, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_LEFT}, inside.min, "%s", prompt->heading);
    ui_paragraph(
        ui, TEXT,
        (Box){{inside.min.x, inside.min.y + HEADING_HEIGHT}, {inside.max.x, inside.max.y - BUTTON_HEIGHT}},
        prompt->text);
    menu_draw(&prompt->menu, ui, shell->time);
}
