#include "app/report.h"

#include "app/json.h"
#include "game/ball.h"
#include "game/census.h"
#include "game/detours.h"
#include "game/score.h"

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

static void print_ships(const World *world) {
    fputs(",\"ships\":[", stdout);
    for (int i = 0; i < world->player_count; i++) {
        print_centre(i == 0 ? "" : ",", world->players[i].position);
        putchar('}');
    }
    putchar(']');
}

static void print_first_ship(const Player *first) {
    printf(",\"lives\":%d,\"hull\":%d", first->loadout.lives, first->loadout.hull);
    print_centre(",\"ship\":", first->position);
    putchar('}');
}

static void print_balls(const World *world, const Level *level) {
    fputs(",\"balls\":[", stdout);
    for (int i = 0; i < world->ball_count; i++) {
        print_centre(i == 0 ? "" : ",", world->balls[i].position);
        print_field(",", "r", ball_radius(level, &world->balls[i]));
        putchar('}');
    }
    putchar(']');
}

static void print_paddle(const Level *level, const Paddle *paddle, bool is_first) {
    Box bounds = level->kinds[paddle->kind].hitbox.shapes.bounds;
    print_centre(is_first ? "" : ",", vec2_add(paddle->position, vec2_lerp(bounds.min, bounds.max, 0.5)));
    print_field(",", "w", bounds.max.x - bounds.min.x);
    print_field(",", "h", bounds.max.y - bounds.min.y);
    putchar('}');
}

/* The first player's, then the other side's, and last a partner's: so the first two are what they are in any
 * match. */
static void print_match(const World *world, const Level *level) {
    fputs(",\"paddles\":[", stdout);
    print_paddle(level, &world->paddles[0], true);
    for (int i = PLAYER_COUNT; i > 0; i--)
        if (world->paddles[i].is_open) print_paddle(level, &world->paddles[i], false);
    printf("],\"points\":[%d,%d]", world->match.points[SIDE_LEFT], world->match.points[SIDE_RIGHT]);
}

static void print_foes(const World *world, const Level *level) {
    Census census = census_take(world, level);
    printf(",\"enemies\":%d,\"enemy_shots\":%d,\"boss\":%s", census.enemies, census.shots,
           census.has_boss ? "true" : "false");
}

static void print_stop(const World *world, const Level *level) {
    const Kind *detour = detour_now(world, level);
    if (!detour || detour->until.seconds > 0 ||
        (detour->until.signal == NO_SIGNAL && detour->cue.scroll_speed > 0))
        return;
    fputs(",\"awaiting\":", stdout);
    json_print_text(detour->until.signal == NO_SIGNAL ? "enemies"
                                                      : level_signal_name(level, detour->until.signal));
}

static void print_series(const Playlist *playlist, const Level *level) {
    if (!playlist || !playlist->open || playlist->open->mod.series == SERIES_LIST) return;
    printf(",\"seed\":%" PRIu64 ",\"depth\":%d,\"upgrades\":[", playlist->seed, playlist->index + 1);
    for (int i = 0; i < level->upgrades.count; i++) {
        if (i > 0) putchar(',');
        json_print_text(level->kinds[level->upgrades.items[i].kind].name);
    }
    putchar(']');
}

void report_print_json(const Run *run) {
    report_print(run, NULL);
}

void report_print(const Run *run, const Playlist *playlist) {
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
    if (!world->players[0].is_docked) print_first_ship(&world->players[0]);
    print_balls(world, run->level);
    if (level_is_match(run->level)) print_match(world, run->level);
    print_ships(world);
    print_foes(world, run->level);
    print_stop(world, run->level);
    print_series(playlist, run->level);
    printf(",\"returns\":%d,\"multiplier\":%d,\"rules\":%d", world->tally.returns, score_multiplier(world),
           rules_quirks(world->options.rules)->version);
    printf(",\"hash\":\"%016" PRIx64 "\"}\n", world_hash(world));
}
