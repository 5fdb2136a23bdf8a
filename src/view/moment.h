/* What there is to draw: a World, and how far the picture is between its last two states. */
#ifndef VIEW_MOMENT_H
#define VIEW_MOMENT_H

#include "game/world.h"
#include "view/art.h"

typedef struct {
    const Level *level;
    const World *world;
    double blend;
    double time; /* game time as shown; it runs on after the level has ended */
    const Art *art;
    Canvas canvas;       /* in map pixels */
    double covered_top;  /* how much of the view is under a panel */
    bool spares_flashes; /* the player has turned them off: nothing may blink, or light up the whole view */
} Moment;

static inline Vec2 moment_between(const Moment *moment, Vec2 previous, Vec2 latest) {
    return vec2_lerp(previous, latest, moment->blend);
}

/* How far the ships have flown on after a win, though the World has stopped. */
static inline double moment_exit_distance(const Moment *moment) {
    double seconds = moment->time - moment->world->tally.time;
    return moment->world->outcome == OUTCOME_WON && !moment->world->players[0].is_docked
               ? 260 * seconds * seconds
               : 0;
}

/* Whether something of this size could be seen here. */
static inline bool moment_shows(const Moment *moment, Vec2 at, Vec2 size) {
    Box view = box_at(moment->canvas.origin.x, moment->canvas.origin.y, VIEW_WIDTH, VIEW_HEIGHT);
    return box_overlaps(view, box_around(at, size));
}

#endif
