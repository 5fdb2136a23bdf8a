/* The colours of text, graphs and overlays, all from the art's own palette. */
#ifndef VIEW_PALETTE_H
#define VIEW_PALETTE_H

#include "content/kind.h"

#define COLOUR_NONE ((Colour){255, 255, 255, 255})
#define COLOUR_INK ((Colour){0x09, 0x07, 0x14, 255})
#define COLOUR_SLATE ((Colour){0x38, 0x45, 0x6a, 255})
#define COLOUR_STEEL ((Colour){0x87, 0x9d, 0xbe, 255})
#define COLOUR_SILVER ((Colour){0xbc, 0xcf, 0xe2, 255})
#define COLOUR_WHITE ((Colour){0xf6, 0xfb, 0xff, 255})
#define COLOUR_TEAL ((Colour){0x18, 0x9c, 0xbc, 255})
#define COLOUR_CYAN ((Colour){0x3f, 0xd8, 0xea, 255})
#define COLOUR_BLUE ((Colour){0x82, 0xb0, 0xff, 255})
#define COLOUR_GREEN ((Colour){0x6c, 0xce, 0x52, 255})
#define COLOUR_YELLOW ((Colour){0xff, 0xd6, 0x54, 255})
#define COLOUR_ORANGE ((Colour){0xff, 0x9c, 0x2e, 255})
#define COLOUR_PINK ((Colour){0xfa, 0x46, 0x90, 255})
#define COLOUR_VIOLET ((Colour){0xd0, 0xa8, 0xff, 255})
#define COLOUR_SAND ((Colour){0xc6, 0x90, 0x7a, 255})

static inline Colour colour_of_player(int player) {
    return player == 1 ? COLOUR_GREEN : COLOUR_CYAN;
}

/* With an opacity from 0 to 1. */
static inline Colour colour_faded(Colour colour, double opacity) {
    colour.alpha = (uint8_t)(colour.alpha * scalar_clamp(opacity, 0, 1));
    return colour;
}

#endif
