#include "collision/internal/reader.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

/* The ellipse tests raise a radius to the eighth power, which must not round to zero. */
#define SMALLEST_RADIUS 1e-30

enum { LONGEST_QUOTE = 24 };

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static char lower_case(char c) {
    return (char)('A' <= c && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Skips spaces, and measures the word after them. A `+` ends a word unless it is an exponent's sign. */
static size_t next_word(ShapeReader *reader) {
    const char *text = reader->text;
    while (reader->offset < reader->length && is_space(text[reader->offset]))
        reader->offset++;
    if (reader->offset == reader->length) return 0;
    if (text[reader->offset] == ';') return 1;

    size_t end = reader->offset + 1;
    while (end < reader->length && !is_space(text[end]) && text[end] != ';' &&
           (text[end] != '+' || lower_case(text[end - 1]) == 'e')) {
        end++;
    }
    return end - reader->offset;
}

/* Says what was expected and quotes the next word, with a `?` for any byte that a terminal might obey. */
static bool fail(ShapeReader *reader, const char *wanted) {
    size_t length = next_word(reader);
    ShapeError *error = reader->error;
    error->offset = reader->offset;
    if (length == 0) {
        snprintf(error->cause, sizeof error->cause, "expected %s, but the text ends", wanted);
        return false;
    }
    char quote[LONGEST_QUOTE + 1] = {0};
    for (size_t i = 0; i < length && i < LONGEST_QUOTE; i++) {
        char c = reader->text[reader->offset + i];
        quote[i] = (char)(' ' < c && c <= '~' ? c : '?');
    }
    snprintf(error->cause, sizeof error->cause, "expected %s, but found '%s%s'", wanted, quote,
             length > LONGEST_QUOTE ? "..." : "");
    return false;
}

bool shape_reader_accept(ShapeReader *reader, char mark) {
    if (next_word(reader) == 0 || reader->text[reader->offset] != mark) return false;
    reader->offset++;
    return true;
}

bool shape_reader_expect(ShapeReader *reader, char mark, const char *wanted) {
    return shape_reader_accept(reader, mark) || fail(reader, wanted);
}

bool shape_reader_finish(ShapeReader *reader, const char *wanted) {
    return next_word(reader) == 0 || fail(reader, wanted);
}

static bool accept_keyword(ShapeReader *reader, const char *keyword) {
    size_t length = next_word(reader);
    if (length != strlen(keyword)) return false;
    for (size_t i = 0; i < length; i++) {
        if (lower_case(reader->text[reader->offset + i]) != keyword[i]) return false;
    }
    reader->offset += length;
    return true;
}

typedef enum { COORDINATE, RADIUS } NumberKind;

/* What the number should have been, or NULL if it will do. */
static const char *number_fault(double value, NumberKind kind) {
    if (kind == RADIUS && value < 0) return "a radius that is not negative";
    if (kind == RADIUS && value > 0 && value < SMALLEST_RADIUS) return "a radius of 0, or of 1e-30 or more";
    if (fabs(value) > SHAPE_LIMIT) return "a number from -1e12 to 1e12";
    return NULL;
}

static double scaled(double value, double scale) {
    return floor(value * scale + 0.5);
}

static void measure_number(ShapeReader *reader, double value) {
    reader->largest = scalar_max(reader->largest, fabs(value));
    while (reader->whole_scale <= SHAPE_LIMIT &&
           scaled(value, reader->whole_scale) / reader->whole_scale != value) {
        reader->whole_scale *= 10;
    }
}

static bool read_number(ShapeReader *reader, const char *usage, NumberKind kind, double *value) {
    size_t length = next_word(reader);
    bool parsed = number_parse(reader->text + reader->offset, length, value);
    const char *fault = parsed ? number_fault(*value, kind) : "a finite number";
    if (fault) {
        char wanted[80];
        snprintf(wanted, sizeof wanted, "%s in '%s'", fault, usage);
        return fail(reader, wanted);
    }
    measure_number(reader, *value);
    if (reader->scale > 0) *value = scaled(*value, reader->scale);
    reader->offset += length;
    return true;
}

bool shape_reader_pair(ShapeReader *reader, const char *usage, Vec2 *pair) {
    return read_number(reader, usage, COORDINATE, &pair->x) &&
           read_number(reader, usage, COORDINATE, &pair->y);
}

static bool read_box(ShapeReader *reader, Box *box) {
    const char *usage = "box X1 Y1 X2 Y2";
    Vec2 first, second;
    if (!shape_reader_pair(reader, usage, &first) || !shape_reader_pair(reader, usage, &second)) return false;
    *box = box_from_corners(first, second);
    return true;
}

static bool read_circle(ShapeReader *reader, Circle *circle) {
    const char *usage = "circle X Y R";
    return shape_reader_pair(reader, usage, &circle->centre) &&
           read_number(reader, usage, RADIUS, &circle->radius);
}

static bool read_ellipse(ShapeReader *reader, Ellipse *ellipse) {
    const char *usage = "ellipse X Y RX RY";
    return shape_reader_pair(reader, usage, &ellipse->centre) &&
           read_number(reader, usage, RADIUS, &ellipse->radii.x) &&
           read_number(reader, usage, RADIUS, &ellipse->radii.y);
}

static bool read_shape(ShapeReader *reader, Shape *shape) {
    if (accept_keyword(reader, "point")) {
        shape->kind = SHAPE_POINT;
        return shape_reader_pair(reader, "point X Y", &shape->point);
    }
    if (accept_keyword(reader, "box")) {
        shape->kind = SHAPE_BOX;
        return read_box(reader, &shape->box);
    }
    if (accept_keyword(reader, "circle")) {
        shape->kind = SHAPE_CIRCLE;
        return read_circle(reader, &shape->circle);
    }
    if (accept_keyword(reader, "ellipse")) {
        shape->kind = SHAPE_ELLIPSE;
        return read_ellipse(reader, &shape->ellipse);
    }
    return fail(reader, "a shape (point, box, circle or ellipse)");
}

bool shape_reader_compound(ShapeReader *reader, Arena *arena, Compound *compound) {
    Shape *parts = NULL;
    int count = 0;
    do {
        if (!read_shape(reader, ARENA_APPEND(arena, parts, count))) return false;
    } while (shape_reader_accept(reader, '+'));
    *compound = compound_of(parts, count);
    return true;
}
