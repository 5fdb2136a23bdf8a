#include "game/old_rules/hash_1.h"

#include "game/actor.h"
#include "game/hashing.h"

/* What replay format 1 lacked was hashed only while it was in use. */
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

/* In a court, the ship was nothing but its loadout. */
static void hash_ship(uint64_t *hash, const World *world) {
    const Loadout *loadout = &world->players[0].loadout;
    Player ship = world->players[0].is_docked ? (Player){0} : world->players[0];
    hash_move(hash, ship.position, ship.previous);
    hash_gun(hash, &ship.gun);
    HASH_DOUBLES(hash, ship.safe_seconds, ship.wreck_seconds, ship.charge, ship.bank);
    HASH_INTS(hash, loadout->lives, loadout->hull, loadout->bombs, loadout->weapon, loadout->power,
              ship.effects, ship.buttons);
    HASH_IF_USED(hash, loadout->shield, world->multiplier_bonus);
}

static void hash_actor(uint64_t *hash, const World *world, const Actor *actor) {
    hash_move(hash, actor->position, actor->previous);
    hash_vec2(hash, actor->anchor);
    hash_vec2(hash, actor->direction);
    hash_gun(hash, &actor->gun);
    HASH_DOUBLES(hash, actor->age, actor->phase_start, actor->speed, actor->home_y, actor->hurt_age);
    HASH_INTS(hash, actor->kind, actor->path, (int64_t)actor->health, actor->full_health,
              actor_index(world, actor->owner), actor->part_count, actor->squad, actor->hanging,
              actor->mirrored, actor->seen, actor->leaving, actor->has_entered, actor->gone);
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

/* A stage had two paddles and a ball too, all zero. */
static void hash_pong(uint64_t *hash, const World *world) {
    bool is_court = world->players[0].is_docked;
    const Match *match = &world->match;
    Paddle paddles[SIDE_COUNT] = {0};
    for (const Paddle *paddle = world->paddles; is_court && paddle < world->paddles + PADDLE_CAPACITY;
         paddle++)
        if (paddle->is_open) paddles[paddle->side] = *paddle;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Gun *gun = &paddles[side].gun;
        hash_move(hash, paddles[side].position, paddles[side].previous);
        hash_double(hash, paddles[side].velocity.y);
        hash_int(hash, match->points[side]);
        HASH_IF_USED(hash, paddles[side].stun_seconds, gun->cooldown, gun->spin, gun->volleys_left,
                     gun->volleys, gun->was_firing);
    }
    const Opponent *opponent = &paddles[SIDE_RIGHT].opponent;
    for (int i = 0; i < int_max(world->ball_count, 1); i++) {
        Ball ball = is_court ? world->balls[i] : (Ball){.beside = 1};
        hash_move(hash, ball.position, ball.previous);
        hash_vec2(hash, ball.direction);
        HASH_DOUBLES(hash, ball.speed, ball.stray_seconds, opponent->goal_y, opponent->think_seconds,
                     match->dock_seconds, match->serve_seconds);
        int beside_side = ball.beside == 0 ? NONE : ball.beside == 1 ? SIDE_LEFT : SIDE_RIGHT;
        HASH_INTS(hash, ball.bounces, beside_side, opponent->approach, match->receiver);
    }
    HASH_IF_USED(hash, opponent->watched, match->crowd_seconds, match->cued_balls, match->cued_skill);
}

uint64_t world_hash_1(const World *world) {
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
    hash_ship(&hash, world);
    hash_pong(&hash, world);
    for (int i = 0; i < world->actors.count; i++)
        hash_actor(&hash, world, &world->actors.items[i]);
    for (int side = 0; side < SIDE_COUNT; side++)
        hash_bullets(&hash, &world->bullets[side]);
    for (int i = 0; i < world->terrain.broken_count; i++)
        hash_int(&hash, world->terrain.broken[i]);
    return hash_mix(hash);
}
