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

typedef enum { SCENERY_CELLS, SCENERY_PIXELS } Scenery;

/* The players are on the left, and enemies are on the right. So is the second player of a versus match. */
typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

enum { SIDE_COUNT = 2, PADDLE_CAPACITY = 16, BALL_CAPACITY = 16, LINE_CAPACITY = 64 };

typedef struct {
    uint64_t seed;
    Scenery scenery;
    bool editing; /* nothing hurts, and the level never ends */
    Difficulty difficulty;
    bool is_versus; /* a second player takes the opponent's paddle, where there is one */
    bool is_coop;   /* a second player joins the first */
    Rules rules;
} WorldOptions;

typedef enum {
    EARNED_BY_GUN,
    EARNED_BY_BALL,
    EARNED_BY_RETURNS,
    EARNED_BY_GRAZES,
    EARNED_BY_PICKUPS,
    EARNED_BY_GOALS,
    EARNED_BY_SCENERY,
    EARNED_BY_WINNING,
} ScoreSource;

enum { SOURCE_COUNT = EARNED_BY_WINNING + 1 };

/* For a level's results. No rule reads it. */
typedef struct {
    int64_t earned[SOURCE_COUNT];
    int met, destroyed; /* enemies that are worth points, and have come into view and gone */
} Account;

typedef struct {
    double time;
    int64_t score;
    int hits, shots, grazes;
    int returns, longest_rally; /* by players: in all, and of any one ball */
    Account account;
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
    int weapon;                /* a kind, or NONE */
    int power;                 /* how many times it has been upgraded */
    int shield;                /* hits that it will take in the hull's place */
    int escorts, escorts_from; /* how many of a pickup's parts fly with it, and which pickup's */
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
    int escorts_grown; /* of its own parts and its loadout's */
    int paddle;        /* the kind that it opens into, or NONE */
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
    int player;    /* whose ship it is a part of instead, or NONE */
    int kind;
    int origin; /* the placement that it comes from, in the end, or NONE */
    Vec2 position, previous;
    Vec2 anchor; /* its place without path and sway; for a part, its offset from its owner */
    Vec2 direction;
    double turn;        /* degrees from its kind's heading to the line that it was launched along */
    double age;         /* below 0 while it waits its turn in a wave */
    double phase_start; /* its age when it began to move as it does now */
    double speed, home_y;
    double hurt_age;     /* its age when it was last hit */
    double then_seconds; /* spent as a kind that turns into another */
    int heard;           /* sendings that do not count, of the signal that its phase waits for */
    double lag;          /* how far along its owner's trail it is; below 0 until it has taken its place */
    double health;
    int full_health;
    int path;
    int part_count;
    int squad; /* the placement of its wave, until one of that wave gets away */
    Gun gun;
    bool seen, has_entered; /* it has been between the view's sides: in part, and wholly; */
    bool is_met;            /* and wholly, at a height that was in view */
    bool has_heard;         /* a signal has changed its phase before */
    bool hanging, mirrored, leaving, gone;
} Actor;

typedef struct {
    Vec2 position, previous, velocity;
    double age; /* in this phase; below 0 in the step that fires it: it starts that far into the step */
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

enum { CRUMB_GAP = 4, CRUMB_COUNT = 256 };

/* Where an actor or a ship has been, for the parts that follow it. */
typedef struct {
    ActorId leader;
    int player;               /* or whose ship leads */
    int newest;               /* of the crumbs, which are a ring */
    Vec2 origin;              /* that they are measured from; it is carried along with a leader that is */
    Vec2 head;                /* the leader, likewise */
    Vec2 crumbs[CRUMB_COUNT]; /* CRUMB_GAP apart */
    double taken;             /* by the parts that have moved so far in this step */
} Trail;

typedef struct {
    Trail *items;
    int count, capacity;
} Trails;

typedef struct {
    int count;
    double time; /* of the latest */
} Sendings;

/* A placement that the view has reached, and that has more to do. */
typedef struct {
    int placement;
    int heard;         /* sendings of its `every` that it has answered */
    double clock, due; /* seconds since it began, and when it is next set off */
    bool is_sighted, has_begun, is_over;
    bool is_out; /* a wave that has yet to be cleared */
} Pending;

typedef struct {
    Pending *items;
    int count;
} Pendings;

/* Where the view is on its track, and whether a cue has interrupted that. */
typedef struct {
    int legs_done;
    int interruption;                         /* a cue, or NONE */
    double leg_seconds, interruption_seconds; /* that each has lasted */
} Detours;

/* Cues whose lines are waiting their turn. */
typedef struct {
    int cues[LINE_CAPACITY];
    int count;
    bool is_shown; /* the first is */
} Talk;

typedef struct {
    uint8_t *cells; /* the Level's, less the broken ones and the open doors */
    int *broken;
    int broken_count;
    uint64_t open_doors; /* a bit for each */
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
    double harmless_seconds; /* until it can hurt the same enemy again, */
    ActorId struck;          /* which is this one, or its parts */
    double turned_time;      /* when it last changed course, for its trail */
    uint32_t beside;         /* a bit for each paddle that it has met, and not yet got clear of */
    bool has_burst;
} Ball;

/* The serving and scoring of a level that is won on points. */
typedef struct {
    int points[SIDE_COUNT];
    Side receiver;
    double dock_seconds, serve_seconds, rest_seconds; /* all count down */
    double crowd_seconds;                             /* spent with room for another ball */
    int cued_balls;                                   /* what cues have put in place of the Level's, or 0 */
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
    Vec2 carry;               /* how fast the scroll is moving it, and whatever stands still on the screen */
    double scroll_speed;      /* to the right, when there is no detour */
    Detours detours;
    int next_placement;
    int checkpoints_passed;
    int music_cue, hint; /* the latest cues that had these, or NONE */
    double hint_time;
    Talk talk;
    int backdrop_cue, earlier_backdrop_cue; /* likewise; the one fades into the other */
    double backdrop_time;
    Outcome cued_outcome;
    Pendings pendings;
    bool had_enemies, has_bricks;
    double boss_x; /* where the earliest boss that is still unbeaten was placed, or infinity */
    Match match;

    Player players[PLAYER_COUNT];
    Paddle
        paddles[PADDLE_CAPACITY]; /* the first PLAYER_COUNT are the players', and the rest the computer's */
    Ball balls[BALL_CAPACITY];
    int player_count, ball_count;
    Actors actors;
    ActorId latest_id;
    Trails trails;
    Bullets bullets[SIDE_COUNT]; /* by the side that fired them */
    Terrain terrain;
    Sendings signals[SIGNAL_LIMIT];

    /* Room to work in during a step. They hold no state. */
    Targets *targets;
    int *target_actors;
} World;

/* Sizes the pools for this level. The World is unusable until it is started. */
World *world_create(Arena *arena, const Level *level);

/* Makes `world` use the pools and working room of `owner`, with its own counts. */
void world_take_storage(World *world, const World *owner);

/* Puts back every tile that has been broken, and shuts every door. */
void world_mend_terrain(World *world, const Level *level);

/* `door` is an index into the Level's. */
void world_set_door(World *world, const Level *level, int door, bool is_open);

static inline bool world_door_is_open(const World *world, int door) {
    return world->terrain.open_doors >> door & 1;
}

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
