/* Drawing in logical pixels. Every edge is rounded to the frame's own pixels by one rule, so things that
 * touch in the world touch on the screen. */
#ifndef VIEW_CANVAS_H
#define VIEW_CANVAS_H

#include "view/palette.h"

#include "content/playfield.h"

#include <SDL.h>

enum { HUD_HEIGHT = 14, SCREEN_HEIGHT = VIEW_HEIGHT + HUD_HEIGHT };

typedef struct {
    SDL_Renderer *renderer;
    int scale;   /* the frame's pixels to a logical one */
    Vec2 origin; /* the point that is drawn at the top left */
} Canvas;

typedef struct {
    Colour colour; /* multiplies the picture's */
    bool additive, upside_down;
    double degrees;
    bool is_partners; /* for art_draw: repainted in the second player's colour */
} Paint;

#define PAINT_PLAIN ((Paint){.colour = COLOUR_NONE})

/* The same canvas, with (0, 0) on the frame's pixel that `corner` falls on. */
Canvas canvas_from(const Canvas *canvas, Vec2 corner);

void canvas_copy(const Canvas *canvas, SDL_Texture *texture, SDL_Rect source, Box place, Paint paint);

/* The triangle of the texture with these corners, in shares of its size, stretched to those. */
void canvas_triangle(const Canvas *canvas, SDL_Texture *texture, const Vec2 source[3], const Vec2 place[3],
                     Paint paint);

/* Keeps all drawing inside the box, or lets it go anywhere again when that is NULL. */
void canvas_clip(const Canvas *canvas, const Box *box);

void canvas_fill(const Canvas *canvas, Box box, Colour colour);

/* Lines are finer than a logical pixel where the frame allows. */
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, Colour colour);
void canvas_arrow(const Canvas *canvas, Vec2 from, Vec2 tip, Colour colour);
void canvas_outline(const Canvas *canvas, Shape shape, Colour colour);

static inline Box box_at(double x, double y, double width, double height) {
    return (Box){{x, y}, {x + width, y + height}};
}

#endif
