#include "run/snapshots.h"

#include "game/snapshot.h"

#include <stdlib.h>

enum { FIRST_INTERVAL = 120, MEMORY_LIMIT = 64 << 20 };

static int64_t interval_of(const Snapshots *snapshots) {
    return (int64_t)FIRST_INTERVAL << snapshots->doublings;
}

static void drop(Snapshots *snapshots, int index) {
    free(snapshots->items[index].bytes);
    snapshots->bytes -= snapshots->items[index].size;
}

static void thin_out(Snapshots *snapshots) {
    for (int i = 0; i < snapshots->count; i++) {
        if (i % 2 == 0)
            drop(snapshots, i);
        else
            snapshots->items[i / 2] = snapshots->items[i];
    }
    snapshots->count /= 2;
    snapshots->doublings++;
}

void snapshots_offer(Snapshots *snapshots, const World *world, int64_t step) {
    if (step != (snapshots->count + 1) * interval_of(snapshots)) return;
    size_t size = snapshot_size(world);
    uint8_t *bytes = malloc(size);
    if (!bytes) return; /* seeking is then slower, and still right */
    snapshot_save(world, bytes);
    snapshots->items[snapshots->count].bytes = bytes;
    snapshots->items[snapshots->count++].size = size;
    snapshots->bytes += size;
    if (snapshots->count == SNAPSHOT_CAPACITY || snapshots->bytes > MEMORY_LIMIT) thin_out(snapshots);
}

int64_t snapshots_before(const Snapshots *snapshots, int64_t step) {
    int64_t intervals = step / interval_of(snapshots);
    return (intervals < snapshots->count ? intervals : snapshots->count) * interval_of(snapshots);
}

void snapshots_restore(const Snapshots *snapshots, int64_t step, World *world, const Level *level) {
    snapshot_restore(world, level, snapshots->items[step / interval_of(snapshots) - 1].bytes);
}

void snapshots_cut(Snapshots *snapshots, int64_t step) {
    while (snapshots->count * interval_of(snapshots) > step)
        drop(snapshots, --snapshots->count);
}
