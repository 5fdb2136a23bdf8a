/* What the controls on a touch screen can say. The page draws them, since they lie outside the picture and
 * are sized for a thumb. A tap on a menu is none of these: SDL makes a click of it. */
#ifndef SCREENS_INPUT_TOUCH_H
#define SCREENS_INPUT_TOUCH_H

#include "base/vec2.h"

#include <stdbool.h>

typedef enum { TOUCH_DRAG, TOUCH_BUTTON, TOUCH_KEY } TouchKind;

typedef struct {
    TouchKind kind;
    int code; /* a button's Action, or a key's scancode */
    bool down;
    Vec2 way; /* of a drag, in the view's pixels */
} Touch;

#endif
