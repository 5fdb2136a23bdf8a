#include "view/fireworks.h"

#include "base/trig.h"

enum { LARGEST_PICTURED_RING = 30 };

void fireworks_light(Sparks *sparks, const Event *event, Colour colour, double radius, double seconds) {
    sparks_add(sparks,
               (Spark){SPARK_FLASH, event->time, seconds, event->at, .colour = colour, .size = radius});
}

/* A large one is drawn with lines, since the picture would be coarse at that size. */
void fireworks_ring(Sparks *sparks, const Event *event, Colour colour, double radius, double seconds) {
    sparks_add(sparks,
               (Spark){radius > LARGEST_PICTURED_RING ? SPARK_WAVE : SPARK_STRIP, event->time, seconds,
                       event->at, .colour = colour, .picture = STOCK_RING, .size = radius, .additive = true});
}

void fireworks_spray(Sparks *sparks, const Event *event, Spray style) {
    double width = vec2_length_squared(event->direction) > 0 ? 70 : 180;
    for (int i = 0; i < style.count; i++) {
        double degrees = trig_angle(event->direction) + random_between(&sparks->random, -width, width);
        double speed = style.speed * random_between(&sparks->random, 0.35, 1);
        double seconds = style.seconds * random_between(&sparks->random, 0.6, 1);
        int frame = random_below(&sparks->random, stock_strip(STOCK_DEBRIS).frames);
        sparks_add(sparks, (Spark){style.type, event->time, seconds, event->at,
                                   vec2_scale(trig_direction(degrees), speed), style.colour, STOCK_SMOKE,
                                   .number = frame});
    }
}

void fireworks_pop(Sparks *sparks, const Event *event) {
    sparks_add(sparks, (Spark){SPARK_STRIP, event->time, 0.3, event->at, .colour = COLOUR_NONE,
                               .picture = STOCK_EXPLOSION_SMALL, .size = 8});
    fireworks_spray(sparks, event, (Spray){SPARK_STREAK, 3, 160, 0.3, COLOUR_YELLOW});
}

void fireworks_blast(Sparks *sparks, const Event *event, bool is_large) {
    double size = is_large ? 2 : 1;
    Event later = *event;
    later.time += 0.12 * size;
    fireworks_spray(sparks, &later, (Spray){SPARK_STRIP, 3 * (int)size, 36 * size, 0.7, COLOUR_NONE});
    sparks_add(sparks,
               (Spark){SPARK_STRIP, event->time, is_large ? 0.7 : 0.42, event->at, .colour = COLOUR_NONE,
                       .picture = is_large ? STOCK_EXPLOSION_LARGE : STOCK_EXPLOSION_SMALL});
    fireworks_light(sparks, event, COLOUR_ORANGE, 28 * size, 0.22 * size);
    fireworks_ring(sparks, event, colour_faded(COLOUR_YELLOW, 0.7), 24 * size, 0.3 * size);
    fireworks_spray(sparks, event, (Spray){SPARK_CHIP, 5 * (int)size, 130 * size, 0.8, COLOUR_SILVER});
    fireworks_spray(sparks, event, (Spray){SPARK_STREAK, 8 * (int)size, 240 * size, 0.4, COLOUR_YELLOW});
}
