/* Presses and releases, each with the time at which it happened. A step takes only those from its own stretch
 * of time, so the controls are as fine at 5 fps as at 240. */
#ifndef RUN_INPUT_QUEUE_H
#define RUN_INPUT_QUEUE_H

#include "game/input.h"
#include "timing/ticks.h"

#include <stdbool.h>

typedef enum {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_FIRE,
    CONTROL_BOMB,
    CONTROL_SLOW,
    CONTROL_HOLD_SCROLL,
} Control;

enum { CONTROL_COUNT = CONTROL_HOLD_SCROLL + 1, INPUT_QUEUE_CAPACITY = 256, SOURCE_SCRIPT = 31 };

typedef struct {
    Ticks time; /* on the run's clock */
    Control control;
    int source; /* from 0 to 31: a control is held while any of its sources holds it */
    bool down;
} InputEvent;

typedef struct {
    InputEvent waiting[INPUT_QUEUE_CAPACITY];
    int waiting_count;
    const InputEvent *scripted; /* in order of time */
    int scripted_count;

    uint32_t held[CONTROL_COUNT];    /* a bit for each source */
    uint64_t pressed[CONTROL_COUNT]; /* the number of its latest press */
    uint64_t press_count, presses_taken;
} InputQueue;

/* Events come in order of time. When the queue is full, the oldest takes effect early; none is lost. */
void input_queue_add(InputQueue *queue, InputEvent event);

/* The input for a step that ends at this time. A tap within the step lasts the whole of it. */
Input input_queue_take(InputQueue *queue, Ticks end);

#endif
