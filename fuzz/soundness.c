#include "fuzz/soundness.h"

#include "base/utf8.h"
#include "fuzz/require.h"

static bool is_finite(Vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

static void require_sound_gun(const Gun *gun) {
    REQUIRE(isfinite(gun->cooldown) && isfinite(gun->spin) && is_finite(gun->mark));
    REQUIRE(gun->volleys_left >= 0);
}

static void require_sound_actors(const Actors *actors, const Level *level) {
    REQUIRE(actors->count <= actors->capacity);
    for (int i = 0; i < actors->count; i++) {
        const Actor *actor = &actors->items[i];
        REQUIRE(is_finite(actor->position) && is_finite(actor->previous) && is_finite(actor->anchor));
        REQUIRE(is_finite(actor->direction) && isfinite(actor->age) && isfinite(actor->then_seconds));
        REQUIRE(actor->kind >= 0 && actor->kind < level->kind_count);
        REQUIRE(actor->owner < actor->id && actor->part_count >= 0 && (i == 0 || actor[-1].id < actor->id));
        require_sound_gun(&actor->gun);
    }
}

static void require_sound_bullets(const Bullets *bullets, const Level *level) {
    REQUIRE(bullets->count <= bullets->capacity);
    for (const Bullet *bullet = bullets->items; bullet < bullets->items + bullets->count; bullet++) {
        REQUIRE(is_finite(bullet->position) && is_finite(bullet->velocity) && isfinite(bullet->age));
        REQUIRE(level->kinds[bullet->kind].role == ROLE_SHOT);
    }
}

static void require_sound_rallies(const World *world) {
    REQUIRE(world->ball_count >= 0 && world->ball_count <= BALL_CAPACITY);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        REQUIRE(is_finite(ball->position) && is_finite(ball->direction) && isfinite(ball->speed));
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++) {
        REQUIRE(is_finite(paddle->position) && is_finite(paddle->velocity) &&
                isfinite(paddle->opponent.goal_y));
        require_sound_gun(&paddle->gun);
    }
}

void require_sound_world(const World *world, const Level *level) {
    REQUIRE(is_finite(world->view) && isfinite(world->tally.time) && world->tally.score >= 0);
    REQUIRE(isfinite(world->multiplier_bonus));
    for (const Player *ship = world->players; ship < world->players + world->player_count; ship++) {
        REQUIRE(is_finite(ship->position) && isfinite(ship->bank));
        REQUIRE(ship->loadout.hull >= 0 && ship->loadout.bombs >= 0 && ship->loadout.shield >= 0);
        require_sound_gun(&ship->gun);
    }
    require_sound_actors(&world->actors, level);
    for (int side = 0; side < SIDE_COUNT; side++)
        require_sound_bullets(&world->bullets[side], level);
    require_sound_rallies(world);
    REQUIRE(is_finite(world->carry) && world->detours.legs_done <= level->leg_count);
    REQUIRE(world->pendings.count <= level->placement_count && world->trails.count <= world->trails.capacity);
    REQUIRE(world->view.x > -1e-6 && world->view.y > -1e-6 &&
            world->view.y < level_size(level).y - VIEW_HEIGHT + 1e-6);
}

static bool is_printable(const char *text) {
    while (text && *text) {
        uint32_t character = utf8_next(&text);
        if (utf8_printable(character) != character) return false;
    }
    return true;
}

void require_printable(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        REQUIRE(is_printable(item->file) && is_printable(item->cause) && is_printable(item->quote));
    }
}
