/* Custom properties, with their values written as a text level would write them. */
#ifndef CONTENT_TILED_MODEL_PROPERTIES_H
#define CONTENT_TILED_MODEL_PROPERTIES_H

#include "content/tiled/syntax/source.h"

typedef struct {
    const char *key;   /* in small letters, with _ for a space or a hyphen */
    const char *value; /* a list has a line for each item, and a file has its name for the FileSet */
    Place place;
    bool is_object;  /* the value is an object's id, or a list with those in it */
    bool is_default; /* it comes from a class in the project */
} Property;

typedef struct {
    Property *items; /* in the order of their keys */
    int count;
} Properties;

/* From the <property> elements in `list`, which may be NULL. */
Properties properties_read_list(Loader *loader, const Source *source, const Node *list);
Properties properties_read(Loader *loader, const Source *source, const Node *holder);

/* Its own, and those inherited ones that it lacks. */
Properties properties_over(Loader *loader, Properties own, Properties inherited);

const Property *properties_find(Properties properties, const char *key); /* or NULL */
bool properties_flag(Properties properties, const char *key, bool usual);

/* A class in small letters, without the spaces round it. */
const char *class_fold(Arena *arena, const char *written);

#endif
