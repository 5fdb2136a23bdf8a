#include "game/world.h"

enum { TRAIL_CAPACITY = 64 };

static Terrain create_terrain(Arena *arena, const Level *level) {
    int cell_count = level->grid.columns * level->grid.rows;
    int breakable_count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        breakable_count += level->grid.cells[cell] == CELL_BREAKABLE;
    Terrain terrain = {ARENA_NEW(arena, uint8_t, cell_count), ARENA_NEW(arena, int, breakable_count), 0, 0};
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
    world->trails = (Trails){ARENA_NEW(arena, Trail, TRAIL_CAPACITY), .capacity = TRAIL_CAPACITY};
    world->pendings.items = ARENA_NEW(arena, Pending, level->placement_count);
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
    world->trails = (Trails){owner->trails.items, world->trails.count, owner->trails.capacity};
    world->pendings.items = owner->pendings.items;
    world->terrain.cells = owner->terrain.cells;
    world->terrain.broken = owner->terrain.broken;
    world->targets = owner->targets;
    world->target_actors = owner->target_actors;
}

void world_mend_terrain(World *world, const Level *level) {
    Terrain *terrain = &world->terrain;
    for (int i = 0; i < terrain->broken_count; i++)
        terrain->cells[terrain->broken[i]] = level->grid.cells[terrain->broken[i]];
    terrain->broken_count = 0;
    for (int door = 0; door < level->door_count; door++)
        world_set_door(world, level, door, false);
}

void world_set_door(World *world, const Level *level, int door, bool is_open) {
    if (world_door_is_open(world, door) == is_open) return;
    world->terrain.open_doors ^= UINT64_C(1) << door;
    for (int i = 0; i < level->doors[door].cell_count; i++)
        world->terrain.cells[level->doors[door].cells[i]] = is_open ? CELL_EMPTY : CELL_DOOR;
}

Grid world_grid(const World *world, const Level *level) {
    Grid grid = level->grid;
    grid.cells = world->terrain.cells;
    return grid;
}
