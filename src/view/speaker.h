/* Plays sounds and music. The build picks speaker_mixer.c, or speaker_silent.c where SDL2_mixer is missing.
 * Every function takes NULL for a Speaker, and then does nothing. */
#ifndef VIEW_SPEAKER_H
#define VIEW_SPEAKER_H

#include "content/level.h"

typedef struct Speaker Speaker;

/* NULL when there is no sound at all. Without a device it is only silent, until it is connected to one. */
Speaker *speaker_open(Arena *arena);
void speaker_close(Speaker *speaker);

/* Call when a device has come or, with `is_lost`, when the one in use has gone. The music starts again. */
void speaker_connect(Speaker *speaker, bool is_lost);

bool speaker_is_connected(const Speaker *speaker);

/* Why this cannot be played, or NULL. */
const char *speaker_try(Speaker *speaker, const Sound *sound);

/* `pan` is from -1, at the left, to 1. A sound that `varies` is a little higher or lower each time. */
void speaker_play(Speaker *speaker, const Sound *sound, double pan, bool varies);

/* The same, this many notes up a pentatonic scale, and at most two octaves. */
void speaker_play_note(Speaker *speaker, const Sound *sound, double pan, int note);

/* Loops this, and goes on undisturbed if the same music is playing already. NULL fades it out. */
void speaker_play_music(Speaker *speaker, const Sound *music);

/* Music that is held goes on from the same place when it is let go. */
void speaker_hold_music(Speaker *speaker, bool is_held);

/* Call before the memory of any Sound that was played is freed. The music plays on. */
void speaker_forget_sounds(Speaker *speaker);

/* The shares of full volume, from 0 to 1. */
void speaker_set_volume(Speaker *speaker, double effects, double music);

#endif
