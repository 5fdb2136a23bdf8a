/* What the players ask for during one step. Keys, scripts and the autopilot all come down to this. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include <stdint.h>

enum { AXIS_FULL = 127, PLAYER_COUNT = 2 };

enum {
    BUTTON_FIRE = 1,
    BUTTON_BOMB = 2,
    BUTTON_SLOW = 4,
    BUTTON_HOLD_SCROLL = 8, /* obeyed only while editing */
    BUTTON_GUARD = 16,
};

typedef struct {
    int8_t x, y; /* from -AXIS_FULL to AXIS_FULL */
    uint8_t buttons;
} PlayerInput;

typedef struct {
    PlayerInput players[PLAYER_COUNT];
} Input;

/* The nearest axis value to this share of full speed. */
static inline int8_t input_axis(double share) {
    double limited = share > 1 ? 1 : share < -1 ? -1 : share;
    return (int8_t)(limited * AXIS_FULL + (limited < 0 ? -0.5 : 0.5));
}

#endif
