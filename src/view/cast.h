/* Draws what moves, each between where it was and where it is. */
#ifndef VIEW_CAST_H
#define VIEW_CAST_H

#include "view/moment.h"

/* A kind's glow and sprite at this age. */
void cast_draw_kind(const Moment *moment, const Kind *kind, Vec2 at, double age, Paint paint);

void cast_draw_checkpoints(const Moment *moment, Box area);
void cast_draw_actors(const Moment *moment);
void cast_draw_bullets(const Moment *moment, const Bullets *bullets);

/* `thrust` is from 0, with the engine out, to 1. */
void cast_draw_ship(const Moment *moment, Vec2 at, double bank, double thrust, double opacity);
void cast_draw_player(const Moment *moment);

#endif
