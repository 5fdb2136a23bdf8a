#include "game/old_rules/rules.h"

#define QUIRKS_OF_VERSION_1                                                                                  \
    .version = 1, .has_fixed_batches = true, .lets_actors_into_rock = true, .forgets_line_of_fire = true,    \
    .unseen_boss_holds_view = true, .pays_twice = true, .drops_far_parts = true, .cuts_hints_short = true,   \
    .reorders_enemy_shots = true, .has_separate_bolts = true, .releases_after_points = true,                 \
    .has_flat_rallies = true

const Quirks *rules_quirks(Rules rules) {
    static const Quirks quirks[] = {
        [RULES_NEWEST] = {.version = RULES_VERSION},
        [RULES_1] = {QUIRKS_OF_VERSION_1, .has_allowance = true},
        [RULES_1_UNLIMITED] = {QUIRKS_OF_VERSION_1},
    };
    return &quirks[rules];
}

void rules_adapt_level(Rules rules, Level *level) {
    if (!rules_quirks(rules)->has_separate_bolts || level->mode != MODE_PONG) return;
    for (Kind *kind = level->kinds; kind < level->kinds + level->kind_count; kind++) {
        if (kind->role != ROLE_SHOT) continue;
        kind->shot.homing = kind->shot.blast = 0;
        kind->shot.pierce = 0;
        kind->shot.rolls = false;
    }
}
