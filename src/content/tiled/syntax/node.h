/* A file of Tiled's as a tree. Both syntaxes are read into this, in the shape that the XML has, so that all
 * the rest is written once. */
#ifndef CONTENT_TILED_SYNTAX_NODE_H
#define CONTENT_TILED_SYNTAX_NODE_H

#include "content/loader.h"

enum { GROUP_DEPTH_LIMIT = 32, NESTING_LIMIT = 128, COORDINATE_REACH = 100000000 };

typedef struct {
    const char *name, *value;
} Attribute;

typedef struct Node {
    const char *tag;
    Place place;
    const char *text; /* never NULL */
    Attribute *attributes;
    int attribute_count;
    struct Node *first, *last, *next;
} Node;

/* The last child of `parent`, which may be NULL. Nothing is copied, here or by node_set. */
Node *node_add(Arena *arena, Node *parent, const char *tag, Place place);
void node_set(Arena *arena, Node *node, const char *name, const char *value);

void node_refuse_nesting(Loader *loader, Place place);

/* These take NULL as a node that has nothing. */
bool node_is(const Node *node, const char *tag);
const Node *node_child(const Node *node, const char *tag);
const Node *node_next(const Node *node); /* with the same tag */
const char *node_text(const Node *node, const char *name, const char *usual);
bool node_flag(const Node *node, const char *name, bool usual);

/* Cut short if it is absurdly long, since it may be looked at for each use of its template or tileset. */
const char *node_name(Arena *arena, const Node *node, const char *usual);

/* Tiled 1.9 wrote `class` where the versions before and after it write `type`. "" when there is neither. */
const char *node_class(const Node *node);

/* A bad value is reported, and gives `usual`. */
double node_number(Loader *loader, const Node *node, const char *name, double usual);
int64_t node_whole(Loader *loader, const Node *node, const char *name, int64_t usual, int64_t low,
                   int64_t high);
int node_int(Loader *loader, const Node *node, const char *name, int low, int high); /* usually 0 */
Vec2 node_pair(Loader *loader, const Node *node, const char *x, const char *y, Vec2 usual);
Colour node_colour(Loader *loader, const Node *node, const char *name, Colour usual);

#endif
