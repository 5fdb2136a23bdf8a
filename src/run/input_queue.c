#include "run/input_queue.h"

#include "base/scalar.h"

#include <string.h>

/* A finger is far quicker than a ship, which must not fly on for long after a flick. */
#define LONGEST_DRAG 90.0

static void flip(InputQueue *queue, Hands *hands, InputEvent event) {
    uint32_t source = 1U << event.source;
    if (event.down && !(hands->held[event.control] & source))
        hands->pressed[event.control] = ++queue->press_count;
    if (event.down)
        hands->held[event.control] |= source;
    else
        hands->held[event.control] &= ~source;
    if (event.down && event.control <= CONTROL_RIGHT) hands->follows_pointer = false;
}

/* A script keeps what it holds. */
static void let_go(Hands *hands) {
    for (int control = 0; control < CONTROL_COUNT; control++)
        hands->held[control] &= 1U << SOURCE_SCRIPT;
    hands->stick = hands->drag = vec2(0, 0);
    hands->follows_pointer = false;
}

static void apply(InputQueue *queue, InputEvent event) {
    Hands *hands = &queue->hands[event.player];
    hands->has_played |= event.down || event.kind == INPUT_STICK ||
                         (event.kind == INPUT_DRAG && vec2_length_squared(event.at) > 0);
    switch (event.kind) {
    case INPUT_SWITCH: flip(queue, hands, event); break;
    case INPUT_STICK:
        hands->stick = event.at;
        hands->follows_pointer = false;
        break;
    case INPUT_POINTER:
        hands->pointer = event.at;
        hands->follows_pointer = true;
        break;
    case INPUT_DRAG:
        hands->drag = vec2_add(hands->drag, event.at);
        hands->drag =
            vec2_scale(hands->drag, LONGEST_DRAG / scalar_max(vec2_length(hands->drag), LONGEST_DRAG));
        hands->follows_pointer = false;
        break;
    case INPUT_LET_GO:
        for (int player = 0; player < PLAYER_COUNT; player++)
            let_go(&queue->hands[player]);
        break;
    }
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
static uint64_t activity(const InputQueue *queue, const Hands *hands, Control control) {
    bool was_tapped = hands->pressed[control] > queue->presses_taken;
    return hands->held[control] || was_tapped ? hands->pressed[control] : 0;
}

/* Of two opposite keys the later one wins, so rolling from one to the other never stalls the ship. With
 * neither, the stick steers. */
static int8_t axis(uint64_t back, uint64_t forth, double stick) {
    return input_axis(back == forth ? stick : forth > back ? 1 : -1);
}

static PlayerInput read_hands(const InputQueue *queue, const Hands *hands) {
    PlayerInput input = {
        .x =
            axis(activity(queue, hands, CONTROL_LEFT), activity(queue, hands, CONTROL_RIGHT), hands->stick.x),
        .y = axis(activity(queue, hands, CONTROL_UP), activity(queue, hands, CONTROL_DOWN), hands->stick.y)};
    if (activity(queue, hands, CONTROL_FIRE)) input.buttons |= BUTTON_FIRE;
    if (activity(queue, hands, CONTROL_BOMB)) input.buttons |= BUTTON_BOMB;
    if (activity(queue, hands, CONTROL_SLOW)) input.buttons |= BUTTON_SLOW;
    if (activity(queue, hands, CONTROL_GUARD)) input.buttons |= BUTTON_GUARD;
    return input;
}

Input input_queue_take(InputQueue *queue, Ticks end) {
    while (queue->waiting_count > 0 && queue->waiting[0].time < end)
        apply_oldest_waiting(queue);
    for (; queue->scripted_count > 0 && queue->scripted->time < end; queue->scripted_count--)
        apply(queue, *queue->scripted++);

    Input input;
    for (int player = 0; player < PLAYER_COUNT; player++)
        input.players[player] = read_hands(queue, &queue->hands[player]);
    queue->presses_taken = queue->press_count;
    return input;
}
