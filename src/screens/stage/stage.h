/* A level being played and shown: its Content, a Run and a Scene. Play, the title's demo, `sim` and `shot`
 * each have one, and differ only in whose clock drives it. */
#ifndef SCREENS_STAGE_STAGE_H
#define SCREENS_STAGE_STAGE_H

#include "content/content.h"
#include "run/run.h"
#include "view/scene.h"

typedef enum { STAGE_PLAYED, STAGE_DEMO, STAGE_REPLAY } StageUse;

typedef struct {
    bool is_on;
    double reaction_seconds; /* how late it sees */
    bool never_guards;
} Piloting;

typedef struct {
    Content *content; /* NULL when the stage is closed */
    StageUse use;     /* which decides the keys that its overlays list */
    Run run;
    Scene scene;
    Piloting piloting;
    Arena pilot_arena;
    double head_start_seconds; /* of game time, that a demo has skipped */
    double seconds_since_end;
} Stage;

/* The stage takes over the Content, and must be closed or all zero. */
void stage_open(Stage *stage, Content *content, RunOptions options, Piloting piloting, StartState start,
                Ticks now);
void stage_close(Stage *stage);

/* Plays on from `start`, in the stage's own Content or in another that it then takes over. */
void stage_jump(Stage *stage, Content *content, StartState start);

/* After a frame of its Run: starts the effects for what happened. */
void stage_show_events(Stage *stage);

void stage_single_step(Stage *stage);

/* When a frame that begins its steps now must stop taking them. */
Deadline stage_deadline(Clock clock);

/* One frame backwards, at this many times the speed of play. */
void stage_rewind(Stage *stage, Ticks now, double speed, Deadline deadline);

bool stage_is_running(const Stage *stage);
Moment stage_moment(const Stage *stage, const Ui *ui);

#endif
