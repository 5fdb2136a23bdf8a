/* Levels from a few rows of text, and Worlds to try things in. */
#ifndef SUPPORT_GAME_H
#define SUPPORT_GAME_H

#include "content/content.h"
#include "game/world_hash.h"
#include "game/world_step.h"
#include "support/test.h"

#define STEP (1.0 / 120)
#define SANDBOX "[level]\nscroll = 0\n"

#define IDLE ((PlayerInput){0})
#define FIRE ((PlayerInput){.buttons = BUTTON_FIRE})
#define GUARD ((PlayerInput){.buttons = BUTTON_GUARD})
#define STEER(across, down) ((PlayerInput){(across)*AXIS_FULL, (down)*AXIS_FULL, 0})

/* Loaded from memory as "test.level", with the game's actors, whether or not it has errors. */
Content *content_of_bytes(const void *bytes, size_t size);
Content *content_of(const char *text);

/* One of the game's own levels, which must be free of errors. */
Content *content_shipped(const char *name);

/* One of an example mod's, likewise. */
Content *content_of_mod(const char *mod, const char *level);

/* Its errors and warnings, a line each. */
const char *content_messages(Content *content);
void content_expect_no_errors(Content *content);

/* `[map]` and rows of this size, with each cell's character from `paint`. */
const char *map_painted(Arena *arena, int columns, int rows,
                        char (*paint)(int column, int row, const void *context), const void *context);

typedef struct {
    Content *content;
    const Level *level;
    World *world;
    int event_counts[EVENT_LEVEL_LOST + 1];
} Game;

/* At the start, with seed 1. */
Game game_of(const char *text);
Game game_in(Content *content, WorldOptions options);

/* On an empty map of this size in tiles, but for the marks, which end with a zero one. It must load with no
 * warning. */
typedef struct {
    char character;
    int column, row, columns, rows;
} MapMark;

#define AT(character, column, row)                                                                           \
    { character, column, row, 1, 1 }

#define SIZE_AND_MARKS(columns, rows, ...) columns, rows, ((const MapMark[]){__VA_ARGS__, {0}})
#define GAME_ON(text, ...) game_on(text, SIZE_AND_MARKS(__VA_ARGS__))
#define CONTENT_ON(text, ...) content_on(text, SIZE_AND_MARKS(__VA_ARGS__))
Game game_on(const char *text, int columns, int rows, const MapMark *marks);
Content *content_on(const char *text, int columns, int rows, const MapMark *marks);

/* How often the signal of this name has been sent. */
int game_sendings(const Game *game, const char *signal);

/* How many actors of this kind there are. */
int game_count(const Game *game, const char *name);

/* As a shot of the first player's would. */
void game_destroy(Game *game, Actor *actor);

void game_restart(Game *game, uint64_t seed);
void game_free(Game *game);

void game_step(Game *game, PlayerInput input, double dt);
void game_step_both(Game *game, Input input, double dt);
void game_play(Game *game, PlayerInput input, double seconds);

/* Adds one of this kind, flying this way at this speed. */
Ball *game_add_ball(Game *game, const char *name, Vec2 at, double degrees, double speed);

/* The first live actor of this kind, or NULL. */
Actor *game_actor(const Game *game, const char *name);

#endif
