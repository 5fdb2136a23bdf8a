#include "run/input_queue.h"

#include <string.h>

static void apply(InputQueue *queue, InputEvent event) {
    uint32_t source = 1U << event.source;
    if (event.down && !(queue->held[event.control] & source))
        queue->pressed[event.control] = ++queue->press_count;
    if (event.down)
        queue->held[event.control] |= source;
    else
        queue->held[event.control] &= ~source;
}

static void apply_oldest_waiting(InputQueue *queue) {
    apply(queue, queue->waiting[0]);
    memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->waiting_count * sizeof(InputEvent));
}

void input_queue_add(InputQueue *queue, InputEvent event) {
    if (queue->waiting_count == INPUT_QUEUE_CAPACITY) apply_oldest_waiting(queue);
    queue->waiting[queue->waiting_count++] = event;
}

/* 0 when the control is idle, and otherwise the higher the later it was pressed. */
static uint64_t activity(const InputQueue *queue, Control control) {
    bool was_tapped = queue->pressed[control] > queue->presses_taken;
    return queue->held[control] || was_tapped ? queue->pressed[control] : 0;
}

/* Of two opposite keys the later one wins, so rolling from one to the other never stalls the ship. */
static int8_t axis(const InputQueue *queue, Control back, Control forth) {
    if (activity(queue, back) == activity(queue, forth)) return 0;
    return activity(queue, forth) > activity(queue, back) ? AXIS_FULL : -AXIS_FULL;
}

Input input_queue_take(InputQueue *queue, Ticks end) {
    while (queue->waiting_count > 0 && queue->waiting[0].time < end)
        apply_oldest_waiting(queue);
    for (; queue->scripted_count > 0 && queue->scripted->time < end; queue->scripted_count--)
        apply(queue, *queue->scripted++);

    PlayerInput player = {.x = axis(queue, CONTROL_LEFT, CONTROL_RIGHT),
                          .y = axis(queue, CONTROL_UP, CONTROL_DOWN)};
    if (activity(queue, CONTROL_FIRE)) player.buttons |= BUTTON_FIRE;
    if (activity(queue, CONTROL_BOMB)) player.buttons |= BUTTON_BOMB;
    if (activity(queue, CONTROL_SLOW)) player.buttons |= BUTTON_SLOW;
    if (activity(queue, CONTROL_HOLD_SCROLL)) player.buttons |= BUTTON_HOLD_SCROLL;
    queue->presses_taken = queue->press_count;
    return (Input){.players[0] = player};
}
