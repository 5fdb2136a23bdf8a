#include "content/tiled/write/kit.h"

#include "base/scalar.h"
#include "content/tiled/classes.h"
#include "content/tiled/write/icons.h"

#include <string.h>

typedef struct {
    Bundle *bundle;
    Arena *arena;
    const Level *level;
    const char *folder;
    bool is_shared;
    NameTable file_names;
    TextBuffer tiles; /* of the tileset that is being made */
    int first_gid, tile_count, widest, tallest;
} KitMaker;

/* A name from a level may hold anything, and a file's may not. */
static const char *file_name_for(KitMaker *maker, const char *name) {
    char *plain = arena_format(maker->arena, "%s", name);
    for (char *letter = plain; *letter; letter++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789", *letter)) *letter = '-';
    if (name_table_find(&maker->file_names, plain) != NONE)
        plain = arena_format(maker->arena, "%s_%d", plain, maker->tile_count);
    name_table_set(&maker->file_names, maker->arena, plain, 0);
    return arena_format(maker->arena, "%s.png", plain);
}

static void add_image(KitMaker *maker, const char *name, Image image, int indent) {
    const char *file = file_name_for(maker, name);
    const char *path = path_join(maker->arena, maker->folder, file);
    Bytes png;
    const char *problem = image_encode(maker->arena, &image, &png);
    if (problem)
        diagnostics_error(maker->bundle->diagnostics, (Place){.file = path}, "cannot make this: %s", problem);
    bundle_add(maker->bundle, path, png);
    text_format(&maker->tiles, "%*s<image source=\"%s\" width=\"%d\" height=\"%d\"/>\n", indent, "",
                markup_escaped(maker->arena, maker->is_shared ? file : path), image.width, image.height);
}

/* `key` may be NULL. The caller closes the element. */
static int open_tile(KitMaker *maker, const char *class_name, const char *key, TypedValue value) {
    text_format(&maker->tiles, "  <tile id=\"%d\" type=\"%s\">\n", maker->tile_count,
                markup_escaped(maker->arena, class_name));
    if (key) {
        text_format(&maker->tiles, "   <properties>\n");
        markup_property(&maker->tiles, 4, key, value, NULL);
        text_format(&maker->tiles, "   </properties>\n");
    }
    return maker->first_gid + maker->tile_count++;
}

static KitTile add_icon(KitMaker *maker, const char *class_name, const char *wave_actor, Image icon) {
    int gid = open_tile(maker, class_name, wave_actor ? "actor" : NULL, (TypedValue){"string", wave_actor});
    add_image(maker, wave_actor ? arena_format(maker->arena, "wave of %s", wave_actor) : class_name, icon, 3);
    text_format(&maker->tiles, "  </tile>\n");
    maker->widest = int_max(maker->widest, icon.width);
    maker->tallest = int_max(maker->tallest, icon.height);
    return (KitTile){gid, icon.width, icon.height};
}

static void finish_tileset(KitMaker *maker, TextBuffer *map, const char *name, const char *attributes) {
    const char *rest = arena_format(maker->arena, "name=\"%s\" tilecount=\"%d\" %s>\n%s </tileset>\n", name,
                                    maker->tile_count, attributes, maker->tiles.text);
    if (maker->is_shared) {
        const char *path = arena_format(maker->arena, "%s/%s.tsx", maker->folder, name);
        bundle_add_text(maker->bundle, path,
                        arena_format(maker->arena, XML_DECLARATION "<tileset version=\"1.8\" %s", rest));
        rest = arena_format(maker->arena, "source=\"%s\"/>\n", markup_escaped(maker->arena, path));
    }
    text_format(map, " <tileset firstgid=\"%d\" %s", maker->first_gid, rest);
    maker->first_gid += maker->tile_count;
    maker->tile_count = 0;
    maker->tiles = (TextBuffer){.arena = maker->arena};
}

/* A definition that a later one has replaced can no longer be named. */
static bool can_be_placed(const Level *level, int index) {
    const Kind *kind = &level->kinds[index];
    return PLACEABLE & ROLE_BIT(kind->role) && level_find(level, ROLE_BIT(kind->role), kind->name) == index;
}

static bool is_paint(const Kind *kind) {
    return kind->role == ROLE_FIELD && kind->field.picture == NONE;
}

static void add_terrain(KitMaker *maker, Kit *kit, TextBuffer *map) {
    const Level *level = maker->level;
    int *fields = NULL;
    int field_count = 0;
    for (int i = 0; i < level->kind_count; i++)
        if (can_be_placed(level, i) && is_paint(&level->kinds[i]))
            *ARENA_APPEND(maker->arena, fields, field_count) = i;
    add_image(maker, "terrain", icon_of_terrain(maker->arena, level, fields, field_count), 2);
    static const char *const rocks[] = {"solid", "breakable"};
    for (int i = 0; i < COUNT_OF(rocks); i++) {
        open_tile(maker, rocks[i], EDGED_PROPERTY, (TypedValue){"bool", "true"});
        text_format(&maker->tiles, "  </tile>\n");
    }
    for (int i = 0; i < field_count; i++) {
        int gid = open_tile(maker, class_of_kind(maker->arena, level, &level->kinds[fields[i]]), NULL,
                            (TypedValue){0});
        text_format(&maker->tiles, "  </tile>\n");
        kit->of_kind[fields[i]] = (KitTile){gid, TILE_SIDE, TILE_SIDE};
    }
    finish_tileset(maker, map, "terrain",
                   arena_format(maker->arena, "tilewidth=\"%d\" tileheight=\"%d\" columns=\"%d\"", TILE_SIDE,
                                TILE_SIDE, maker->tile_count));
}

static void add_kind(KitMaker *maker, Kit *kit, int index) {
    const Level *level = maker->level;
    Arena *arena = maker->arena;
    const Kind *kind = &level->kinds[index];
    int sent = kind->role == ROLE_WAVE ? kind->wave.actor : NONE;
    if (can_be_placed(level, index))
        kit->of_kind[index] =
            add_icon(maker, class_of_kind(arena, level, kind), NULL, icon_of_kind(arena, level, kind));
    else if (sent != NONE && !*kind->name && kit->of_wave[sent].gid == 0)
        kit->of_wave[sent] =
            add_icon(maker, "wave", level->kinds[sent].name, icon_of_wave(arena, level, sent));
}

static void add_actors(KitMaker *maker, Kit *kit, TextBuffer *map) {
    const Level *level = maker->level;
    Arena *arena = maker->arena;
    kit->start = add_icon(maker, "start", NULL, icon_of_kind(arena, level, &level->kinds[level->ship]));
    kit->checkpoint = add_icon(maker, "checkpoint", NULL, icon_of_checkpoint(arena, level));
    kit->cue = add_icon(maker, "cue", NULL, icon_of_cue(arena));
    add_icon(maker, "wave", NULL, icon_of_wave(arena, level, NONE));
    /* Those that a text map needs no legend for come first, where they are easy to find. */
    static const char *const staples[] = {"enemy turret", "enemy alien", "pickup power"};
    for (int i = 0; i < COUNT_OF(staples); i++) {
        Symbol staple = class_symbol(level, staples[i]);
        if (staple.type == SYMBOL_KIND) add_kind(maker, kit, staple.kind);
    }
    for (int role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; i < level->kind_count; i++)
            if (level->kinds[i].role == (Role)role && kit->of_kind[i].gid == 0) add_kind(maker, kit, i);
    finish_tileset(maker, map, "actors",
                   arena_format(arena,
                                "tilewidth=\"%d\" tileheight=\"%d\" columns=\"0\" objectalignment=\"center\"",
                                maker->widest, maker->tallest));
}

Kit kit_make(Bundle *bundle, const Level *level, const char *folder, bool is_shared) {
    Arena *arena = bundle->diagnostics->arena;
    KitMaker maker = {
        bundle, arena, level, folder, is_shared, .tiles = {.arena = arena}, .first_gid = GID_ROCK};
    Kit kit = {.of_kind = ARENA_NEW(arena, KitTile, level->kind_count),
               .of_wave = ARENA_NEW(arena, KitTile, level->kind_count)};
    TextBuffer map = {.arena = arena};
    add_terrain(&maker, &kit, &map);
    add_actors(&maker, &kit, &map);
    kit.markup = map.text;
    return kit;
}
