#include "view/speaker.h"

#define UNUSED __attribute__((unused))

Speaker *speaker_open(UNUSED Arena *arena) {
    return NULL;
}

void speaker_close(UNUSED Speaker *speaker) {
}

void speaker_connect(UNUSED Speaker *speaker, UNUSED bool is_lost) {
}

bool speaker_is_connected(UNUSED const Speaker *speaker) {
    return false;
}

const char *speaker_try(UNUSED Speaker *speaker, UNUSED const Sound *sound) {
    return NULL;
}

void speaker_play(UNUSED Speaker *speaker, UNUSED const Sound *sound, UNUSED double pan, UNUSED bool varies) {
}

void speaker_play_note(UNUSED Speaker *speaker, UNUSED const Sound *sound, UNUSED double pan,
                       UNUSED int note) {
}

void speaker_play_music(UNUSED Speaker *speaker, UNUSED const Sound *music) {
}

void speaker_hold_music(UNUSED Speaker *speaker, UNUSED bool is_held) {
}

void speaker_forget_sounds(UNUSED Speaker *speaker) {
}

void speaker_set_volume(UNUSED Speaker *speaker, UNUSED double effects, UNUSED double music) {
}
