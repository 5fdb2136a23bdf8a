/* The game's first level, for labs that borrow its ship and its backdrops or play it. */
#ifndef SCREENS_LABS_BACKLOT_H
#define SCREENS_LABS_BACKLOT_H

#include "content/content.h"
#include "view/ui.h"

typedef struct {
    Content *content;
    Art art;
} Backlot;

/* False, with the cause on stderr, if it cannot load. Close it even so. */
bool backlot_open(Backlot *backlot, const char *game_folder);
void backlot_close(Backlot *backlot);

/* The level's backdrops in a well, darkened by `shade` from 0 to 1. */
void backlot_draw_sky(const Backlot *backlot, const Ui *ui, Box box, double shade);

/* `time` makes its flame flicker. */
void backlot_draw_ship(const Backlot *backlot, const Ui *ui, Vec2 at, double time, double opacity);

#endif
