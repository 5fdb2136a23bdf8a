/* The view's way through a level. It runs to the right, and wherever a cue stops it or takes it elsewhere
 * there is a Leg. One number, `way`, says how far along all this the view is: the distance that it has gone,
 * and one more for each Leg. So a checkpoint in a shaft, or a reload during a stop, can put the view just
 * where it was.
 *
 * A detour that waits for a signal or a time, or that moves until a signal, is not known in advance, and is
 * no Leg. */
#ifndef CONTENT_TRACK_H
#define CONTENT_TRACK_H

#include "content/loader.h"

typedef struct {
    Vec2 view; /* its corner; the height means something only in a level that climbs */
    double way;
    int legs_done;
    bool is_on_leg;  /* the next one */
    double farthest; /* the greatest x that the view has had */
} TrackPlace;

/* For a level whose placements are sorted. It also puts the checkpoints in the order of their ways. */
void track_lay(Loader *loader);

bool track_has_leg_for(const Kind *cue);
Vec2 track_velocity(const CueKind *cue);

/* How long the view can go on like this before it meets an edge of the map. */
double track_seconds_to_edge(const Level *level, Vec2 view, Vec2 velocity);

TrackPlace track_at(const Level *level, double way);
double track_way(const Level *level, Vec2 view, int legs_done, bool is_on_leg);

/* The same place, unless a detour that is no Leg has taken the ship above or below its view. */
TrackPlace track_showing(const Level *level, TrackPlace place, Vec2 ship);

/* Of the places that show `ship`, the one whose view is nearest `wanted`, and of those the nearest to this
 * way. */
TrackPlace track_nearest(const Level *level, Vec2 wanted, Vec2 ship, double way);

/* Where the view is when a ship starts again at this place. */
TrackPlace track_for_ship(const Level *level, Vec2 ship);

/* On a run, a ship passes a checkpoint as it crosses its column. On a Leg, the view does as it comes to it.
 */
bool track_has_passed(const Level *level, TrackPlace here, Vec2 ship, Vec2 checkpoint);

/* The way at which the view first shows any of this box, or infinity. */
double track_first_sight(const Level *level, Box box);

#endif
