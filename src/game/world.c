#include "game/world.h"

static Terrain create_terrain(Arena *arena, const Level *level) {
    int cell_count = level->grid.columns * level->grid.rows;
    int breakable_count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        breakable_count += level->grid.cells[cell] == CELL_BREAKABLE;
    Terrain terrain = {ARENA_NEW(arena, uint8_t, cell_count), ARENA_NEW(arena, int, breakable_count), 0};
    memcpy(terrain.cells, level->grid.cells, (size_t)cell_count);
    return terrain;
}

World *world_create(Arena *arena, const Level *level) {
    World *world = ARENA_NEW(arena, World, 1);
    int actors = level->actor_capacity;
    int bullets = level->bullet_capacity;
    world->actors = (Actors){ARENA_NEW(arena, Actor, actors), .capacity = actors};
    for (int side = 0; side < SIDE_COUNT; side++)
        world->bullets[side] = (Bullets){ARENA_NEW(arena, Bullet, bullets), .capacity = bullets};
    world->terrain = create_terrain(arena, level);
    world->targets = targets_create(arena, actors);
    world->target_actors = ARENA_NEW(arena, int, actors);
    return world;
}

void world_take_storage(World *world, const World *owner) {
    world->actors = (Actors){owner->actors.items, world->actors.count, owner->actors.capacity};
    for (int side = 0; side < SIDE_COUNT; side++)
        world->bullets[side] =
            (Bullets){owner->bullets[side].items, world->bullets[side].count, owner->bullets[side].capacity};
    world->terrain = (Terrain){owner->terrain.cells, owner->terrain.broken, world->terrain.broken_count};
    world->targets = owner->targets;
    world->target_actors = owner->target_actors;
}

void world_mend_terrain(World *world, const Level *level) {
    Terrain *terrain = &world->terrain;
    for (int i = 0; i < terrain->broken_count; i++)
        terrain->cells[terrain->broken[i]] = level->grid.cells[terrain->broken[i]];
    terrain->broken_count = 0;
}

Vec2 world_carry(const World *world) {
    return vec2(world->view.x > world->previous_view.x ? world->scroll_speed : 0, 0);
}

Grid world_grid(const World *world, const Level *level) {
    Grid grid = level->grid;
    grid.cells = world->terrain.cells;
    return grid;
}
