#include "view/canvas.h"

#include "base/trig.h"

/* Far outside any frame, and well inside an int. */
#define FARTHEST 1e6

/* Rounding turns at 0.51 and not 0.5: the ship rides the scroll at half pixels, and would shiver on a tie. */
static int device(const Canvas *canvas, double logical) {
    return (int)floor(scalar_clamp(logical * canvas->scale, -FARTHEST, FARTHEST) + 0.49);
}

static SDL_Rect device_rect(const Canvas *canvas, Box box) {
    int left = device(canvas, box.min.x - canvas->origin.x);
    int top = device(canvas, box.min.y - canvas->origin.y);
    return (SDL_Rect){left, top, device(canvas, box.max.x - box.min.x),
                      device(canvas, box.max.y - box.min.y)};
}

Canvas canvas_from(const Canvas *canvas, Vec2 corner) {
    SDL_Rect at = device_rect(canvas, (Box){corner, corner});
    return (Canvas){canvas->renderer, canvas->scale, vec2_scale(vec2(at.x, at.y), -1.0 / canvas->scale)};
}

void canvas_copy(const Canvas *canvas, SDL_Texture *texture, SDL_Rect source, Box place, Paint paint) {
    if (!texture || paint.colour.alpha == 0) return;
    SDL_Rect target = device_rect(canvas, place);
    SDL_BlendMode usual;
    SDL_GetTextureBlendMode(texture, &usual);
    if (paint.additive)
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    else if (paint.colour.alpha < 255)
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture, paint.colour.red, paint.colour.green, paint.colour.blue);
    SDL_SetTextureAlphaMod(texture, paint.colour.alpha);
    if (paint.degrees == 0 && !paint.upside_down)
        SDL_RenderCopy(canvas->renderer, texture, &source, &target);
    else
        SDL_RenderCopyEx(canvas->renderer, texture, &source, &target, paint.degrees, NULL,
                         paint.upside_down ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
    SDL_SetTextureBlendMode(texture, usual);
}

void canvas_triangle(const Canvas *canvas, SDL_Texture *texture, const Vec2 source[3], const Vec2 place[3],
                     Paint paint) {
    if (!texture || paint.colour.alpha == 0) return;
    SDL_Vertex corners[3];
    for (int i = 0; i < 3; i++) {
        SDL_Rect at = device_rect(canvas, (Box){place[i], place[i]});
        corners[i] = (SDL_Vertex){
            {(float)at.x, (float)at.y},
            {paint.colour.red, paint.colour.green, paint.colour.blue, paint.colour.alpha},
            {(float)scalar_clamp(source[i].x, 0, 0.9999), (float)scalar_clamp(source[i].y, 0, 0.9999)}};
    }
    SDL_BlendMode usual;
    SDL_GetTextureBlendMode(texture, &usual);
    SDL_SetTextureBlendMode(texture, paint.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(canvas->renderer, texture, corners, 3, NULL, 0);
    SDL_SetTextureBlendMode(texture, usual);
}

void canvas_clip(const Canvas *canvas, const Box *box) {
    SDL_Rect rect = box ? device_rect(canvas, *box) : (SDL_Rect){0};
    SDL_RenderSetClipRect(canvas->renderer, box ? &rect : NULL);
}

static void use_colour(const Canvas *canvas, Colour colour) {
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour.red, colour.green, colour.blue, colour.alpha);
}

void canvas_fill(const Canvas *canvas, Box box, Colour colour) {
    SDL_Rect target = device_rect(canvas, box);
    if (colour.alpha == 0 || target.w <= 0 || target.h <= 0) return;
    use_colour(canvas, colour);
    SDL_RenderFillRect(canvas->renderer, &target);
}

void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, Colour colour) {
    from = vec2_sub(from, canvas->origin);
    to = vec2_sub(to, canvas->origin);
    bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    use_colour(canvas, colour);
    for (int stroke = 0; stroke < (canvas->scale + 1) / 2; stroke++) {
        int x = is_steep ? stroke : 0;
        int y = is_steep ? 0 : stroke;
        SDL_RenderDrawLine(canvas->renderer, device(canvas, from.x) + x, device(canvas, from.y) + y,
                           device(canvas, to.x) + x, device(canvas, to.y) + y);
    }
}

void canvas_arrow(const Canvas *canvas, Vec2 from, Vec2 tip, Colour colour) {
    Vec2 back = vec2_unit(vec2_sub(from, tip), vec2(1, 0));
    canvas_line(canvas, from, tip, colour);
    canvas_line(canvas, tip, vec2_advance(tip, trig_rotate(back, 30), 5), colour);
    canvas_line(canvas, tip, vec2_advance(tip, trig_rotate(back, -30), 5), colour);
}

void canvas_outline(const Canvas *canvas, Shape shape, Colour colour) {
    enum { FEWEST_SIDES = 24, MOST_SIDES = 96, PIXELS_ACROSS_A_SIDE = 3 };
    Box box = shape_bounds(shape);
    if (shape.kind == SHAPE_POINT) box = box_grown(box, 1);
    /* A line fills the pixel after its coordinate, so the far edges are drawn one line's width in. */
    int strokes = (canvas->scale + 1) / 2;
    box.max = vec2_advance(box.max, vec2(-1, -1), (double)strokes / canvas->scale);
    Vec2 corners[MOST_SIDES] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    bool is_round = shape.kind == SHAPE_CIRCLE || shape.kind == SHAPE_ELLIPSE;
    int count = is_round ? 4 * (int)(scalar_clamp((box.max.x - box.min.x) / PIXELS_ACROSS_A_SIDE,
                                                  FEWEST_SIDES, MOST_SIDES) /
                                     4)
                         : 4;
    for (int i = 0; is_round && i < count; i++) {
        Vec2 round = trig_direction(360.0 * i / count);
        corners[i] = vec2(scalar_lerp(box.min.x, box.max.x, (1 + round.x) / 2),
                          scalar_lerp(box.min.y, box.max.y, (1 + round.y) / 2));
    }
    for (int i = 0; i < count; i++)
        canvas_line(canvas, corners[i], corners[(i + 1) % count], colour);
}
