#include "content/tiled/model/properties.h"

#include "base/text_buffer.h"
#include "files/document.h"

#include <stdlib.h>
#include <string.h>

enum { PROPERTY_LIMIT = 10000, COLOUR_WITH_ALPHA = sizeof "#AARRGGBB" - 1 };

static bool has_type(const Node *node, const char *type) {
    return strcmp(node_text(node, "type", ""), type) == 0;
}

static const char *single_value(Arena *arena, const Source *source, const Node *node) {
    const char *value = node_text(node, "value", node_text(node, "default", node->text));
    if (has_type(node, "file") && *value) return source_resolve(arena, source, value);
    if (!has_type(node, "color") || strlen(value) != COLOUR_WITH_ALPHA) return value;
    return strncmp(value, "#00", 3) == 0 ? "none" : arena_format(arena, "#%s", value + 3);
}

static const char *value_of(Arena *arena, const Source *source, const Node *node) {
    if (!has_type(node, "list")) return single_value(arena, source, node);
    TextBuffer lines = {.arena = arena};
    for (const Node *item = node_child(node, "item"); item; item = node_next(item))
        text_format(&lines, "%s\n", single_value(arena, source, item));
    return lines.text ? lines.text : "";
}

static bool has_links(const Loader *loader, const Node *node) {
    for (const Node *item = node_child(node, "item"); item; item = node_next(item))
        if (has_type(item, "object")) return !loader_predates(loader, 2);
    return has_type(node, "object");
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const Property *)a)->key, ((const Property *)b)->key);
}

Properties properties_read_list(Loader *loader, const Source *source, const Node *list) {
    Arena *arena = loader->arena;
    Arena scratch = {0};
    NameTable seen = {0};
    Properties properties = {0};
    for (const Node *node = node_child(list, "property"); node && loader_has_room(loader, 0, node->place);
         node = node_next(node)) {
        if (properties.count == PROPERTY_LIMIT) {
            diagnostics_error(loader->diagnostics, node->place,
                              "this is past the limit of %d properties on one thing", PROPERTY_LIMIT);
            break;
        }
        const char *name = skip_spaces(node_text(node, "name", ""));
        char key[WORD_LIMIT];
        key_fold(key, name, line_content_end(name));
        Property property = {arena_text(arena, key, strlen(key)), value_of(arena, source, node), node->place,
                             .is_object = has_links(loader, node)};
        int index = name_table_find(&seen, key);
        if (index != NONE && properties.items) {
            properties.items[index] = property;
            continue;
        }
        name_table_set(&seen, &scratch, property.key, properties.count);
        *ARENA_APPEND(arena, properties.items, properties.count) = property;
    }
    arena_free(&scratch);
    if (properties.count > 1)
        qsort(properties.items, (size_t)properties.count, sizeof(Property), compare_keys);
    return properties;
}

Properties properties_read(Loader *loader, const Source *source, const Node *holder) {
    return properties_read_list(loader, source, node_child(holder, "properties"));
}

Properties properties_over(Loader *loader, Properties own, Properties inherited) {
    if (own.count == 0) return inherited;
    size_t most = (size_t)own.count + (size_t)inherited.count;
    if (inherited.count == 0 || !loader_has_room(loader, most * sizeof(Property), own.items->place))
        return own;

    Properties both = {ARENA_NEW(loader->arena, Property, most), 0};
    for (int i = 0, j = 0; i < own.count || j < inherited.count;) {
        int order = i == own.count         ? 1
                    : j == inherited.count ? -1
                                           : compare_keys(&own.items[i], &inherited.items[j]);
        both.items[both.count++] = order <= 0 ? own.items[i] : inherited.items[j];
        i += order <= 0;
        j += order >= 0;
    }
    return both;
}

const Property *properties_find(Properties properties, const char *key) {
    if (properties.count == 0) return NULL;
    return bsearch(&(Property){.key = key}, properties.items, (size_t)properties.count, sizeof(Property),
                   compare_keys);
}

bool properties_flag(Properties properties, const char *key, bool usual) {
    const Property *property = properties_find(properties, key);
    if (!property) return usual;
    char word[WORD_LIMIT];
    word_fold_whole(word, property->value);
    /* A property that was added and given no value is taken to mean what its name says. */
    bool flag = true;
    flag_parse(word, &flag);
    return flag;
}

const char *class_fold(Arena *arena, const char *written) {
    enum { LONGEST = 2 * WORD_LIMIT };
    written = skip_spaces(written);
    if (!*written) return "";
    size_t length = strnlen(written, LONGEST);
    while (written[length - 1] == ' ')
        length--;
    char *folded = arena_text(arena, written, length);
    for (char *letter = folded; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z') *letter += 'a' - 'A';
    return folded;
}
