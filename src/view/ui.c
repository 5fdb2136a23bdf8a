#include "view/ui.h"

#include "base/utf8.h"

enum { LINE_LIMIT = 512, KEY_PADDING = 3, KEY_HEIGHT = 11 };

static const int CAPITAL_HEIGHTS[FONT_COUNT] = {5, 7, 10};

static bool load_failed(Diagnostics *diagnostics, File file, const char *problem) {
    diagnostics_error(diagnostics, (Place){.file = file.path},
                      "cannot use this file of the game's assets: %s", problem);
    return false;
}

bool ui_open(Ui *ui, FileSet *files, Diagnostics *diagnostics) {
    static const char *const fonts[FONT_COUNT] = {"fonts/small.ttf", "fonts/text.ttf", "fonts/heading.ttf"};
    static const char *const pictures[UI_PICTURE_COUNT] = {
        "ui/panel.png",   "ui/well.png",          "ui/key.png",         "ui/highlight.png", "ui/hud.png",
        "ui/logo.png",    "ui/icon.png",          "ui/button.png",      "ui/banner.png",    "ui/shade.png",
        "ui/emblems.png", "ui/emblems-large.png", "ui/editor/tools.png"};
    Image *images = ARENA_NEW(files->arena, Image, UI_PICTURE_COUNT);
    *ui = (Ui){.art = art_create(files->arena, images, UI_PICTURE_COUNT)};
    for (int i = 0; i < UI_PICTURE_COUNT; i++) {
        File file = file_set_read(files, pictures[i]);
        const char *problem =
            file.problem ? file.problem : image_decode(files->arena, file.bytes, SIZE_MAX, &images[i]);
        if (problem) return load_failed(diagnostics, file, problem);
    }
    for (int i = 0; i < FONT_COUNT; i++) {
        File file = file_set_read(files, fonts[i]);
        if (!file.problem) ui->fonts[i] = font_open(files->arena, file.bytes);
        if (!ui->fonts[i])
            return load_failed(diagnostics, file, file.problem ? file.problem : SDL_GetError());
    }
    return true;
}

void ui_release(Ui *ui) {
    art_release(&ui->art);
    for (int i = 0; i < FONT_COUNT; i++)
        font_release(ui->fonts[i]);
}

void ui_close(Ui *ui) {
    art_release(&ui->art);
    for (int i = 0; i < FONT_COUNT; i++)
        if (ui->fonts[i]) font_close(ui->fonts[i]);
}

int ui_text_height(FontSize font) {
    return CAPITAL_HEIGHTS[font];
}

int ui_text_width(const Ui *ui, FontSize font, const char *text) {
    return font_width(ui->fonts[font], text, strlen(text));
}

static double aligned_left(double x, int width, Align align) {
    return x - floor(width * (int)align / 2.0);
}

int ui_text(const Ui *ui, Style style, Vec2 at, const char *format, ...) {
    char text[LINE_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    int width = ui_text_width(ui, style.font, text);
    at.x = aligned_left(at.x, width, style.align);
    Colour shadow = colour_faded(COLOUR_INK, style.colour.alpha / 255.0);
    font_draw(ui->fonts[style.font], &ui->canvas, vec2(at.x + 1, at.y + 1), shadow, text);
    font_draw(ui->fonts[style.font], &ui->canvas, at, style.colour, text);
    text_boxes_add(ui->written, &ui->canvas, box_at(at.x, at.y, width + 1, CAPITAL_HEIGHTS[style.font] + 2));
    return width;
}

FontSize ui_fitting_font(const Ui *ui, const char *text, double width) {
    return ui_text_width(ui, FONT_TEXT, text) <= width ? FONT_TEXT : FONT_SMALL;
}

size_t ui_fitting_length(const Ui *ui, FontSize size, const char *text, double width) {
    Font *font = ui->fonts[size];
    size_t fits = 0;
    size_t last_space = 0;
    for (const char *end = text; *end;) {
        if (*end == ' ') last_space = fits;
        utf8_next(&end);
        if (fits > 0 && font_width(font, text, (size_t)(end - text)) > width)
            return last_space ? last_space : fits;
        fits = (size_t)(end - text);
    }
    return fits;
}

int ui_paragraph(const Ui *ui, Style style, Box box, const char *text) {
    int height = 0;
    double x = floor(scalar_lerp(box.min.x, box.max.x, (int)style.align / 2.0));
    for (; *text; height += CAPITAL_HEIGHTS[style.font] + 4) {
        size_t length = ui_fitting_length(ui, style.font, text, box.max.x - box.min.x);
        if (box.min.y + height + CAPITAL_HEIGHTS[style.font] <= box.max.y)
            ui_text(ui, style, vec2(x, box.min.y + height), "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
    return height;
}

static Colour mixed(Colour from, Colour to, double share) {
    return (Colour){(uint8_t)scalar_lerp(from.red, to.red, share),
                    (uint8_t)scalar_lerp(from.green, to.green, share),
                    (uint8_t)scalar_lerp(from.blue, to.blue, share), from.alpha};
}

static void draw_headline(const Ui *ui, Style style, Vec2 at, const char *text, bool has_rim) {
    static const Vec2 rim[] = {{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}, {-0.5, 1.5}, {0.5, 1.5}};
    Font *font = ui->fonts[style.font];
    Canvas canvas = {ui->canvas.renderer, ui->canvas.scale * 2, vec2_scale(ui->canvas.origin, 0.5)};
    int width = ui_text_width(ui, style.font, text);
    at = vec2(aligned_left(at.x / 2, width, style.align), at.y / 2);
    text_boxes_add(ui->written, &canvas, box_at(at.x, at.y, width + 1, CAPITAL_HEIGHTS[style.font] + 2));
    for (int i = 0; has_rim && i < COUNT_OF(rim); i++)
        font_draw(font, &canvas, vec2_add(at, rim[i]), colour_faded(COLOUR_INK, style.colour.alpha / 255.0),
                  text);
    font_draw(font, &canvas, vec2(at.x, at.y + 1), mixed(style.colour, COLOUR_INK, 0.65), text);

    /* Each band is painted from its own top downwards, over the one before. */
    const Colour bands[] = {mixed(style.colour, COLOUR_WHITE, 0.9), mixed(style.colour, COLOUR_WHITE, 0.5),
                            mixed(style.colour, COLOUR_INK, 0.2), style.colour};
    for (int band = 0; band < COUNT_OF(bands); band++) {
        Box below = box_at(at.x, at.y + floor(CAPITAL_HEIGHTS[style.font] * band / 2.0) / 2, width + 1, 16);
        canvas_clip(&canvas, band > 0 ? &below : NULL);
        font_draw(font, &canvas, at, bands[band], text);
    }
    canvas_clip(&canvas, NULL);
}

void ui_headline(const Ui *ui, Style style, Vec2 at, const char *text) {
    draw_headline(ui, style, at, text, true);
}

void ui_headline_on_dark(const Ui *ui, Style style, Vec2 at, const char *text) {
    draw_headline(ui, style, at, text, false);
}

Ui ui_shifted(const Ui *ui, Vec2 offset) {
    Ui shifted = *ui;
    shifted.canvas.origin = vec2_sub(ui->canvas.origin, offset);
    return shifted;
}

void ui_dim(const Ui *ui, double opacity) {
    canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT), colour_faded(COLOUR_INK, opacity));
    if (opacity > 0.75)
        text_boxes_forget_within(ui->written, &ui->canvas, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT));
}

void ui_shade(const Ui *ui, double dark_y, double clear_y) {
    art_draw_sized(&ui->art, &ui->canvas, (Sprite){UI_SHADE, 2, dark_y < clear_y},
                   box_from_corners(vec2(0, dark_y), vec2(VIEW_WIDTH, clear_y)), PAINT_PLAIN);
}

void ui_frame(const Ui *ui, UiPicture frame, Box box, double opacity) {
    if (frame == UI_PANEL && opacity == 1) text_boxes_forget_within(ui->written, &ui->canvas, box);
    int edge = ui->art.images[frame].width / 3;
    double xs[] = {box.min.x, box.min.x + edge, box.max.x - edge, box.max.x};
    double ys[] = {box.min.y, box.min.y + edge, box.max.y - edge, box.max.y};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            art_draw_part(&ui->art, &ui->canvas, (int)frame,
                          (SDL_Rect){column * edge, row * edge, edge, edge},
                          (Box){{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}},
                          (Paint){.colour = colour_faded(COLOUR_NONE, opacity)});
}

void ui_picture(const Ui *ui, UiPicture picture, Vec2 centre) {
    const Image *image = &ui->art.images[picture];
    if (picture == UI_LOGO)
        text_boxes_add(ui->written, &ui->canvas,
                       box_around(centre, vec2(image->width / 2.0, image->height / 2.0)));
    art_draw(&ui->art, &ui->canvas, (Sprite){(int)picture, 1, 0}, centre, PAINT_PLAIN);
}

void ui_emblem(const Ui *ui, UiPicture size, Emblem emblem, Vec2 centre, Colour tint) {
    art_draw(&ui->art, &ui->canvas, (Sprite){(int)size, EMBLEM_COUNT, (int)emblem}, centre,
             (Paint){.colour = tint});
}

static void rename_key(const KeyNames *names, char label[LINE_LIMIT]) {
    for (int i = 0; i < names->count; i++) {
        if (strcmp(label, names->items[i].usual) != 0) continue;
        snprintf(label, LINE_LIMIT, "%s", names->items[i].shown);
        return;
    }
}

static int key_width(const Ui *ui, const char *label) {
    return int_max(ui_text_width(ui, FONT_SMALL, label) + 2 * KEY_PADDING, KEY_HEIGHT);
}

static void draw_key(const Ui *ui, Vec2 corner, const char *label, double opacity) {
    int width = key_width(ui, label);
    ui_frame(ui, UI_KEY, box_at(corner.x, corner.y, width, KEY_HEIGHT), opacity);
    text_boxes_add(ui->written, &ui->canvas, box_at(corner.x, corner.y, width, KEY_HEIGHT));
    double left = corner.x + floor((width - ui_text_width(ui, FONT_SMALL, label)) / 2.0);
    font_draw(ui->fonts[FONT_SMALL], &ui->canvas, vec2(left, corner.y + 2), colour_faded(COLOUR_INK, opacity),
              label);
}

/* Measures the line, and draws it too unless `at` is NULL. */
static int lay_out_key_line(const Ui *ui, Style style, const Vec2 *at, const char *line) {
    int x = 0;
    while (*line) {
        const char *close = *line == '[' && line[1] ? strchr(line + 2, ']') : NULL;
        size_t length = close ? (size_t)(close - line - 1) : 1 + strcspn(line + 1, "[");
        char piece[LINE_LIMIT];
        snprintf(piece, sizeof piece, "%.*s", (int)length, close ? line + 1 : line);
        if (close && ui->key_names) rename_key(ui->key_names, piece);
        line += length + (close ? 2 : 0);
        if (!*piece) continue;
        if (at && close)
            draw_key(ui, vec2(at->x + x, at->y + floor((CAPITAL_HEIGHTS[style.font] - KEY_HEIGHT + 2) / 2.0)),
                     piece, style.colour.alpha / 255.0);
        else if (at)
            ui_text(ui, (Style){style.font, style.colour, ALIGN_LEFT}, vec2(at->x + x, at->y), "%s", piece);
        x += 1 + (close ? key_width(ui, piece) : ui_text_width(ui, style.font, piece));
    }
    return x - 1;
}

int ui_key_line_width(const Ui *ui, FontSize font, const char *line) {
    return lay_out_key_line(ui, (Style){.font = font}, NULL, line);
}

bool ui_key_line_applies(const Ui *ui, const char *line) {
    const KeyNames *names = ui->key_names;
    if (!names || !names->has_no_others || !strchr(line, '[')) return true;
    for (int i = 0; i < names->count; i++) {
        char key[LINE_LIMIT];
        snprintf(key, sizeof key, "[%s]", names->items[i].usual);
        if (*names->items[i].shown && strstr(line, key)) return true;
    }
    return false;
}

void ui_key_line(const Ui *ui, Style style, Vec2 at, const char *line) {
    at.x = aligned_left(at.x, ui_key_line_width(ui, style.font, line), style.align);
    lay_out_key_line(ui, style, &at, line);
}

void ui_key_banner(const Ui *ui, FontSize font, Colour colour, double y, const char *line) {
    double half = floor(ui_key_line_width(ui, font, line) / 2.0) + 6;
    canvas_fill(&ui->canvas, box_at(VIEW_WIDTH / 2.0 - half, y - 3, 2 * half, CAPITAL_HEIGHTS[font] + 8),
                colour_faded(COLOUR_INK, 0.8));
    ui_key_line(ui, (Style){font, colour, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, y), line);
}
