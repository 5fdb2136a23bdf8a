#include "view/soundtrack.h"

enum { MOST_SOUNDS_A_FRAME = 8 };

typedef struct {
    int sound;
    bool varies; /* tunes must stay in key */
    int note;    /* up the scale */
} Choice;

static Choice noise(int sound) {
    return (Choice){sound, true, 0};
}

static Choice tune(int sound) {
    return (Choice){sound, false, 0};
}

/* Each of the players' returns is a note higher than the last. */
static Choice choose_return(const Level *level, const World *world, const Event *event) {
    if (event->player == NONE) return noise(level->stock_sounds[SOUND_PADDLE]);
    StockSound sound = world->paddles[event->player].is_guard ? SOUND_GUARD_RETURN : SOUND_PADDLE;
    return (Choice){level->stock_sounds[sound], .note = event->count - 1};
}

static Choice choose(const Level *level, const World *world, const Event *event) {
    const Kind *subject = &level->kinds[event->subject];
    const int *stock = level->stock_sounds;
    switch (event->kind) {
    case EVENT_SHIP_FIRED:
    case EVENT_SHOT_SPLIT:
    case EVENT_ENEMY_FIRED: return noise(subject->weapon.sound);
    case EVENT_ENEMY_AIMED: return tune(subject->weapon.warning_sound);
    case EVENT_CONTACT:
    case EVENT_SHOT_CLEARED:
    case EVENT_VANISHED: break;
    case EVENT_CUE:
        return tune(subject->cue.sound == NONE && subject->cue.blasts > 0 ? stock[SOUND_BOMB]
                                                                          : subject->cue.sound);
    case EVENT_SHOCKWAVE:
    case EVENT_BLAST: return noise(stock[SOUND_BLAST]);
    case EVENT_GRAZE: return noise(stock[SOUND_GRAZE]);
    case EVENT_MULTIPLIER_ROSE: return tune(stock[SOUND_MULTIPLIER]);
    case EVENT_SHIELD_HIT: return noise(stock[SOUND_SHIELD_HIT]);
    case EVENT_PADDLE_STUNNED: return noise(stock[SOUND_STUN]);
    case EVENT_SHOT_STOPPED: return noise(stock[SOUND_RICOCHET]);
    case EVENT_ROCK_BROKEN: return noise(stock[SOUND_CRUMBLE]);
    case EVENT_ENEMY_ARRIVED: return tune(subject->enemy.arrival_sound);
    case EVENT_ENEMY_HIT: return noise(subject->enemy.hit_sound);
    case EVENT_ENEMY_WOUNDED: return noise(subject->enemy.boss ? stock[SOUND_BLAST] : NONE);
    case EVENT_BOSS_BEATEN: return tune(stock[SOUND_BOSS_WRECK]);
    case EVENT_ENEMY_DESTROYED: return noise(subject->enemy.death_sound);
    case EVENT_PICKUP_TAKEN: return tune(subject->pickup.sound);
    case EVENT_SHIP_HURT: return noise(stock[SOUND_HURT]);
    case EVENT_SHIP_REPAIRED: return tune(stock[SOUND_REPAIR]);
    case EVENT_SHIP_LOST: return noise(stock[SOUND_SHIP_LOST]);
    case EVENT_BOMB: return noise(stock[SOUND_BOMB]);
    case EVENT_SHIP_RETURNED:
    case EVENT_SHIP_REJOINED:
    case EVENT_CHECKPOINT: return tune(stock[SOUND_CHECKPOINT]);
    case EVENT_APPEARED:
    case EVENT_DOOR_MOVED:
    case EVENT_BRICK_REBUILT:
    case EVENT_DOCKED: return tune(stock[SOUND_DOCK]);
    case EVENT_SERVED: return tune(stock[SOUND_SERVE]);
    case EVENT_BALL_MET_WALL: return noise(stock[SOUND_WALL]);
    case EVENT_GUARD_OPENED: return noise(stock[SOUND_GUARD_OPEN]);
    case EVENT_BALL_MET_PADDLE: return choose_return(level, world, event);
    case EVENT_BALL_MET_ENEMY: return noise(stock[SOUND_BALL_STRIKE]);
    case EVENT_BALL_LOST: return tune(stock[SOUND_BALL_LOST]);
    case EVENT_BALL_BURST: return noise(stock[SOUND_BALL_BURST]);
    case EVENT_BALL_MET_BUMPER: return noise(subject->bumper.sound);
    case EVENT_POINT_WON: return tune(stock[SOUND_POINT_WON]);
    case EVENT_POINT_LOST: return tune(stock[SOUND_POINT_LOST]);
    case EVENT_LEVEL_WON: return tune(stock[SOUND_WON]);
    case EVENT_LEVEL_LOST: return tune(stock[SOUND_LOST]);
    }
    return tune(NONE);
}

/* A frame's sounds all start together, so each is played once however often it was called for. The newest go
 * first, since a level's ending is always the last. */
void soundtrack_play(Speaker *speaker, const Level *level, const World *world, const Events *events) {
    int played[MOST_SOUNDS_A_FRAME];
    int played_count = 0;
    for (int i = events->count - 1; i >= 0 && played_count < MOST_SOUNDS_A_FRAME; i--) {
        const Event *event = &events->items[i];
        Choice choice = choose(level, world, event);
        for (int j = 0; j < played_count; j++)
            if (played[j] == choice.sound) choice.sound = NONE;
        if (choice.sound == NONE) continue;
        played[played_count++] = choice.sound;
        bool is_placed = event->kind != EVENT_LEVEL_WON && event->kind != EVENT_LEVEL_LOST;
        double pan = is_placed ? 2 * (event->at.x - world->view.x) / VIEW_WIDTH - 1 : 0;
        if (choice.note > 0)
            speaker_play_note(speaker, &level->sounds[choice.sound], pan, choice.note);
        else
            speaker_play(speaker, &level->sounds[choice.sound], pan, choice.varies);
    }
    int music = world->music_cue == NONE ? level->music : level->kinds[world->music_cue].cue.music;
    speaker_play_music(speaker,
                       music != NONE && world->outcome == OUTCOME_RUNNING ? &level->sounds[music] : NULL);
}
