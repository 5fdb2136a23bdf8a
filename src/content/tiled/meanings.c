#include "content/tiled/meanings.h"

#include "base/text_buffer.h"
#include "content/media.h"
#include "content/text/definitions.h"
#include "content/text/settings.h"
#include "content/tiled/classes.h"
#include "content/tiled/sections.h"

#include <string.h>

/* Sections, and the object that each came from. */
typedef struct {
    Document document;
    int *section_of; /* for each object: 0, or 1 more than an index into the document */
} ObjectSections;

typedef struct {
    Loader *loader;
    const TiledMap *map;
    Sections sections;
    Meaning *of_object;
    bool *is_linked; /* for each object: whether a property links to it */
    bool with_keys;
} MeaningReader;

static ObjectSections object_sections_create(const MeaningReader *reader) {
    return (ObjectSections){{.file = reader->map->place.file},
                            ARENA_NEW(reader->loader->arena, int, reader->map->object_count)};
}

static void object_sections_add(const MeaningReader *reader, ObjectSections *written, int object,
                                Section section) {
    *ARENA_APPEND(reader->loader->arena, written->document.sections, written->document.count) = section;
    written->section_of[object] = written->document.count;
}

static bool has_own(Properties properties, const char *key) {
    const Property *property = properties_find(properties, key);
    return property && !property->is_default;
}

/* One that says too little to define anything may only be naming what it places, or be another game's
 * `enemy`. */
static bool is_definition(const MeaningReader *reader, int index, Role *role) {
    const TiledObject *object = &reader->map->objects[index];
    bool is_path = object_is_line(object) && (*object->name || reader->is_linked[index]);
    *role = ROLE_PATH;
    if (!*object->class_name) return is_path;
    if (!role_find(object->class_name, role)) return false;
    if (has_own(object->properties, "like")) return true;
    if (*role == ROLE_PATH) return is_path || has_own(object->properties, "points");
    if (*role == ROLE_WEAPON)
        return has_own(object->properties, "shot") || has_own(object->properties, "launches");
    return !role_has_sprite(*role) || has_own(object->properties, "sprite");
}

/* In the order the objects were made, which moving them between layers does not change. */
static ObjectSections write_definitions(MeaningReader *reader) {
    const TiledMap *map = reader->map;
    ObjectSections written = object_sections_create(reader);
    if (!reader->with_keys) return written;
    sections_add_settings(&reader->sections, &written.document);
    sections_mark_links(&reader->sections, map->properties, reader->is_linked);
    for (int i = 0; i < map->object_count; i++)
        sections_mark_links(&reader->sections, map->objects[i].properties, reader->is_linked);
    for (int i = 0; i < map->object_count && loader_has_room(reader->loader, 0, map->place); i++) {
        int index = reader->sections.by_id[i];
        Role role;
        if (is_definition(reader, index, &role))
            object_sections_add(
                reader, &written, index,
                sections_define(&reader->sections, &written.document, &map->objects[index], role, NULL));
    }
    return written;
}

/* Gives each object the kind that its section became. */
static void take_kinds(const MeaningReader *reader, const ObjectSections *written, const KindsReader *kinds,
                       int first_kind) {
    Level *level = reader->loader->level;
    int *kind_of = ARENA_NEW(reader->loader->arena, int, written->document.count + 1);
    for (int kind = first_kind; kind < level->kind_count; kind++)
        kind_of[kinds_section(kinds, kind) - written->document.sections + 1] = kind + 1;
    for (int i = 0; i < reader->map->object_count; i++) {
        int kind = kind_of[written->section_of[i]] - 1;
        if (kind != NONE && PLACEABLE & ROLE_BIT(level->kinds[kind].role))
            reader->of_object[i].symbol = (Symbol){SYMBOL_KIND, .kind = kind};
    }
}

static void warn_of_no_meaning(MeaningReader *reader, const TiledObject *object) {
    Loader *loader = reader->loader;
    if (loader->diagnostics->warnings >= DIAGNOSTICS_LIMIT) return;
    const char *class_name = object->class_name;
    if (object_is_line(object) && (!*class_name || strcmp(class_name, "path") == 0)) class_name = "a line";
    if (!*class_name && class_symbol(loader->level, object->name).type != SYMBOL_EMPTY)
        diagnostics_warning(loader->diagnostics, object->place,
                            "this places nothing: put '%s' in its class (or type), not its name",
                            object->name);
    if (!*class_name || name_table_find(&reader->sections.warned, class_name) != NONE) return;
    name_table_set(&reader->sections.warned, loader->arena, class_name, 0);
    if (class_name != object->class_name)
        diagnostics_warning(loader->diagnostics, object->place,
                            "nothing can follow this line; give it a name, or the class of the actor or wave "
                            "that is to fly along it");
    else
        diagnostics_warning(loader->diagnostics, object->place,
                            "the class '%s' is unknown, so its objects %s%s", class_name,
                            object->tile.tileset ? "are only scenery" : "do nothing",
                            class_advice(loader->arena, loader->level, class_name));
}

/* An actor with properties of its own is a new kind, like its class's. Those that are alike share one. */
static void add_variation(MeaningReader *reader, ObjectSections *written, NameTable *known, int index) {
    Arena *arena = reader->loader->arena;
    const TiledObject *object = &reader->map->objects[index];
    const Kind *kind = &reader->loader->level->kinds[reader->of_object[index].symbol.kind];
    if (object->properties.count == 0 && !object_is_line(object)) return;
    Section section = sections_define(&reader->sections, &written->document, object, kind->role, kind->name);
    if (section.lines.pair_count < 2) return;

    TextBuffer text = {.arena = arena};
    for (int i = 0; i < section.lines.pair_count; i++)
        text_format(&text, "%s %s=%s\n", section.type, section.lines.pairs[i].key,
                    section.lines.pairs[i].value);
    written->section_of[index] = name_table_find(known, text.text);
    if (written->section_of[index] != NONE) return;
    object_sections_add(reader, written, index, section);
    name_table_set(known, arena, text.text, written->document.count);
}

/* The class `enemy` with the name `turret` is taken as the class `enemy turret`. */
static Symbol symbol_of(const MeaningReader *reader, const TiledObject *object) {
    const char *class_name = object->class_name;
    Role role;
    if (role_find(class_name, &role) && *object->name) {
        const char *whole = arena_format(reader->loader->arena, "%s %s", class_name,
                                         sections_name_of(&reader->sections, object));
        Symbol named = class_symbol(reader->loader->level, whole);
        if (named.type != SYMBOL_EMPTY) return named;
    }
    return class_symbol(reader->loader->level, class_name);
}

static ObjectSections read_classes(MeaningReader *reader, const ObjectSections *definitions) {
    ObjectSections variations = object_sections_create(reader);
    NameTable known = {0};
    for (int i = 0; i < reader->map->object_count && loader_has_room(reader->loader, 0, reader->map->place);
         i++) {
        int index = reader->sections.by_id[i];
        if (definitions->section_of[index]) continue;
        Meaning *meaning = &reader->of_object[index];
        meaning->symbol = symbol_of(reader, &reader->map->objects[index]);
        meaning->is_scenery = meaning->symbol.type == SYMBOL_EMPTY;
        if (meaning->is_scenery) warn_of_no_meaning(reader, &reader->map->objects[index]);
        if (meaning->symbol.type == SYMBOL_KIND && reader->with_keys)
            add_variation(reader, &variations, &known, index);
    }
    return variations;
}

/* The HUD shows a boss's name, and "#12" is none. */
static void name_variations(Level *level, const KindsReader *kinds, int first_kind) {
    for (int kind = first_kind; kind < level->kind_count; kind++) {
        Lines lines = kinds_section(kinds, kind)->lines;
        for (int i = 0; i < lines.pair_count && level->kinds[kind].name[0] == '#'; i++)
            if (strcmp(lines.pairs[i].key, "like") == 0) level->kinds[kind].name = lines.pairs[i].value;
    }
}

Meanings meanings_read(Loader *loader, const TiledMap *map, bool in_mod, bool with_keys) {
    MeaningReader reader = {loader,
                            map,
                            sections_create(loader, map),
                            ARENA_NEW(loader->arena, Meaning, map->object_count),
                            ARENA_NEW(loader->arena, bool, map->object_count),
                            with_keys};
    ObjectSections own = write_definitions(&reader);
    if (with_keys && !section_check_format(&own.document.sections[0], loader->diagnostics))
        return (Meanings){0};
    Definitions definitions = definitions_declare(loader, &own.document, in_mod);
    take_kinds(&reader, &own, &definitions.kinds, definitions.first_own_kind);

    ObjectSections variations = read_classes(&reader, &own);
    int first_variation = loader->level->kind_count;
    kinds_declare(&definitions.kinds, &variations.document, true);
    take_kinds(&reader, &variations, &definitions.kinds, first_variation);
    kinds_read(&definitions.kinds);
    name_variations(loader->level, &definitions.kinds, definitions.first_own_kind);
    media_load_stock(loader);
    return (Meanings){reader.of_object, settings_read(loader, &own.document), definitions.kinds};
}
