/* What the collision pages borrow from the game: its sprites, hitboxes and tiles, loaded as a level is. */
#ifndef SCREENS_LABS_COLLISION_PROPS_H
#define SCREENS_LABS_COLLISION_PROPS_H

#include "content/content.h"
#include "screens/labs/collision/nebula.h"
#include "view/art.h"

typedef enum {
    PROP_NONE,
    PROP_SHIP,
    PROP_SHOT,
    PROP_BALL,
    PROP_PADDLE,
    PROP_MINE,
    PROP_SAUCER,
    PROP_ASTEROID,
    PROP_BOSS,
    PROP_COUNT
} Prop;

/* The middle of a small cave with a ledge, in the level's map. */
enum { CAVE_MIDDLE = 5 * TILE_SIDE + TILE_SIDE / 2 };

typedef struct {
    Content *content;
    const Level *level;
    Art art;
    const Kind *kinds[PROP_COUNT];
    Nebula nebula;
    Art nebula_art;
} Props;

/* False, with the cause on stderr, if they cannot load. Close them all the same. */
bool props_open(Props *props, const char *game_folder);
void props_release(Props *props); /* their textures only */
void props_close(Props *props);

/* The first frame's hitbox, which is the frame that is drawn. */
Body props_body(const Props *props, Prop prop, Vec2 at);

#endif
