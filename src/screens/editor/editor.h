/* The editor: a level's map with a bar of tools beside it and a strip below. What an edit does to the text is
 * in workshop/. This folder is only how it looks, and how it is asked for. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "content/autotile.h"
#include "pilot/proof.h"
#include "screens/menus/sharing.h"
#include "workshop/clip.h"
#include "workshop/course.h"

enum { BAR_WIDTH = 40, PANEL_WIDTH = 186, TRAIL_LIMIT = 8192, TYPED_LIMIT = 240 };

/* All that a button or a key can ask for. The tools come first, and each has its icon in this order. */
typedef enum {
    TOOL_BRUSH,
    TOOL_ERASER,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_HAND,
    TOOL_SELECT,
    TOOL_WAVE,
    TOOL_PATH,
    TOOL_LINK,
    ORDER_FLY,
    ORDER_ROAM,
    ORDER_SAVE,
    ORDER_SHARE,
    ORDER_UNDO,
    ORDER_REDO,
    ORDER_COPY,
    ORDER_PASTE,
    ORDER_SETTINGS,
    ORDER_LEAVE,
    ORDER_PALETTE,
    ORDER_SIZE,
    ORDER_CUT,
    ORDER_QUIT,
    ORDER_NONE,
} Order;

/* What is being done with a button that is held. */
typedef struct {
    enum {
        DRAG_NONE,
        DRAG_STROKE,
        DRAG_RECTANGLE,
        DRAG_BAND,
        DRAG_AREA,
        DRAG_THING,
        DRAG_POINT,
        DRAG_SKETCH,
        DRAG_LINK,
        DRAG_VIEW,
        DRAG_STRIP
    } kind;
    Vec2 from, last; /* on the map */
    bool erases, has_moved;
    uint32_t character;
    int point; /* of the course */
    Course course;
} Drag;

typedef struct {
    bool is_open;
    int shelf, page;
    Menu menu;
} Palette;

typedef struct {
    bool is_open, has_keys;
    int page;
    Menu menu;
    bool is_typing, is_offered; /* what is offered is replaced by the first letter */
    char typed[TYPED_LIMIT];
} DialPanel;

/* Where the ship went, in the latest flight. */
typedef struct {
    Vec2 points[TRAIL_LIMIT];
    bool was_hit[TRAIL_LIMIT];
    int count;
    int64_t hits;
} FlightTrail;

/* What is made from the Workpiece in order to show it, and is made again when that changes. */
typedef struct {
    const Content *content;
    Arena art_arena, rock_arena, proof_arena;
    Art art;
    int rock_revision;
    Grid rock;
    Autotiler autotiler;
    Proof *proof;       /* while it is under way, */
    const Route *route; /* and then this */
} Likeness;

typedef struct {
    Workpiece work;
    Likeness likeness;
    Vec2 camera;    /* the point of the map that is at the screen's corner */
    Vec2 pointer;   /* on the screen */
    int checkpoint; /* that was last gone to */

    Order tool;
    Stuff stuff;
    int size;
    Drag drag;
    Thing thing; /* that is selected; or */
    bool has_area;
    Area area;
    Clip clip;
    bool is_pasting;

    Palette palette;
    DialPanel panel;
    Prompt prompt;
    Order after_prompt; /* ORDER_LEAVE or ORDER_QUIT, when that is what is being asked */
    Sharing sharing;
    FlightTrail trail;

    double changed_at, next_look;
    int seen_revision, kept_revision, looks;
    bool has_warned;
    Order request; /* for the Director: to fly, roam, leave or quit */
    Vec2 flight_start;
} Editor;

/* It must be all zero, and must not be moved after. False, with an error, if the file cannot be edited. */
bool editor_open(Editor *editor, const Shell *shell, const char *path, Diagnostics *diagnostics);
void editor_go_to(Editor *editor, int column, int checkpoint); /* whichever is not NONE */
void editor_close(Editor *editor, Shell *shell);
void editor_keep_aside(Editor *editor, Shell *shell); /* any work that is not saved */

static inline bool editor_is_open(const Editor *editor) {
    return editor->work.path != NULL;
}

/* True to keep the event from the keys that work everywhere. */
bool editor_handle(Editor *editor, Shell *shell, const SDL_Event *event);
bool editor_has_shortcut(const SDL_Event *event);
void editor_obey(Editor *editor, Shell *shell, Order order);

void editor_frame(Editor *editor, Shell *shell, double seconds); /* since the last */
bool editor_is_busy(const Editor *editor); /* so that it needs frames though nothing is touched */
void editor_draw(const Editor *editor, const Shell *shell);

/* In each frame of a flight, and at its end. */
void editor_follow_flight(Editor *editor, const World *world);
void editor_land(Editor *editor, Shell *shell, const World *world);

#endif
