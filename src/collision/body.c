#include "collision/body.h"

#include "collision/internal/pixels.h"
#include "collision/internal/rounded.h"

static bool compounds_overlap(const Compound *a, const Compound *b, Vec2 a_to_b) {
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            if (shape_overlap(a->parts[i], shape_moved(b->parts[j], a_to_b))) return true;
        }
    }
    return false;
}

static Hit compounds_sweep(const Compound *mover, Vec2 motion, const Compound *obstacle, Vec2 offset) {
    Hit first = {0};
    for (int j = 0; j < obstacle->count; j++) {
        Rounded part = rounded_from_shape(&obstacle->parts[j]);
        part.core = box_moved(part.core, offset);
        for (int i = 0; i < mover->count; i++) {
            Hit hit = rounded_sweep(rounded_from_shape(&mover->parts[i]), motion, part);
            if (hit_precedes(hit, first)) first = hit;
        }
    }
    return first;
}

bool body_overlap(Body a, Body b) {
    if (!box_overlaps(box_grown(body_bounds(a), LATTICE_MARGIN), body_bounds(b))) return false;
    if (a.mask || b.mask) return pixels_overlap(a, b);
    return compounds_overlap(a.compound, b.compound, vec2_sub(b.at, a.at));
}

Hit body_sweep(Body mover, Vec2 motion, Body obstacle) {
    Box path = box_grown(box_swept(body_bounds(mover), motion), LATTICE_MARGIN);
    if (!box_overlaps(path, body_bounds(obstacle))) return (Hit){0};
    if (mover.mask || obstacle.mask) return pixels_sweep(mover, motion, obstacle);
    return compounds_sweep(mover.compound, motion, obstacle.compound, vec2_sub(obstacle.at, mover.at));
}
