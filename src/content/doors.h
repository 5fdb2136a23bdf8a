/* Turns what is painted with a door's field into cells of the level's grid. */
#ifndef CONTENT_DOORS_H
#define CONTENT_DOORS_H

#include "content/loader.h"

/* `painted` has 0, or 1 more than a field's kind, for each square of `fine`. Call it before anything is
 * placed. */
void doors_lay(Loader *loader, const Grid *fine, const int *painted);

#endif
