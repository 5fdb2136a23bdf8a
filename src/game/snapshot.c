#include "game/snapshot.h"

enum { POOL_COUNT = 6 };

typedef struct {
    void *items;
    size_t bytes;
} Pool;

static Pool live_part(const World *world, int pool) {
    const Pool pools[POOL_COUNT] = {
        {world->actors.items, (size_t)world->actors.count * sizeof(Actor)},
        {world->bullets[SIDE_LEFT].items, (size_t)world->bullets[SIDE_LEFT].count * sizeof(Bullet)},
        {world->bullets[SIDE_RIGHT].items, (size_t)world->bullets[SIDE_RIGHT].count * sizeof(Bullet)},
        {world->trails.items, (size_t)world->trails.count * sizeof(Trail)},
        {world->pendings.items, (size_t)world->pendings.count * sizeof(Pending)},
        {world->terrain.broken, (size_t)world->terrain.broken_count * sizeof(int)},
    };
    return pools[pool];
}

size_t snapshot_size(const World *world) {
    size_t size = sizeof *world;
    for (int pool = 0; pool < POOL_COUNT; pool++)
        size += live_part(world, pool).bytes;
    return size;
}

void snapshot_save(const World *world, uint8_t *bytes) {
    memcpy(bytes, world, sizeof *world);
    bytes += sizeof *world;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        Pool live = live_part(world, pool);
        memcpy(bytes, live.items, live.bytes);
        bytes += live.bytes;
    }
}

void snapshot_restore(World *world, const Level *level, const uint8_t *bytes) {
    world_mend_terrain(world, level);
    World saved;
    memcpy(&saved, bytes, sizeof saved);
    bytes += sizeof saved;
    world_take_storage(&saved, world);
    *world = saved;
    world->terrain.open_doors = 0;
    for (int door = 0; door < level->door_count; door++)
        world_set_door(world, level, door, world_door_is_open(&saved, door));
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        Pool live = live_part(world, pool);
        memcpy(live.items, bytes, live.bytes);
        bytes += live.bytes;
    }
    for (int i = 0; i < world->terrain.broken_count; i++)
        world->terrain.cells[world->terrain.broken[i]] = CELL_EMPTY;
}
