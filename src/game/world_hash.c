#include "game/world_hash.h"

#include "game/actor.h"
#include "game/hashing.h"
#include "game/old_rules/hash_1.h"

#define XY(v) (v).x, (v).y

static void hash_gun(uint64_t *hash, const Gun *gun) {
    HASH_DOUBLES(hash, gun->cooldown, gun->spin, XY(gun->mark));
    HASH_INTS(hash, gun->volleys_left, gun->volleys, gun->was_firing, gun->is_aimed);
}

static void hash_player(uint64_t *hash, const Player *player) {
    const Loadout *loadout = &player->loadout;
    HASH_DOUBLES(hash, XY(player->position), player->safe_seconds, player->wreck_seconds, player->charge,
                 player->bank);
    HASH_INTS(hash, loadout->lives, loadout->hull, loadout->bombs, loadout->weapon, loadout->power,
              loadout->shield, loadout->escorts, loadout->escorts_from, player->escorts_grown, player->paddle,
              player->effects, player->buttons, player->is_docked);
    hash_gun(hash, &player->gun);
}

static void hash_paddle(uint64_t *hash, const World *world, const Paddle *paddle) {
    const Opponent *opponent = &paddle->opponent;
    HASH_DOUBLES(hash, XY(paddle->position), XY(paddle->velocity), paddle->stun_seconds, opponent->goal_y,
                 opponent->think_seconds);
    HASH_INTS(hash, paddle->kind, paddle->side, paddle->is_guard, actor_index(world, paddle->carrier),
              paddle->wants_to_fire, opponent->approach, opponent->watched);
    hash_gun(hash, &paddle->gun);
}

static void hash_ball(uint64_t *hash, const World *world, const Ball *ball) {
    HASH_DOUBLES(hash, XY(ball->position), XY(ball->direction), ball->speed, ball->stray_seconds,
                 ball->harmless_seconds);
    HASH_INTS(hash, ball->kind, ball->player, ball->returns, ball->bounces, ball->beside,
              actor_index(world, ball->struck), ball->has_burst);
}

static void hash_actor(uint64_t *hash, const World *world, const Actor *actor) {
    HASH_DOUBLES(hash, XY(actor->position), XY(actor->anchor), XY(actor->direction), actor->turn, actor->age,
                 actor->phase_start, actor->speed, actor->home_y, actor->hurt_age, actor->then_seconds,
                 actor->lag, actor->health);
    HASH_INTS(hash, actor->kind, actor->path, actor->full_health, actor_index(world, actor->owner),
              actor->part_count, actor->squad, actor->origin, actor->seen, actor->has_entered, actor->is_met,
              actor->hanging, actor->mirrored, actor->leaving, actor->gone, actor->player, actor->heard,
              actor->has_heard);
    hash_gun(hash, &actor->gun);
}

static void hash_bullets(uint64_t *hash, const Bullets *bullets) {
    hash_int(hash, bullets->count);
    for (const Bullet *bullet = bullets->items; bullet < bullets->items + bullets->count; bullet++) {
        HASH_DOUBLES(hash, XY(bullet->position), XY(bullet->velocity), bullet->age);
        HASH_INTS(hash, bullet->kind, bullet->player, bullet->pierced, bullet->is_bolt, bullet->has_grazed);
    }
}

static void hash_progress(uint64_t *hash, const World *world) {
    const WorldOptions *options = &world->options;
    const Tally *tally = &world->tally;
    const Earnings *earnings = &world->earnings;
    const Match *match = &world->match;
    hash_bits(hash, options->seed);
    hash_bits(hash, world->random.state);
    HASH_INTS(hash, options->scenery, options->editing, options->difficulty, options->is_versus,
              options->is_coop, world->outcome);
    HASH_DOUBLES(hash, tally->time, world->multiplier_bonus);
    HASH_INTS(hash, tally->score, tally->hits, tally->shots, tally->grazes, tally->returns,
              tally->longest_rally, earnings->in_stretch, earnings->in_next_stretch, earnings->to_repeat,
              earnings->latest_life, earnings->spent_life);
    HASH_DOUBLES(hash, XY(world->view), XY(world->carry), world->scroll_speed, world->hint_time,
                 world->boss_x);
    HASH_INTS(hash, world->next_placement, world->checkpoints_passed, world->music_cue, world->hint,
              world->had_enemies, world->has_bricks);
    HASH_DOUBLES(hash, match->dock_seconds, match->serve_seconds, match->crowd_seconds, match->cued_skill);
    HASH_INTS(hash, match->points[SIDE_LEFT], match->points[SIDE_RIGHT], match->receiver, match->cued_balls);
    if (match->rest_seconds != 0) HASH_DOUBLES(hash, match->rest_seconds);
}

static void hash_trail(uint64_t *hash, const World *world, const Trail *trail) {
    HASH_INTS(hash, actor_index(world, trail->leader), trail->player, trail->newest);
    HASH_DOUBLES(hash, XY(trail->origin), XY(trail->head));
    for (int i = 0; i < CRUMB_COUNT; i++)
        HASH_DOUBLES(hash, XY(trail->crumbs[i]));
}

/* What signals and cues have done, and have still to do. */
static void hash_story(uint64_t *hash, const World *world) {
    const Detours *detours = &world->detours;
    const Talk *talk = &world->talk;
    hash_bits(hash, world->terrain.open_doors);
    HASH_DOUBLES(hash, detours->leg_seconds, detours->interruption_seconds);
    HASH_INTS(hash, detours->legs_done, detours->interruption, talk->count, talk->is_shown,
              world->backdrop_cue, world->cued_outcome, world->pendings.count);
    for (int i = 0; i < talk->count; i++)
        hash_int(hash, talk->cues[i]);
    /* In no order, since their numbers depend on the order of a file's keys, which Tiled changes. */
    uint64_t signals = 0;
    for (const Sendings *sendings = world->signals; sendings < world->signals + SIGNAL_LIMIT; sendings++) {
        uint64_t one = 0;
        if (sendings->count > 0) HASH_DOUBLES(&one, sendings->count, sendings->time);
        signals += one;
    }
    hash_bits(hash, signals);
    for (int i = 0; i < world->pendings.count; i++) {
        const Pending *pending = &world->pendings.items[i];
        HASH_DOUBLES(hash, pending->clock, pending->due);
        HASH_INTS(hash, pending->placement, pending->heard, pending->is_sighted, pending->has_begun,
                  pending->is_over, pending->is_out);
    }
}

uint64_t world_hash(const World *world) {
    if (rules_quirks(world->options.rules)->version == 1) return world_hash_1(world);
    uint64_t hash = 0;
    hash_progress(&hash, world);
    hash_story(&hash, world);
    HASH_INTS(&hash, world->player_count, world->ball_count, world->actors.count,
              world->terrain.broken_count);
    for (int i = 0; i < world->player_count; i++)
        hash_player(&hash, &world->players[i]);
    for (int i = 0; i < PADDLE_CAPACITY; i++) {
        hash_int(&hash, world->paddles[i].is_open);
        if (world->paddles[i].is_open) hash_paddle(&hash, world, &world->paddles[i]);
    }
    for (int i = 0; i < world->ball_count; i++)
        hash_ball(&hash, world, &world->balls[i]);
    for (int i = 0; i < world->actors.count; i++)
        hash_actor(&hash, world, &world->actors.items[i]);
    for (int i = 0; i < world->trails.count; i++)
        hash_trail(&hash, world, &world->trails.items[i]);
    for (int side = 0; side < SIDE_COUNT; side++)
        hash_bullets(&hash, &world->bullets[side]);
    for (int i = 0; i < world->terrain.broken_count; i++)
        hash_int(&hash, world->terrain.broken[i]);
    return hash_mix(hash);
}
