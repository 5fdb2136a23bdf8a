/* What each target does with its input. See target.h. */
#ifndef FUZZ_READERS_H
#define FUZZ_READERS_H

#include "files/disk.h"

bool attempt_level(Bytes input);
bool attempt_actors(Bytes input);
bool attempt_mod(Bytes input);

/* It is put in a stage with the kept pieces, which is then played. */
bool attempt_piece(Bytes input);

/* A line `==> NAME` begins another file beside the map: a tileset, a template or a project. */
bool attempt_tiled(Bytes input);

/* The input's size and checksum are put right first, or next to nothing would get past them. */
bool attempt_replay(Bytes input);
void replay_write_seeds(void);
bool attempt_series(Bytes input);
void series_write_seeds(void);

/* Every file in it is looked for and read, whether or not the mod asks for it. */
bool attempt_zip(Bytes input);

/* The input is read as a message, and is also made into a code, which must give it back. */
bool attempt_code(Bytes input);

/* Saving gives the same bytes, and so does saving after an edit is undone. */
bool attempt_manuscript(Bytes input);

bool attempt_settings(Bytes input);
bool attempt_scores(Bytes input);
bool attempt_progress(Bytes input);
bool attempt_saved_run(Bytes input);
bool attempt_reached(Bytes input);

bool attempt_script(Bytes input);
bool attempt_shapes(Bytes input);

#endif
