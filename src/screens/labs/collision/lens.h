/* An enlarged view of a few of the game's pixels. Places are given in those, while lines and labels keep the
 * screen's own fineness. */
#ifndef SCREENS_LABS_COLLISION_LENS_H
#define SCREENS_LABS_COLLISION_LENS_H

#include "screens/labs/collision/layout.h"
#include "view/ui.h"

#define COLOUR_MOVER COLOUR_CYAN
#define COLOUR_OBSTACLE COLOUR_ORANGE
#define COLOUR_HIT COLOUR_GREEN

typedef struct {
    const Ui *ui;
    const Props *props;
    Box view; /* on the screen */
    int zoom;
} Lens;

Vec2 lens_to_screen(const Lens *lens, Vec2 point);
Vec2 lens_from_screen(const Lens *lens, Vec2 point);

/* All that it shows. */
Box lens_field(const Lens *lens);

/* For the game's own drawing, with `middle` in the middle of the view. */
Canvas lens_canvas(const Lens *lens, Vec2 middle);

void lens_fill(const Lens *lens, Box box, Colour colour);
void lens_line(const Lens *lens, Vec2 from, Vec2 to, Colour colour);
void lens_dashes(const Lens *lens, Vec2 from, Vec2 to, Colour colour);
void lens_dashed_box(const Lens *lens, Box box, Colour colour);
void lens_arrow(const Lens *lens, Vec2 from, Vec2 to, Colour colour);
void lens_dot(const Lens *lens, Vec2 at, Colour colour);

/* An outline, filled with this share of its colour. */
void lens_shape(const Lens *lens, Shape shape, Colour colour, double fill);

/* One pixel of a mask. One that meets another is white, and so stands out without colour. */
void lens_pixel(const Lens *lens, Vec2 corner, Colour colour, bool meets);

/* The flash that marks a contact. */
void lens_spark(const Lens *lens, Vec2 at);

/* Centred on `at`, or as near as the view allows. */
void lens_label(const Lens *lens, Vec2 at, Colour colour, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Its sprite, and its shape over that. */
void lens_piece(const Lens *lens, LabPiece piece, Colour colour);

/* The same, darkened inside its shape so that lines show over it. */
void lens_dim_piece(const Lens *lens, LabPiece piece, Colour colour);

/* All of them, each in its usual colour. */
void lens_pieces(const Lens *lens, const Layout *layout);

#endif
