/* A level that is being edited. The text is the only truth: an edit changes it, and the Level is loaded from
 * it again, as from any file. So there is nothing that the editor can make and a text editor cannot. */
#ifndef WORKSHOP_WORKPIECE_H
#define WORKSHOP_WORKPIECE_H

#include "content/content.h"
#include "workshop/chart.h"

typedef struct {
    Arena arena;
    const char *path, *game_folder, *user_folder;
    bool is_borrowed; /* it is the game's own, or was received: saving makes the user a copy */
    Mod mod;

    Manuscript text;
    Chart chart;
    int written_revision; /* the chart's, when it last agreed with the text */

    Content *content; /* from the latest text that had no errors, or NULL */
    Content *broken;  /* from the text as it is, while that has errors */
    Content *retired; /* the one before `content`, until workpiece_retire */
    int loaded_revision;

    Arena saved_arena;
    Bytes saved; /* what the file held, when it was last read or written */
    DiskStamp stamp;
    bool is_dirty;
} Workpiece;

/* It must not be moved. False, with an error, if the file is not text; close it all the same. A level with
 * errors does open. */
bool workpiece_open(Workpiece *work, const char *path, const char *game_folder, const char *user_folder,
                    Diagnostics *diagnostics);
void workpiece_close(Workpiece *work);

/* Writes the chart into the text, and makes one step of all that has changed. False if nothing has. */
bool workpiece_commit(Workpiece *work);

/* Commits only if the level still loads. Otherwise the change is taken back, and this gives the first error.
 */
const char *workpiece_try_commit(Workpiece *work, Arena *arena);

bool workpiece_undo(Workpiece *work);
bool workpiece_redo(Workpiece *work);

/* Takes the place of the whole text, as a step that can be undone. */
bool workpiece_take(Workpiece *work, Bytes bytes);

/* For after the text's [map] sections have been changed directly. */
void workpiece_read_chart(Workpiece *work);

/* Whether the text has changed since it was loaded; and whether `content` is of the text as it is. */
bool workpiece_is_stale(const Workpiece *work);
bool workpiece_is_whole(const Workpiece *work);

void workpiece_load(Workpiece *work);

/* Frees what `content` has replaced. Until then, whatever was made from that can still be compared with the
 * new. */
void workpiece_retire(Workpiece *work);

/* Whether something else has changed the file, and to what. It goes on saying so until that is acknowledged.
 */
bool workpiece_has_rival(Workpiece *work, Arena *arena, Bytes *theirs);
void workpiece_acknowledge(Workpiece *work, Bytes theirs);

/* False, with an error, when it fails; the file and the work are then both as they were. */
bool workpiece_save(Workpiece *work, Diagnostics *diagnostics);

/* Unsaved work is kept aside, to outlast a kill. The first gives NULL, or else the cause of its failure. */
const char *workpiece_keep_aside(const Workpiece *work);
bool workpiece_find_kept(const Workpiece *work, Arena *arena, Bytes *kept);
void workpiece_forget_kept(const Workpiece *work);

#endif
