#include "content/hitbox.h"

#include "content/media.h"

static const Mask *frame_masks(Arena *arena, const Image *strip, int frames, bool upside_down) {
    int width = strip->width / frames;
    int pitch = strip->width * 4;
    const uint8_t *first_row =
        upside_down ? &strip->rgba[(size_t)(strip->height - 1) * (size_t)pitch] : strip->rgba;
    Mask *masks = ARENA_NEW(arena, Mask, frames);
    for (int frame = 0; frame < frames; frame++)
        masks[frame] = mask_from_rgba(arena, &first_row[(size_t)frame * (size_t)width * 4],
                                      upside_down ? -pitch : pitch, width, strip->height);
    return masks;
}

static Shape shape_upside_down(Shape shape) {
    switch (shape.kind) {
    case SHAPE_POINT: shape.point.y *= -1; break;
    case SHAPE_CIRCLE: shape.circle.centre.y *= -1; break;
    case SHAPE_ELLIPSE: shape.ellipse.centre.y *= -1; break;
    case SHAPE_BOX:
        shape.box = box_from_corners(vec2(shape.box.min.x, -shape.box.min.y),
                                     vec2(shape.box.max.x, -shape.box.max.y));
        break;
    }
    return shape;
}

static Compound compound_upside_down(Arena *arena, Compound compound) {
    Shape *parts = ARENA_NEW(arena, Shape, compound.count);
    for (int i = 0; i < compound.count; i++)
        parts[i] = shape_upside_down(compound.parts[i]);
    return compound_of(parts, compound.count);
}

void hitbox_finish(Loader *loader, Kind *kind, Place place) {
    Arena *arena = loader->arena;
    bool has_shapes = kind->hitbox.shapes.count > 0;
    bool may_hang = kind->role == ROLE_ENEMY;
    if (has_shapes && may_hang)
        kind->hanging_hitbox.shapes = compound_upside_down(arena, kind->hitbox.shapes);

    /* A ship needs its masks whatever its hitbox, to meet scenery pixel by pixel. */
    if (has_shapes && kind->role != ROLE_SHIP) return;
    const char *look = arena_format(arena, "%d %d %d", kind->look.picture, kind->look.frames, may_hang);
    int twin = name_table_find(&loader->masked_looks, look);
    if (twin != NONE) {
        kind->hitbox.masks = loader->level->kinds[twin].hitbox.masks;
        kind->hanging_hitbox.masks = loader->level->kinds[twin].hanging_hitbox.masks;
        return;
    }
    const Image *strip = media_pixels(loader, kind->look.picture);
    size_t words = (size_t)strip->height * (size_t)(strip->width / 64 + kind->look.frames);
    if (!loader_has_room(loader, 2 * words * sizeof(uint64_t), place)) return;
    kind->hitbox.masks = frame_masks(arena, strip, kind->look.frames, false);
    if (may_hang) kind->hanging_hitbox.masks = frame_masks(arena, strip, kind->look.frames, true);
    name_table_set(&loader->masked_looks, arena, look, (int)(kind - loader->level->kinds));
}
