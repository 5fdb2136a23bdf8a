#include "content/tiled/write/tileset_writer.h"

#include "base/scalar.h"
#include "content/tiled/classes.h"
#include "content/tiled/write/icons.h"
#include "files/png_file.h"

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
} TilesetWriter;

/* A name from a level may hold anything, and a file's may not. */
static const char *file_name_for(TilesetWriter *writer, const char *name) {
    char *plain = arena_format(writer->arena, "%s", name);
    for (char *letter = plain; *letter; letter++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789", *letter)) *letter = '-';
    if (name_table_find(&writer->file_names, plain) != NONE)
        plain = arena_format(writer->arena, "%s_%d", plain, writer->tile_count);
    name_table_set(&writer->file_names, writer->arena, plain, 0);
    return arena_format(writer->arena, "%s.png", plain);
}

static void add_image(TilesetWriter *writer, const char *name, Image image, int indent) {
    const char *file = file_name_for(writer, name);
    const char *path = path_join(writer->arena, writer->folder, file);
    Bytes png;
    const char *problem = png_file_encode(writer->arena, &image, &png);
    if (problem)
        diagnostics_error(writer->bundle->diagnostics, (Place){.file = path}, "cannot make this: %s",
                          problem);
    bundle_add(writer->bundle, path, png);
    text_format(&writer->tiles, "%*s<image source=\"%s\" width=\"%d\" height=\"%d\"/>\n", indent, "",
                markup_escaped(writer->arena, writer->is_shared ? file : path), image.width, image.height);
}

/* `key` may be NULL. The caller closes the element. */
static int open_tile(TilesetWriter *writer, const char *class_name, const char *key, TypedValue value) {
    text_format(&writer->tiles, "  <tile id=\"%d\" type=\"%s\">\n", writer->tile_count,
                markup_escaped(writer->arena, class_name));
    if (key) {
        text_format(&writer->tiles, "   <properties>\n");
        markup_property(&writer->tiles, 4, key, value, NULL);
        text_format(&writer->tiles, "   </properties>\n");
    }
    return writer->first_gid + writer->tile_count++;
}

static TileHandle add_icon(TilesetWriter *writer, const char *class_name, const char *wave_actor,
                           Image icon) {
    int gid = open_tile(writer, class_name, wave_actor ? "actor" : NULL, (TypedValue){"string", wave_actor});
    add_image(writer, wave_actor ? arena_format(writer->arena, "wave of %s", wave_actor) : class_name, icon,
              3);
    text_format(&writer->tiles, "  </tile>\n");
    writer->widest = int_max(writer->widest, icon.width);
    writer->tallest = int_max(writer->tallest, icon.height);
    return (TileHandle){gid, icon.width, icon.height};
}

static void finish_tileset(TilesetWriter *writer, TextBuffer *map, const char *name, const char *attributes) {
    const char *rest = arena_format(writer->arena, "name=\"%s\" tilecount=\"%d\" %s>\n%s </tileset>\n", name,
                                    writer->tile_count, attributes, writer->tiles.text);
    if (writer->is_shared) {
        const char *path = arena_format(writer->arena, "%s/%s.tsx", writer->folder, name);
        bundle_add_text(writer->bundle, path,
                        arena_format(writer->arena, XML_DECLARATION "<tileset version=\"1.8\" %s", rest));
        rest = arena_format(writer->arena, "source=\"%s\"/>\n", markup_escaped(writer->arena, path));
    }
    text_format(map, " <tileset firstgid=\"%d\" %s", writer->first_gid, rest);
    writer->first_gid += writer->tile_count;
    writer->tile_count = 0;
    writer->tiles = (TextBuffer){.arena = writer->arena};
}

/* A definition that a later one has replaced can no longer be named. */
static bool can_be_placed(const Level *level, int index) {
    const Kind *kind = &level->kinds[index];
    return PLACEABLE & ROLE_BIT(kind->role) && level_find(level, ROLE_BIT(kind->role), kind->name) == index;
}

static void add_terrain(TilesetWriter *writer, Tilesets *tilesets, TextBuffer *map) {
    const Level *level = writer->level;
    int *fields = NULL;
    int field_count = 0;
    for (int i = 0; i < level->kind_count; i++)
        if (can_be_placed(level, i) && kind_is_paint(&level->kinds[i]))
            *ARENA_APPEND(writer->arena, fields, field_count) = i;
    add_image(writer, "terrain", icon_of_terrain(writer->arena, level, fields, field_count), 2);
    static const char *const rocks[] = {"solid", "breakable"};
    for (int i = 0; i < COUNT_OF(rocks); i++) {
        open_tile(writer, rocks[i], EDGED_PROPERTY, (TypedValue){"bool", "true"});
        text_format(&writer->tiles, "  </tile>\n");
    }
    for (int i = 0; i < field_count; i++) {
        int gid = open_tile(writer, class_of_kind(writer->arena, level, &level->kinds[fields[i]]), NULL,
                            (TypedValue){0});
        text_format(&writer->tiles, "  </tile>\n");
        tilesets->of_kind[fields[i]] = (TileHandle){gid, TILE_SIDE, TILE_SIDE};
    }
    finish_tileset(writer, map, "terrain",
                   arena_format(writer->arena, "tilewidth=\"%d\" tileheight=\"%d\" columns=\"%d\"", TILE_SIDE,
                                TILE_SIDE, writer->tile_count));
}

static void add_kind(TilesetWriter *writer, Tilesets *tilesets, int index) {
    const Level *level = writer->level;
    Arena *arena = writer->arena;
    const Kind *kind = &level->kinds[index];
    int sent = kind->role == ROLE_WAVE ? kind->wave.actor : NONE;
    if (can_be_placed(level, index))
        tilesets->of_kind[index] =
            add_icon(writer, class_of_kind(arena, level, kind), NULL, icon_of_kind(arena, level, kind));
    else if (sent != NONE && !*kind->name && tilesets->of_wave[sent].gid == 0)
        tilesets->of_wave[sent] =
            add_icon(writer, "wave", level->kinds[sent].name, icon_of_wave(arena, level, sent));
}

static void add_actors(TilesetWriter *writer, Tilesets *tilesets, TextBuffer *map) {
    const Level *level = writer->level;
    Arena *arena = writer->arena;
    tilesets->start = add_icon(writer, "start", NULL, icon_of_kind(arena, level, &level->kinds[level->ship]));
    tilesets->checkpoint = add_icon(writer, "checkpoint", NULL, icon_of_checkpoint(arena, level));
    tilesets->cue = add_icon(writer, "cue", NULL, icon_of_cue(arena));
    add_icon(writer, "wave", NULL, icon_of_wave(arena, level, NONE));
    /* Those that a text map needs no legend for come first, where they are easy to find. */
    static const char *const staples[] = {"enemy turret", "enemy alien", "pickup power"};
    for (int i = 0; i < COUNT_OF(staples); i++) {
        Symbol staple = class_symbol(level, staples[i]);
        if (staple.type == SYMBOL_KIND) add_kind(writer, tilesets, staple.kind);
    }
    for (int role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; i < level->kind_count; i++)
            if (level->kinds[i].role == (Role)role && tilesets->of_kind[i].gid == 0)
                add_kind(writer, tilesets, i);
    finish_tileset(writer, map, "actors",
                   arena_format(arena,
                                "tilewidth=\"%d\" tileheight=\"%d\" columns=\"0\" objectalignment=\"center\"",
                                writer->widest, writer->tallest));
}

Tilesets tilesets_write(Bundle *bundle, const Level *level, const char *folder, bool is_shared) {
    Arena *arena = bundle->diagnostics->arena;
    TilesetWriter writer = {
        bundle, arena, level, folder, is_shared, .tiles = {.arena = arena}, .first_gid = GID_ROCK};
    Tilesets tilesets = {.of_kind = ARENA_NEW(arena, TileHandle, level->kind_count),
                         .of_wave = ARENA_NEW(arena, TileHandle, level->kind_count)};
    TextBuffer map = {.arena = arena};
    add_terrain(&writer, &tilesets, &map);
    add_actors(&writer, &tilesets, &map);
    tilesets.markup = map.text;
    return tilesets;
}
