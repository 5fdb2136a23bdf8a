#include "view/rally_effects.h"

#include "view/fireworks.h"

enum { HOTTEST_RALLY = 9 };

double rally_heat(int returns) {
    return scalar_clamp((returns - 1.0) / (HOTTEST_RALLY - 1), 0, 1);
}

void rally_show_opening(Sparks *sparks, const Event *event) {
    fireworks_light(sparks, event, colour_faded(colour_of_player(event->player), 0.7), 24, 0.12);
}

static void show_star(Sparks *sparks, const Event *event, double opacity) {
    sparks_add(sparks, (Spark){SPARK_STRIP, event->time, 0.25, event->at,
                               .colour = colour_faded(COLOUR_NONE, opacity), .picture = STOCK_RETURN_FLASH,
                               .additive = true});
}

void rally_show_return(Sparks *sparks, const Event *event) {
    double heat = rally_heat(event->count);
    if (event->player == NONE) {
        fireworks_light(sparks, event, COLOUR_PINK, 26, 0.2);
        fireworks_spray(sparks, event, (Spray){SPARK_STREAK, 10, 230, 0.28, COLOUR_PINK});
        return;
    }
    show_star(sparks, event, 0.55); /* fainter, since the ship is under it */
    fireworks_light(sparks, event, COLOUR_ORANGE, floor(22 + 14 * heat), 0.2);
    fireworks_spray(sparks, event,
                    (Spray){SPARK_STREAK, 8 + (int)(14 * heat), 240 + 200 * heat, 0.35, COLOUR_YELLOW});
    fireworks_spray(sparks, event, (Spray){SPARK_STREAK, 5, 160, 0.25, colour_of_player(event->player)});
    if (event->count < 2) return;
    fireworks_ring(sparks, event, colour_faded(COLOUR_YELLOW, 0.45), floor(32 + 16 * heat), 0.3);
}

void rally_show_strike(Sparks *sparks, const Event *event) {
    double heat = rally_heat(event->count);
    show_star(sparks, event, 1);
    fireworks_light(sparks, event, COLOUR_WHITE, floor(18 + 20 * heat), 0.16);
    fireworks_spray(sparks, event,
                    (Spray){SPARK_STREAK, 10 + (int)(12 * heat), 260 + 160 * heat, 0.35, COLOUR_WHITE});
    fireworks_spray(sparks, event, (Spray){SPARK_CHIP, 3, 150, 0.6, COLOUR_YELLOW});
}

void rally_show_end(Sparks *sparks, const Event *event) {
    fireworks_light(sparks, event, COLOUR_ORANGE, 20, 0.35);
    fireworks_ring(sparks, event, COLOUR_SAND, 16, 0.3);
    fireworks_spray(sparks, event, (Spray){SPARK_STREAK, 12, 120, 0.55, COLOUR_ORANGE});
}
