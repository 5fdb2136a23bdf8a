#include "content/kind.h"

#include <string.h>

const char *role_name(Role role) {
    static const char *const names[ROLE_COUNT] = {
        [ROLE_ENEMY] = "enemy",     [ROLE_PICKUP] = "pickup", [ROLE_SHOT] = "shot", [ROLE_WEAPON] = "weapon",
        [ROLE_SHIP] = "ship",       [ROLE_PADDLE] = "paddle", [ROLE_BALL] = "ball", [ROLE_BUMPER] = "bumper",
        [ROLE_PATH] = "path",       [ROLE_WAVE] = "wave",     [ROLE_CUE] = "cue",   [ROLE_FIELD] = "field",
        [ROLE_UPGRADE] = "upgrade",
    };
    return names[role];
}

bool role_find(const char *name, Role *role) {
    for (int i = 0; i < ROLE_COUNT; i++) {
        if (strcmp(name, role_name((Role)i)) != 0) continue;
        *role = (Role)i;
        return true;
    }
    return false;
}

bool role_has_sprite(Role role) {
    return (role <= ROLE_BUMPER && role != ROLE_WEAPON) || role == ROLE_UPGRADE;
}

int kind_frame(const Kind *kind, double age_seconds) {
    /* A ship's frames are its banking poses, and the middle one is level flight. */
    if (kind->role == ROLE_SHIP) return kind->look.frames / 2;
    return age_seconds > 0 ? (int)((int64_t)(age_seconds * kind->look.frame_rate) % kind->look.frames) : 0;
}
