/* A level as the rules and the view use it: complete, checked, and constant during play. It has the shape of
 * a Tiled map (tiles, art layers, a collision grid, placed objects) and does not depend on what it was
 * read from. */
#ifndef CONTENT_LEVEL_H
#define CONTENT_LEVEL_H

#include "base/diagnostics.h"
#include "base/name_table.h"
#include "collision/colour.h"
#include "collision/grid.h"
#include "content/kind.h"
#include "content/layer.h"
#include "content/playfield.h"
#include "content/stock.h"
#include "files/image.h"

enum { COLUMN_LIMIT = 65536, CELL_LIMIT = 2 << 20, PLACEMENT_LIMIT = 100000, LEVEL_MEMORY_LIMIT = 256 << 20 };

typedef enum { MODE_SHOOTER, MODE_PONG } Mode;
typedef enum { CELL_EMPTY, CELL_ROCK, CELL_BREAKABLE, CELL_DOOR } Cell;

typedef struct {
    const char *name;
    Bytes bytes; /* still encoded; none for the silence that stands in for a missing sound */
    bool is_music;
    Place place;  /* that asked for it; with no file, for one of the game's own */
    bool is_late; /* it was still to be downloaded, and is read by its name when it has come */
} Sound;

/* A text to be shown that is not all ASCII, so that a font may lack some of it. */
typedef struct {
    const char *text;
    Place place;
} Caption;

typedef struct {
    int kind;
    Vec2 at;
    bool hanging;     /* from a ceiling, upside down */
    double trigger_x; /* it is set off when the view's right edge gets here, */
    int after_points; /* and in Pong, the player has this many points */
    Place place;
} Placement;

enum { DOOR_LIMIT = 64, LEG_LIMIT = 256 };

/* Rock that cues open and close. */
typedef struct {
    int kind;
    int *cells;
    int cell_count;
    Box bounds;
    bool can_open; /* as far as loading can tell */
    Place place;
} Door;

/* A detour whose course is known before the level is played. See track.h. */
typedef struct {
    int placement; /* its cue's */
    Vec2 from, to; /* the view's corner */
    double way;    /* where it begins */
} Leg;

typedef struct {
    ColourField field;
    int picture;
} FieldPatch;

enum { BALL_LIMIT = 6 };

/* What `mode = pong` stands for. A level without it has no points, paddles or balls here. */
typedef struct {
    int points;
    int paddle, opponent, ball;
    int balls;             /* in play at once, at most */
    double ball_seconds;   /* from one serve to the next, while there is room for more */
    double skill;          /* from 0 to 100 */
    double glance_seconds; /* between the opponent's looks at a ball that is on its way, or 0 */
    bool has_lives;        /* the last ball that is lost costs the ship a life, and no points are lost */
    Vec2 serve_from;
} PongRules;

/* One [map] section, for pointing from a cell back into the file. */
typedef struct {
    Place heading;
    int first_column, columns;
    const Place *rows;
    int row_count;
} MapBlock;

/* What a Tiled map holds, as its file has it. */
typedef struct {
    int tile_layers, tiles, flipped, objects;
    uint64_t gid_sum;
    int first_column, first_row; /* Tiled's numbers for the top left cell: an infinite map starts anywhere */
} TiledFacts;

typedef struct {
    const char *file, *name, *about;
    Mode mode; /* only loading asks this; the rules go by the settings that it stands for */
    double scroll_speed;
    int ship, music;
    Attachments ships;    /* that a player may choose from */
    Attachments upgrades; /* that are in force, and already in the kinds */
    Range power;          /* the least that a ship has here and the most that it can gain, from 1; or empty */
    int bonus;            /* for finishing */
    double pressure;      /* per cent: see difficulty.h */
    PongRules pong;

    Grid grid; /* of Cell values */
    Vec2 start;
    Vec2 *checkpoints;     /* in the order that the view comes to them */
    Placement *placements; /* in the order they are set off */
    FieldPatch *patches;   /* from left to right */
    double widest_patch;
    int checkpoint_count, placement_count, patch_count;
    int actor_capacity, bullet_capacity;
    Door *doors;        /* the grid has all of them shut */
    const int *painted; /* for each square of 8 pixels, 1 more than its field's kind; NULL if none pulls */
    int painted_columns, painted_rows, door_count;
    int brick_count; /* cells that break */

    Vec2 first_view;
    Leg *legs;
    int leg_count;
    bool is_laid_out; /* the grid, start and placements can be used, even if there were errors */
    bool climbs;      /* a cue moves the view up or down, so it does not follow the ships */
    bool goes_back;   /* a cue moves it left */
    bool has_winning_cue, has_backdrops;
    bool calls_foes[SIGNAL_LIMIT]; /* an enemy comes of that signal, at once or through cues */

    Tile *tiles;
    Layer *layers;
    int tile_count, layer_count;
    Backdrops backdrops;  /* repeated from left to right, behind every layer */
    Colour sky;           /* behind the backdrops */
    Vec2 parallax_origin; /* with the view's centre here, every layer is in its place */

    Kind *kinds;
    Image *pictures;
    Sound *sounds;
    Caption *captions;
    int kind_count, picture_count, sound_count, caption_count;
    NameTable kind_names[ROLE_COUNT];
    const char *signal_names[SIGNAL_LIMIT]; /* from FIRST_NAMED_SIGNAL on */
    int named_signal_count;
    int stock_pictures[STOCK_PICTURE_COUNT];
    int stock_sounds[STOCK_SOUND_COUNT];

    MapBlock *blocks;
    int block_count;
    int written_columns, written_rows; /* the map's size before it was filled out to the view's */
    const TiledFacts *tiled;           /* NULL for a text level */
} Level;

enum { TOP_PRESSURE = 10000, UPGRADE_LIMIT = 1000 };
enum { POWER_LIMIT = 8 }; /* steps above the first */

static inline bool level_sets_power(const Level *level) {
    return level->power.first <= level->power.last;
}

/* The one of its `ships` that has this name, or NONE. */
int level_offered_ship(const Level *level, const char *name);

/* Whether it is played with paddles and served balls. */
static inline bool level_is_match(const Level *level) {
    return level->pong.points > 0;
}

/* Whether it is lost with the last life, and not on points. */
static inline bool level_has_lives(const Level *level) {
    return !level_is_match(level) || level->pong.has_lives;
}

Vec2 level_size(const Level *level);     /* in pixels */
double level_extent(const Level *level); /* its width, or more if something is placed past the map's end */
Vec2 level_cell_centre(const Level *level, int column, int row);

/* Where a ship may be with the view's corner here. Unless the level climbs, the view will follow it up and
 * down. */
Box level_airspace(const Level *level, Vec2 view);

/* Its grid without the rock that breaks, and the doors that can open. */
Grid level_lasting_rock(Arena *arena, const Level *level);

/* The last kind defined with this name in any of these roles (a set of ROLE_BITs), or NONE. */
int level_find(const Level *level, unsigned roles, const char *name);

const char *level_signal_name(const Level *level, int signal);

/* The actor that a wave is made of, and any other kind itself. */
const Kind *level_actor_of(const Level *level, const Kind *kind);

bool level_brings_boss(const Level *level, const Placement *placement);

/* Whether it is set off only once its bounds, which take in its parts, are in view, and not by its column
 * alone. */
bool level_awaits_row(const Level *level, const Placement *placement);
Box level_placement_bounds(const Level *level, const Placement *placement);

/* Whether setting this off brings an enemy that has to be beaten, at once or through signals. */
bool level_calls_foes(const Level *level, const Kind *kind);

/* The door that this cue waits from the start to open, or NULL. Such a cue has no place of its own. */
const Door *level_door_of_cue(const Level *level, const Kind *kind);

/* NULL if there is none here, or if none in the level pulls. */
const FieldKind *level_painted_field(const Level *level, Vec2 at);

/* The first field patch that may reach as far right as `x`. */
int level_first_patch(const Level *level, double x);

/* The [map] section that holds this column, or NULL. */
const MapBlock *level_block(const Level *level, int column);

/* Where a cell is written in the file, or the nearest place to it that is. */
Place level_place(const Level *level, int column, int row);

#endif
