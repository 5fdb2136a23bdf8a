/* A piece of the obstacle, grown by a piece of the mover, is a region of pushes that leave the two
 * overlapping: their Minkowski sum. No push at all, the origin, is in some region. The way out is the nearest
 * point that is in none, and it lies on the outline of one of them.
 *
 * For points, boxes and circles, the nearest point of one outline has a formula. Usually that is the answer.
 * If it lies in another region, or the outline is oval, the outlines are searched: each stretch is halved
 * until it is too far away to matter, or inside another region, or its nearest point is free. */
#include "collision/internal/way_out.h"

/* What a push leaves between the two. Beyond 1e6 px it grows, since doubles there are further apart. */
#define LEAST_GAP 1e-6
#define GAP_PER_PIXEL 1e-12

/* A stretch is not searched unless it might shorten the push by this share. */
#define WORTHWHILE 1e-6

typedef struct {
    Box core;
    Vec2 mover_rim, obstacle_rim;
} Region;

typedef struct {
    Pieces mover, obstacle;
    double gap;
    Push best; /* the search looks no further than its depth, even before one is found */
} Search;

/* Returns true to stop the visits. */
typedef bool Visit(void *context, const Region *region);

typedef struct {
    Box pushes;         /* only the regions that reach into this are visited */
    bool needs_outline; /* which a buried piece does not have */
    Visit *visit;
    void *context;
} Visitor;

static bool visit_obstacle(const Pieces *obstacle, Rounded mover, const Visitor *visitor) {
    Box bounds = rounded_bounds(mover);
    Box reach = {vec2_add(bounds.min, visitor->pushes.min), vec2_add(bounds.max, visitor->pushes.max)};
    CellRange near = pieces_near(obstacle, reach);
    for (int row = near.first_row; row <= near.last_row; row++) {
        for (int column = near.first_column; column <= near.last_column; column++) {
            Rounded piece;
            if (!pieces_get(obstacle, column, row, &piece)) continue;
            if (!box_overlaps(rounded_bounds(piece), reach)) continue;
            if (visitor->needs_outline && pieces_is_buried(obstacle, column, row)) continue;
            Region region = {box_difference(piece.core, mover.core), mover.rim, piece.rim};
            if (visitor->visit(visitor->context, &region)) return true;
        }
    }
    return false;
}

static bool visit_regions(const Search *search, Visitor visitor) {
    visitor.pushes = box_grown(visitor.pushes, 2 * search->gap);
    CellRange all = pieces_all(&search->mover);
    for (int row = all.first_row; row <= all.last_row; row++) {
        for (int column = all.first_column; column <= all.last_column; column++) {
            Rounded piece;
            if (!pieces_get(&search->mover, column, row, &piece)) continue;
            column += pieces_join_run(&search->mover, column, row, &piece);
            if (visit_obstacle(&search->obstacle, piece, &visitor)) return true;
        }
    }
    return false;
}

typedef struct {
    const Vec2 *pushes;
    int count;
    double margin;
} Patch;

static bool region_holds(void *context, const Region *region) {
    const Patch *patch = context;
    Box core = box_grown(region->core, patch->margin);
    for (int i = 0; i < patch->count; i++) {
        Vec2 apart = vec2_sub(box_nearest(core, patch->pushes[i]), patch->pushes[i]);
        Shape mover = shape_ellipse(vec2(0, 0), region->mover_rim);
        if (!shape_overlap(mover, shape_ellipse(apart, region->obstacle_rim))) return false;
    }
    return true;
}

/* Whether one region holds all of these pushes, and so, being convex, all that lies between them. Outlines
 * stand a whole gap out from their regions, and this looks half as far, so that rounding decides nothing. */
static bool is_blocked(const Search *search, const Vec2 *pushes, int count) {
    Patch patch = {pushes, count, search->gap / 2};
    return visit_regions(search, (Visitor){{pushes[0], pushes[0]}, false, region_holds, &patch});
}

/* The formula. A centre outside the core leaves straight away from it, and one inside by the nearest side. */
static Push leave_round_box(Box core, double radius) {
    Vec2 outwards = vec2_negate(box_nearest(core, vec2(0, 0)));
    double distance = vec2_length(outwards);
    if (distance > 0) return (Push){true, radius - distance, vec2_unit(outwards, outwards)};
    Vec2 side = nearest_way_out(core);
    double to_side = scalar_max(vec2_dot(core.min, side), vec2_dot(core.max, side));
    return (Push){true, radius + to_side, side};
}

/* No push that is shorter than the deepest of these can part all of the pieces. */
static bool keep_deepest(void *context, const Region *region) {
    Search *search = context;
    Vec2 a = region->mover_rim, b = region->obstacle_rim;
    if (a.x != a.y || b.x != b.y) return false;
    Push push = leave_round_box(region->core, a.x + b.x + search->gap);
    if (push.depth > search->best.depth) search->best = push;
    return false;
}

static Vec2 nearest_on_line(Vec2 from, Vec2 to) {
    Vec2 along = vec2_sub(to, from);
    double squared = vec2_length_squared(along);
    return squared > 0 ? vec2_advance(from, along, scalar_clamp(-vec2_dot(from, along) / squared, 0, 1))
                       : from;
}

static bool is_worthwhile(const Search *search, double depth) {
    return depth < search->best.depth * (1 - WORTHWHILE);
}

static void search_line(Search *search, Vec2 from, Vec2 to) {
    Vec2 nearest = nearest_on_line(from, to);
    double depth = vec2_length(nearest);
    if (!is_worthwhile(search, depth) || is_blocked(search, (Vec2[]){from, to}, 2)) return;
    if (!is_blocked(search, &nearest, 1)) {
        search->best = (Push){true, depth, vec2_unit(nearest, vec2(0, -1))};
    } else if (vec2_length(vec2_sub(to, from)) > search->gap / 8) {
        Vec2 middle = vec2_lerp(from, to, 0.5);
        bool from_is_nearer = vec2_length_squared(from) < vec2_length_squared(to);
        search_line(search, middle, from_is_nearer ? from : to);
        search_line(search, middle, from_is_nearer ? to : from);
    }
}

/* The point of an ellipse round the origin at which it faces along `normal`. */
static Vec2 rim_facing(Vec2 radii, Vec2 normal) {
    return stretched(radii, vec2_unit(stretched(radii, normal), vec2(0, 0)));
}

static Vec2 outline_facing(const Region *region, Vec2 corner, Vec2 normal) {
    return vec2_add(
        corner, vec2_add(rim_facing(region->mover_rim, normal), rim_facing(region->obstacle_rim, normal)));
}

/* A stretch of the curve round one corner, clockwise on the screen. It lies in the oblong that has its chord
 * for one side, and is as tall as the curve bulges. */
static void search_curve(Search *search, const Region *region, Vec2 corner, Vec2 from, Vec2 to) {
    Vec2 normal = vec2_unit(vec2(to.y - from.y, from.x - to.x), vec2(0, 0));
    Vec2 middle = outline_facing(region, corner, normal);
    double bulge = vec2_dot(vec2_sub(middle, from), normal);
    if (bulge <= search->gap / 8 || vec2_length(vec2_sub(to, from)) <= search->gap / 8) {
        search_line(search, from, to);
        return;
    }
    if (!is_worthwhile(search, vec2_length(nearest_on_line(from, to)) - bulge)) return;
    Vec2 oblong[] = {from, to, vec2_advance(from, normal, bulge), vec2_advance(to, normal, bulge)};
    if (is_blocked(search, oblong, COUNT_OF(oblong))) return;

    bool from_is_nearer = vec2_length_squared(from) < vec2_length_squared(to);
    if (from_is_nearer) search_curve(search, region, corner, from, middle);
    search_curve(search, region, corner, middle, to);
    if (!from_is_nearer) search_curve(search, region, corner, from, middle);
}

/* An outline is four sides, each followed by the curve round a corner. */
static bool search_outline(void *context, const Region *region) {
    static const Vec2 NORMALS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Search *search = context;
    Box core = box_grown(region->core, search->gap);
    Vec2 corners[] = {core.min, {core.max.x, core.min.y}, core.max, {core.min.x, core.max.y}, core.min};
    for (int side = 0; side < 4; side++) {
        Vec2 corner = corners[side + 1];
        Vec2 side_end = outline_facing(region, corner, NORMALS[side]);
        search_line(search, outline_facing(region, corners[side], NORMALS[side]), side_end);
        search_curve(search, region, corner, side_end, outline_facing(region, corner, NORMALS[side + 1]));
    }
    return false;
}

static double farthest_coordinate(Box box) {
    return scalar_max(scalar_max(-box.min.x, box.max.x), scalar_max(-box.min.y, box.max.y));
}

Push way_out(Pieces mover, Pieces obstacle, Box bounds) {
    double size = farthest_coordinate(bounds);
    if (obstacle.compound) size = scalar_max(size, farthest_coordinate(obstacle.compound->bounds));
    Search search = {mover, obstacle, scalar_max(LEAST_GAP, size * GAP_PER_PIXEL), {0}};

    visit_regions(&search, (Visitor){.visit = keep_deepest, .context = &search});
    Vec2 by_formula = vec2_scale(search.best.direction, search.best.depth);
    if (search.best.found && !is_blocked(&search, &by_formula, 1)) return search.best;

    /* It looks near by first, so that the cost follows the depth and not the size of a level. */
    double reach = scalar_max(search.best.depth, 0.5);
    do {
        reach *= 2;
        search.best = (Push){.depth = reach};
        Box pushes = box_around(vec2(0, 0), vec2(reach, reach));
        visit_regions(&search, (Visitor){pushes, true, search_outline, &search});
    } while (!search.best.found && reach < 16 * SHAPE_LIMIT);
    return search.best;
}

Push way_out_of_offsets(const Lattice *offsets, Box unit, Box bounds) {
    Shape part = shape_box(unit);
    Compound mover = compound_of(&part, 1);
    return way_out((Pieces){.compound = &mover}, (Pieces){.lattice = offsets}, bounds);
}
