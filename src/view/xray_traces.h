/* The X-ray's traces of motion: the path that each thing was swept along in the last step, and the recent
 * contacts with their normals. */
#ifndef VIEW_XRAY_TRACES_H
#define VIEW_XRAY_TRACES_H

#include "view/effects.h"

/* The body is where its sweep ended. */
void traces_draw_sweep(const Canvas *canvas, Body body, Vec2 from, Colour colour);

void traces_draw_contacts(const Moment *moment, const Effects *effects);

#endif
