/* The rules say what happened, and the view picks the sparks and the sound. */
#ifndef GAME_EVENTS_H
#define GAME_EVENTS_H

#include "base/vec2.h"

typedef enum {
    EVENT_SHIP_FIRED,  /* subject: the weapon */
    EVENT_ENEMY_FIRED, /* subject: the weapon */
    EVENT_ENEMY_AIMED, /* subject: the weapon, which has a warning */
    EVENT_CONTACT,     /* a sweep met something; other events say what came of it */
    EVENT_SHOT_STOPPED,
    EVENT_SHOT_SPLIT,   /* subject: the weapon */
    EVENT_BLAST,        /* subject: the shot */
    EVENT_SHOT_CLEARED, /* by a bomb, or with its boss */
    EVENT_ROCK_BROKEN,
    EVENT_ENEMY_ARRIVED, /* subject, in these six: the actor's kind */
    EVENT_ENEMY_HIT,
    EVENT_ENEMY_WOUNDED,   /* badly enough to begin its next phase */
    EVENT_BOSS_BEATEN,     /* it and its parts are destroyed next */
    EVENT_ENEMY_DESTROYED, /* count: its frame; direction: its bearing, if it rotates */
    EVENT_PICKUP_TAKEN,
    EVENT_GRAZE,
    EVENT_MULTIPLIER_ROSE, /* for a risk that was taken; a return speaks for itself */
    EVENT_SHIELD_HIT,
    EVENT_SHIP_HURT,
    EVENT_SHIP_REPAIRED,
    EVENT_SHIP_LOST,
    EVENT_SHIP_RETURNED, /* to a checkpoint */
    EVENT_SHIP_REJOINED, /* beside one that has flown on */
    EVENT_GUARD_OPENED,
    EVENT_BOMB,
    EVENT_CHECKPOINT,
    EVENT_DOCKED,
    EVENT_SERVED,
    EVENT_BALL_MET_WALL, /* subject, in these five: the ball's kind; count: its returns */
    EVENT_BALL_MET_PADDLE,
    EVENT_BALL_MET_ENEMY,
    EVENT_BALL_LOST, /* where that wins no point */
    EVENT_BALL_BURST,
    EVENT_BALL_MET_BUMPER, /* subject: the bumper's kind */
    EVENT_APPEARED,        /* an actor that had waited; */
    EVENT_VANISHED,        /* and one whose time was up */
    EVENT_CUE,             /* subject: the cue; at: the middle of the view */
    EVENT_DOOR_MOVED,      /* subject: its field */
    EVENT_BRICK_REBUILT,
    EVENT_PADDLE_STUNNED,
    EVENT_SHOCKWAVE, /* a return wipes out shots; count: how far */
    EVENT_POINT_WON,
    EVENT_POINT_LOST,
    EVENT_LEVEL_WON,
    EVENT_LEVEL_LOST,
} EventKind;

typedef struct {
    EventKind kind;
    Vec2 at;
    Vec2 direction; /* a contact's normal, or a shot's heading */
    int subject;    /* an index into the Level's kinds */
    int score;
    int player; /* whom it is about, where it is about anyone; NONE for the computer's paddle */
    int count;
    bool is_upside_down;
    double time; /* game time */
} Event;

enum { EVENT_CAPACITY = 512 };

/* No rule reads these, so when the list is full, further events are simply lost. */
typedef struct {
    Event items[EVENT_CAPACITY];
    int count;
} Events;

#endif
