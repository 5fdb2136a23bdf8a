#include "content/track.h"

#include "base/trig.h"

#include <stdlib.h>

enum { ROOM_AHEAD_OF_START = 4 };

/* The track is runs to the right and Legs by turns, so segment 2n is a run and segment 2n + 1 is Leg n. */
typedef struct {
    Vec2 from, to;
    double way, length;
} Segment;

static double leg_length(const Leg *leg) {
    return 1 + vec2_length(vec2_sub(leg->to, leg->from));
}

static Segment segment_of(const Level *level, int index) {
    int next = index / 2;
    if (index % 2) {
        const Leg *leg = &level->legs[next];
        return (Segment){leg->from, leg->to, leg->way, leg_length(leg)};
    }
    const Leg *last = next > 0 ? &level->legs[next - 1] : NULL;
    Vec2 from = last ? last->to : vec2(0, level->first_view.y);
    Vec2 to = next < level->leg_count ? level->legs[next].from : vec2(level_size(level).x, from.y);
    return (Segment){from, to, last ? last->way + leg_length(last) : 0, to.x - from.x};
}

static int segment_count(const Level *level) {
    return 2 * level->leg_count + 1;
}

bool track_has_leg_for(const Kind *cue) {
    return kind_is_detour(cue) && !kind_waits(cue) &&
           (cue->cue.scroll_speed == 0 || cue->until.signal == NO_SIGNAL);
}

Vec2 track_velocity(const CueKind *cue) {
    return vec2_scale(trig_direction(cue->heading), cue->scroll_speed);
}

static double seconds_within(double at, double speed, double most) {
    return speed == 0 ? INFINITY : scalar_max(((speed > 0 ? most : 0) - at) / speed, 0);
}

double track_seconds_to_edge(const Level *level, Vec2 view, Vec2 velocity) {
    Vec2 size = level_size(level);
    return scalar_min(seconds_within(view.x, velocity.x, size.x),
                      seconds_within(view.y, velocity.y, size.y - VIEW_HEIGHT));
}

/* A Leg's last unit of way is spent at its end, so that it is told apart from the run that begins there. */
TrackPlace track_at(const Level *level, double way) {
    double farthest = 0;
    for (int i = 0;; i++) {
        Segment segment = segment_of(level, i);
        if (way >= segment.way + segment.length && i + 1 < segment_count(level)) {
            farthest = scalar_max(farthest, segment.to.x);
            continue;
        }
        double gone = scalar_clamp(way - segment.way, 0, segment.length - i % 2);
        Vec2 view =
            vec2_advance(segment.from, vec2_unit(vec2_sub(segment.to, segment.from), vec2(0, 0)), gone);
        return (TrackPlace){view, segment.way + gone, i / 2, i % 2, scalar_max(farthest, view.x)};
    }
}

double track_way(const Level *level, Vec2 view, int legs_done, bool is_on_leg) {
    Segment segment = segment_of(level, 2 * legs_done + is_on_leg);
    double gone =
        vec2_dot(vec2_sub(view, segment.from), vec2_unit(vec2_sub(segment.to, segment.from), vec2(0, 0)));
    return segment.way + scalar_clamp(gone, 0, segment.length - is_on_leg);
}

/* The corners from which the view shows some of this box. */
static Box corners_showing(const Level *level, Box box) {
    return (Box){vec2(box.min.x - VIEW_WIDTH, level->climbs ? box.min.y - VIEW_HEIGHT : -SHAPE_LIMIT),
                 vec2(box.max.x, level->climbs ? box.max.y : SHAPE_LIMIT)};
}

TrackPlace track_showing(const Level *level, TrackPlace place, Vec2 ship) {
    if (ship.y < place.view.y || ship.y > place.view.y + VIEW_HEIGHT)
        place.view.y = scalar_clamp(floor(ship.y) - VIEW_HEIGHT / 2.0, 0, level_size(level).y - VIEW_HEIGHT);
    return place;
}

TrackPlace track_nearest(const Level *level, Vec2 wanted, Vec2 ship, double way) {
    Box showing = box_grown(corners_showing(level, (Box){ship, ship}), -SHIP_CORE_HALF);
    if (!level->climbs) wanted.y = level->first_view.y;
    double best_way = 0;
    double least = INFINITY;
    for (int i = 0; i < segment_count(level); i++) {
        Segment segment = segment_of(level, i);
        if (segment.length == 0) continue;
        double there = track_way(level, wanted, i / 2, i % 2);
        Vec2 view = vec2_advance(segment.from, vec2_unit(vec2_sub(segment.to, segment.from), vec2(0, 0)),
                                 there - segment.way);
        double cost = 1e3 * vec2_length(vec2_sub(box_nearest(showing, view), view)) +
                      vec2_length(vec2_sub(view, wanted)) + 1e-6 * fabs(there - way);
        if (cost >= least) continue;
        least = cost;
        best_way = there;
    }
    return track_showing(level, track_at(level, best_way), ship);
}

TrackPlace track_for_ship(const Level *level, Vec2 ship) {
    return track_nearest(level, vec2(floor(ship.x) - ROOM_BEHIND_SHIP, floor(ship.y) - VIEW_HEIGHT / 2.0),
                         ship, 0);
}

bool track_has_passed(const Level *level, TrackPlace here, Vec2 ship, Vec2 checkpoint) {
    if (level->leg_count == 0) return ship.x >= checkpoint.x;
    TrackPlace there = track_for_ship(level, checkpoint);
    bool is_on_its_run = here.legs_done == there.legs_done && !here.is_on_leg && !there.is_on_leg;
    return is_on_its_run ? ship.x >= checkpoint.x : here.way >= there.way;
}

double track_first_sight(const Level *level, Box box) {
    Shape showing = shape_box(corners_showing(level, box));
    for (int i = 0; i < segment_count(level); i++) {
        Segment segment = segment_of(level, i);
        if (box_contains(showing.box, segment.from)) return segment.way;
        Hit hit = shape_sweep(shape_point(segment.from), vec2_sub(segment.to, segment.from), showing);
        if (hit.found) return segment.way + hit.time * (segment.length - i % 2);
    }
    return INFINITY;
}

/* A start in the top or bottom screenful has the view against that edge. */
static Vec2 first_view(const Level *level) {
    Vec2 start = level->start;
    double lowest = level_size(level).y - VIEW_HEIGHT;
    double last = level_size(level).x - (level->scroll_speed > 0 ? TILE_SIDE : VIEW_WIDTH);
    double x = start.x <= VIEW_WIDTH - ROOM_AHEAD_OF_START ? 0 : floor(start.x) - ROOM_BEHIND_SHIP;
    bool is_nearer_top = start.y < level_size(level).y / 2;
    double y = is_nearer_top && start.y < VIEW_HEIGHT - SHIP_HALF ? 0
               : start.y > lowest + SHIP_HALF                     ? lowest
                                                                  : floor(start.y) - VIEW_HEIGHT / 2.0;
    return vec2(scalar_clamp(x, 0, last), y);
}

static void lay_legs(Loader *loader) {
    Level *level = loader->level;
    Vec2 view = level->first_view;
    double farthest = view.x;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Kind *kind = &level->kinds[placement->kind];
        if (!kind_is_detour(kind)) continue;
        Vec2 velocity = track_velocity(&kind->cue);
        level->climbs |= velocity.y != 0;
        level->goes_back |= velocity.x < 0;
        if (!track_has_leg_for(kind)) continue;
        if (level->leg_count == LEG_LIMIT) {
            diagnostics_error(loader->diagnostics, placement->place,
                              "a level may stop or turn its view at most %d times", LEG_LIMIT);
            return;
        }
        if (placement->trigger_x - VIEW_WIDTH > farthest) view.x = ceil(placement->trigger_x) - VIEW_WIDTH;
        Segment run = segment_of(level, 2 * level->leg_count);
        Leg leg = {i, view, view, run.way + view.x - run.from.x};
        double seconds = track_seconds_to_edge(level, view, velocity);
        if (kind->until.seconds > 0) seconds = scalar_min(seconds, kind->until.seconds);
        if (seconds == 0)
            diagnostics_warning(
                loader->diagnostics, placement->place,
                "the view is at the map's edge already, so it cannot go this way; -90 is up and 90 down");
        if (kind->cue.scroll_speed > 0) view = leg.to = vec2_advance(view, velocity, seconds);
        farthest = scalar_max(farthest, scalar_max(leg.from.x, leg.to.x));
        *ARENA_APPEND(loader->arena, level->legs, level->leg_count) = leg;
    }
}

typedef struct {
    double way;
    int index;
    Vec2 at;
} Checkpoint;

static int compare_ways(const void *left, const void *right) {
    const Checkpoint *a = left;
    const Checkpoint *b = right;
    return a->way != b->way ? (a->way > b->way) - (a->way < b->way) : a->index - b->index;
}

void track_lay(Loader *loader) {
    Level *level = loader->level;
    level->first_view = first_view(level);
    if (level->scroll_speed > 0) lay_legs(loader);
    if (level->leg_count == 0 || level->checkpoint_count == 0) return;
    Checkpoint *sorted = ARENA_NEW(loader->arena, Checkpoint, level->checkpoint_count);
    for (int i = 0; i < level->checkpoint_count; i++)
        sorted[i] = (Checkpoint){track_for_ship(level, level->checkpoints[i]).way, i, level->checkpoints[i]};
    qsort(sorted, (size_t)level->checkpoint_count, sizeof *sorted, compare_ways);
    for (int i = 0; i < level->checkpoint_count; i++)
        level->checkpoints[i] = sorted[i].at;
}
