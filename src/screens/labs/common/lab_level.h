/* A plain level that scrolls steadily, for labs that borrow its ship and its backdrops or play it. */
#ifndef SCREENS_LABS_COMMON_LAB_LEVEL_H
#define SCREENS_LABS_COMMON_LAB_LEVEL_H

#include "content/content.h"
#include "view/ui.h"

typedef struct {
    Content *content;
    Art art;
} LabLevel;

/* False, with the cause on stderr, if it cannot load. Close it even so. */
bool lab_level_open(LabLevel *lab_level, const char *game_folder);
void lab_level_close(LabLevel *lab_level);

/* The level's backdrops in a well, darkened by `shade` from 0 to 1. */
void lab_level_draw_sky(const LabLevel *lab_level, const Ui *ui, Box box, double shade);

/* `time` makes its flame flicker. */
void lab_level_draw_ship(const LabLevel *lab_level, const Ui *ui, Vec2 at, double time, double opacity);

#endif
