#include "screens/input/rumble.h"

typedef struct {
    EventKind cause;
    double strength, seconds;
} Rumble;

/* A point is felt by the side that has lost it. */
static bool is_felt_by(const World *world, const Event *event, int player) {
    if (event->kind == EVENT_POINT_LOST) return world->paddles[player].side == SIDE_LEFT;
    if (event->kind == EVENT_POINT_WON) return world->paddles[player].side == SIDE_RIGHT;
    return event->player == player;
}

static Rumble strongest_rumble(const Run *run, int player) {
    static const Rumble rumbles[] = {{EVENT_SHIP_LOST, 1, 0.6},    {EVENT_BOMB, 0.8, 0.45},
                                     {EVENT_SHIP_HURT, 0.7, 0.2},  {EVENT_POINT_LOST, 0.6, 0.25},
                                     {EVENT_POINT_WON, 0.6, 0.25}, {EVENT_BALL_MET_PADDLE, 0.35, 0.06}};
    for (const Rumble *rumble = rumbles; rumble < rumbles + COUNT_OF(rumbles); rumble++)
        for (const Event *event = run->events.items; event < run->events.items + run->events.count; event++)
            if (event->kind == rumble->cause && is_felt_by(run->world, event, player)) return *rumble;
    return (Rumble){0};
}

void rumble_pads(const Pads *pads, const InputUse *use, const Run *run) {
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        int player = input_player_of_pad(pad, run->world->player_count);
        Rumble rumble = strongest_rumble(run, player);
        /* A pad that is lying on the desk while its player uses the keys is left in peace. */
        if (rumble.strength > 0 && use->devices[player] == DEVICE_PAD)
            pads_rumble(pads, pad, rumble.strength, rumble.seconds);
    }
}
