#include "collision/colour.h"

#include "collision/internal/walk.h"

/* A sweep lets a graze go by and counts a touch at the very end. Growing the pixel by this much makes every
 * touch count, and shrinking it makes none. */
#define HAIR 1e-9

static bool passes_over(Body body, Vec2 motion, Box pixel) {
    Shape shape = shape_box(box_grown(pixel, body.mask ? -HAIR : HAIR));
    Compound compound = compound_of(&shape, 1);
    return body_sweep(body, motion, (Body){.compound = &compound}).found;
}

uint32_t colour_effects(const ColourField *field, Body body, Vec2 motion) {
    Lattice pixels = {.cell_size = field->pixel_size, .extent = {0, 0, field->width - 1, field->height - 1}};
    body.at = vec2_sub(body.at, field->origin);
    uint32_t found = 0;
    for (Walk walk = walk_start(&pixels, body_bounds(body), motion); walk_next(&walk);) {
        uint32_t effects = field->effects[field->pixels[walk.row * field->width + walk.column]];
        bool is_news = (effects & ~found) != 0;
        if (is_news && passes_over(body, motion, lattice_cell_box(&pixels, walk.column, walk.row)))
            found |= effects;
    }
    return found;
}
