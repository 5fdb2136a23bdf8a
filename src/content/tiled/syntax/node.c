#include "content/tiled/syntax/node.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

Node *node_add(Arena *arena, Node *parent, const char *tag, Place place) {
    Node *node = ARENA_NEW(arena, Node, 1);
    *node = (Node){.tag = tag, .place = place, .text = ""};
    if (!parent) return node;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

void node_set(Arena *arena, Node *node, const char *name, const char *value) {
    *ARENA_APPEND(arena, node->attributes, node->attribute_count) = (Attribute){name, value};
}

void node_refuse_nesting(Loader *loader, Place place) {
    diagnostics_error(loader->diagnostics, place,
                      "this is nested too deeply: the limit is %d for groups, and %d for anything",
                      GROUP_DEPTH_LIMIT, NESTING_LIMIT);
}

bool node_is(const Node *node, const char *tag) {
    return node && strcmp(node->tag, tag) == 0;
}

static const Node *first_from(const Node *node, const char *tag) {
    while (node && !node_is(node, tag))
        node = node->next;
    return node;
}

const Node *node_child(const Node *node, const char *tag) {
    return node ? first_from(node->first, tag) : NULL;
}

const Node *node_next(const Node *node) {
    return node ? first_from(node->next, node->tag) : NULL;
}

const char *node_text(const Node *node, const char *name, const char *usual) {
    for (int i = 0; node && i < node->attribute_count; i++)
        if (strcmp(node->attributes[i].name, name) == 0) return node->attributes[i].value;
    return usual;
}

bool node_flag(const Node *node, const char *name, bool usual) {
    const char *text = node_text(node, name, "");
    return *text ? strcmp(text, "0") != 0 && strcmp(text, "false") != 0 : usual;
}

const char *node_name(Arena *arena, const Node *node, const char *usual) {
    enum { LONGEST = 255 };
    const char *name = node_text(node, "name", NULL);
    return name ? arena_text(arena, name, strnlen(name, LONGEST)) : usual;
}

const char *node_class(const Node *node) {
    const char *type = node_text(node, "type", "");
    return *type ? type : node_text(node, "class", "");
}

static double read_number(Loader *loader, const Node *node, const char *name, double usual, double low,
                          double high, bool is_whole) {
    const char *text = node_text(node, name, "");
    if (!node || !*text) return usual;
    double number;
    if (number_parse(text, strlen(text), &number) && number >= low && number <= high &&
        (!is_whole || number == floor(number)))
        return number;
    diagnostics_error(loader->diagnostics, node->place,
                      "this %s's %s must be a %snumber from %.0f to %.0f, not '%.40s'", node->tag, name,
                      is_whole ? "whole " : "", low, high, text);
    return usual;
}

double node_number(Loader *loader, const Node *node, const char *name, double usual) {
    return read_number(loader, node, name, usual, -COORDINATE_REACH, COORDINATE_REACH, false);
}

int64_t node_whole(Loader *loader, const Node *node, const char *name, int64_t usual, int64_t low,
                   int64_t high) {
    return (int64_t)read_number(loader, node, name, (double)usual, (double)low, (double)high, true);
}

int node_int(Loader *loader, const Node *node, const char *name, int low, int high) {
    return (int)node_whole(loader, node, name, 0, low, high);
}

Vec2 node_pair(Loader *loader, const Node *node, const char *x, const char *y, Vec2 usual) {
    usual.x = node_number(loader, node, x, usual.x);
    usual.y = node_number(loader, node, y, usual.y);
    return usual;
}

Colour node_colour(Loader *loader, const Node *node, const char *name, Colour usual) {
    const char *text = node_text(node, name, "");
    if (!node || !*text) return usual;
    const char *digits = text + (*text == '#');
    size_t length = strlen(digits);
    if ((length != 6 && length != 8) || strspn(digits, "0123456789abcdefABCDEF") != length) {
        diagnostics_warning(loader->diagnostics, node->place,
                            "this %s's %s is left out: '%.40s' is not #RRGGBB or #AARRGGBB", node->tag, name,
                            text);
        return usual;
    }
    unsigned long bits = strtoul(digits, NULL, 16);
    return (Colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                    length == 8 ? (uint8_t)(bits >> 24) : 255};
}
