/* Changes each byte of a World's state in turn. So a field that is added, and neither hashed nor excused
 * here, fails the test. */
#include "game/actor.h"
#include "support/game.h"

#if __has_builtin(__builtin_clear_padding)

#define EXCUSE(mask, field) memset(&(mask).field, 0, sizeof(mask).field)

/* A mask is a struct whose bytes are set where the hash must notice a change. */
#define ALL_BUT_PADDING(mask)                                                                                \
    memset(&(mask), 0xff, sizeof(mask));                                                                     \
    __builtin_clear_padding(&(mask))

static World world_mask(void) {
    World mask;
    ALL_BUT_PADDING(mask);
    /* Each step sets these afresh before it reads them, and between steps only the picture uses them. */
    EXCUSE(mask, previous_view);
    for (int i = 0; i < PLAYER_COUNT; i++)
        EXCUSE(mask, players[i].previous);
    for (int i = 0; i < PADDLE_CAPACITY; i++) {
        __builtin_clear_padding(&mask.paddles[i]); /* GCC 12 misses some in a long array */
        EXCUSE(mask, paddles[i].previous);
        EXCUSE(mask, paddles[i].opened_time);
        EXCUSE(mask, paddles[i].carrier); /* see the test of ids */
    }
    for (int i = 0; i < BALL_CAPACITY; i++) {
        __builtin_clear_padding(&mask.balls[i]);
        EXCUSE(mask, balls[i].previous);
        EXCUSE(mask, balls[i].turned_time);
        EXCUSE(mask, balls[i].struck); /* an id */
    }
    EXCUSE(mask, tally.account);
    EXCUSE(mask, earlier_backdrop_cue);
    EXCUSE(mask, backdrop_time);
    for (int i = 0; i < SIGNAL_LIMIT; i++)
        __builtin_clear_padding(&mask.signals[i]);
    /* These say how the rest is stored. What is in the pools is tried by itself. */
    EXCUSE(mask, options.rules);
    EXCUSE(mask, player_count);
    EXCUSE(mask, ball_count);
    EXCUSE(mask, latest_id);
    EXCUSE(mask, actors);
    EXCUSE(mask, bullets);
    EXCUSE(mask, trails);
    EXCUSE(mask, pendings);
    EXCUSE(mask, talk.count);
    EXCUSE(mask, terrain);
    mask.terrain.open_doors = UINT64_MAX;
    memset(&mask.targets, 0, sizeof(void *));
    EXCUSE(mask, target_actors);
    return mask;
}

static void expect_each_byte_to_count(World *world, void *thing, const void *mask, size_t size,
                                      const char *name) {
    uint64_t before = world_hash(world);
    uint8_t *bytes = thing;
    int tried = 0;
    for (size_t at = 0; at < size; at++) {
        if (!((const uint8_t *)mask)[at]) continue;
        bytes[at] ^= 1;
        if (world_hash(world) == before) fail_msg("byte %zu of %s is not in the hash", at, name);
        bytes[at] ^= 1;
        tried++;
    }
    assert_true(tried > 0);
}

static Game full_game(void) {
    Game game = game_in(content_of(SANDBOX "[map]\n.\n.\n..S...%.......W\n[legend]\nW = warden\n"),
                        (WorldOptions){.is_coop = true});
    game_play(&game, FIRE, 0.5);
    World *world = game.world;
    assert_true(world->actors.count == 3 && world->bullets[SIDE_LEFT].count > 0 &&
                world->terrain.broken_count > 0);
    world->bullets[SIDE_RIGHT].count = 1;
    world->ball_count = BALL_CAPACITY;
    for (int i = 0; i < PADDLE_CAPACITY; i++)
        world->paddles[i].is_open = true;
    world->talk.count = LINE_CAPACITY;
    world->trails.count = world->pendings.count = 1;
    for (int i = 0; i < SIGNAL_LIMIT; i++)
        world->signals[i].count = 2;
    return game;
}

TEST(every_field_of_the_world_is_in_the_hash) {
    Game game = full_game();
    World *world = game.world;
    World mask = world_mask();
    expect_each_byte_to_count(world, world, &mask, sizeof mask, "World");

    Actor actor;
    ALL_BUT_PADDING(actor);
    EXCUSE(actor, previous);
    EXCUSE(actor, id);
    EXCUSE(actor, owner);
    expect_each_byte_to_count(world, &world->actors.items[2], &actor, sizeof actor, "Actor");

    Bullet bullet;
    ALL_BUT_PADDING(bullet);
    EXCUSE(bullet, previous);
    for (int side = 0; side < SIDE_COUNT; side++)
        expect_each_byte_to_count(world, world->bullets[side].items, &bullet, sizeof bullet, "Bullet");

    Pending pending;
    ALL_BUT_PADDING(pending);
    expect_each_byte_to_count(world, world->pendings.items, &pending, sizeof pending, "Pending");

    Trail trail;
    ALL_BUT_PADDING(trail);
    EXCUSE(trail, leader);
    EXCUSE(trail, taken); /* it is 0 between steps */
    expect_each_byte_to_count(world, world->trails.items, &trail, sizeof trail, "Trail");
    expect_each_byte_to_count(world, world->terrain.broken, &(int){-1}, sizeof(int), "a broken tile");
    game_free(&game);
}

TEST(the_hash_goes_by_who_belongs_to_whom_and_not_by_their_ids) {
    Game game = full_game();
    World *world = game.world;
    uint64_t before = world_hash(world);
    for (Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++) {
        actor->id += 100;
        if (actor->owner != NO_ACTOR) actor->owner += 100;
    }
    assert_int_equal(world_hash(world), before);
    world->actors.items[2].owner = world->actors.items[1].id;
    uint64_t with_other_owner = world_hash(world);
    assert_int_not_equal(with_other_owner, before);
    world->paddles[PLAYER_COUNT].carrier = world->actors.items[0].id;
    assert_int_not_equal(world_hash(world), with_other_owner);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_the_world_is_in_the_hash),
        cmocka_unit_test(the_hash_goes_by_who_belongs_to_whom_and_not_by_their_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

/* Only GCC can tell padding from a field. */
int main(void) {
    return EXIT_SKIPPED;
}

#endif
