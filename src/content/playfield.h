/* The sizes that levels, rules and drawing all agree on, in pixels. */
#ifndef CONTENT_PLAYFIELD_H
#define CONTENT_PLAYFIELD_H

enum {
    VIEW_WIDTH = 480,
    VIEW_HEIGHT = 256,
    TILE_SIDE = 8, /* in text levels */
    VIEW_COLUMNS = VIEW_WIDTH / TILE_SIDE,
    VIEW_ROWS = VIEW_HEIGHT / TILE_SIDE,
    SHIP_HALF = 8,         /* half the side of the ship's sprite */
    SHIP_CORE_HALF = 4,    /* half the side of the box that meets rock: see grid_core_sweep */
    PADDLE_INSET = 24,     /* from each end of a court to its paddle's centre */
    ROOM_BEHIND_SHIP = 64, /* in the view, at a checkpoint */
    TRAIL_REACH = 1000,    /* how far behind its owner a part can follow */
};

/* The most lives, bombs, hull or shield that a ship can have, in a file or in play. */
enum { STOCK_LIMIT = 99 };

#endif
