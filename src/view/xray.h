/* Shows what collision sees: every hitbox and mask, the solid cells, the colour fields, and the cells that
 * the ship is tested against. It draws the very bodies that the rules use. */
#ifndef VIEW_XRAY_H
#define VIEW_XRAY_H

#include "view/contacts.h"

void xray_draw(const Moment *moment, const Contacts *contacts, Box area);
void xray_draw_surfaces(const Moment *moment, Box area);
void xray_draw_body(const Canvas *canvas, Body body, Colour colour);

/* What its colours and cells mean. */
const char *xray_caption(const Moment *moment);

#endif
