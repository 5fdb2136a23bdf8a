/* Everything that a modder defines by name: actors, weapons, paths, waves, cues, fields and upgrades. A kind
 * is data that never changes during play. Its ints named for other things are indices into the Level, or
 * NONE. */
#ifndef CONTENT_KIND_H
#define CONTENT_KIND_H

#include "base/name_table.h"
#include "collision/body.h"

typedef enum {
    ROLE_ENEMY,
    ROLE_PICKUP,
    ROLE_SHOT,
    ROLE_WEAPON,
    ROLE_SHIP,
    ROLE_PADDLE,
    ROLE_BALL,
    ROLE_BUMPER,
    ROLE_PATH,
    ROLE_WAVE,
    ROLE_CUE,
    ROLE_FIELD,
    ROLE_UPGRADE,
} Role;

enum { ROLE_COUNT = ROLE_UPGRADE + 1, LIST_LIMIT = 32 };

#define ROLE_BIT(role) (1U << (role))

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

/* A signal is an index into the Level's names for them. The game sends these itself. */
enum { NO_SIGNAL, SIGNAL_LAST_BRICK, SIGNAL_POINT_WON, SIGNAL_POINT_LOST, FIRST_NAMED_SIGNAL };

enum { SIGNAL_LIMIT = 256, MOST_SENDINGS = 100000 /* that anything can wait for */ };

/* For some seconds, or for a signal to be sent so many times, or all zero for nothing. */
typedef struct {
    double seconds;
    int signal, count;
} Wait;

static inline bool wait_is_set(Wait wait) {
    return wait.seconds > 0 || wait.signal != NO_SIGNAL;
}

typedef struct {
    int picture; /* a strip of equal frames */
    int frames;
    double frame_rate;
    double scale;      /* it is already in the picture and the hitbox */
    Colour tint, glow; /* none when the alpha is 0; the tint is already in the picture */
    Vec2 size;         /* of one frame */
} Look;

typedef struct {
    Compound shapes;   /* with no parts, the masks are used */
    const Mask *masks; /* one for each frame */
} Hitbox;

typedef enum {
    MOVE_STILL,
    MOVE_STRAIGHT,
    MOVE_CHASE,
    MOVE_BOUNCE,
    MOVE_HOVER,
    MOVE_TRACK,
    MOVE_DIVE,
    MOVE_CRAWL,
} Move;

static inline bool move_stays_on_screen(Move move) {
    return move == MOVE_HOVER || move == MOVE_TRACK;
}

static inline bool move_stays_in_map(Move move) {
    return move == MOVE_STILL || move == MOVE_CRAWL;
}

/* Speeds are as seen on the screen: whatever moves is also carried along by the scroll. */
typedef struct {
    Move move;
    int path; /* followed in place of `move` */
    double speed, heading, turn_rate;
    double sway, sway_seconds;
    double hover_x;
    double stay_seconds; /* before it flies off; 0 is for ever */
} Movement;

/* A kind, and where it goes from its owner's centre. */
typedef struct {
    int kind;
    Vec2 offset;
} Attachment;

typedef struct {
    const Attachment *items;
    int count;
} Attachments;

/* An enemy can be only a picture that moves: behind the rock, or among the other actors. */
typedef enum { PROP_NO, PROP_BACK, PROP_FRONT } PropDepth;

typedef struct {
    int health, score;
    PropDepth prop;
    bool boss, mounted, shielded, armoured, rotates;
    int weapon, last_shot;
    bool is_solid, is_brick;
    int touch_damage;
    double orbit;   /* as a part: degrees a second round its owner, */
    double follows; /* or how far behind the one before it, along its owner's path */
    int ball_sends, arrival_sends;
    Vec2 muzzle;
    int barrel; /* a picture of square frames, one for each direction */
    Attachments drops;
    double drop_chance;
    int becomes; /* the next phase */
    double becomes_at;
    int hit_sound, death_sound, arrival_sound;
    double gun_damage; /* the per cent that it takes of any damage but a ball's */
    int paddle;        /* that it carries, */
    Vec2 paddle_at;
    double paddle_reach, skill; /* how far that slides up and down, and how well it is played */
    int ball;                   /* that a ball's blow turns it into */
    double returns, wipes;      /* as a ship's part: radii */
} EnemyKind;

typedef enum {
    GIFT_POWER,
    GIFT_REPAIR,
    GIFT_BOMB,
    GIFT_LIFE,
    GIFT_NOTHING,
    GIFT_SHIELD,
    GIFT_WEAPON,
    GIFT_BALLS,
    GIFT_OWN_GUN,
} Gift;

typedef struct {
    Gift gives;
    int weapon, paddle, ball; /* to change to */
    int score, sound;
} PickupKind;

typedef struct {
    int damage;
    double gravity;
    double dig; /* how far to each side it breaks breakable rock */
    bool rotates, rolls;
    int pierce;                    /* how many enemies it passes through */
    double homing, homing_seconds; /* degrees a second, and for how long */
    double blast;                  /* a radius */
    double stun_seconds;           /* for a paddle */
    Colour trail;
    int ball;                      /* that a paddle turns it into */
    double turn;                   /* degrees a second */
    double to_speed, acceleration; /* below 0, it keeps the speed that it has */
    bool aims;
    int splits;      /* a weapon that it fires as its phase ends */
    bool has_phases; /* any of those, or an end to its time */
    bool is_plain;   /* it has no phases, and does not home, roll or pierce */
} ShotKind;

typedef enum {
    PATTERN_STRAIGHT,
    PATTERN_AIMED,
    PATTERN_SPREAD,
    PATTERN_RING,
    PATTERN_SPIRAL,
    PATTERN_BURST,
} Pattern;

typedef struct {
    int shot, launches; /* it fires the one, or sends out the other, an enemy */
    Pattern pattern;
    double speed, reload_seconds;
    int count, burst;
    double burst_seconds;
    double gap, angle, spin, heading;
    int sound, upgrade;
    int also, also_every;   /* another weapon, and with one in how many volleys */
    double warning_seconds; /* for which its aim is fixed and shown */
    int warning_sound;
    int on_easy, on_hard; /* what an enemy fires in its place */
} WeaponKind;

typedef struct {
    double speed, slow_speed, safe_seconds;
    int hull, shield, lives, bombs, bomb_damage;
    int weapon;
    int guard;          /* the paddle that it opens into */
    Attachments drones; /* one for each step of power beyond its weapon's last level */
    const char *about;
    double graze, close_range;
    int graze_score, top_multiplier;
    int least_shield, least_bombs; /* at each start, and with each new ship */
    int on_hurt, on_graze;         /* weapons */
    int serves;                    /* a ball */
    double serve_seconds;
} ShipKind;

typedef struct {
    double speed;
    double grip;  /* the share of its own speed that it gives to the ball */
    double wipes; /* a radius, at each return */
    int weapon, on_return;
    int mends;          /* a hull point at this return, at twice as many, and so on */
    bool scoops;        /* a ball never glances backwards off its ends */
    bool fires_through; /* the ship's gun does, when this is its guard */
} PaddleKind;

typedef struct {
    double speed, speed_up, top_speed;
    double damage, damage_up, top_damage;
    double headway; /* the least per cent of its speed that is across the view */
    double dig;
    double stray_seconds;   /* for which it lasts without meeting a paddle */
    double preview_seconds; /* of its course that are shown */
    double gravity;
    double wipes; /* a radius */
    int weapon, on_strike;
    int splits; /* how many more it makes at its first return */
    bool pierces;
    bool rebounds; /* off the view's left edge, at the cost of its returns */
} BallKind;

typedef struct {
    double kick;
    int score, sound;
} BumperKind;

typedef struct {
    const Vec2 *items;
    int count;
} Points;

typedef struct {
    Points points; /* from (0, 0), where its follower starts */
    bool smooth, loop;
    const double *distances; /* along the path to each point */
    double leftmost;
} PathKind;

typedef enum { FORMATION_LINE, FORMATION_WALL, FORMATION_VEE, FORMATION_RING, FORMATION_SCATTER } Formation;

typedef struct {
    int actor, count;
    Formation formation;
    double gap, interval_seconds, delay_seconds;
    int path;
    double speed; /* 0 leaves the actor's own */
    bool mirror;
    int reward;
    int difficulty; /* the least at which it comes, counting easy as 0 */
} WaveKind;

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

enum { THEME_BACKDROPS = 3 };

typedef struct {
    int pictures[THEME_BACKDROPS]; /* from far to near */
} Backdrops;

typedef struct {
    const char *hint;
    double hint_seconds;
    int speaker; /* a picture */
    double delay_seconds;
    double scroll_speed; /* below 0 leaves it as it is */
    double heading;
    int opens, closes; /* doors */
    int blasts;
    double shake_seconds;
    Backdrops backdrops; /* the first is NONE to leave them */
    Outcome outcome;
    int music, sound;
    int balls;    /* 0 leaves it as it is, */
    double skill; /* and here too */
    double rest_seconds;
    bool rebuilds;
} CueKind;

typedef enum { EFFECT_HURT, EFFECT_SLOW, EFFECT_RECHARGE, EFFECT_NOTHING, EFFECT_DOOR } Effect;

enum { EFFECT_COUNT = EFFECT_RECHARGE + 1 }; /* of those that act on a ship inside */

#define EFFECT_BIT(effect) (1U << (effect))

typedef struct {
    int first, last; /* empty when first > last */
} Range;

typedef struct {
    Effect effect; /* where it is painted in the map */
    Colour colour;
    Vec2 pull;                  /* on a ball */
    bool is_shut;               /* at first, if it is a door; */
    int door;                   /* and which of the Level's, or NONE if it is painted nowhere */
    int picture;                /* or else a picture with a palette, */
    Range ranges[EFFECT_COUNT]; /* and what its indices mean */
} FieldKind;

typedef struct {
    const struct Change *items; /* see text/change.h */
    int count;
} Changes;

enum { UPGRADE_TITLE_LIMIT = 16, UPGRADE_ABOUT_LIMIT = 70, UPGRADE_ICON_SIDE = 24 };

typedef struct {
    const char *about;
    int most; /* times that a run offers it */
    Changes changes;
} UpgradeKind;

typedef struct {
    const char *name;
    const char *title; /* what players are told it is called; empty or NULL if nothing */
    Role role;
    bool is_copy; /* the player's own, that upgrades change; no file defines it */
    Look look;
    Hitbox hitbox, hanging_hitbox;
    Movement movement;
    int column, row;  /* where a wave or cue is, when the map does not place it */
    int after_points; /* that a bumper or cue waits for, in Pong */
    int then;         /* what an enemy, pickup or shot turns into, */
    Wait then_after;  /* and when */
    Wait after, every, until;
    int sends;
    Attachments parts; /* an enemy's; a ship's; or those that a pickup gives a ship */
    union {
        EnemyKind enemy;
        PickupKind pickup;
        ShotKind shot;
        WeaponKind weapon;
        ShipKind ship;
        PaddleKind paddle;
        BallKind ball;
        BumperKind bumper;
        PathKind path;
        WaveKind wave;
        CueKind cue;
        FieldKind field;
        UpgradeKind upgrade;
    };
} Kind;

const char *role_name(Role role);
bool role_find(const char *name, Role *role);
bool role_has_sprite(Role role);

/* A field that is painted cell by cell, and not placed as a picture. */
static inline bool kind_is_paint(const Kind *kind) {
    return kind->role == ROLE_FIELD && kind->field.picture == NONE;
}

static inline bool kind_is_door(const Kind *kind) {
    return kind_is_paint(kind) && kind->field.effect == EFFECT_DOOR;
}

static inline bool kind_is_prop(const Kind *kind) {
    return kind->role == ROLE_ENEMY && kind->enemy.prop != PROP_NO;
}

static inline bool kind_is_solid(const Kind *kind) {
    return kind->role == ROLE_ENEMY && kind->enemy.is_solid && !kind_is_prop(kind);
}

/* An enemy that is armoured, and for good or as a wall is, and so is scenery more than foe. */
static inline bool kind_is_indestructible(const Kind *kind) {
    return kind_is_prop(kind) || (kind->enemy.armoured && (kind->then == NONE || kind->enemy.is_solid));
}

/* A cue that stops the view or takes it somewhere for a while, after which the scroll goes on as before. */
static inline bool kind_is_detour(const Kind *kind) {
    const CueKind *cue = &kind->cue;
    return kind->role == ROLE_CUE && cue->scroll_speed >= 0 &&
           (cue->scroll_speed == 0 || cue->heading != 0 || wait_is_set(kind->until));
}

/* It is not set off, just the once, as soon as the view reaches it. */
static inline bool kind_waits(const Kind *kind) {
    return wait_is_set(kind->after) || wait_is_set(kind->every) ||
           (kind->role == ROLE_CUE && kind->cue.delay_seconds > 0);
}

/* The frame that is both drawn and collided with at this age. */
int kind_frame(const Kind *kind, double age_seconds);

static inline Body kind_body(const Kind *kind, Vec2 at, double age_seconds, bool hanging) {
    const Hitbox *hitbox = hanging ? &kind->hanging_hitbox : &kind->hitbox;
    if (hitbox->shapes.count > 0) return (Body){.compound = &hitbox->shapes, .at = at};
    return (Body){.mask = &hitbox->masks[kind_frame(kind, age_seconds)], .at = at};
}

#endif
