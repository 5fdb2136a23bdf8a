#include "screens/shell/notice.h"

enum { USUAL_TOP = 17, MARGIN = 2, LINE_GAP = 5, STEP_ACROSS = 4 };

static const struct Form {
    FontSize font;
    int widest;
    Vec2 padding;
} FORMS[] = {
    {FONT_TEXT, VIEW_WIDTH - 30, {10, 5}},
    {FONT_TEXT, 130, {8, 5}},
    {FONT_SMALL, VIEW_WIDTH - 30, {5, 4}},
    {FONT_SMALL, 220, {5, 4}},
    {FONT_SMALL, 100, {5, 4}},
    {FONT_SMALL, 60, {4, 4}},
};

/* Gives the size, and draws the lines too unless the style's colour is clear. Three spaces are a good place
 * to break. */
static Vec2 lay_out(const Notice *notice, const Ui *ui, const struct Form *form, Colour colour) {
    Style style = {form->font, colour, ALIGN_CENTRE};
    Vec2 size = {0, form->padding.y};
    for (const char *text = notice->text; *text; size.y += ui_text_height(form->font) + LINE_GAP) {
        size_t length = ui_fitting_length(ui, form->font, text, form->widest);
        const char *gap = strstr(text, "   ");
        if (text[length] && gap && gap < text + length) length = (size_t)(gap - text);
        char line[sizeof notice->text];
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");

        size.x =
            scalar_max(size.x, (notice->has_keys ? ui_key_line_width : ui_text_width)(ui, form->font, line));
        Vec2 at = vec2((notice->box.min.x + notice->box.max.x) / 2, notice->box.min.y + size.y);
        if (colour.alpha > 0 && notice->has_keys) ui_key_line(ui, style, at, line);
        if (colour.alpha > 0 && !notice->has_keys) ui_text(ui, style, at, "%s", line);
    }
    return vec2(2 * (ceil(size.x / 2) + form->padding.x), size.y + 1 - LINE_GAP + form->padding.y);
}

static bool is_clear(const Ui *ui, Box box) {
    return !ui->written || !text_boxes_overlap(ui->written, &ui->canvas, box);
}

/* Where nothing is free, it gives false and the usual place. */
static bool find_place(const Ui *ui, Vec2 size, Box *place) {
    Box usual = box_at((VIEW_WIDTH - size.x) / 2, USUAL_TOP, size.x, size.y);
    *place = usual;
    double nearest = INFINITY;
    int reach = (int)(usual.min.x - MARGIN) / STEP_ACROSS * STEP_ACROSS;
    for (int down = MARGIN - USUAL_TOP; usual.max.y + down < VIEW_HEIGHT; down++) {
        for (int across = -reach; across <= reach; across += STEP_ACROSS) {
            double distance = abs(down) + 2 * abs(across);
            Box box = box_moved(usual, vec2(across, down));
            if (distance >= nearest || !is_clear(ui, box_grown(box, MARGIN))) continue;
            nearest = distance;
            *place = box;
        }
    }
    return nearest < INFINITY;
}

static void settle(Notice *notice, const Ui *ui) {
    for (notice->form = 0; notice->form < COUNT_OF(FORMS); notice->form++)
        if (find_place(ui, lay_out(notice, ui, &FORMS[notice->form], (Colour){0}), &notice->box)) return;
}

void notice_draw(Notice *notice, const Ui *ui, double time) {
    double opacity = scalar_min((notice->ends_at - time) * 4, 1);
    if (!*notice->text || opacity <= 0) return;
    bool is_new = notice->box.max.x == 0;
    if (is_new || (notice->form < COUNT_OF(FORMS) && !is_clear(ui, notice->box))) settle(notice, ui);
    /* News that fits nowhere is shown all the same, in the last form. */
    const struct Form *form = &FORMS[int_min(notice->form, COUNT_OF(FORMS) - 1)];
    Ui top = *ui;
    top.written = NULL;
    ui_frame(&top, UI_HIGHLIGHT, notice->box, opacity);
    lay_out(notice, &top, form, colour_faded(COLOUR_WHITE, opacity));
}
