/* A part of a level that has been copied: its cells, and the waves and cues in them. What is empty in it is
 * clear, and leaves what is under it. */
#ifndef WORKSHOP_CLIP_H
#define WORKSHOP_CLIP_H

#include "workshop/thing.h"

typedef struct {
    Arena arena;
    int columns, rows; /* 0 while it holds nothing */
    uint32_t *cells;   /* 0 where it is clear */
    struct Clipped {
        Role role;
        Spot offset;
        const char *body;
        const char *path; /* the body of a path that is its own, or NULL */
    } * keyed;
    int keyed_count;
} Clip;

void clip_copy(Clip *clip, const Workpiece *work, Area area);
void clip_close(Clip *clip);

/* Gives where it has gone. */
Area clip_paste(const Clip *clip, Workpiece *work, Spot corner);

void clip_erase_area(Workpiece *work, Area area);
Area clip_move_area(Workpiece *work, Area area, Spot corner);

#endif
