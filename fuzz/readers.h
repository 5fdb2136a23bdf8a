/* What each target does with its input. See target.h. */
#ifndef FUZZ_READERS_H
#define FUZZ_READERS_H

#include "files/disk.h"

bool attempt_level(Bytes input);
bool attempt_actors(Bytes input);
bool attempt_mod(Bytes input);

/* A line `==> NAME` begins another file beside the map: a tileset, a template or a project. */
bool attempt_tiled(Bytes input);

/* The input's size and checksum are put right first, or next to nothing would get past them. */
bool attempt_replay(Bytes input);
void replay_write_seeds(void);

bool attempt_settings(Bytes input);
bool attempt_scores(Bytes input);
bool attempt_progress(Bytes input);

bool attempt_script(Bytes input);
bool attempt_shapes(Bytes input);

#endif
