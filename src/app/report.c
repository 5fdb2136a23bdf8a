#include "app/report.h"

#include "app/json.h"
#include "game/court.h"

#include <inttypes.h>

static void print_field(const char *before, const char *name, double value) {
    printf("%s\"%s\":", before, name);
    json_print_number(value);
}

static void print_centre(const char *before, Vec2 centre) {
    printf("%s", before);
    print_field("{", "x", centre.x);
    print_field(",", "y", centre.y);
}

static void print_ship(const Ship *ship) {
    printf(",\"lives\":%d,\"hull\":%d", ship->loadout.lives, ship->loadout.hull);
    print_centre(",\"ship\":", ship->position);
    putchar('}');
}

static void print_court(const Level *level, const Pong *pong) {
    for (int i = 0; i < pong->ball_count; i++) {
        print_centre(i == 0 ? ",\"balls\":[" : "},", pong->balls[i].position);
        print_field(",", "r", court_ball_radius(level));
    }
    for (int side = 0; side < PLAYER_COUNT; side++) {
        Box bounds = court_paddle_kind(level, side)->hitbox.shapes.bounds;
        print_centre(side == 0 ? "}],\"paddles\":[" : "},",
                     vec2_add(pong->paddles[side].position, vec2_lerp(bounds.min, bounds.max, 0.5)));
        print_field(",", "w", bounds.max.x - bounds.min.x);
        print_field(",", "h", bounds.max.y - bounds.min.y);
    }
    printf("}],\"points\":[%d,%d]", pong->points[0], pong->points[1]);
}

void report_print_json(const Run *run) {
    static const char *const outcomes[] = {
        [OUTCOME_RUNNING] = "running", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
    const World *world = run->world;
    fputs("{\"level\":", stdout);
    json_print_text(run->level->name);
    printf(",\"outcome\":\"%s\"", outcomes[world->outcome]);
    print_field(",", "time", world->tally.time);
    print_field(",", "clock", run_seconds(run, run->clock));
    print_field(",", "dropped", run_seconds(run, run->stepper.dropped));
    printf(",\"steps\":%" PRId64 ",\"frames\":%" PRId64 ",\"score\":%" PRId64 ",\"hits\":%d,\"shots\":%d",
           run->steps, run->frames, world->tally.score, world->tally.hits, world->tally.shots);
    print_field(",", "scroll", world->view.x);
    if (run->level->mode == MODE_PONG)
        print_court(run->level, &world->pong);
    else
        print_ship(&world->ship);
    printf(",\"hash\":\"%016" PRIx64 "\"}\n", world_hash(world));
}
