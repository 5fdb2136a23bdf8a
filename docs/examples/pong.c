/* Pong, with a paddle that is two circles and a box. docs/exercises.md says how to build it.
 *
 * Up and Down move the left paddle, and the computer has the right. The round ends send the ball off at new
 * angles. A game is 11 points. Hold S to make the machine slow: the ball keeps its speed, and passes through
 * nothing. */
#include "collision/body.h"
#include "collision/push.h"
#include "timing/stepper.h"

#include <SDL.h>
#include <stdio.h>

/* Lengths are in pixels, and speeds in pixels per second. */
#define WIDTH 640
#define HEIGHT 360
#define WALL 10.0
#define BALL_RADIUS 6.0
#define BALL_SPEED 360.0
#define PLAYER_SPEED 300.0
#define COMPUTER_SPEED 130.0

enum { PLAYER, COMPUTER, WALLS, OBSTACLE_COUNT };

typedef struct {
    Body ball;
    Vec2 velocity;
    Body obstacles[OBSTACLE_COUNT];
    Vec2 previous_ball, previous_obstacles[OBSTACLE_COUNT]; /* for drawing between steps */
    int scores[2];
    int steps, serve_step; /* how many have been taken, and the one at which the ball sets off */
} Game;

static void serve(Game *game) {
    int points = game->scores[PLAYER] + game->scores[COMPUTER];
    Vec2 direction = vec2(points % 2 == 0 ? 0.8 : -0.8, points % 4 < 2 ? 0.6 : -0.6);
    game->velocity = vec2_scale(direction, BALL_SPEED);
    game->ball.at = vec2(WIDTH / 2.0, HEIGHT / 2.0);
    game->previous_ball = game->ball.at; /* or it would be drawn on its way back to the middle */
    game->serve_step = game->steps + STEPS_PER_SECOND;
}

/* Moves towards `goal`, and stops short of the walls so that the ball cannot be crushed against one. */
static void move_paddle(Body *paddle, double goal, double speed, double dt) {
    double margin = WALL + 2 * BALL_RADIUS + 1 + paddle->compound->bounds.max.y;
    paddle->at.y = scalar_approach(paddle->at.y, scalar_clamp(goal, margin, HEIGHT - margin), speed * dt);
}

static void move_ball(Game *game, double dt) {
    Body *ball = &game->ball;

    /* 1. A paddle may have moved onto the ball, so get out first. */
    for (int i = 0; i < OBSTACLE_COUNT; i++) {
        Push push = body_push_out(*ball, game->obstacles[i]);
        if (push.found) ball->at = vec2_advance(ball->at, push.direction, push.depth);
    }

    double seconds_left = dt;
    for (int bounces = 0; bounces < 16; bounces++) {
        /* 2. Find the first thing in the way. If there is none, go the whole way. */
        Vec2 motion = vec2_scale(game->velocity, seconds_left);
        Hit first = {0};
        for (int i = 0; i < OBSTACLE_COUNT; i++) {
            Hit hit = body_sweep(*ball, motion, game->obstacles[i]);
            if (hit_precedes(hit, first)) first = hit;
        }
        if (!first.found) {
            ball->at = vec2_add(ball->at, motion);
            return;
        }

        /* 3. Go as far as the hit, back off a hair, and bounce. */
        ball->at = vec2_advance(ball->at, motion, first.time);
        ball->at = vec2_advance(ball->at, first.normal, 1e-6);
        game->velocity = vec2_reflect(game->velocity, first.normal);

        /* 4. Go round again with the rest of the step. */
        seconds_left *= 1 - first.time;
    }
}

/* A ball that went nearly straight up and down would take all day to cross. This keeps its speed. */
static Vec2 not_too_steep(Vec2 velocity) {
    double speed = vec2_length(velocity);
    if (fabs(velocity.x) >= 0.28 * speed) return velocity;
    return vec2(copysign(0.28 * speed, velocity.x), copysign(0.96 * speed, velocity.y));
}

/* Moves the whole game on by `dt` seconds. */
static void step(Game *game, const Uint8 *keys, double dt) {
    game->steps++;
    game->previous_ball = game->ball.at;
    for (int i = 0; i < OBSTACLE_COUNT; i++)
        game->previous_obstacles[i] = game->obstacles[i].at;

    Body *player = &game->obstacles[PLAYER];
    int down = keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP];
    move_paddle(player, player->at.y + down * HEIGHT, PLAYER_SPEED, dt);
    move_paddle(&game->obstacles[COMPUTER], game->ball.at.y, COMPUTER_SPEED, dt);
    if (game->steps > game->serve_step) move_ball(game, dt);
    game->velocity = not_too_steep(game->velocity);

    if (game->ball.at.x < 0 || game->ball.at.x > WIDTH) {
        game->scores[game->ball.at.x < 0 ? COMPUTER : PLAYER]++;
        printf("%d : %d at step %d\n", game->scores[PLAYER], game->scores[COMPUTER], game->steps);
        if (game->scores[PLAYER] == 11 || game->scores[COMPUTER] == 11)
            game->scores[PLAYER] = game->scores[COMPUTER] = 0;
        serve(game);
    }
}

static void fill(SDL_Renderer *renderer, double x, double y, double width, double height) {
    SDL_RenderFillRectF(renderer, &(SDL_FRect){(float)x, (float)y, (float)width, (float)height});
}

/* Draws the very shapes that collide. SDL has no circles, so each is a stack of rows. */
static void draw_shapes(SDL_Renderer *renderer, const Compound *compound, Vec2 at) {
    for (int i = 0; i < compound->count; i++) {
        Shape part = shape_moved(compound->parts[i], vec2(round(at.x), round(at.y)));
        Box box = shape_bounds(part);
        Vec2 size = vec2_sub(box.max, box.min);
        for (int row = 0; row < size.y; row++) {
            double y = (2 * row + 1) / size.y - 1; /* from -1 at the top to 1 at the bottom */
            double inset = part.kind == SHAPE_BOX ? 0 : round(size.x / 2 * (1 - sqrt(1 - y * y)));
            fill(renderer, box.min.x + inset, box.min.y + row, size.x - 2 * inset, 1);
        }
    }
}

static void draw(SDL_Renderer *renderer, const Game *game, double blend) {
    SDL_SetRenderDrawColor(renderer, 16, 20, 36, 255);
    SDL_RenderClear(renderer);

    SDL_SetRenderDrawColor(renderer, 70, 78, 104, 255);
    for (int y = 15; y < HEIGHT; y += 20)
        fill(renderer, WIDTH / 2.0 - 1, y, 2, 10);
    for (int point = 0; point < game->scores[PLAYER]; point++)
        fill(renderer, WIDTH / 2.0 - 28 - 14 * point, 24, 8, 24);
    for (int point = 0; point < game->scores[COMPUTER]; point++)
        fill(renderer, WIDTH / 2.0 + 20 + 14 * point, 24, 8, 24);

    SDL_SetRenderDrawColor(renderer, 90, 200, 230, 255);
    for (int i = 0; i < OBSTACLE_COUNT; i++) {
        Body obstacle = game->obstacles[i];
        draw_shapes(renderer, obstacle.compound, vec2_lerp(game->previous_obstacles[i], obstacle.at, blend));
    }
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    draw_shapes(renderer, game->ball.compound, vec2_lerp(game->previous_ball, game->ball.at, blend));
    SDL_RenderPresent(renderer);
}

int main(int argc, char *argv[]) {
    (void)argc, (void)argv; /* SDL wants main to have them */
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) < 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) < 0) {
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Pong. Up and Down move; hold S for a slow machine");
    const Uint8 *keys = SDL_GetKeyboardState(NULL);

    /* A Compound points at its parts, and a Body at its Compound, so all these must last as long as the game.
     */
    Shape paddle_parts[] = {
        shape_circle(vec2(0, -20), 10),
        shape_box(box_from_corners(vec2(-10, -20), vec2(10, 20))),
        shape_circle(vec2(0, 20), 10),
    };
    Shape wall_parts[] = {
        shape_box(box_from_corners(vec2(0, 0), vec2(WIDTH, WALL))),
        shape_box(box_from_corners(vec2(0, HEIGHT - WALL), vec2(WIDTH, HEIGHT))),
    };
    Shape ball_part = shape_circle(vec2(0, 0), BALL_RADIUS);
    Compound paddle = compound_of(paddle_parts, COUNT_OF(paddle_parts));
    Compound walls = compound_of(wall_parts, COUNT_OF(wall_parts));
    Compound ball = compound_of(&ball_part, 1);

    Game game = {.ball = {.compound = &ball}};
    game.obstacles[PLAYER] = (Body){.compound = &paddle, .at = {30, HEIGHT / 2.0}};
    game.obstacles[COMPUTER] = (Body){.compound = &paddle, .at = {WIDTH - 30, HEIGHT / 2.0}};
    game.obstacles[WALLS] = (Body){.compound = &walls};
    for (int i = 0; i < OBSTACLE_COUNT; i++)
        game.previous_obstacles[i] = game.obstacles[i].at;
    serve(&game);

    Stepper stepper = stepper_start((Ticks)SDL_GetPerformanceFrequency());
    Uint64 before = SDL_GetPerformanceCounter();
    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) running = false;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) running = false;
        }

        Uint64 now = SDL_GetPerformanceCounter();
        stepper_add_frame(&stepper, (Ticks)(now - before));
        before = now;

        TimeStep time_step;
        while (stepper_next(&stepper, &time_step))
            step(&game, keys, time_step.seconds);
        draw(renderer, &game, stepper_blend(&stepper));

        SDL_Delay(keys[SDL_SCANCODE_S] ? 100 : 1);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
