/* All that changes while a level is played. A World holds indices into its Level and never pointers, and its
 * pools are dense and sized once, so that stepping allocates nothing. Whatever moves also keeps where it was
 * one step ago: that is the start of its sweep, and lets the view draw between the two. */
#ifndef GAME_WORLD_H
#define GAME_WORLD_H

#include "base/random.h"
#include "collision/targets.h"
#include "content/difficulty.h"
#include "content/level.h"
#include "game/events.h"
#include "game/input.h"

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum { SCENERY_CELLS, SCENERY_PIXELS } Scenery;

typedef struct {
    uint64_t seed;
    Scenery scenery;
    bool editing; /* nothing hurts, and the level never ends */
    Difficulty difficulty;
    bool is_versus;   /* in Pong, the second player steers the right paddle */
    bool is_tireless; /* a step's effort has no bound, as in replays of format 1: see effort.h */
} WorldOptions;

typedef struct {
    double time;
    int64_t score;
    int hits, shots, grazes;
} Tally;

typedef struct {
    int lives, hull, bombs;
    int weapon; /* a kind, or NONE */
    int power;  /* how many times it has been upgraded */
    int shield; /* hits that it will take in the hull's place */
} Loadout;

typedef struct {
    double cooldown; /* seconds until it can fire */
    double spin;
    int volleys_left; /* in this burst */
    int volleys;      /* so far, of a weapon that has an `also` */
    bool was_firing;
    bool is_aimed; /* a weapon with a warning has fixed its aim, */
    Vec2 mark;     /* on this place; x is from the view's left edge */
} Gun;

typedef struct {
    Vec2 position, previous;
    Loadout loadout;
    Gun gun;
    double safe_seconds;
    double wreck_seconds;    /* above 0 while it is blowing up */
    double charge;           /* towards the next hull point, in a recharging field */
    double bank;             /* from -1, climbing, to 1, diving */
    double multiplier_bonus; /* what taking risks has added to the multiplier */
    uint32_t effects;        /* EFFECT_BITs of the fields that it is in */
    uint8_t buttons;         /* as they were in the last step */
} Ship;

typedef struct {
    int kind;
    Vec2 position, previous;
    Vec2 anchor; /* its place without path and sway; for a part, its offset from its owner */
    Vec2 direction;
    double age;         /* below 0 while it waits its turn in a wave */
    double phase_start; /* its age when it began to move as it does now */
    double speed, home_y;
    double hurt_age;     /* its age when it was last hit */
    double then_seconds; /* spent as a kind that turns into another */
    int path;
    int health, full_health;
    int owner, part_count;
    int squad; /* the placement of its wave, until one of that wave gets away */
    Gun gun;
    bool seen, has_entered; /* it has been in view: in part, and wholly */
    bool hanging, mirrored, leaving, gone;
} Actor;

typedef struct {
    Vec2 position, previous, velocity;
    double age; /* below 0 in the step that fires it: it starts that far into the step */
    int kind;
    uint8_t pierced; /* enemies, so far */
    bool has_grazed;
} Bullet;

/* When a pool is full, what would have been added never appears. */
typedef struct {
    Actor *items;
    int count, capacity;
} Actors;

typedef struct {
    Bullet *items;
    int count, capacity;
} Bullets;

typedef struct {
    uint8_t *cells; /* the Level's, less the broken ones */
    int *broken;
    int broken_count;
} Terrain;

typedef struct {
    Vec2 position, previous;
    double velocity; /* downwards */
    double stun_seconds;
    Gun gun;
} Paddle;

typedef struct {
    Vec2 position, previous;
    Vec2 direction;
    double speed; /* 0 until it is served */
    int bounces;
    int beside;           /* the paddle that it has met and not yet got clear of, or NONE */
    double stray_seconds; /* since it last met a paddle */
    double turned_time;   /* when it last changed course. Only its trail needs this, so it is not hashed */
} Ball;

typedef struct {
    double goal_y;
    double think_seconds; /* until it has taken in the ball's new course */
    int approach;         /* that course: 1 towards it, -1 away, 0 at rest */
    int watched;          /* the ball that it is playing */
} Opponent;

typedef struct {
    Paddle paddles[PLAYER_COUNT];
    Ball balls[BALL_LIMIT]; /* one that is waiting to be served is the last */
    int ball_count;
    Opponent opponent;
    int points[PLAYER_COUNT];
    int receiver;
    double dock_seconds, serve_seconds; /* both count down */
    double crowd_seconds;               /* spent with room for another ball */
    int cued_balls;                     /* what cues have put in place of the Level's, or 0 */
    double cued_skill;
} Pong;

typedef struct {
    WorldOptions options;
    Outcome outcome;
    Tally tally;
    Random random;

    Vec2 view, previous_view; /* its top-left corner; x is the scroll */
    double scroll_speed;
    int next_placement;
    int checkpoints_passed;
    int music_cue, hint; /* the latest cues that had these, or NONE */
    double hint_time;
    bool had_enemies;
    double boss_x; /* where the earliest boss that is still unbeaten was placed, or infinity */

    Ship ship;
    Pong pong;
    Actors actors;
    Bullets ship_bullets, enemy_bullets;
    Terrain terrain;

    /* Room to work in during a step. They hold no state. */
    Targets *targets;
    int *actor_indices;
    int64_t effort_left; /* see effort.h */
} World;

/* More than any ship has. A World starts with as much of it as its ship and difficulty allow. */
enum { WHOLE_HULL = 255 };

/* Where to start, and with what. See start.h. */
typedef struct {
    double scroll;
    Vec2 ship;
    Tally tally;
    Loadout loadout;
    double safe_seconds;
    double boss_behind; /* bosses placed up to this far behind the view are still to be fought */
    int checkpoints_passed;
    int points[PLAYER_COUNT];
    bool is_docked;
} StartState;

/* Sizes the pools for this level. The World is unusable until it is started. */
World *world_create(Arena *arena, const Level *level);

/* The only way to begin: starts, checkpoints, skips and reloads all come here. It allocates nothing. */
void world_start(World *world, const Level *level, WorldOptions options, StartState start);

/* Moves everything on by `dt` seconds. It reads no clock, device or file, and once the level has ended it
 * does nothing. `events` may be NULL. */
void world_step(World *world, const Level *level, Input input, double dt, Events *events);

/* Makes `world` use the pools and working room of `owner`, with its own counts. */
void world_take_storage(World *world, const World *owner);

/* What winning has added to the score. */
int world_bonus(const World *world, const Level *level);

uint64_t world_hash(const World *world);

/* How fast the view is moving just now, and with it whatever stands still on the screen. */
Vec2 world_carry(const World *world);

Box world_view(const World *world);
Grid world_grid(const World *world, const Level *level);

#endif
