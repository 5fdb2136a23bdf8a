#include "content/difficulty.h"

const DifficultyRules *difficulty_rules(Difficulty difficulty) {
    static const DifficultyRules rules[DIFFICULTY_COUNT] = {
        {"easy", .shot_speed = 0.8, .reload = 1.4, .safe_seconds = 1.5, .health = 1, .skill = -20,
         .spare_hull = 1},
        {"normal", .shot_speed = 1, .reload = 1, .safe_seconds = 1, .health = 1},
        {"hard", .shot_speed = 1.25, .reload = 0.7, .safe_seconds = 0.8, .health = 1, .skill = 20},
    };
    return &rules[difficulty - DIFFICULTY_EASY];
}

DifficultyRules difficulty_under_pressure(Difficulty difficulty, double pressure) {
    DifficultyRules rules = *difficulty_rules(difficulty);
    double extra = pressure / 100 - 1;
    rules.health *= 1 + extra / 2;
    rules.shot_speed *= 1 + extra / 4;
    rules.reload /= 1 + extra / 2;
    rules.skill += 10 * extra;
    return rules;
}

const char *difficulty_name(Difficulty difficulty) {
    return difficulty_rules(difficulty)->name;
}
