/* How hard a run is. Levels are written for normal, and the other two bend its numbers. */
#ifndef CONTENT_DIFFICULTY_H
#define CONTENT_DIFFICULTY_H

/* Normal is 0, so that options that say nothing mean it. */
typedef enum { DIFFICULTY_EASY = -1, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

enum { DIFFICULTY_COUNT = 3 };

typedef struct {
    const char *name;
    double shot_speed, reload, safe_seconds; /* factors: on enemies' weapons, and on the ship's safety */
    double health;                           /* a factor on enemies' */
    double skill;                            /* added to a Pong opponent's */
    int spare_hull;                          /* points added to the ship's */
} DifficultyRules;

const DifficultyRules *difficulty_rules(Difficulty difficulty);

/* A level's `pressure` bends them further, and at 100 per cent not at all. It is how an endless run gets
 * harder. */
DifficultyRules difficulty_under_pressure(Difficulty difficulty, double pressure);

const char *difficulty_name(Difficulty difficulty);

#endif
