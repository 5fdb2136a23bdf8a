#include "collision/oracle.h"

typedef struct {
    long double x, y;
} Direction;

static long double along(Vec2 v, Direction d) {
    return v.x * d.x + v.y * d.y;
}

/* How far a shape reaches in a direction, from `origin`. */
static long double reach(const Shape *shape, Vec2 origin, Direction d) {
    Vec2 anchor = shape->point;
    Vec2 radii = {0, 0};
    switch (shape->kind) {
    case SHAPE_POINT: break;
    case SHAPE_BOX:
        anchor = vec2(d.x > 0 ? shape->box.max.x : shape->box.min.x,
                      d.y > 0 ? shape->box.max.y : shape->box.min.y);
        break;
    case SHAPE_CIRCLE: radii = vec2(shape->circle.radius, shape->circle.radius); break;
    case SHAPE_ELLIPSE: radii = shape->ellipse.radii; break;
    }
    Direction rim = {radii.x * d.x, radii.y * d.y};
    return ((long double)anchor.x - origin.x) * d.x + ((long double)anchor.y - origin.y) * d.y +
           sqrtl(rim.x * rim.x + rim.y * rim.y);
}

typedef struct {
    Shape mover, obstacle;
    Vec2 motion;
    double time;
} Pair;

static long double gap_at_rest(const Pair *pair, Direction d) {
    Vec2 origin = pair->obstacle.point;
    return -reach(&pair->mover, origin, (Direction){-d.x, -d.y}) - reach(&pair->obstacle, origin, d);
}

double oracle_gap(Shape mover, Vec2 motion, double time, Shape obstacle, Vec2 normal) {
    Direction d = {normal.x, normal.y};
    return (double)(gap_at_rest(&(Pair){mover, obstacle, motion, time}, d) + along(motion, d) * time);
}

/* A direction is a point of a square round the origin: a side, and a place from -1 to 1 along it. */
static long double swept_gap(const Pair *pair, int side, long double place) {
    long double sign = side % 2 ? -1 : 1;
    Direction d = side < 2 ? (Direction){sign, place} : (Direction){place, sign};
    long double travel = along(pair->motion, d) * pair->time;
    return gap_at_rest(pair, d) + (travel < 0 ? travel : 0);
}

/* Along one side the gap has a single peak, so a third of the range can be dropped at a time. */
static long double widest_gap(const Pair *pair, int side) {
    long double low = -1, high = 1;
    for (int round = 0; round < 105; round++) {
        long double third = (high - low) / 3;
        if (swept_gap(pair, side, low + third) < swept_gap(pair, side, high - third)) {
            low += third;
        } else {
            high -= third;
        }
    }
    return swept_gap(pair, side, low);
}

double oracle_clearance(Shape mover, Vec2 motion, double time, Shape obstacle) {
    Pair pair = {mover, obstacle, motion, time};
    double widest = -HUGE_VAL;
    for (int side = 0; side < 4; side++)
        widest = scalar_max(widest, (double)widest_gap(&pair, side));
    return widest;
}
