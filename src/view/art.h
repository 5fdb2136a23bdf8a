/* Pictures as textures. Each is made when it is first drawn, so a renderer that loses its textures needs only
 * art_release to get them back. */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "content/level.h"
#include "view/canvas.h"
#include "view/ink.h"

enum { PAGES_A_SIDE = 2 };

/* A picture may be larger than a texture can be. Most need only the first of these. */
typedef struct {
    SDL_Texture *textures[PAGES_A_SIDE * PAGES_A_SIDE];
} Pages;

typedef struct {
    Pages plain;
    Pages partners; /* repainted in the second player's colour */
    Ink ink;
} Upload;

typedef struct {
    const Image *images;
    Upload *uploads;
    int count;
} Art;

Art art_create(Arena *arena, const Image *images, int count);
/* Takes over the textures of those pictures that are the same in both. */
void art_inherit(Art *art, Art *old);

void art_release(Art *art);

void art_draw_part(const Art *art, const Canvas *canvas, int picture, SDL_Rect source, Box place,
                   Paint paint);

/* One frame of a strip of equal frames. */
typedef struct {
    int picture, frames, frame;
} Sprite;

Sprite sprite_of_stock(const Level *level, StockPicture stock, int frame);

void art_draw(const Art *art, const Canvas *canvas, Sprite sprite, Vec2 centre, Paint paint);
void art_draw_sized(const Art *art, const Canvas *canvas, Sprite sprite, Box place, Paint paint);

/* A triangle of one frame, with its corners measured from the frame's centre. */
void art_draw_triangle(const Art *art, const Canvas *canvas, Sprite sprite, const Vec2 source[3],
                       const Vec2 place[3], Paint paint);

/* A whole picture at its own size, as quickly as can be where much of it is clear or out of `area`. */
void art_draw_large(const Art *art, const Canvas *canvas, int picture, Vec2 corner, Box area, Paint paint);

/* A round pool of added light. */
void art_glow(const Art *art, const Canvas *canvas, const Level *level, Vec2 centre, double radius,
              Colour colour);

#endif
