/* The World at regular steps of a run, so that seeking has only a little way to step. When they grow too many
 * or too large, every second one is dropped and the interval doubles, so a run of any length fits. */
#ifndef RUN_SNAPSHOTS_H
#define RUN_SNAPSHOTS_H

#include "game/world.h"

enum { SNAPSHOT_CAPACITY = 256 };

typedef struct {
    struct {
        uint8_t *bytes;
        size_t size;
    } items[SNAPSHOT_CAPACITY]; /* item i is the World after (i + 1) intervals */
    int count;
    int doublings;
    size_t bytes;
} Snapshots;

/* Keeps the World if it is the next one that is due. */
void snapshots_offer(Snapshots *snapshots, const World *world, int64_t step);

/* The latest step that has one, at or before this step; or 0. */
int64_t snapshots_before(const Snapshots *snapshots, int64_t step);

/* `step` is one that snapshots_before gave, and not 0. */
void snapshots_restore(const Snapshots *snapshots, int64_t step, World *world, const Level *level);

/* Forgets those after this step. After 0, that frees them all. */
void snapshots_cut(Snapshots *snapshots, int64_t step);

#endif
