/* What the menus say and show of each of the campaign's levels. It is read from the levels themselves, when
 * first wanted. */
#ifndef SCREENS_TITLE_CATALOGUE_H
#define SCREENS_TITLE_CATALOGUE_H

#include "view/ui.h"

#include "content/mod.h"
#include "files/remote.h"
#include "screens/play/practice.h"

typedef struct {
    const char *name, *about;
    bool is_court;
    int points; /* that win a match there */
    PracticePoints practice;
} Listing;

typedef struct {
    Arena arena;
    Listing *listings;
    Art posters;
    int count;        /* 0 until it has been read */
    Download awaited; /* a poster is missing for want of this, and it is read again when that has come */
} Catalogue;

void catalogue_read(Catalogue *catalogue, const Mod *campaign, const Ui *ui);
void catalogue_close(Catalogue *catalogue);

#endif
