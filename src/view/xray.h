/* Shows what collision sees: every hitbox, the solid cells, and the cells that the ship is tested against. It
 * draws the very bodies that the rules use. */
#ifndef VIEW_XRAY_H
#define VIEW_XRAY_H

#include "view/moment.h"
#include "view/ui.h"

void xray_draw(const Moment *moment, Box area);
void xray_draw_surfaces(const Moment *moment, Box area);
void xray_draw_body(const Canvas *canvas, Body body, Colour colour);

/* What its colours and cells mean. */
void xray_draw_caption(const Moment *moment, const Ui *ui);

#endif
