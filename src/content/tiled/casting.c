#include "content/tiled/casting.h"

#include "base/text_buffer.h"
#include "content/text/definitions.h"
#include "content/text/settings.h"
#include "content/tiled/classes.h"
#include "content/tiled/sections.h"

#include <string.h>

/* Sections, and the object that each came from. */
typedef struct {
    Document document;
    int *section_of; /* for each object: 0, or 1 more than an index into the document */
} Script;

typedef struct {
    Loader *loader;
    const TiledMap *map;
    Sections sections;
    Part *parts;
    bool *is_linked; /* for each object: whether a property links to it */
    bool with_keys;
} Caster;

static Script script_create(const Caster *caster) {
    return (Script){{.file = caster->map->place.file},
                    ARENA_NEW(caster->loader->arena, int, caster->map->object_count)};
}

static void script_add(const Caster *caster, Script *script, int object, Section section) {
    *ARENA_APPEND(caster->loader->arena, script->document.sections, script->document.count) = section;
    script->section_of[object] = script->document.count;
}

static void mark_links(Caster *caster, Properties properties) {
    for (int i = 0; i < properties.count; i++) {
        int index = sections_referred_object(&caster->sections, &properties.items[i]);
        if (index != NONE) caster->is_linked[index] = true;
    }
}

static bool has_own(Properties properties, const char *key) {
    const Property *property = properties_find(properties, key);
    return property && !property->is_default;
}

/* One that says too little to define anything may only be naming what it places, or be another game's
 * `enemy`. */
static bool is_definition(const Caster *caster, int index, Role *role) {
    const TiledObject *object = &caster->map->objects[index];
    bool is_path = object_is_line(object) && (*object->name || caster->is_linked[index]);
    *role = ROLE_PATH;
    if (!*object->class_name) return is_path;
    if (!class_is_role(object->class_name, role)) return false;
    if (has_own(object->properties, "like")) return true;
    if (*role == ROLE_PATH) return is_path || has_own(object->properties, "points");
    if (*role == ROLE_WEAPON) return has_own(object->properties, "shot");
    return !role_has_sprite(*role) || has_own(object->properties, "sprite");
}

/* In the order the objects were made, which moving them between layers does not change. */
static Script write_definitions(Caster *caster) {
    const TiledMap *map = caster->map;
    Script script = script_create(caster);
    if (!caster->with_keys) return script;
    sections_add_settings(&caster->sections, &script.document);
    mark_links(caster, map->properties);
    for (int i = 0; i < map->object_count; i++)
        mark_links(caster, map->objects[i].properties);
    for (int i = 0; i < map->object_count && loader_has_room(caster->loader, 0, map->place); i++) {
        int index = caster->sections.by_id[i];
        Role role;
        if (is_definition(caster, index, &role))
            script_add(
                caster, &script, index,
                sections_define(&caster->sections, &script.document, &map->objects[index], role, NULL));
    }
    return script;
}

/* Gives each of the script's objects the kind that its section became. */
static void take_kinds(const Caster *caster, const Script *script, const KindsReader *kinds, int first_kind) {
    Level *level = caster->loader->level;
    int *kind_of = ARENA_NEW(caster->loader->arena, int, script->document.count + 1);
    for (int kind = first_kind; kind < level->kind_count; kind++)
        kind_of[kinds_section(kinds, kind) - script->document.sections + 1] = kind + 1;
    for (int i = 0; i < caster->map->object_count; i++) {
        int kind = kind_of[script->section_of[i]] - 1;
        if (kind != NONE && PLACEABLE & ROLE_BIT(level->kinds[kind].role))
            caster->parts[i].symbol = (Symbol){SYMBOL_KIND, .kind = kind};
    }
}

static void warn_of_idle(Caster *caster, const TiledObject *object) {
    Loader *loader = caster->loader;
    if (loader->diagnostics->warnings >= DIAGNOSTICS_LIMIT) return;
    const char *class_name = object->class_name;
    if (object_is_line(object) && (!*class_name || strcmp(class_name, "path") == 0)) class_name = "a line";
    if (!*class_name && class_symbol(loader->level, object->name).type != SYMBOL_EMPTY)
        diagnostics_warning(loader->diagnostics, object->place,
                            "this places nothing: put '%s' in its class (or type), not its name",
                            object->name);
    if (!*class_name || name_table_find(&caster->sections.warned, class_name) != NONE) return;
    name_table_set(&caster->sections.warned, loader->arena, class_name, 0);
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
static void vary(Caster *caster, Script *script, NameTable *known, int index) {
    Arena *arena = caster->loader->arena;
    const TiledObject *object = &caster->map->objects[index];
    const Kind *kind = &caster->loader->level->kinds[caster->parts[index].symbol.kind];
    if (object->properties.count == 0 && !object_is_line(object)) return;
    Section section = sections_define(&caster->sections, &script->document, object, kind->role, kind->name);
    if (section.lines.pair_count < 2) return;

    TextBuffer text = {.arena = arena};
    for (int i = 0; i < section.lines.pair_count; i++)
        text_format(&text, "%s %s=%s\n", section.type, section.lines.pairs[i].key,
                    section.lines.pairs[i].value);
    script->section_of[index] = name_table_find(known, text.text);
    if (script->section_of[index] != NONE) return;
    script_add(caster, script, index, section);
    name_table_set(known, arena, text.text, script->document.count);
}

/* The class `enemy` with the name `turret` is taken as the class `enemy turret`. */
static Symbol symbol_of(const Caster *caster, const TiledObject *object) {
    const char *class_name = object->class_name;
    Role role;
    if (class_is_role(class_name, &role) && *object->name) {
        const char *whole = arena_format(caster->loader->arena, "%s %s", class_name,
                                         sections_name_of(&caster->sections, object));
        Symbol named = class_symbol(caster->loader->level, whole);
        if (named.type != SYMBOL_EMPTY) return named;
    }
    return class_symbol(caster->loader->level, class_name);
}

static Script cast_by_class(Caster *caster, const Script *definitions) {
    Script variations = script_create(caster);
    NameTable known = {0};
    for (int i = 0; i < caster->map->object_count && loader_has_room(caster->loader, 0, caster->map->place);
         i++) {
        int index = caster->sections.by_id[i];
        if (definitions->section_of[index]) continue;
        Part *part = &caster->parts[index];
        part->symbol = symbol_of(caster, &caster->map->objects[index]);
        part->is_scenery = part->symbol.type == SYMBOL_EMPTY;
        if (part->is_scenery) warn_of_idle(caster, &caster->map->objects[index]);
        if (part->symbol.type == SYMBOL_KIND && caster->with_keys) vary(caster, &variations, &known, index);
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

Casting casting_read(Loader *loader, const TiledMap *map, bool in_mod, bool with_keys) {
    Caster caster = {loader,
                     map,
                     sections_create(loader, map),
                     ARENA_NEW(loader->arena, Part, map->object_count),
                     ARENA_NEW(loader->arena, bool, map->object_count),
                     with_keys};
    Script own = write_definitions(&caster);
    if (with_keys && !section_check_format(&own.document.sections[0], loader->diagnostics))
        return (Casting){0};
    Definitions definitions = definitions_declare(loader, &own.document, in_mod);
    take_kinds(&caster, &own, &definitions.kinds, definitions.first_own_kind);

    Script variations = cast_by_class(&caster, &own);
    int first_variation = loader->level->kind_count;
    kinds_declare(&definitions.kinds, &variations.document, true);
    take_kinds(&caster, &variations, &definitions.kinds, first_variation);
    kinds_read(&definitions.kinds);
    name_variations(loader->level, &definitions.kinds, definitions.first_own_kind);
    loader_load_stock(loader);
    return (Casting){caster.parts, settings_read(loader, &own.document)};
}
