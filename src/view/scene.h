/* The picture of one level in play. It only reads the World, and has random numbers of its own, so nothing
 * that is drawn can change what happens. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "view/effects.h"

typedef struct {
    Arena arena;
    const Level *level;
    Art art;
    Effects effects;
} Scene;

void scene_open(Scene *scene, const Level *level);
void scene_close(Scene *scene);

void scene_observe(Scene *scene, const Events *events);

/* Its canvas looks at the view, and shakes with it. */
Moment scene_moment(const Scene *scene, const Ui *ui, const World *world, double blend, double time);

void scene_draw(const Scene *scene, const Ui *ui, const Moment *moment, bool with_readouts, bool with_xray);

#endif
