#include "collision/body.h"

#include "collision/internal/parts.h"

static bool compounds_overlap(const Compound *a, const Compound *b, Vec2 a_to_b) {
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            if (shape_overlap(a->parts[i], shape_moved(b->parts[j], a_to_b))) return true;
        }
    }
    return false;
}

bool body_overlap(Body a, Body b) {
    if (!box_overlaps(box_grown(body_bounds(a), BOUNDS_MARGIN), body_bounds(b))) return false;
    if (a.mask || b.mask) return pixels_overlap(a, b);
    return compounds_overlap(a.compound, b.compound, vec2_sub(b.at, a.at));
}

Hit body_sweep(Body mover, Vec2 motion, Body obstacle) {
    Box path = box_grown(box_swept(body_bounds(mover), motion), BOUNDS_MARGIN);
    if (!box_overlaps(path, body_bounds(obstacle))) return (Hit){0};
    return parts_sweep(&mover, motion, &obstacle);
}
