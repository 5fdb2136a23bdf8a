/* What every page of the menus has: a banner with its emblem and name, a way back, and an entrance. */
#ifndef SCREENS_MENUS_SHEET_H
#define SCREENS_MENUS_SHEET_H

#include "screens/menus/menu.h"

/* The room below the banner. */
enum { SHEET_LEFT = 16, SHEET_RIGHT = VIEW_WIDTH - 16, SHEET_TOP = 42, SHEET_BOTTOM = VIEW_HEIGHT - 8 };

/* The button in the banner's corner. Add it last. */
void sheet_add_back(Menu *menu);

/* The row that sets the difficulty, which several pages have. */
void sheet_add_difficulty(Menu *menu, int id, Box box, const char *label, const Shell *shell);
void sheet_turn_difficulty(Shell *shell, int notches);

/* Draws the banner, and gives the Ui to draw the rest with, which slides into place. */
Ui sheet_draw(const Shell *shell, Emblem emblem, const char *name, double opened_at);

/* A small heading with a rule after it. */
void sheet_draw_subheading(const Ui *ui, Vec2 at, double right, const char *text);

/* A line or two about the selected item, along the bottom. */
void sheet_draw_advice(const Ui *ui, const char *text);

typedef struct {
    char text[32];
} Figure;

/* With its thousands set apart. */
Figure figure_of(int64_t number);

/* Such as 3:07, or 3:07.4. */
Figure figure_of_time(double seconds, bool with_tenths);

#endif
