/* Colour fields: regions that hurt, slow or recharge the ship. The rules always read a picture of palette
 * indices, so a field that is painted in a text map is first turned into one. */
#ifndef CONTENT_FIELD_H
#define CONTENT_FIELD_H

#include "content/loader.h"

/* Puts a field's own picture in the level, centred on `at`. */
void field_place_picture(Loader *loader, const FieldKind *kind, Vec2 at, Place place);

/* `painted` has an entry for each of the grid's 8-pixel cells: a field's index among the kinds, plus 1; or 0.
 */
void field_paint(Loader *loader, const Grid *grid, const int *painted);

#endif
