#include "collision/compound.h"

#include "collision/internal/reader.h"

#include <assert.h>

Compound compound_of(const Shape *parts, int count) {
    assert(count >= 0);
    Compound compound = {.parts = parts, .count = count};
    for (int i = 0; i < count; i++) {
        Box bounds = shape_bounds(parts[i]);
        compound.bounds = i == 0 ? bounds : box_union(compound.bounds, bounds);
    }
    return compound;
}

bool compound_parse(const char *text, size_t length, Arena *arena, Compound *compound, ShapeError *error) {
    ShapeReader reader = shape_reader_start(text, length, error);
    return shape_reader_compound(&reader, arena, compound) &&
           shape_reader_finish(&reader, "'+' and another shape, or nothing more");
}
