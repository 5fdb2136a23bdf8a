/* The mistakes that people make when they draw a map in a text editor, each named with its mend. */
#ifndef CONTENT_TEXT_MAP_MISTAKES_H
#define CONTENT_TEXT_MAP_MISTAKES_H

#include "content/text/legend.h"

/* Reports what is wrong with a row. False when it was never meant as one, and should place nothing. */
bool map_mistakes_check_row(Loader *loader, const Legend *legend, Place row);

/* Warns of a few rows that are longer than all the rest, and so leave a gap before the next section. */
void map_mistakes_check_overhang(Loader *loader, const MapBlock *block);

/* Warns of a floor that is left in mid-air because its section has too few rows. The grid must be filled. */
void map_mistakes_check_floor(Loader *loader, const MapBlock *block);

#endif
