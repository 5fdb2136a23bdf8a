/* Draws the players' ships, in flight or docked in their paddles. */
#ifndef VIEW_SHIPS_VIEW_H
#define VIEW_SHIPS_VIEW_H

#include "view/moment.h"
#include "view/ui.h"

typedef struct {
    Vec2 at;
    double bank;   /* from -1, climbing, to 1, diving */
    double thrust; /* from 0 to 1 */
    double opacity;
} ShipPose;

Sprite ships_sprite(const Level *level, double bank);
void ships_draw_posed(const Moment *moment, int player, ShipPose pose);
void ships_draw(const Moment *moment);

/* In co-op, a number beside each, so that they are not told apart by colour alone. */
void ships_draw_numbers(const Moment *moment, const Ui *ui);

/* A dot for a hitbox that is much smaller than its ship. It goes over every spark. */
void ships_draw_hitbox_dots(const Moment *moment);

#endif
