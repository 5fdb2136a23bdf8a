#include "view/scene.h"

#include "view/auras.h"
#include "view/ball_view.h"
#include "view/cast.h"
#include "view/court_view.h"
#include "view/overlay.h"
#include "view/paddle_view.h"
#include "view/scenery.h"
#include "view/ships_view.h"
#include "view/warnings.h"
#include "view/xray.h"

void scene_open(Scene *scene, const Level *level) {
    *scene = (Scene){.level = level};
    scene->art = art_create(&scene->arena, level->pictures, level->picture_count);
}

void scene_close(Scene *scene) {
    art_release(&scene->art);
    arena_free(&scene->arena);
}

void scene_observe(Scene *scene, const Events *events) {
    for (int i = 0; i < events->count; i++)
        effects_add(&scene->effects, scene->level, &events->items[i]);
}

Moment scene_moment(const Scene *scene, const Ui *ui, const World *world, double blend, double time) {
    Moment moment = {
        scene->level, world, blend, time, &scene->art, ui->canvas, .spares_flashes = ui->spares_flashes};
    Vec2 view = moment_between(&moment, world->previous_view, world->view);
    moment.canvas.origin = ui->spares_shake ? view : vec2_add(view, effects_shake(&scene->effects, time));
    return moment;
}

void scene_draw(const Scene *scene, const Ui *ui, const Moment *moment, bool with_readouts, bool with_xray) {
    const World *world = moment->world;

    Box area = box_at(moment->canvas.origin.x, moment->canvas.origin.y, VIEW_WIDTH, VIEW_HEIGHT);
    /* After a win the ship flies on, though the World has stopped. */
    double drift =
        world->outcome == OUTCOME_WON ? (moment->time - world->tally.time) * world->scroll_speed : 0;

    scenery_draw_backdrops(moment, area, drift);
    if (level_is_match(scene->level)) court_draw_markings(moment);
    scenery_draw_fields(moment, area);
    cast_draw_actors(moment, CAST_SOLIDS);
    scenery_draw_tiles(moment, area);
    cast_draw_actors(moment, CAST_BRICKS);
    if (with_readouts) overlay_draw_behind(ui, moment, &scene->effects);
    cast_draw_checkpoints(moment, area);
    if (world->outcome == OUTCOME_RUNNING) warnings_draw_lines(moment);
    ball_view_draw_courses(moment);
    shards_draw(&scene->effects.shards, moment);
    cast_draw_actors(moment, CAST_OTHERS);
    if (with_readouts) cast_draw_labels(moment, ui);
    if (with_readouts) overlay_draw_edges(ui, moment, &scene->effects);
    if (world->outcome == OUTCOME_RUNNING) cast_draw_bullets(moment, &world->bullets[SIDE_LEFT]);
    auras_draw(moment);
    paddle_view_draw(moment);
    ships_draw(moment);
    if (with_readouts) ships_draw_numbers(moment, ui);
    scenery_draw_front(moment, area);
    sparks_draw(&scene->effects.sparks, moment, ui);
    ball_view_draw(moment);
    ships_draw_hitbox_dots(moment);
    if (world->outcome == OUTCOME_RUNNING) cast_draw_bullets(moment, &world->bullets[SIDE_RIGHT]);

    if (!moment->spares_flashes)
        canvas_fill(
            &moment->canvas, area,
            colour_faded(scene->effects.flash_colour, pulse_strength(scene->effects.flash, moment->time)));
    if (with_xray) xray_draw(moment, &scene->effects.contacts, area);
}
