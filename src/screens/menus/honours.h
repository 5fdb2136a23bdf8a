/* Grades and medals, as the results and the choice of stage show them. */
#ifndef SCREENS_MENUS_HONOURS_H
#define SCREENS_MENUS_HONOURS_H

#include "profile/scores.h"
#include "view/ui.h"

/* Its letter, with this centre, at `scale` times the height of a heading's. */
void honours_draw_grade(const Ui *ui, Grade grade, Vec2 centre, int scale);

/* One that has not been won is a dark shape. */
void honours_draw_medal(const Ui *ui, Medal medal, bool is_won, Vec2 centre);

Colour honours_medal_colour(Medal medal);

#endif
