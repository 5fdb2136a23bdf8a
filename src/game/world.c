#include "game/world.h"

#include "game/placements.h"
#include "game/pong.h"
#include "game/ship.h"
#include "game/shooter.h"
#include "game/terrain.h"

World *world_create(Arena *arena, const Level *level) {
    World *world = ARENA_NEW(arena, World, 1);
    int actors = level->actor_capacity;
    int bullets = level->bullet_capacity;
    world->actors = (Actors){ARENA_NEW(arena, Actor, actors), .capacity = actors};
    world->ship_bullets = (Bullets){ARENA_NEW(arena, Bullet, bullets), .capacity = bullets};
    world->enemy_bullets = (Bullets){ARENA_NEW(arena, Bullet, bullets), .capacity = bullets};
    world->terrain = terrain_create(arena, level);
    world->targets = targets_create(arena, actors);
    world->actor_indices = ARENA_NEW(arena, int, actors);
    return world;
}

void world_take_storage(World *world, const World *owner) {
    world->actors = (Actors){owner->actors.items, world->actors.count, owner->actors.capacity};
    world->ship_bullets =
        (Bullets){owner->ship_bullets.items, world->ship_bullets.count, owner->ship_bullets.capacity};
    world->enemy_bullets =
        (Bullets){owner->enemy_bullets.items, world->enemy_bullets.count, owner->enemy_bullets.capacity};
    world->terrain = (Terrain){owner->terrain.cells, owner->terrain.broken, world->terrain.broken_count};
    world->targets = owner->targets;
    world->actor_indices = owner->actor_indices;
}

void world_start(World *world, const Level *level, WorldOptions options, StartState start) {
    terrain_mend(&world->terrain, level);
    World fresh = {
        .options = options,
        .tally = start.tally,
        .random = {options.seed},
        .scroll_speed = level->scroll_speed,
        .checkpoints_passed = start.checkpoints_passed,
        .music_cue = NONE,
        .hint = NONE,
        .boss_x = INFINITY,
        .ship.loadout = start.loadout,
    };
    world_take_storage(&fresh, world);
    *world = fresh;
    world->ship.loadout.hull = int_min(start.loadout.hull, ship_full_hull(world, level));
    Step step = {.world = world, .level = level, .grid = world_grid(world, level)};
    switch (level->mode) {
    case MODE_SHOOTER: shooter_start(&step, &start); break;
    case MODE_PONG: pong_start(&step, &start); break;
    }
    placements_catch_up(&step, start.scroll - start.boss_behind);
}

void world_step(World *world, const Level *level, Input input, double dt, Events *events) {
    if (world->outcome != OUTCOME_RUNNING) return;
    Step step = {
        .world = world, .level = level, .grid = world_grid(world, level), .dt = dt, .events = events};
    world->tally.time += dt;
    switch (level->mode) {
    case MODE_SHOOTER: shooter_step(&step, input.players[0]); break;
    case MODE_PONG: pong_step(&step, input); break;
    }
}

int world_bonus(const World *world, const Level *level) {
    bool is_flawless = world->tally.hits == 0 && world->pong.points[1] == 0;
    return world->outcome == OUTCOME_WON ? level->bonus * (is_flawless ? 2 : 1) : 0;
}

Vec2 world_carry(const World *world) {
    return vec2(world->view.x > world->previous_view.x ? world->scroll_speed : 0, 0);
}

Box world_view(const World *world) {
    return (Box){world->view, vec2_add(world->view, vec2(VIEW_WIDTH, VIEW_HEIGHT))};
}

Grid world_grid(const World *world, const Level *level) {
    Grid grid = level->grid;
    grid.cells = world->terrain.cells;
    return grid;
}
