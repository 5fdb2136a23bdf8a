#include "game/world.h"

#define HASH_INTS(hash, ...)                                                                                 \
    hash_ints(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))
#define HASH_DOUBLES(hash, ...)                                                                              \
    hash_doubles(hash, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static void hash_ints(uint64_t *hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash_int(hash, values[i]);
}

static void hash_doubles(uint64_t *hash, const double *values, int count) {
    for (int i = 0; i < count; i++)
        hash_double(hash, values[i]);
}

/* A replay holds hashes, and must go on verifying. So what format 1 lacked is hashed only while it is in use.
 */
#define HASH_IF_USED(hash, ...)                                                                              \
    hash_if_used(hash, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static void hash_if_used(uint64_t *hash, const double *values, int count) {
    for (int i = 0; i < count; i++) {
        if (values[i] == 0) continue;
        hash_doubles(hash, values, count);
        return;
    }
}

static void hash_move(uint64_t *hash, Vec2 position, Vec2 previous) {
    hash_vec2(hash, position);
    hash_vec2(hash, previous);
}

static void hash_gun(uint64_t *hash, const Gun *gun) {
    HASH_DOUBLES(hash, gun->cooldown, gun->spin);
    HASH_INTS(hash, gun->volleys_left, gun->was_firing);
    HASH_IF_USED(hash, gun->volleys, gun->is_aimed, gun->mark.x, gun->mark.y);
}

static void hash_ship(uint64_t *hash, const Ship *ship) {
    const Loadout *loadout = &ship->loadout;
    hash_move(hash, ship->position, ship->previous);
    hash_gun(hash, &ship->gun);
    HASH_DOUBLES(hash, ship->safe_seconds, ship->wreck_seconds, ship->charge, ship->bank);
    HASH_INTS(hash, loadout->lives, loadout->hull, loadout->bombs, loadout->weapon, loadout->power,
              ship->effects, ship->buttons);
    HASH_IF_USED(hash, loadout->shield, ship->multiplier_bonus);
}

static void hash_actor(uint64_t *hash, const Actor *actor) {
    hash_move(hash, actor->position, actor->previous);
    hash_vec2(hash, actor->anchor);
    hash_vec2(hash, actor->direction);
    hash_gun(hash, &actor->gun);
    HASH_DOUBLES(hash, actor->age, actor->phase_start, actor->speed, actor->home_y, actor->hurt_age);
    HASH_INTS(hash, actor->kind, actor->path, actor->health, actor->full_health, actor->owner,
              actor->part_count, actor->squad, actor->hanging, actor->mirrored, actor->seen, actor->leaving,
              actor->has_entered, actor->gone);
    HASH_IF_USED(hash, actor->then_seconds);
}

static void hash_bullets(uint64_t *hash, const Bullets *bullets) {
    hash_int(hash, bullets->count);
    for (int i = 0; i < bullets->count; i++) {
        const Bullet *bullet = &bullets->items[i];
        hash_move(hash, bullet->position, bullet->previous);
        hash_vec2(hash, bullet->velocity);
        hash_double(hash, bullet->age);
        hash_int(hash, bullet->kind);
        HASH_IF_USED(hash, bullet->pierced, bullet->has_grazed);
    }
}

/* The order is format 1's, which had just one ball, and hashed it in a shooter too. */
static void hash_pong(uint64_t *hash, const Pong *pong) {
    for (int side = 0; side < PLAYER_COUNT; side++) {
        hash_move(hash, pong->paddles[side].position, pong->paddles[side].previous);
        hash_double(hash, pong->paddles[side].velocity);
        hash_int(hash, pong->points[side]);
        const Gun *gun = &pong->paddles[side].gun;
        HASH_IF_USED(hash, pong->paddles[side].stun_seconds, gun->cooldown, gun->spin, gun->volleys_left,
                     gun->volleys, gun->was_firing);
    }
    for (const Ball *ball = pong->balls; ball < pong->balls + int_max(pong->ball_count, 1); ball++) {
        hash_move(hash, ball->position, ball->previous);
        hash_vec2(hash, ball->direction);
        HASH_DOUBLES(hash, ball->speed, ball->stray_seconds, pong->opponent.goal_y,
                     pong->opponent.think_seconds, pong->dock_seconds, pong->serve_seconds);
        HASH_INTS(hash, ball->bounces, ball->beside, pong->opponent.approach, pong->receiver);
    }
    HASH_IF_USED(hash, pong->opponent.watched, pong->crowd_seconds, pong->cued_balls, pong->cued_skill);
}

uint64_t world_hash(const World *world) {
    uint64_t hash = 0;
    hash_bits(&hash, world->options.seed);
    hash_bits(&hash, world->random.state);
    hash_move(&hash, world->view, world->previous_view);
    HASH_DOUBLES(&hash, world->tally.time, world->scroll_speed, world->hint_time, world->boss_x);
    HASH_INTS(&hash, world->options.scenery, world->options.editing, world->outcome, world->tally.score,
              world->tally.hits, world->tally.shots, world->next_placement, world->checkpoints_passed,
              world->music_cue, world->hint, world->had_enemies, world->actors.count,
              world->terrain.broken_count);
    HASH_IF_USED(&hash, world->options.difficulty, world->options.is_versus, world->tally.grazes);
    hash_ship(&hash, &world->ship);
    hash_pong(&hash, &world->pong);
    for (int i = 0; i < world->actors.count; i++)
        hash_actor(&hash, &world->actors.items[i]);
    hash_bullets(&hash, &world->ship_bullets);
    hash_bullets(&hash, &world->enemy_bullets);
    for (int i = 0; i < world->terrain.broken_count; i++)
        hash_int(&hash, world->terrain.broken[i]);
    return hash_mix(hash);
}
