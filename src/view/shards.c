#include "view/shards.h"

#include "base/trig.h"

#define DRAG 1.9
#define GRAVITY 70.0
#define WHOLE_SHARE 0.6  /* of the time that it holds together, before it cracks */
#define CRACK_SHARE 0.14 /* by which the whole has swollen when it bursts */

enum { USUAL_SIDE = 21, MOST_CELLS = 6, SHUDDER_PIXELS = 2 };

static Vec2 middle_of(const Shard *shard) {
    return vec2_scale(vec2_add(vec2_add(shard->corners[0], shard->corners[1]), shard->corners[2]), 1.0 / 3);
}

/* From the sprite's own measure to the map's. */
static Vec2 as_it_lay(const Shard *shard, Vec2 offset) {
    return trig_rotate(vec2(offset.x, shard->is_upside_down ? -offset.y : offset.y), shard->degrees);
}

static void add(Shards *shards, Shard shard, double size) {
    Random *random = &shards->random;
    Vec2 outward = trig_rotate(as_it_lay(&shard, middle_of(&shard)), random_between(random, -20, 20));
    shard.velocity = vec2_scale(vec2_unit(outward, vec2(0, -1)),
                                (50 + size + 2 * vec2_length(outward)) * random_between(random, 0.45, 1.1));
    shard.spin = random_between(random, -320, 320);
    shard.gone = scalar_lerp(shard.loosed, shard.gone, random_between(random, 0.6, 1));
    shards->items[shards->next] = shard;
    shards->next = (shards->next + 1) % SHARD_CAPACITY;
}

/* A grid whose inner corners are shaken, with each cell cut along one diagonal or the other. */
void shards_break(Shards *shards, const Look *look, const Event *event, double holding_seconds,
                  double flying_seconds) {
    int across = int_clamp((int)(look->size.x / USUAL_SIDE + 0.5), 2, MOST_CELLS);
    int down = int_clamp((int)(look->size.y / USUAL_SIDE + 0.5), 2, MOST_CELLS);
    Vec2 grid[MOST_CELLS + 1][MOST_CELLS + 1];
    for (int row = 0; row <= down; row++) {
        for (int column = 0; column <= across; column++) {
            double x = column + (column % across ? random_between(&shards->random, -0.35, 0.35) : 0);
            double y = row + (row % down ? random_between(&shards->random, -0.35, 0.35) : 0);
            grid[row][column] = vec2((x / across - 0.5) * look->size.x, (y / down - 0.5) * look->size.y);
        }
    }
    Shard shard = {{look->picture, look->frames, event->count},
                   .at = event->at,
                   .degrees =
                       vec2_length_squared(event->direction) > 0 ? trig_angle(event->direction) + 180 : 0,
                   .is_upside_down = event->is_upside_down,
                   .is_first = true,
                   .born = event->time,
                   .loosed = event->time + holding_seconds,
                   .gone = event->time + holding_seconds + flying_seconds};
    for (int cell = 0; cell < across * down; cell++) {
        int row = cell / across;
        int column = cell % across;
        Vec2 round[] = {grid[row][column], grid[row][column + 1], grid[row + 1][column + 1],
                        grid[row + 1][column]};
        for (int first = random_below(&shards->random, 2); first < 4; first += 2) {
            for (int i = 0; i < 3; i++)
                shard.corners[i] = round[(first + i) % 4];
            add(shards, shard, scalar_max(look->size.x, look->size.y));
            shard.is_first = false;
        }
    }
}

void shards_forget_after(Shards *shards, double time) {
    for (Shard *shard = shards->items; shard < shards->items + SHARD_CAPACITY; shard++)
        if (shard->born > time) *shard = (Shard){0};
}

/* It reddens as it flies, and chars to nothing, so that it is never taken for something that can hurt. */
static Colour colour_at(double progress) {
    return colour_faded((Colour){(uint8_t)(255 - 130 * progress), (uint8_t)(255 * pow(1 - 0.7 * progress, 2)),
                                 (uint8_t)(255 * pow(1 - 0.6 * progress, 3)), 255},
                        3 * (1 - progress));
}

static void draw_shard(const Shard *shard, const Moment *moment) {
    double time = moment->time;
    double flown = scalar_max(time - shard->loosed, 0);
    double strain =
        flown > 0 || shard->loosed == shard->born ? 1 : (time - shard->born) / (shard->loosed - shard->born);
    Vec2 at = shard->at;
    if (flown == 0)
        at = vec2_advance(at, vec2(trig_sin(time * 5300), trig_cos(time * 4100)), SHUDDER_PIXELS * strain);
    if (strain < WHOLE_SHARE) {
        if (shard->is_first)
            art_draw(moment->art, &moment->canvas, shard->sprite, at,
                     (Paint){COLOUR_NONE, .upside_down = shard->is_upside_down, .degrees = shard->degrees});
        return;
    }
    Vec2 middle = middle_of(shard);
    at = vec2_advance(at, as_it_lay(shard, middle),
                      1 + CRACK_SHARE * (strain - WHOLE_SHARE) / (1 - WHOLE_SHARE));
    at = vec2_advance(at, shard->velocity, (1 - exp(-DRAG * flown)) / DRAG);
    at.y += GRAVITY * flown * flown / 2;
    Vec2 place[3];
    for (int i = 0; i < 3; i++)
        place[i] = vec2_add(
            at, trig_rotate(as_it_lay(shard, vec2_sub(shard->corners[i], middle)), shard->spin * flown));
    art_draw_triangle(moment->art, &moment->canvas, shard->sprite, shard->corners, place,
                      (Paint){.colour = colour_at(flown / (shard->gone - shard->loosed))});
}

void shards_draw(const Shards *shards, const Moment *moment) {
    for (const Shard *shard = shards->items; shard < shards->items + SHARD_CAPACITY; shard++)
        if (moment->time < shard->gone && shard->gone > 0) draw_shard(shard, moment);
}
