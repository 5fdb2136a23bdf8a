/* One pixel font, drawn through SDL2_ttf a glyph at a time. What it lacks comes from a system font, if any.
 */
#ifndef VIEW_FONT_H
#define VIEW_FONT_H

#include "files/disk.h"
#include "view/canvas.h"

typedef struct Font Font;

/* NULL when the bytes are no font. They must outlive it. */
Font *font_open(Arena *arena, Bytes bytes);
void font_release(Font *font); /* its textures only */
void font_close(Font *font);

bool font_has(Font *font, uint32_t character);
int font_width(Font *font, const char *text, size_t length);

/* `at` is the top left of the first capital. */
void font_draw(Font *font, const Canvas *canvas, Vec2 at, Colour colour, const char *text);

#endif
