/* The fonts, frames and icons that the HUD, the panels and the menus share, so that all have one style. */
#ifndef VIEW_UI_H
#define VIEW_UI_H

#include "files/file_set.h"
#include "view/art.h"
#include "view/font.h"
#include "view/text_boxes.h"

typedef enum {
    FONT_SMALL,
    FONT_TEXT,
    FONT_HEADING,
    FONT_COUNT
} FontSize; /* capitals of 5, 7 and 10 pixels */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef enum {
    UI_PANEL,
    UI_WELL,
    UI_KEY,
    UI_HIGHLIGHT,
    UI_HUD,
    UI_LOGO,
    UI_WINDOW_ICON,
    UI_BUTTON,
    UI_BANNER,
    UI_SHADE,
    UI_EMBLEMS,
    UI_LARGE_EMBLEMS,
    UI_TOOLS,
    UI_PICTURE_COUNT
} UiPicture;

typedef enum {
    EMBLEM_STAGES,
    EMBLEM_PONG,
    EMBLEM_SCORES,
    EMBLEM_REPLAY,
    EMBLEM_LABS,
    EMBLEM_MODS,
    EMBLEM_OPTIONS,
    EMBLEM_HELP,
    EMBLEM_QUIT,
    EMBLEM_PAD,
    EMBLEM_SCREEN,
    EMBLEM_STOPWATCH,
    EMBLEM_FLAG,
    EMBLEM_SHAPES,
    EMBLEM_SOUND,
    EMBLEM_SHIP,
    EMBLEM_SWEEP,
    EMBLEM_RALLY,
    EMBLEM_UNHURT,
    EMBLEM_ENDLESS,
    EMBLEM_DAILY,
    EMBLEM_BOSS,
    EMBLEM_COUNT
} Emblem;

/* A level's hints name the usual keys. This says what is to be shown in the place of each, which may be
 * nothing. */
typedef struct {
    struct {
        const char *usual;
        char shown[24];
    } items[12];
    int count;
    bool has_no_others; /* there is no keyboard */
} KeyNames;

typedef struct {
    Canvas canvas; /* set before each frame */
    Font *fonts[FONT_COUNT];
    Art art;
    bool spares_shake, spares_flashes;
    const KeyNames *key_names; /* or NULL */
    TextBoxes *written;        /* or NULL */
} Ui;

typedef struct {
    FontSize font;
    Colour colour;
    Align align;
} Style;

bool ui_open(Ui *ui, FileSet *files, Diagnostics *diagnostics);
void ui_release(Ui *ui); /* its textures only */
void ui_close(Ui *ui);

/* `at` is level with the tops of the capitals. Gives the width. */
int ui_text(const Ui *ui, Style style, Vec2 at, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
int ui_text_height(FontSize font); /* of its capitals */
int ui_text_width(const Ui *ui, FontSize font, const char *text);

/* FONT_TEXT, or FONT_SMALL if the text would then be too wide. */
FontSize ui_fitting_font(const Ui *ui, const char *text, double width);

/* In bytes: up to the last space that fits, or into the middle of a word that is wider than the line. */
size_t ui_fitting_length(const Ui *ui, FontSize size, const char *text, double width);

/* Breaks the text into lines that fit the box's width, draws those that fit its height, and gives the height
 * that all would take. */
int ui_paragraph(const Ui *ui, Style style, Box box, const char *text);

/* Large outlined letters, shaded like the logo. The style's font is drawn at twice its size. */
void ui_headline(const Ui *ui, Style style, Vec2 at, const char *text);

/* With no outline, which is over half of the cost. */
void ui_headline_on_dark(const Ui *ui, Style style, Vec2 at, const char *text);

/* The same Ui, drawing everything this far from where it is told. */
Ui ui_shifted(const Ui *ui, Vec2 offset);

/* Darkens all of the view; and one edge of it, fading out from `dark_y` to `clear_y`. */
void ui_dim(const Ui *ui, double opacity);
void ui_shade(const Ui *ui, double dark_y, double clear_y);

/* UI_PANEL, UI_WELL, UI_KEY, UI_BUTTON or UI_HIGHLIGHT, stretched round the box. */
void ui_frame(const Ui *ui, UiPicture frame, Box box, double opacity);

void ui_picture(const Ui *ui, UiPicture picture, Vec2 centre);

/* From UI_EMBLEMS, at 24 pixels, or UI_LARGE_EMBLEMS, at 48. */
void ui_emblem(const Ui *ui, UiPicture size, Emblem emblem, Vec2 centre, Colour tint);

/* A line such as "[Enter] choose  [Esc] back", with what is in brackets as key caps. */
void ui_key_line(const Ui *ui, Style style, Vec2 at, const char *line);
/* The same, centred on the screen at this height, on a dark backing. */
void ui_key_banner(const Ui *ui, FontSize font, Colour colour, double y, const char *line);

int ui_key_line_width(const Ui *ui, FontSize font, const char *line);

/* False for a line that names keys, when the player has none of them. */
bool ui_key_line_applies(const Ui *ui, const char *line);

#endif
