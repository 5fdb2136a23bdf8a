/* The fonts, frames and icons that the HUD, the panels and the menus share, so that all have one style. */
#ifndef VIEW_UI_H
#define VIEW_UI_H

#include "files/file_set.h"
#include "view/art.h"
#include "view/font.h"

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
    UI_ICONS,
    UI_WINDOW_ICON,
    UI_PICTURE_COUNT
} UiPicture;

typedef enum {
    ICON_LIFE,
    ICON_HULL,
    ICON_HULL_LOST,
    ICON_POWER,
    ICON_POWER_LACKING,
    ICON_POINT,
    ICON_POINT_LACKING,
    ICON_CURSOR,
    ICON_BOMB,
    ICON_COUNT
} Icon;

typedef struct {
    Canvas canvas; /* set before each frame */
    Font *fonts[FONT_COUNT];
    Art art;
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
int ui_text_width(const Ui *ui, FontSize font, const char *text);

/* Breaks the text into lines that fit the box's width, draws those that fit its height, and gives the height
 * that all would take. */
int ui_paragraph(const Ui *ui, Style style, Box box, const char *text);

/* UI_PANEL, UI_WELL, UI_KEY or UI_HIGHLIGHT, stretched round the box. */
void ui_frame(const Ui *ui, UiPicture frame, Box box, double opacity);

void ui_picture(const Ui *ui, UiPicture picture, Vec2 centre);
void ui_icon(const Ui *ui, Icon icon, Vec2 centre);

/* A line such as "[Enter] choose  [Esc] back", with what is in brackets as key caps. */
void ui_key_line(const Ui *ui, Style style, Vec2 at, const char *line);
/* The same, centred on the screen at this height, on a dark backing. */
void ui_key_banner(const Ui *ui, FontSize font, Colour colour, double y, const char *line);

int ui_key_line_width(const Ui *ui, FontSize font, const char *line);

#endif
