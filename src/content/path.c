#include "content/path.h"

#include "base/scalar.h"

enum { PIECES_PER_SPAN = 12 };

/* The path's corners are (0, 0) and then the written points. */
static Vec2 corner(const PathKind *path, int index) {
    int count = path->points.count + 1;
    index = path->loop ? (index + count) % count : int_clamp(index, 0, count - 1);
    return index == 0 ? vec2(0, 0) : path->points.items[index - 1];
}

/* A Catmull-Rom curve: it passes through each corner parallel to the line between that corner's neighbours.
 */
static Vec2 curve_point(const PathKind *path, int span, double t) {
    Vec2 from = corner(path, span);
    Vec2 to = corner(path, span + 1);
    Vec2 leaving = vec2_scale(vec2_sub(to, corner(path, span - 1)), 0.5);
    Vec2 arriving = vec2_scale(vec2_sub(corner(path, span + 2), from), 0.5);
    Vec2 point = vec2_lerp(from, to, t * t * (3 - 2 * t));
    point = vec2_advance(point, leaving, t * (1 - t) * (1 - t));
    return vec2_advance(point, arriving, t * t * (t - 1));
}

void path_finish(PathKind *path, Arena *arena) {
    int spans = path->points.count + path->loop;
    int pieces = path->smooth ? PIECES_PER_SPAN : 1;
    Vec2 *points = ARENA_NEW(arena, Vec2, spans * pieces + 1);
    double *distances = ARENA_NEW(arena, double, spans *pieces + 1);
    int count = 1;
    for (int i = 0; i < spans * pieces; i++) {
        Vec2 point = curve_point(path, i / pieces, (double)(i % pieces + 1) / pieces);
        double length = vec2_length(vec2_sub(point, points[count - 1]));
        if (length < 1e-6) continue;
        distances[count] = distances[count - 1] + length;
        path->leftmost = scalar_min(path->leftmost, point.x);
        points[count++] = point;
    }
    path->points = (Points){points, count};
    path->distances = distances;
}

double path_length(const PathKind *path) {
    return path->distances[path->points.count - 1];
}

Vec2 path_point(const PathKind *path, double distance) {
    if (path->loop) distance -= path_length(path) * floor(distance / path_length(path));
    int low = 0;
    int high = path->points.count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (path->distances[middle] <= distance)
            low = middle;
        else
            high = middle;
    }
    double fraction = (distance - path->distances[low]) / (path->distances[high] - path->distances[low]);
    return vec2_lerp(path->points.items[low], path->points.items[high], fraction);
}
