#include "screens/play/roaming.h"

#include "game/detours.h"
#include "game/start.h"
#include "screens/input/keys.h"
#include "screens/play/ruler.h"
#include "view/plan.h"

/* An actor that has flown off still shows where it was placed. */
#define PLACED_OPACITY 0.4

enum { SMALL_MOVE = 4, LARGE_MOVE = VIEW_COLUMNS / 2 };

static void jump(Stage *stage, StartState start) {
    const Run *run = &stage->run;
    start = start_carrying(start, run->level, run->world, run->level);
    start.tally = run->world->tally;
    stage_jump(stage, stage->content, start);
}

/* Along the view's track, or where that is plain to a whole column, with the ship where it was on the screen.
 */
static void move_by(Stage *stage, int columns) {
    const World *world = stage->run.world;
    const Level *level = stage->run.level;
    double tile = level->grid.tile_size.x;
    TrackPlace here = detours_place(world, level);
    bool is_plain = level->leg_count == 0;
    TrackPlace place =
        track_at(level, (is_plain ? floor(here.way / tile) * tile : here.way) + columns * tile);
    Vec2 moved = vec2(start_in_view(level, place, world->players[0].position).scroll - world->view.x,
                      level->climbs ? place.view.y - world->view.y : 0);
    jump(stage, start_in_view(level, place, vec2_add(world->players[0].position, moved)));
}

static void handle_key(Roaming *roaming, Stage *stage, const SDL_Event *event) {
    const Level *level = stage->run.level;
    switch (keys_pressed_or_repeated(event)) {
    case SDL_SCANCODE_RETURN:
        if (!event->key.repeat) roaming->lets_scroll = !roaming->lets_scroll;
        break;
    case SDL_SCANCODE_PAGEUP: move_by(stage, -LARGE_MOVE); break;
    case SDL_SCANCODE_PAGEDOWN: move_by(stage, LARGE_MOVE); break;
    case SDL_SCANCODE_Q: move_by(stage, -SMALL_MOVE); break;
    case SDL_SCANCODE_E: move_by(stage, SMALL_MOVE); break;
    case SDL_SCANCODE_R: move_by(stage, 0); break;
    case SDL_SCANCODE_HOME: jump(stage, start_at_beginning(level)); break;
    case SDL_SCANCODE_END:
        jump(stage,
             start_at_column(level, (int)ceil(level_extent(level) / level->grid.tile_size.x) - VIEW_COLUMNS));
        break;
    case SDL_SCANCODE_C:
        jump(stage, start_at_checkpoint(level, (stage->run.world->checkpoints_passed + 1) %
                                                   (level->checkpoint_count + 1)));
        break;
    default: break;
    }
}

void roaming_handle(Roaming *roaming, Stage *stage, const Bindings *bindings, const Window *window,
                    const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        roaming->pointer = window_mouse_point(window, event);
        roaming->has_pointer = box_contains(box_at(0, 0, VIEW_WIDTH - 1, VIEW_HEIGHT - 1), roaming->pointer);
    }
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE)
        roaming->has_pointer = false;
    if (event->type == SDL_MOUSEWHEEL) move_by(stage, SMALL_MOVE * (event->wheel.x - event->wheel.y));
    if (!keys_is_bound(bindings, keys_pressed_or_repeated(event))) handle_key(roaming, stage, event);
}

void roaming_draw(const Roaming *roaming, const Stage *stage, const Ui *ui) {
    Moment moment = stage_moment(stage, ui);
    const World *world = moment.world;
    Vec2 origin = moment.canvas.origin;
    Box area = box_at(origin.x, origin.y, VIEW_WIDTH, VIEW_HEIGHT);
    canvas_clip(&moment.canvas, &area);
    plan_draw_actors(&moment, area, PLACED_OPACITY, false);
    plan_draw_marks(&moment, ui, area, roaming->lets_scroll);
    Vec2 player = world->players[0].position;
    ruler_draw(&moment, ui, roaming->has_pointer ? vec2_add(origin, roaming->pointer) : player);

    canvas_clip(&moment.canvas, NULL);
    if (moment.level->scroll_speed == 0) return;

    char keys[256];
    snprintf(keys, sizeof keys,
             "[Enter] %s   [%s][%s] [PgUp][PgDn] [Home][End] move along   [%s] next checkpoint   [%s] reset "
             "actors",
             roaming->lets_scroll ? "hold the scroll" : "scroll", keys_label(SDL_SCANCODE_Q).text,
             keys_label(SDL_SCANCODE_E).text, keys_label(SDL_SCANCODE_C).text,
             keys_label(SDL_SCANCODE_R).text);
    ui_key_banner(ui, FONT_SMALL, COLOUR_SILVER, VIEW_HEIGHT - 10, keys);
}
