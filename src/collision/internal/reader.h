/* Internal. Reading shapes and numbers from a line of text. A call that fails fills in the error. */
#ifndef COLLISION_INTERNAL_READER_H
#define COLLISION_INTERNAL_READER_H

#include "collision/compound.h"

typedef struct {
    const char *text;
    size_t length;
    size_t offset; /* of the next byte to read */
    ShapeError *error;

    double scale;       /* if set, every number is multiplied by this and rounded */
    double whole_scale; /* the least power of ten that makes every number so far whole */
    double largest;     /* of those numbers, ignoring signs */
} ShapeReader;

static inline ShapeReader shape_reader_start(const char *text, size_t length, ShapeError *error) {
    return (ShapeReader){.text = text, .length = length, .error = error, .whole_scale = 1};
}

/* Steps over `mark` if it comes next. */
bool shape_reader_accept(ShapeReader *reader, char mark);

/* Steps over `mark`, or fails with the words "expected `wanted`". */
bool shape_reader_expect(ShapeReader *reader, char mark, const char *wanted);

/* Fails in the same way unless only spaces are left. */
bool shape_reader_finish(ShapeReader *reader, const char *wanted);

/* `usage` is the form that the number is part of, such as "circle X Y R". */
bool shape_reader_pair(ShapeReader *reader, const char *usage, Vec2 *pair);
bool shape_reader_compound(ShapeReader *reader, Arena *arena, Compound *compound);

#endif
