/* What a sound file says of itself, so that the limits are checked before any of it is decoded. SDL2_mixer
 * cannot tell that without a sound device, and may not be there at all. */
#ifndef FILES_SOUND_HEADER_H
#define FILES_SOUND_HEADER_H

#include "files/bytes.h"

#include <stdbool.h>

typedef struct {
    bool is_sound;  /* WAV, Ogg or FLAC */
    uint32_t rate;  /* frames a second, or 0 where the header is not understood; the mixer then judges it */
    double seconds; /* 0 when it does not say */
} SoundHeader;

SoundHeader sound_header(Bytes bytes);

#endif
