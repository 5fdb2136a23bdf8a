#include "content/tiled/resolved.h"

#include "content/text/schema.h"
#include "content/text/value.h"
#include "content/tiled/classes.h"

#include <string.h>

/* Nobody sets every key by hand, unless there are only a few; and nobody adds `like` to leave it empty. The
 * keys of the first rules are enough, since the project may be that old. */
static bool is_resolved(Properties properties, const KeyList *keys) {
    enum { FEW = 5 };
    const Property *like = properties_find(properties, "like");
    if (!like) return false;
    for (int i = 0; i < keys->count; i++)
        if (class_has_member(keys->items[i]) && !keys->items[i]->since &&
            !properties_find(properties, keys->items[i]->name))
            return false;
    return properties.count > FEW || !*like->value;
}

void resolved_restore_defaults(TiledMap *map) {
    for (int index = 0; index < map->object_count; index++) {
        const TiledObject *object = &map->objects[index];
        Role role;
        if (!role_find(object->class_name, &role)) continue;
        KeyList keys = keys_list(schema_of_role(role));
        if (!is_resolved(object->properties, &keys)) continue;
        bool is_from_first_rules = !properties_find(object->properties, "sends");
        for (int i = 0; i < keys.count; i++) {
            Property *property = (Property *)properties_find(object->properties, keys.items[i]->name);
            if (!property) continue;
            bool is_no_link = property->is_object && strcmp(property->value, "0") == 0;
            property->is_default |= !*property->value || is_no_link ||
                                    value_is_preset(keys.items[i], property->value) ||
                                    (is_from_first_rules && value_was_preset(keys.items[i], property->value));
        }
    }
}
