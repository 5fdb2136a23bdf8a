/* A ship that slides along walls of tiles. docs/exercises.md says how to build it.
 *
 * The arrows fly it. The ship is 16×16, and only its central 8×8 box, the core, meets the tiles. So it can
 * edge 4 px into a wall, and it fits a gap of two tiles but not a gap of one. The 2×2 cells under the core
 * are lit. Hold S to make the machine slow. */
#include "collision/grid.h"
#include "timing/stepper.h"

#include <SDL.h>
#include <stdio.h>

#define TILE 8     /* pixels */
#define SPEED 90.0 /* pixels per second */
#define ZOOM 3     /* the window's pixels for each of the game's */

enum { COLUMNS = 40, ROWS = 21, WIDTH = COLUMNS * TILE * ZOOM, HEIGHT = ROWS * TILE * ZOOM };

/* clang-format off */
static const char MAP[ROWS][COLUMNS + 1] = {
    "########################################",
    "#########........########..........#####",
    "#####..............####..............###",
    "###.................##................##",
    "##..................##.................#",
    "#...................##......####.......#",
    "#...................##......####.......#",
    "#...........##......##......####.......#",
    "#...........##..............####.......#",
    "#...........##..............####.......#",
    "#...........##......##......############",
    "#...........##......##.................#",
    "#...........##......##.................#",
    "#...........##......###########.########",
    "#...........##......##.................#",
    "#..........####.....##.................#",
    "#.........######.......................#",
    "#........########..............##......#",
    "#.......##########............####....##",
    "#......#############........########.###",
    "########################################",
};
/* clang-format on */

typedef struct {
    Vec2 at, previous; /* of its centre */
} Ship;

static Box core_at(Vec2 centre) {
    return box_around(centre, vec2(4, 4));
}

/* Where a move ends. Each wall that is met takes away the part of the motion that leads into it. */
static Vec2 slide(const Grid *grid, Vec2 at, Vec2 motion) {
    for (int walls = 0; walls < 3; walls++) {
        Hit hit = grid_core_sweep(grid, core_at(at), motion).hit;
        if (!hit.found) return vec2_add(at, motion);
        at = vec2_advance(at, motion, hit.time);
        at = vec2_advance(at, hit.normal, 1e-6);
        motion = vec2_slide(vec2_scale(motion, 1 - hit.time), hit.normal);
    }
    return at;
}

/* Moves the game on by `dt` seconds. */
static void step(Ship *ship, const Grid *grid, const Uint8 *keys, double dt) {
    Vec2 arrows = vec2(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT],
                       keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP]);
    Vec2 velocity = vec2_scale(vec2_unit(arrows, vec2(0, 0)), SPEED); /* no faster on a diagonal */
    ship->previous = ship->at;
    ship->at = slide(grid, ship->at, vec2_scale(velocity, dt));
}

static void fill(SDL_Renderer *renderer, double x, double y, double width, double height) {
    SDL_Rect zoomed = {(int)round(x * ZOOM), (int)round(y * ZOOM), (int)(width * ZOOM), (int)(height * ZOOM)};
    SDL_RenderFillRect(renderer, &zoomed);
}

static void draw(SDL_Renderer *renderer, const Ship *ship, const Grid *grid, double blend) {
    Vec2 at = vec2_lerp(ship->previous, ship->at, blend);
    SDL_SetRenderDrawColor(renderer, 16, 20, 36, 255);
    SDL_RenderClear(renderer);

    SDL_SetRenderDrawColor(renderer, 130, 100, 84, 255);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (grid_solid(grid, column, row))
                fill(renderer, column * TILE, row * TILE, TILE - 0.3, TILE - 0.3);
        }
    }

    SDL_SetRenderDrawColor(renderer, 40, 100, 120, 255);
    CellRange tested = grid_core_cells(grid, core_at(at));
    fill(renderer, tested.first_column * TILE, tested.first_row * TILE,
         (tested.last_column - tested.first_column + 1) * TILE,
         (tested.last_row - tested.first_row + 1) * TILE);

    /* The ship is a triangle of 16 columns, each shorter than the last. */
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    for (int x = 0; x < 16; x++)
        fill(renderer, at.x - 8 + x, at.y - 8 + x / 2.0, 1, 16 - x);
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
    SDL_SetWindowTitle(window, "A ship in tiles. The arrows fly; hold S for a slow machine");
    const Uint8 *keys = SDL_GetKeyboardState(NULL);

    /* A Grid points at its cells: a byte for each, row by row, where 0 is empty. */
    uint8_t cells[ROWS * COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            cells[row * COLUMNS + column] = MAP[row][column] == '#';
    }
    Grid grid = {.columns = COLUMNS, .rows = ROWS, .tile_size = {TILE, TILE}, .cells = cells};
    Ship ship = {.at = {36, 84}, .previous = {36, 84}};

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
            step(&ship, &grid, keys, time_step.seconds);
        draw(renderer, &ship, &grid, stepper_blend(&stepper));

        SDL_Delay(keys[SDL_SCANCODE_S] ? 100 : 1);
    }
    printf("the ship ended at %.1f, %.1f\n", ship.at.x, ship.at.y);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
