/* A sprite that comes apart. It is cut into triangles, which shudder and crack open for a while, and then
 * fly. As with a spark, where a shard is is a function of its age. */
#ifndef VIEW_SHARDS_H
#define VIEW_SHARDS_H

#include "base/random.h"
#include "view/moment.h"

enum { SHARD_CAPACITY = 512 };

typedef struct {
    Sprite sprite;
    Vec2 corners[3]; /* in the sprite, from its centre */
    Vec2 at;         /* where that centre was, */
    double degrees;  /* and how the sprite lay */
    bool is_upside_down;
    bool is_first; /* of its sprite's, so it stands for them all until that cracks */
    Vec2 velocity;
    double spin;               /* degrees a second */
    double born, loosed, gone; /* game times */
} Shard;

/* When it is full, a new shard takes the place of the oldest. */
typedef struct {
    Shard items[SHARD_CAPACITY];
    int next;
    Random random;
} Shards;

/* For an EVENT_ENEMY_DESTROYED. The pieces hold together for so many seconds, and then fly for at most so
 * many. */
void shards_break(Shards *shards, const Look *look, const Event *event, double holding_seconds,
                  double flying_seconds);

void shards_forget_after(Shards *shards, double time);
void shards_draw(const Shards *shards, const Moment *moment);

#endif
