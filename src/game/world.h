/* All that changes while a level is played, as plain data; world_step.h moves it on. A World holds indices
 * into its Level and never pointers, and its pools are dense and sized once, so that stepping allocates
 * nothing. Whatever moves also keeps where it was one step ago: that is the start of its sweep, and lets the
 * view draw between the two. */
#ifndef GAME_WORLD_H
#define GAME_WORLD_H

#include "base/random.h"
#include "collision/targets.h"
#include "content/difficulty.h"
#include "content/level.h"
#include "game/events.h"
#include "game/input.h"
#include "game/old_rules/rules.h"

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum { SCENERY_CELLS, SCENERY_PIXELS } Scenery;

/* The players are on the left, and enemies are on the right. So is the second player of a versus match. */
typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

enum { SIDE_COUNT = 2, PADDLE_CAPACITY = 16, BALL_CAPACITY = 16 };

typedef struct {
    uint64_t seed;
    Scenery scenery;
    bool editing; /* nothing hurts, and the level never ends */
    Difficulty difficulty;
    bool is_versus; /* a second player takes the opponent's paddle, where there is one */
    bool is_coop;   /* a second player joins the first */
    Rules rules;
} WorldOptions;

typedef struct {
    double time;
    int64_t score;
    int hits, shots, grazes;
    int returns, longest_rally; /* by players: in all, and of any one ball */
} Tally;

/* What keeps a stretch that is flown again, after a lost life, from paying twice. See score.h. */
typedef struct {
    int64_t in_stretch;      /* points won on the ground that a lost life would go back over */
    int64_t in_next_stretch; /* those of them that the next checkpoint would go back over too */
    int64_t to_repeat;       /* that must be won again before the score rises */
    int latest_life;         /* the last placement that has given an extra life, or NONE; */
    int spent_life;          /* and what that was when a life was last lost */
} Earnings;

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

/* A player's ship. The paddle with the same index is the player's too. */
typedef struct {
    Vec2 position, previous;
    Loadout loadout;
    Gun gun;
    double safe_seconds;
    double wreck_seconds; /* above 0 while it is blowing up */
    double charge;        /* towards the next hull point, in a recharging field */
    double bank;          /* from -1, climbing, to 1, diving */
    uint32_t effects;     /* EFFECT_BITs of the fields that it is in */
    uint8_t buttons;      /* as they were in the last step */
    bool is_docked;       /* it rides in its paddle, where nothing can hurt it */
} Player;

/* An actor's index changes when others are buried, and its id never does. Later actors have higher ids. */
typedef uint64_t ActorId;

enum { NO_ACTOR = 0 };

typedef struct {
    ActorId id;
    ActorId owner; /* that it is a part of */
    int kind;
    int origin; /* the placement that it comes from, in the end */
    Vec2 position, previous;
    Vec2 anchor; /* its place without path and sway; for a part, its offset from its owner */
    Vec2 direction;
    double turn;        /* degrees from its kind's heading to the line that it was launched along */
    double age;         /* below 0 while it waits its turn in a wave */
    double phase_start; /* its age when it began to move as it does now */
    double speed, home_y;
    double hurt_age;     /* its age when it was last hit */
    double then_seconds; /* spent as a kind that turns into another */
    double health;
    int full_health;
    int path;
    int part_count;
    int squad; /* the placement of its wave, until one of that wave gets away */
    Gun gun;
    bool seen, has_entered; /* it has been between the view's sides: in part, and wholly; */
    bool is_met;            /* and wholly, at a height that was in view */
    bool hanging, mirrored, leaving, gone;
} Actor;

typedef struct {
    Vec2 position, previous, velocity;
    double age; /* below 0 in the step that fires it: it starts that far into the step */
    int kind;
    int8_t player;   /* who fired it, or NONE */
    uint8_t pierced; /* enemies, so far */
    bool is_bolt;    /* a paddle fired it, so it breaks bricks, turns balls back and stuns paddles */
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

/* What the computer has in mind, as it plays a paddle. */
typedef struct {
    double goal_y;
    double think_seconds; /* until it has taken in the ball's new course */
    int approach;         /* that course: 1 towards it, -1 away, 0 at rest */
    int watched;          /* the ball that it is playing */
} Opponent;

/* Whatever returns a ball: a paddle in a court, a ship's guard, or one that an enemy carries. */
typedef struct {
    bool is_open; /* otherwise it takes no part */
    bool is_guard;
    bool wants_to_fire;
    int kind;
    Side side;
    ActorId carrier;
    Vec2 position, previous, velocity;
    double stun_seconds;
    double opened_time; /* for showing it unfold */
    Gun gun;
    Opponent opponent;
} Paddle;

/* Its speed and direction are as seen on the screen: like a shot, it is also carried along by the scroll. */
typedef struct {
    int kind;
    int player;  /* who last returned it, or NONE */
    int returns; /* by players */
    int bounces;
    Vec2 position, previous;
    Vec2 direction;
    double speed;            /* 0 until it is served */
    double stray_seconds;    /* since it last met a paddle */
    double harmless_seconds; /* until it can hurt an enemy again */
    double turned_time;      /* when it last changed course, for its trail */
    uint32_t beside;         /* a bit for each paddle that it has met, and not yet got clear of */
    bool has_burst;
} Ball;

/* The serving and scoring of a level that is won on points. */
typedef struct {
    int points[SIDE_COUNT];
    Side receiver;
    double dock_seconds, serve_seconds; /* both count down */
    double crowd_seconds;               /* spent with room for another ball */
    int cued_balls;                     /* what cues have put in place of the Level's, or 0 */
    double cued_skill;
} Match;

typedef struct {
    WorldOptions options;
    Outcome outcome;
    Tally tally;
    Earnings earnings;
    double multiplier_bonus; /* what risks and rallies have added to the multiplier */
    Random random;

    Vec2 view, previous_view; /* its top-left corner; x is the scroll */
    double scroll_speed;
    int next_placement;
    int checkpoints_passed;
    int music_cue, hint; /* the latest cues that had these, or NONE */
    int next_hint;       /* the hints from this placement up to `next_placement` are waiting their turn */
    double hint_time;
    bool had_enemies;
    double boss_x; /* where the earliest boss that is still unbeaten was placed, or infinity */
    Match match;

    Player players[PLAYER_COUNT];
    Paddle
        paddles[PADDLE_CAPACITY]; /* the first PLAYER_COUNT are the players', and the rest the computer's */
    Ball balls[BALL_CAPACITY];
    int player_count, ball_count;
    Actors actors;
    ActorId latest_id;
    Bullets bullets[SIDE_COUNT]; /* by the side that fired them */
    Terrain terrain;

    /* Room to work in during a step. They hold no state. */
    Targets *targets;
    int *target_actors;
} World;

/* Sizes the pools for this level. The World is unusable until it is started. */
World *world_create(Arena *arena, const Level *level);

/* Makes `world` use the pools and working room of `owner`, with its own counts. */
void world_take_storage(World *world, const World *owner);

/* Puts back every tile that has been broken. */
void world_mend_terrain(World *world, const Level *level);

/* How fast the view is moving just now, and with it whatever stands still on the screen. */
Vec2 world_carry(const World *world);

static inline Box world_view(const World *world) {
    return (Box){world->view, vec2_add(world->view, vec2(VIEW_WIDTH, VIEW_HEIGHT))};
}

/* Whether the second player is playing against the first. */
static inline bool world_is_versus(const World *world) {
    return world->paddles[1].side == SIDE_RIGHT;
}

Grid world_grid(const World *world, const Level *level);

/* 1 for the side that faces right, and -1 for the other. */
static inline double side_forward(Side side) {
    return side == SIDE_LEFT ? 1 : -1;
}

static inline Side side_opposite(Side side) {
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

#endif
