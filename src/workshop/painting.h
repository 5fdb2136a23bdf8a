/* Putting things on a Workpiece's chart. All of these need it to have a Level, whose legend they go by. The
 * start is never painted over, and there is only ever one. */
#ifndef WORKSHOP_PAINTING_H
#define WORKSHOP_PAINTING_H

#include "workshop/workpiece.h"

/* What can be painted. It is known by name, since a Level's numbers change each time it is loaded. */
typedef struct {
    SymbolType type;
    Role role;
    char name[WORD_LIMIT];
    const char *recipe; /* the keys of a section that is added if the level has none of this name; or NULL */
} Stuff;

/* Both corners are in it. */
typedef struct {
    Spot first, last;
} Area;

Area area_between(Spot a, Spot b);
bool area_contains(Area area, Spot spot);
Box area_box(Area area);

Spot spot_at(Vec2 point);
Vec2 spot_centre(Spot spot);

const Symbol *painting_symbol_at(const Workpiece *work, Spot spot); /* NULL for an unknown character */
bool painting_is_solid(const Workpiece *work, Spot spot);

Stuff painting_stuff_of(const Level *level, const Symbol *symbol);
const Kind *painting_kind_of(const Level *level, const Stuff *stuff); /* or NULL */

/* A character that means this. The legend is given one if it has none, and the level is then loaded again. */
uint32_t painting_character(Workpiece *work, const Stuff *stuff);

/* Whether the level scrolls, and so grows when something is put past its end. Its floor and ceiling go on. */
bool painting_can_grow(const Workpiece *work);
void painting_reach(Workpiece *work, int column);
bool painting_shorten(Workpiece *work); /* by its last [map] */

void painting_put(Workpiece *work, Spot spot, uint32_t character);
void painting_put_area(Workpiece *work, Area area, uint32_t character);

/* All the cells that are joined to this one and mean the same. */
void painting_flood(Workpiece *work, Spot spot, uint32_t character);

/* Where something that is dropped here belongs: out of the rock, and on it if it is mounted. */
Spot painting_perch(const Workpiece *work, Spot spot, const Kind *kind);

#endif
