#include "view/boss_effects.h"

#include "base/trig.h"
#include "view/fireworks.h"

enum { HUGE_SIDE = 48 };

/* Every phase arrives, but only a new name is announced. */
void boss_show_arrival(Effects *effects, const Kind *kind, const Event *event) {
    BossBanner *banner = &effects->banner;
    if (!kind->enemy.boss || !*kind->title || (banner->title && strcmp(banner->title, kind->title) == 0))
        return;
    *banner = (BossBanner){kind->title, event->time};
}

/* Blasts all over it cover its change of shape. */
void boss_show_wound(Effects *effects, const Kind *kind, const Event *event) {
    enum { BLASTS = 5 };
    if (!kind->enemy.boss) return;
    for (int i = 0; i < BLASTS; i++) {
        Event link = *event;
        Vec2 round = trig_direction(360.0 * i / BLASTS);
        link.time += 0.05 * i;
        link.at = vec2_add(event->at, vec2(round.x * kind->look.size.x / 4, round.y * kind->look.size.y / 4));
        fireworks_blast(&effects->sparks, &link, i % 2 == 0 && kind->look.size.y >= HUGE_SIDE);
    }
    effects_shake_for(effects, event, 2.5, 0.4);
}

/* Light breaks out of it a shaft at a time, between small blasts that come ever faster. */
static void show_throes(Sparks *sparks, const Event *event, double radius) {
    enum { LINKS = 9 };
    for (int i = 0; i < LINKS; i++) {
        double delay = BOSS_THROES_SECONDS * sqrt((double)i / LINKS);
        Vec2 way = trig_direction(i * 137.5 + random_between(&sparks->random, 0, 30));
        Event link = *event;
        link.time += delay;
        sparks_add(sparks,
                   (Spark){SPARK_SHAFT, link.time, BOSS_THROES_SECONDS - delay + 0.1, event->at,
                           vec2_scale(way, 70 + 1.6 * radius), COLOUR_YELLOW, .size = 4 + radius / 5});
        link.at =
            vec2_advance(event->at, vec2(-way.y, way.x), radius * random_between(&sparks->random, 0.5, 1));
        fireworks_blast(sparks, &link, false);
    }
}

void boss_show_end(Effects *effects, const Kind *kind, const Event *event) {
    Sparks *sparks = &effects->sparks;
    double radius = scalar_min(scalar_max(kind->look.size.x, kind->look.size.y) / 2, 80);
    effects->boss_beaten_time = event->time;
    effects->banner = (BossBanner){0};
    show_throes(sparks, event, radius);
    Event burst = *event;
    burst.time += BOSS_THROES_SECONDS;
    fireworks_light(sparks, &burst, COLOUR_WHITE, floor(2 * radius), 0.5);
    fireworks_ring(sparks, &burst, COLOUR_WHITE, 6 * radius, 0.9);
    fireworks_ring(sparks, &burst, COLOUR_ORANGE, 3 * radius, 1.1);
    fireworks_spray(sparks, &burst, (Spray){SPARK_STREAK, 48, 620, 0.9, COLOUR_YELLOW});
    effects_flash(effects, &burst, COLOUR_WHITE, 0.5, 0.45);
    effects_shake_for(effects, &burst, 5, 1);
    for (int i = 0; i < 5; i++) {
        Event link = burst;
        link.time += 0.09 * i;
        link.at = vec2_advance(event->at, trig_direction(i * 137.5), radius * i / 3);
        fireworks_blast(sparks, &link, i < 2);
    }
}
