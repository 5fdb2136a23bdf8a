/* What a replay keeps of the files that its level asked for. Replays are shared, and a mod can name any file
 * on the machine. So a replay carries a file only if that is the mod's or the game's, and was understood. */
#ifndef RUN_REPLAY_FILES_H
#define RUN_REPLAY_FILES_H

#include "run/replay_format.h"

void replay_files_gather(ReplayNotes *notes, Arena *arena, const FileSet *set);

/* Reads those that it does not carry, from where they were. NULL on success, or else the cause. */
const char *replay_files_fetch(ReplayNotes *notes, Arena *arena);

/* Has the set give the same answers again. */
void replay_files_restore(const ReplayNotes *notes, FileSet *set);

/* Once the level is loaded from that set. A level that is raced is recorded again, and the replay that it
 * came from chose its mod's folder. So nothing that was read from this machine may pass for the mod's. */
void replay_files_mark_private(const ReplayNotes *notes, FileSet *set);

/* The same for two sets that gave their levels the same files to play by. */
uint64_t replay_files_checksum(const FileSet *set);

#endif
