#include "view/scenery.h"

#include "base/trig.h"
#include "view/layers.h"

void scenery_draw_sky(const Moment *moment, Box area, double drift) {
    const Level *level = moment->level;
    if (level->sky.alpha < 255) canvas_fill(&moment->canvas, area, COLOUR_INK);
    canvas_fill(&moment->canvas, area, level->sky);
    for (int i = 0; i < level->backdrop_count; i++) {
        const Backdrop *backdrop = &level->backdrops[i];
        const Image *image = &level->pictures[backdrop->picture];
        double left =
            area.min.x - fmod((scalar_max(area.min.x, 0) + drift) * backdrop->parallax, image->width);
        int across = (int)ceil((area.max.x - left) / image->width);
        int down = (int)ceil((area.max.y - area.min.y - 0.01) / image->height);
        for (int row = 0; row < down; row++)
            for (int column = 0; column < across; column++)
                art_draw_large(moment->art, &moment->canvas, backdrop->picture,
                               vec2(left + column * image->width, area.min.y + row * image->height), area,
                               (Paint){COLOUR_NONE, .upside_down = row % 2});
    }
}

void scenery_draw_fields(const Moment *moment, Box area) {
    const Level *level = moment->level;
    /* A chunky picture is for machines with no GPU, where fading triples the cost. So there they do not
     * throb. */
    double strength = moment->canvas.scale > 1 ? 0.88 + 0.12 * trig_sin(moment->time * 240) : 1;
    Paint paint = {.colour = colour_faded(COLOUR_NONE, strength)};
    for (int i = level_first_patch(level, area.min.x); i < level->patch_count; i++) {
        const ColourField *field = &level->patches[i].field;
        if (field->origin.x > area.max.x) break;
        if (box_overlaps(area, box_at(field->origin.x, field->origin.y, field->width, field->height)))
            art_draw_large(moment->art, &moment->canvas, level->patches[i].picture, field->origin, area,
                           paint);
    }
}

static Lean lean_of(const Moment *moment, Box area, double drift) {
    return (Lean){vec2_sub(vec2_lerp(area.min, area.max, 0.5), moment->level->parallax_origin), drift};
}

void scenery_draw_backdrops(const Moment *moment, Box area, double drift) {
    scenery_draw_sky(moment, area, drift);
    layers_draw(moment, area, DEPTH_BEHIND, lean_of(moment, area, drift));
}

void scenery_draw_tiles(const Moment *moment, Box area) {
    layers_draw(moment, area, DEPTH_MIDDLE, lean_of(moment, area, 0));
}

void scenery_draw_front(const Moment *moment, Box area) {
    layers_draw(moment, area, DEPTH_FRONT, lean_of(moment, area, 0));
}
