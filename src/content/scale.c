#include "content/scale.h"

#include "content/media.h"

static int scaled_side(int side, double scale) {
    return int_max((int)floor(side * scale + 0.5), 1);
}

/* Each new pixel is the old one under its centre, so edges stay hard and no frame runs into the next. */
static bool scale_strip(Loader *loader, int *picture, int frames, double scale, Place place) {
    Image old = *media_pixels(loader, *picture);
    int width = frames * scaled_side(old.width / frames, scale);
    int height = scaled_side(old.height, scale);
    if (width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT) {
        diagnostics_error(loader->diagnostics, place,
                          "at this scale the picture would be %d by %d pixels, and the limit is %d a side",
                          width, height, IMAGE_SIDE_LIMIT);
        return false;
    }
    if (!loader_has_room(loader, (size_t)width * (size_t)height * sizeof(Colour), place)) return false;
    Colour *pixels = ARENA_NEW(loader->arena, Colour, width * height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] =
                ((const Colour *)old.rgba)[(2 * y + 1) * old.height / (2 * height) * old.width +
                                           (2 * x + 1) * old.width / (2 * width)];
    *picture = media_add_picture(loader, (Image){width, height, .rgba = (const uint8_t *)pixels});
    return true;
}

static Shape scaled_shape(Shape shape, double scale) {
    switch (shape.kind) {
    case SHAPE_POINT: return shape_point(vec2_scale(shape.point, scale));
    case SHAPE_BOX:
        return shape_box((Box){vec2_scale(shape.box.min, scale), vec2_scale(shape.box.max, scale)});
    case SHAPE_CIRCLE:
        return shape_circle(vec2_scale(shape.circle.centre, scale), shape.circle.radius * scale);
    case SHAPE_ELLIPSE: break;
    }
    return shape_ellipse(vec2_scale(shape.ellipse.centre, scale), vec2_scale(shape.ellipse.radii, scale));
}

bool scale_kind(Loader *loader, Kind *kind, Place place) {
    double scale = kind->look.scale;
    if (scale == 1) return true;
    Compound *shapes = &kind->hitbox.shapes;
    Shape *parts = ARENA_NEW(loader->arena, Shape, shapes->count);
    for (int i = 0; i < shapes->count; i++)
        parts[i] = scaled_shape(shapes->parts[i], scale);
    if (shapes->count > 0) *shapes = compound_of(parts, shapes->count);
    if (kind->role == ROLE_ENEMY) {
        EnemyKind *enemy = &kind->enemy;
        enemy->muzzle = vec2_scale(enemy->muzzle, scale);
        if (enemy->barrel != NONE &&
            !scale_strip(loader, &enemy->barrel, image_square_frames(&loader->level->pictures[enemy->barrel]),
                         scale, place))
            return false;
    }
    return scale_strip(loader, &kind->look.picture, kind->look.frames, scale, place);
}
