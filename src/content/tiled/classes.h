/* What a class means: the Tiled counterpart of a text map's legend. */
#ifndef CONTENT_TILED_CLASSES_H
#define CONTENT_TILED_CLASSES_H

#include "content/text/key.h"
#include "content/text/legend.h"
#include "content/tiled/model/properties.h"

/* The properties that are not keys of a text level. */
#define HOME_PROPERTY "mod"
#define PLACED_PROPERTY "placed"
#define SETTLES_PROPERTY "settles"
#define EDGED_PROPERTY "edged"
#define FRONT_PROPERTY "front"

/* For `start`, `checkpoint`, a name such as `turret`, or a sort and a name such as `wave swoop`. Anything
 * else is SYMBOL_EMPTY. */
Symbol class_symbol(const Level *level, const char *class_name);

/* The shortest class that means this kind. */
const char *class_of_kind(Arena *arena, const Level *level, const Kind *kind);

/* What a tile or layer is made of, by its class or its `solid` and `breakable` properties. */
Cell class_cell(const char *class_name, Properties properties);

/* What to do about a class that means nothing, as the end of a message. */
const char *class_advice(Arena *arena, const Level *level, const char *class_name);

/* Whether a role's class, in the project that the game writes, lists this key of the role's. */
bool class_has_member(const Key *key);

#endif
