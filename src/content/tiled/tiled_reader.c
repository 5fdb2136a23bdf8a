#include "content/tiled/tiled_reader.h"

#include "base/utf8.h"
#include "content/doors.h"
#include "content/field.h"
#include "content/placing.h"
#include "content/text/signal_check.h"
#include "content/text/upgrades.h"
#include "content/tiled/art_layers.h"
#include "content/tiled/classes.h"
#include "content/tiled/resolved.h"

#include <ctype.h>
#include <string.h>

bool tiled_is_map(Bytes bytes) {
    return source_is_markup(bytes);
}

static bool has_format(Properties properties) {
    const Property *format = properties_find(properties, "format");
    return format && isdigit((unsigned char)format->value[0]);
}

/* A map may take its actors, pictures and sounds from a mod that it is not in. Gives whether it is in a mod
 * now. */
static bool move_home(Loader *loader, Source *source, bool in_mod) {
    Properties properties = properties_read(loader, source, source->root);
    const Property *home = properties_find(properties, HOME_PROPERTY);
    if (!home || !*home->value || !has_format(properties)) return in_mod;
    source->name = arena_format(loader->arena, OWN_PREFIX "%s", source->name);
    bool is_mod = strcmp(disk_name_folded(loader->arena, path_name(home->value)), MOD_FILE) == 0;
    const char *folder = is_mod ? path_folder(loader->arena, home->value) : home->value;
    if (!file_set_move_home(loader->files, strcmp(folder, "none") == 0 ? NULL : folder) &&
        !loader->does_without_art)
        diagnostics_error(loader->diagnostics, home->place,
                          "this map takes its actors and pictures from '%s', which is not there; mend or "
                          "delete its property '" HOME_PROPERTY "'",
                          home->value);
    return is_mod;
}

static bool is_made_for_this_game(const TiledMap *map, bool in_mod) {
    for (int i = 0; i < map->object_count; i++)
        if (strcmp(map->objects[i].class_name, "start") == 0) return true;
    return in_mod || has_format(map->properties);
}

/* Another game's map may well have a `music` or an `enemy` of its own. If so it is read again without them.
 */
static Meanings read_other_games_meanings(Loader *loader, const TiledMap *map) {
    Diagnostics problems = {.arena = loader->arena};
    Level untouched = *loader->level;
    int read_before = loader->files->read_count;
    Loader trial = *loader;
    trial.diagnostics = &problems;
    Meanings meanings = meanings_read(&trial, map, false, true);
    if (problems.errors == 0) {
        diagnostics_add_as_warnings(loader->diagnostics, &problems, SEVERITY_WARNING, "");
        trial.diagnostics = loader->diagnostics;
        *loader = trial;
        return meanings;
    }
    diagnostics_add_as_warnings(loader->diagnostics, &problems, SEVERITY_ERROR,
                                " (so the map's properties and definitions are all left out)");
    *loader->level = untouched;
    file_set_refuse_since(loader->files, read_before);
    return meanings_read(loader, map, false, false);
}

static bool is_at(const Diagnostic *diagnostic, Place place) {
    return diagnostic->line == place.line && diagnostic->column == place.column &&
           strcmp(diagnostic->file, place.file) == 0;
}

static const TiledObject *object_at(const TiledMap *map, const Diagnostic *diagnostic) {
    /* Objects are in the file's order, and an object's own properties come after its start. */
    const TiledObject *object = NULL;
    for (int i = 0; i < map->object_count; i++) {
        Place place = map->objects[i].place;
        if (place.line > diagnostic->line ||
            (place.line == diagnostic->line && place.column > diagnostic->column))
            break;
        object = &map->objects[i];
    }
    for (int i = 0; object && i < object->properties.count; i++)
        if (is_at(diagnostic, object->properties.items[i].place)) return object;
    return object && is_at(diagnostic, object->place) ? object : NULL;
}

/* Someone in Tiled sees ids and names, and never lines. */
static void name_objects(Loader *loader, const TiledMap *map) {
    Arena *arena = loader->arena;
    for (int i = 0; i < loader->diagnostics->count; i++) {
        Diagnostic *diagnostic = &loader->diagnostics->items[i];
        const TiledObject *object = object_at(map, diagnostic);
        if (!object) continue;
        const char *name = *object->name ? arena_format(arena, " '%.60s'", object->name) : "";
        diagnostic->cause = utf8_printable_copy(
            arena, arena_format(arena, "object %d%s: %s", object->id, name, diagnostic->cause));
    }
}

static void build(Loader *loader, const TiledMap *map, bool in_mod) {
    Meanings meanings = is_made_for_this_game(map, in_mod) ? meanings_read(loader, map, in_mod, true)
                                                           : read_other_games_meanings(loader, map);
    if (loader->diagnostics->errors > 0) return;

    UsedTiles used_tiles = {.loader = loader, .map = map};
    Layout layout = layout_make(&used_tiles, &meanings);
    if (loader->diagnostics->errors > 0) return;
    if (layout.painted) doors_lay(loader, &layout.fine, layout.painted);
    pending_placements_place(&layout.pending, loader, map->place);
    if (layout.painted) field_paint(loader, &layout.fine, layout.painted);
    meanings.kinds.loader = loader;
    upgrades_apply(&meanings.kinds);
    placing_finish(loader);
    signals_check(&meanings.kinds);
    art_layers_add(&layout, &meanings);
}

void tiled_read(Loader *loader, const char *name, bool in_mod) {
    Source source = source_open(loader, name, "map", (Place){loader->level->file, 1, 1, NULL});
    if (!source.root) return;
    SharedFiles shared = {.loader = loader, .project = project_read(loader)};
    in_mod = move_home(loader, &source, in_mod);
    TiledMap *map = ARENA_NEW(loader->arena, TiledMap, 1);
    loader->level->tiled = &map->facts;
    if (tiled_map_read(map, &shared, &source)) {
        if (!loader_predates(loader, 2)) resolved_restore_defaults(map);
        build(loader, map, in_mod);
    }
    name_objects(loader, map);
}
