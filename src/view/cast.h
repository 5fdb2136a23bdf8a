/* Draws actors and bullets, each between where it was and where it is. */
#ifndef VIEW_CAST_H
#define VIEW_CAST_H

#include "view/moment.h"
#include "view/ui.h"

void cast_draw_glow(const Moment *moment, const Kind *kind, Vec2 at, bool is_partners, double opacity);

/* A kind's glow and sprite at this age. */
void cast_draw_kind(const Moment *moment, const Kind *kind, Vec2 at, double age, Paint paint);

void cast_draw_checkpoints(const Moment *moment, Box area);

/* What is solid slides behind rock, and bricks lie under what is written on the view. */
typedef enum { CAST_SOLIDS, CAST_BRICKS, CAST_OTHERS } CastLayer;

void cast_draw_actors(const Moment *moment, CastLayer layer);

/* Under a pickup that changes the gun, its title: that is a choice, and has to be read before it is made. */
void cast_draw_labels(const Moment *moment, const Ui *ui);

void cast_draw_bullets(const Moment *moment, const Bullets *bullets);

#endif
