#include "workshop/wiring.h"

bool wiring_can_send(const Kind *kind) {
    return kind && (kind->role == ROLE_ENEMY || kind->role == ROLE_PICKUP || kind->role == ROLE_BUMPER ||
                    kind->role == ROLE_WAVE);
}

bool wiring_is_door(const Kind *kind) {
    return kind && kind_is_door(kind);
}

static const Kind *find_opener(const Workpiece *work, const Kind *door) {
    const Level *level = &work->content->level;
    for (int i = work->content->text->definitions.first_own_kind; i < level->kind_count; i++) {
        const Kind *kind = &level->kinds[i];
        if (kind->role == ROLE_CUE && kind->after.signal >= FIRST_NAMED_SIGNAL &&
            kind->cue.opens == door - level->kinds)
            return kind;
    }
    return NULL;
}

void wiring_join(Workpiece *work, Thing sender, Thing door) {
    Passage sending = thing_adopt(work, sender, true);
    thing_adopt(work, door, true);
    const Level *level = &work->content->level;
    const Kind *door_kind = thing_kind(work, door);
    const Kind *sender_kind = thing_kind(work, sender);
    if (!door_kind || !sender_kind) return;
    const Door *opened = wiring_door_of(level, sender_kind);
    if (opened && &level->kinds[opened->kind] == door_kind) return;

    Arena scratch = {0};
    const Kind *opener = find_opener(work, door_kind);
    const char *signal = sender_kind->sends ? level_signal_name(level, sender_kind->sends)
                                            : arena_format(&scratch, "open-%.50s", door_kind->name);
    if (!sender_kind->sends && opener) {
        Wait wait = opener->after;
        signal = level_signal_name(level, wait.signal);
        passage_set(&work->text, thing_passage_of_kind(work, opener), "after",
                    arena_format(&scratch, "%s %d", signal, int_max(wait.count, 1) + 1));
    } else {
        passage_add(&work->text, "cue", "",
                    arena_format(&scratch, "after = %s\nopen = %s", signal, door_kind->name));
    }
    passage_set(&work->text, sending, "sends", signal);
    arena_free(&scratch);
}

const Door *wiring_door_of(const Level *level, const Kind *sender) {
    int by_ball = sender->role == ROLE_ENEMY ? sender->enemy.ball_sends : NO_SIGNAL;
    for (int i = 0; i < level->kind_count && (sender->sends || by_ball); i++) {
        const Kind *cue = &level->kinds[i];
        if (cue->role != ROLE_CUE || cue->cue.opens == NONE || !cue->after.signal) continue;
        int door = level->kinds[cue->cue.opens].field.door;
        if (door != NONE && (cue->after.signal == sender->sends || cue->after.signal == by_ball))
            return &level->doors[door];
    }
    return NULL;
}
