/* A text file that is being edited, a line at a time. A line keeps its own bytes until it is changed, so
 * saving touches nothing else, whatever the file's encoding and line endings. Undoing is going back to an
 * earlier list of lines, and so needs to know nothing of what the edit was. */
#ifndef WORKSHOP_MANUSCRIPT_H
#define WORKSHOP_MANUSCRIPT_H

#include "files/charset.h"
#include "files/document.h"

typedef struct {
    const char *text; /* as a Document would read it */
    Bytes written;    /* as the file had it; with no data, once it has been changed */
    const char *ending;
} TextLine;

typedef struct {
    Charset charset;
    Bytes mark, tail; /* what is invisible before the first line and after the last */
    const char *usual_ending;
    const TextLine **lines;
    int count;
} Version;

typedef struct {
    Arena arena;
    Version now;
    int room;
    bool has_changes; /* since `history[place]` */
    Version *history;
    int history_count, history_room, place;
    int revision; /* counts every change */
} Manuscript;

/* Takes the place of all of its text, as one more change. False if this is not text. `{0}` is ready for it.
 */
bool manuscript_take(Manuscript *manuscript, Bytes bytes);
void manuscript_close(Manuscript *manuscript);

/* A letter that Windows-1252 lacks makes such a file UTF-8. */
Bytes manuscript_bytes(const Manuscript *manuscript, Arena *arena);
Document manuscript_document(const Manuscript *manuscript, Arena *arena);

/* Lines count from 0 here, and from 1 in a Place. What is inserted may be several. */
const char *manuscript_line(const Manuscript *manuscript, int line);
void manuscript_set(Manuscript *manuscript, int line, const char *text);
void manuscript_insert(Manuscript *manuscript, int line, const char *text);
void manuscript_remove(Manuscript *manuscript, int line, int count);

/* Makes one step of the changes since the last. Each gives false when there is nothing to do. */
bool manuscript_commit(Manuscript *manuscript);
bool manuscript_undo(Manuscript *manuscript);
bool manuscript_redo(Manuscript *manuscript);
void manuscript_revert(Manuscript *manuscript); /* the changes that are not yet a step */

#endif
