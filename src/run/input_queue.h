/* Presses and releases, each with the time at which it happened. A step takes only those from its own stretch
 * of time, so the controls are as fine at 5 fps as at 240. */
#ifndef RUN_INPUT_QUEUE_H
#define RUN_INPUT_QUEUE_H

#include "base/vec2.h"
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
    CONTROL_GUARD,
} Control;

enum { CONTROL_COUNT = CONTROL_GUARD + 1, INPUT_QUEUE_CAPACITY = 256, SOURCE_SCRIPT = 31 };

typedef enum {
    INPUT_SWITCH,  /* a key or a button goes down or up */
    INPUT_STICK,   /* `at` is how far it leans, from -1 to 1 each way */
    INPUT_POINTER, /* `at` is where the mouse points, in the view */
    INPUT_DRAG,    /* `at` is how far a finger has moved, in the view's pixels */
    INPUT_LET_GO,  /* everyone takes their hands off everything, as when the window loses the focus */
} InputKind;

typedef struct {
    Ticks time; /* on the run's clock */
    Control control;
    int source; /* from 0 to 31: a control is held while any of its sources holds it */
    bool down;
    int player;
    InputKind kind;
    Vec2 at;
} InputEvent;

/* What one player is holding. */
typedef struct {
    uint32_t held[CONTROL_COUNT];    /* a bit for each source */
    uint64_t pressed[CONTROL_COUNT]; /* the number of its latest press */
    Vec2 stick, pointer;
    Vec2 drag;            /* how far the finger has gone that the player has not, yet */
    bool follows_pointer; /* from when the mouse moves until something else steers */
    bool has_played;      /* has ever pressed or pushed anything */
} Hands;

typedef struct {
    InputEvent waiting[INPUT_QUEUE_CAPACITY];
    int waiting_count;
    const InputEvent *scripted; /* in order of time */
    int scripted_count;

    Hands hands[PLAYER_COUNT];
    uint64_t press_count, presses_taken;

} InputQueue;

/* Events come in order of time. When the queue is full, the oldest takes effect early; none is lost. */
void input_queue_add(InputQueue *queue, InputEvent event);

/* The input for a step that ends at this time. A tap within the step lasts the whole of it. */
Input input_queue_take(InputQueue *queue, Ticks end);

#endif
