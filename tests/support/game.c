#include "support/game.h"

#include "base/trig.h"
#include "game/ball.h"
#include "game/damage.h"

Content *content_of_bytes(const void *bytes, size_t size) {
    Content *content = content_create(NULL, PROJECT_FOLDER);
    file_set_provide(&content->files, "test.level",
                     (Bytes){(const uint8_t *)arena_text(&content->arena, bytes, size), size});
    content_read(content, "test.level", false);
    return content;
}

Content *content_of(const char *text) {
    return content_of_bytes(text, strlen(text));
}

Content *content_shipped(const char *name) {
    Content *content = content_create(NULL, PROJECT_FOLDER);
    content_read(content, arena_format(&content->arena, "%s.level", name), false);
    content_expect_no_errors(content);
    return content;
}

Content *content_of_mod(const char *mod, const char *level) {
    char folder[1024];
    snprintf(folder, sizeof folder, "%s/mods/%s", PROJECT_FOLDER, mod);
    Content *content = content_create(folder, PROJECT_FOLDER);
    content_read(content, level, true);
    content_expect_no_errors(content);
    return content;
}

const char *content_messages(Content *content) {
    const char *all = "";
    for (int i = 0; i < content->diagnostics.count; i++) {
        char message[2048];
        diagnostic_format(&content->diagnostics.items[i], message, sizeof message);
        all = arena_format(&content->arena, "%s%s\n", all, message);
    }
    return all;
}

void content_expect_no_errors(Content *content) {
    if (content->diagnostics.errors > 0) fail_msg("%s", content_messages(content));
}

const char *map_painted(Arena *arena, int columns, int rows,
                        char (*paint)(int column, int row, const void *context), const void *context) {
    char *text = ARENA_NEW(arena, char, (columns + 1) * rows + 8);
    char *end = text + sprintf(text, "[map]\n");
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            *end++ = paint(column, row, context);
        *end++ = '\n';
    }
    return text;
}

Game game_in(Content *content, WorldOptions options) {
    content_expect_no_errors(content);
    Game game = {content, &content->level, world_create(&content->arena, &content->level), {0}};
    world_start(game.world, game.level, options, start_at_beginning(game.level));
    return game;
}

Game game_of(const char *text) {
    return game_in(content_of(text), (WorldOptions){.seed = 1});
}

static char paint_marks(int column, int row, const void *marks) {
    char character = '.';
    for (const MapMark *mark = marks; mark->character; mark++)
        if (column >= mark->column && column < mark->column + mark->columns && row >= mark->row &&
            row < mark->row + mark->rows)
            character = mark->character;
    return character;
}

Content *content_on(const char *text, int columns, int rows, const MapMark *marks) {
    Arena arena = {0};
    Content *content = content_of(
        arena_format(&arena, "%s\n%s", text, map_painted(&arena, columns, rows, paint_marks, marks)));
    arena_free(&arena);
    return content;
}

Game game_on(const char *text, int columns, int rows, const MapMark *marks) {
    Content *content = content_on(text, columns, rows, marks);
    assert_string_equal(content_messages(content), "");
    return game_in(content, (WorldOptions){.seed = 1});
}

int game_sendings(const Game *game, const char *signal) {
    for (int i = 0; i < FIRST_NAMED_SIGNAL + game->level->named_signal_count; i++)
        if (strcmp(level_signal_name(game->level, i), signal) == 0) return game->world->signals[i].count;
    fail_msg("there is no signal '%s'", signal);
    return 0;
}

int game_count(const Game *game, const char *name) {
    int count = 0;
    for (int i = 0; i < game->world->actors.count; i++)
        count += strcmp(game->level->kinds[game->world->actors.items[i].kind].name, name) == 0;
    return count;
}

void game_destroy(Game *game, Actor *actor) {
    Step step = {game->world, game->level, world_grid(game->world, game->level), .dt = STEP};
    assert_true(damage_enemy(&step, actor, (Blow){1e9, actor->position, .player = 0}));
    game_step(game, IDLE, STEP);
}

void game_restart(Game *game, uint64_t seed) {
    WorldOptions options = game->world->options;
    options.seed = seed;
    world_start(game->world, game->level, options, start_at_beginning(game->level));
    memset(game->event_counts, 0, sizeof game->event_counts);
}

void game_free(Game *game) {
    content_free(game->content);
}

void game_step(Game *game, PlayerInput input, double dt) {
    game_step_both(game, (Input){.players[0] = input}, dt);
}

void game_step_both(Game *game, Input input, double dt) {
    Events events;
    events.count = 0;
    world_step(game->world, game->level, input, dt, &events);
    for (int i = 0; i < events.count; i++)
        game->event_counts[events.items[i].kind]++;
}

void game_play(Game *game, PlayerInput input, double seconds) {
    for (long step = lround(seconds / STEP); step > 0; step--)
        game_step(game, input, STEP);
}

Actor *game_actor(const Game *game, const char *name) {
    const Actors *actors = &game->world->actors;
    for (int i = 0; i < actors->count; i++)
        if (strcmp(game->level->kinds[actors->items[i].kind].name, name) == 0) return &actors->items[i];
    return NULL;
}

Ball *game_add_ball(Game *game, const char *name, Vec2 at, double degrees, double speed) {
    Ball *ball = ball_add(game->world, level_find(game->level, ROLE_BIT(ROLE_BALL), name), at);
    ball->direction = trig_direction(degrees);
    ball->speed = speed;
    return ball;
}
