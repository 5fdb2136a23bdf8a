#include "content/tiled/sections.h"

#include "base/spelling.h"
#include "content/text/list_value.h"
#include "content/text/schema.h"
#include "content/text/value.h"
#include "content/tiled/classes.h"

#include <stdlib.h>
#include <string.h>

static int compare_ranks(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

Sections sections_create(Loader *loader, const TiledMap *map) {
    int64_t *ranks = ARENA_NEW(loader->arena, int64_t, map->object_count);
    for (int i = 0; i < map->object_count; i++)
        ranks[i] = (int64_t)map->objects[i].id * OBJECT_LIMIT + i;
    qsort(ranks, (size_t)map->object_count, sizeof *ranks, compare_ranks);
    int *by_id = ARENA_NEW(loader->arena, int, map->object_count);
    for (int i = 0; i < map->object_count; i++)
        by_id[i] = (int)(ranks[i] % OBJECT_LIMIT);
    return (Sections){loader, map, by_id, {0}};
}

/* An index into the map's objects, or NONE. */
static int linked_object(const Sections *sections, const char *link) {
    long id = strtol(link, NULL, 10);
    for (int low = 0, high = sections->map->object_count; id > 0 && low < high;) {
        int middle = (low + high) / 2;
        int found = sections->map->objects[sections->by_id[middle]].id;
        if (found == id) return sections->by_id[middle];
        if (found < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NONE;
}

void sections_mark_links(const Sections *sections, Properties properties, bool *is_linked) {
    for (int i = 0; i < properties.count; i++) {
        const Property *property = &properties.items[i];
        for (const char *link = property->is_object ? property->value : NULL; link;
             link = strchr(link, '\n')) {
            link += *link == '\n';
            int index = linked_object(sections, link);
            if (index != NONE) is_linked[index] = true;
        }
    }
}

static const char *made_name(const Sections *sections, const TiledObject *object) {
    int number = object->id > 0 ? object->id : (int)(sections->map->objects - object) - 1;
    return arena_format(sections->loader->arena, "#%d", number);
}

const char *sections_name_of(const Sections *sections, const TiledObject *object) {
    char *name =
        arena_format(sections->loader->arena, "%s", class_fold(sections->loader->arena, object->name));
    for (char *letter = name; (letter = strpbrk(letter, " \t,()"));)
        *letter = '-';
    return *name ? name : made_name(sections, object);
}

static void add_pair(const Sections *sections, Section *section, const char *key, const char *value,
                     Place place) {
    Pair *pairs = (Pair *)section->lines.pairs;
    *ARENA_APPEND(sections->loader->arena, pairs, section->lines.pair_count) = (Pair){key, value, place};
    section->lines.pairs = pairs;
}

/* A link to a definition means its name, and a link to an actor means its class. */
static const char *linked_name(const Sections *sections, const Property *property, const char *link) {
    int index = linked_object(sections, link);
    if (index == NONE) {
        if (strtol(link, NULL, 10) != 0)
            diagnostics_error(sections->loader->diagnostics, property->place,
                              "%s links to object %.20s, which is no longer in the map", property->key, link);
        return "";
    }
    const TiledObject *object = &sections->map->objects[index];
    Role role;
    if (!*object->class_name || role_find(object->class_name, &role))
        return sections_name_of(sections, object);
    const char *space = strrchr(object->class_name, ' ');
    return space ? space + 1 : object->class_name;
}

static char *trimmed(Arena *arena, const char *from, const char *to) {
    while (from < to && (unsigned char)*from <= ' ')
        from++;
    while (to > from && (unsigned char)to[-1] <= ' ')
        to--;
    char *text = arena_text(arena, from, (size_t)(to - from));
    for (char *end = text; (end = strpbrk(end, "\r\n"));)
        *end = ' ';
    return text;
}

/* A property that is left empty says nothing, and each line of a list is a pair of its own. */
static void add_property(const Sections *sections, Section *section, const Key *key,
                         const Property *property) {
    const char *value = property->value;
    bool is_usual = !property->is_object && (value_is_preset(key, value) || value_was_preset(key, value));
    if (property->is_default && (!*value || is_usual)) return;
    if (!*value && key->type == KEY_TEXT) add_pair(sections, section, property->key, "", property->place);
    while (*value && loader_has_room(sections->loader, 2 * sizeof(Pair) * (size_t)section->lines.pair_count,
                                     property->place)) {
        const char *end = value + strcspn(value, key_is_list(key) || property->is_object ? "\n" : "");
        const char *line = trimmed(sections->loader->arena, value, end);
        if (property->is_object && !line[strspn(line, "-0123456789")])
            line = linked_name(sections, property, line);
        if (*line) add_pair(sections, section, property->key, line, property->place);
        value = end + (*end == '\n');
    }
}

static void warn_of_unknown(Sections *sections, const Property *property, const char *owner, Keys keys) {
    Loader *loader = sections->loader;
    if (property->is_default || loader->diagnostics->warnings >= DIAGNOSTICS_LIMIT) return;
    char subject[2 * WORD_LIMIT];
    snprintf(subject, sizeof subject, "%s %s", owner, property->key);
    if (name_table_find(&sections->warned, subject) != NONE) return;
    name_table_set(&sections->warned, loader->arena, arena_format(loader->arena, "%s", subject), 0);

    Spelling spelling = spelling_of(property->key);
    KeyList list = keys_list(keys);
    for (int i = 0; i < list.count; i++)
        spelling_offer(&spelling, list.items[i]->name);
    diagnostics_warning(loader->diagnostics, property->place,
                        "no %s has the key '%s', so this property does nothing%s", owner, property->key,
                        spelling.distance == 0 ? "; the object's place says that"
                                               : spelling_advice(&spelling));
}

void sections_add_settings(Sections *sections, Document *document) {
    const TiledMap *map = sections->map;
    Section level = {.type = "level", .name = "", .place = map->place};
    Section pong = {.type = "pong", .name = "", .place = map->place};
    for (int i = 0; i < map->properties.count; i++) {
        const Property *property = &map->properties.items[i];
        const Key *level_key = keys_find_written(sections->loader, schema_of_level(), property->key);
        const Key *pong_key = keys_find_written(sections->loader, schema_of_pong(), property->key);
        if (level_key)
            add_property(sections, &level, level_key, property);
        else if (pong_key)
            add_property(sections, &pong, pong_key, property);
        else if (strcmp(property->key, HOME_PROPERTY) != 0)
            warn_of_unknown(sections, property, "level",
                            (Keys){{schema_of_level().tables[0], schema_of_pong().tables[0]}});
    }
    *ARENA_APPEND(sections->loader->arena, document->sections, document->count) = level;
    if (pong.lines.pair_count > 0)
        *ARENA_APPEND(sections->loader->arena, document->sections, document->count) = pong;
}

static bool is_set(const Section *section, const char *key) {
    for (int i = 0; i < section->lines.pair_count; i++)
        if (strcmp(section->lines.pairs[i].key, key) == 0) return true;
    return false;
}

/* A path is measured from its first point, and a polygon goes round and round. */
static void add_line(const Sections *sections, Section *path, const TiledObject *object) {
    if (object->outline == OUTLINE_POLYGON && !is_set(path, "loop"))
        add_pair(sections, path, "loop", "yes", object->place);
    if (is_set(path, "points")) return;
    TiledObject at_origin = *object;
    at_origin.at = vec2(0, 0);
    for (int i = 1; i < object->points.count && i <= POINT_LIMIT + 1; i++) {
        Vec2 point = object_point(&at_origin, vec2_sub(object->points.items[i], object->points.items[0]));
        add_pair(sections, path, "points",
                 arena_format(sections->loader->arena, "%.17g %.17g", point.x, point.y), object->place);
    }
}

static Section add_properties(Sections *sections, const TiledObject *object, Role role, Section section,
                              Section *path) {
    for (int i = 0; i < object->properties.count && !sections->loader->out_of_room; i++) {
        const Property *property = &object->properties.items[i];
        const Key *key = keys_find_written(sections->loader, schema_of_role(role), property->key);
        const Key *path_key = path ? keys_find(schema_of_role(ROLE_PATH), property->key) : NULL;
        if (key && !key_is_place(key))
            add_property(sections, &section, key, property);
        else if (path_key)
            add_property(sections, path, path_key, property);
        else if (strcmp(property->key, PLACED_PROPERTY) != 0 && strcmp(property->key, SETTLES_PROPERTY) != 0)
            warn_of_unknown(sections, property, role_name(role), schema_of_role(role));
    }
    return section;
}

Section sections_define(Sections *sections, Document *document, const TiledObject *object, Role role,
                        const char *like) {
    Section section = {role_name(role),
                       like ? made_name(sections, object) : sections_name_of(sections, object), object->place,
                       .may_repeat = like || role == ROLE_WAVE || role == ROLE_CUE};
    if (like && !properties_find(object->properties, "like"))
        add_pair(sections, &section, "like", like, object->place);
    if (!object_is_line(object) || !keys_find(schema_of_role(role), "path")) {
        section = add_properties(sections, object, role, section, NULL);
        if (object_is_line(object) && role == ROLE_PATH) add_line(sections, &section, object);
        return section;
    }
    Section path = {role_name(ROLE_PATH), made_name(sections, object), object->place, .may_repeat = true};
    section = add_properties(sections, object, role, section, &path);
    add_line(sections, &path, object);
    add_pair(sections, &section, "path", path.name, object->place);
    *ARENA_APPEND(sections->loader->arena, document->sections, document->count) = path;
    return section;
}
