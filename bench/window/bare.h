/* The least that an SDL program does, to measure the game against. Each prints one line of JSON. */
#ifndef WINDOW_BARE_H
#define WINDOW_BARE_H

/* Opens a 960×540 window with the renderer that SDL picks, and shows one frame. */
int bare_first_frame(void);

/* Clears and presents for this long, with the renderer that is quickest where there is no GPU. */
int bare_loop(double seconds);

#endif
