/* Maps that are broken, or past a limit. */
#include "base/text_buffer.h"
#include "content/tiled/maps.h"
#include "content/tiled/model/map.h"

#define PACKED(compression, text)                                                                            \
    MAP(TILESET("") "<layer name='ground'><data encoding='base64' compression='" compression "'>" text       \
                    "</data></layer>")

TEST(other_orientations_are_refused_by_name) {
    expect_error(map_of("<map orientation='staggered'/>"), "orientation is staggered");
    expect_error(map_of("{\"orientation\":\"oblique\"}"), "orientation is oblique");
}

TEST(a_broken_file_gets_its_line_and_cause) {
    expect_error(map_of("<map>\n<layer>\n</map>"),
                 "test.tmx:3:3: error: the XML is broken here: mismatched tag");
    expect_error(map_of("<map>\n<layer wid"),
                 "test.tmx:2:1: error: the XML is broken here: the file is cut short");
    expect_error(map_of("{\"a\":1,\n\"data\":[1,\n2],\n\"b\":,\"c\":2}"),
                 "test.tmx:4:5: error: the JSON is broken");
    expect_error(
        map_of(JSON_MAP(
            "\"layers\":[\n{\"type\":\"group\"},\n {\"type\":\"tilelayer\",\"name\":\"x\",\"data\":[1]}]")),
        "test.tmx:3:2: error: cannot read the layer 'x': it has 1 cells, and its width and height call for "
        "6");
    expect_error(map_of("<map width='3' height='2' tilewidth='0' tileheight='8'/>"),
                 "tilewidth must be a whole number from 1");
    expect_error(map_of("<map width='3' tilewidth='8' tileheight='8'/>"), "this map has no height");
    expect_error(map_of(MAP(OBJECTS("<object id='4' x='1e99'/>"))),
                 "object 4: this object's x must be a number");
    expect_error(map_of(TILESET("")), "is a Tiled tileset, not a map");
    expect_error(map_of("<html/>"), "this is not a Tiled map");
}

TEST(broken_tile_data_names_its_layer) {
    expect_error(map_of(MAP(TILESET("") LAYER("1,2,-3,4,5,6"))), "'ground': its cell number 3 is '-3'");
    expect_error(map_of(MAP(TILESET("") LAYER("1,2,4294967296,4,5,6"))), "its cell number 3");
    expect_error(map_of(MAP(LAYER("0,0,0,0,5,0"))),
                 "tile 5 at column 1, row 1, and no tileset has that tile");
    expect_error(map_of(PACKED("", "AA*A")), "base64");
    expect_error(map_of(PACKED("", "AAAA")), "less than its width and height");
    expect_error(map_of(PACKED("zlib", "eJxj")), "damaged or cut short");
    expect_error(map_of(PACKED("zstd", "AAAAAAAA")), "damaged or cut short");
    expect_error(map_of(PACKED("lzma", "AAAA")), "compression is 'lzma'");
}

TEST(a_bad_key_gets_its_object) {
    expect_error(map_of(MAP(OBJECTS(START "<object id='3' name='w' type='wave'>\n" PROPERTIES(
                     SET("count", "many")) "</object>"))),
                 "test.tmx:3:13: error: object 3 'w': count must be a whole number");
    expect_error(map_of(MAP(OBJECTS(START "<object id='3' type='wave'><properties><property name='path' "
                                          "type='object' value='8'/></properties></object>"))),
                 "links to object 8, which is no longer in the map");
    expect_error(map_of(MAP(PROPERTIES(SET("format", "2")))), "needs a newer Deltawing");
}

TEST(what_is_missing_is_named_where_it_is_asked_for) {
    expect_error(map_of(MAP("<tileset firstgid='1' source='gone.tsx'/>")),
                 "test.tmx:2:1: error: cannot read the tileset 'gone.tsx'");
    expect_error(map_of(MAP(OBJECTS("<object template='gone.tx'/>"))), "cannot read the template 'gone.tx'");
    expect_error(map_of(MAP("<tileset firstgid='1' source='a.tsx'/>" LAYER("1,1,1,1,1,1")), "a.tsx",
                        "<tileset tilewidth='8' tileheight='8'>\n<image source='gone.png'/></tileset>"),
                 "a.tsx:2:1: error: cannot use the picture 'gone.png'");
    expect_error(map_of(MAP(PROPERTIES(SET("format", "1") SET("mod", "gone/mod.ini")))),
                 "from 'gone/mod.ini', which is not there");
}

TEST(a_file_cannot_refer_to_itself) {
    expect_error(map_of(MAP("<tileset firstgid='1' source='a.tsx'/>"), "a.tsx", "<tileset source='a.tsx'/>"),
                 "refers on to 'a.tsx'");
    expect_error(map_of(MAP(OBJECTS("<object template='a.tx'/>")), "a.tx",
                        "<template><object template='a.tx'/></template>"),
                 "cannot itself refer to a template");
    expect_error(map_of(MAP(OBJECTS("<object template='a.tx'/>")), "a.tx",
                        "<template><tileset source='a.tx'/><object/></template>"),
                 "is a Tiled template, not a tileset");
    expect_error(map_of(MAP("<tileset firstgid='1' source='test.tmx'/>")), "is a Tiled map, not a tileset");
}

/* Before anything of that size has been allocated. */
static void expect_cheap_refusal(Content *content, const char *message) {
    assert_true(content->arena.used < 24 << 20);
    expect_error(content, message);
}

TEST(sizes_that_are_only_claimed_are_refused) {
    expect_cheap_refusal(map_of(SIZED_MAP("width='65537' height='1' tilewidth='8' tileheight='8'", "")),
                         "the limit is 65536");
    expect_cheap_refusal(
        map_of(SIZED_MAP("width='60000' height='2000000000' tilewidth='8' tileheight='8'", "")),
        "limit of 2097152 cells");
    expect_cheap_refusal(map_of(MAP("<layer width='50000' height='50000'>" CSV("0") "</layer>")),
                         "limit of 2097152 cells");
    expect_cheap_refusal(
        map_of(SIZED_MAP("width='1024' height='1024' tilewidth='8' tileheight='8'",
                         "<layer><data/></layer><layer><data/></layer><layer><data/></layer>")),
        "cells over all tile layers");
    expect_cheap_refusal(
        map_of(
            SIZED_MAP("tilewidth='8' tileheight='8' infinite='1'",
                      TILESET("") "<layer><data encoding='csv'>"
                                  "<chunk x='-90000000' y='0' width='1' height='1'>1</chunk><chunk "
                                  "x='90000000' y='90000000' width='1' height='1'>1</chunk></data></layer>")),
        "the limit is 65536");
    expect_cheap_refusal(
        map_of(MAP(
            "<imagelayer><image><data "
            "encoding='base64'>Qk0AAAAAAAAAAAAAAAAoAAAAMHUAANCK//8AAAAAAAAA</data></image></imagelayer>")),
        "30000 by 30000 pixels");
    expect_cheap_refusal(
        map_of(MAP(
            "<imagelayer><image><data "
            "encoding='base64'>R0lGODlhAQABAAAAACH5BAAAAAAALAAAAAAwdTB1AAAA</data></image></imagelayer>")),
        "30000 by 30000 pixels");
    expect_cheap_refusal(
        map_of(MAP(
            "<imagelayer><image><data "
            "encoding='base64'>/9j/4AAEYWL/wAARCHUwdTAAAAAAAAAAAAAAAAAAAAAA</data></image></imagelayer>")),
        "30000 by 30000 pixels");
}

TEST(nothing_is_allowed_to_swell) {
    expect_cheap_refusal(
        map_of(PACKED("zlib", "eNrtwTEBAAAAwqD1T20JT6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4GdTAAAQ==")),
        "unpacks to more");
    expect_cheap_refusal(
        map_of(PACKED("zstd", "KLUv/aAAABAAVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEAA=")),
        "unpacks to more");
    expect_cheap_refusal(map_of("<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]>" MAP(
                             PROPERTIES(SET("name", "&b;")))),
                         "XML entities");
}

static Content *repeated(const char *before, const char *opening, const char *closing, int count,
                         const char *after) {
    Arena arena = {0};
    TextBuffer text = {.arena = &arena};
    text_add(&text, before, strlen(before));
    for (int i = 0; i < 2 * count; i++)
        text_add(&text, i < count ? opening : closing, strlen(i < count ? opening : closing));
    text_add(&text, after, strlen(after));
    Content *content = map_of(text.text);
    arena_free(&arena);
    return content;
}

TEST(groups_objects_and_layers_are_counted) {
    const char *map = "<map width='3' height='2' tilewidth='8' tileheight='8'>";
    expect_warning(repeated(map, "<group>", "</group>", GROUP_DEPTH_LIMIT, "</map>"), "no start");
    expect_error(repeated(map, "<group>", "</group>", GROUP_DEPTH_LIMIT + 1, "</map>"), "limit of 32 groups");
    expect_error(repeated(map, "<group>", "</group>", 100000, "</map>"), "the limit is 32 for groups");
    expect_error(repeated("{\"layers\":[", "{\"layers\":[", "]}", 100000, "]}"),
                 "the limit is 32 for groups");
    expect_error(repeated(map, "<layer/>", "", LAYER_LIMIT + 1, "</map>"), "limit of 4096 layers");
    expect_error(repeated("<map width='3' height='2' tilewidth='8' tileheight='8'><objectgroup>", "<object/>",
                          "", OBJECT_LIMIT + 1, "</objectgroup></map>"),
                 "limit of 100000 objects");
    expect_error(repeated("{\"a\":[", "0,", "", 1000000, "0]}"), "limit of 1000000 values");
}

TEST(a_large_template_counts_for_every_object_that_is_made_from_it) {
    Arena arena = {0};
    TextBuffer objects = {.arena = &arena};
    for (int i = 0; i < 1000; i++)
        text_format(&objects, "<object template='a.tx'/>");
    expect_cheap_refusal(
        map_of(arena_format(&arena, MAP(OBJECTS("%s")), objects.text), "a.tx",
               arena_format(&arena,
                            "<template><object>" PROPERTIES(SET("a", "%100000d")) "</object></template>", 0)),
        "limit of 64 MB");
    arena_free(&arena);
}

TEST(only_ordinary_files_are_read) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m.tmx",
                  MAP("<tileset firstgid='1' source='pipe'/>" OBJECTS("<object template='folder'/>")));
    Result result = scratch_run(&scratch, "mkfifo pipe && mkdir folder && $GAME check m.tmx");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "'pipe': it is a pipe");
    assert_contains(result.err, "'folder': it is a folder");
    scratch_close(&scratch);
}

TEST(a_name_stays_text_in_the_terminal_and_in_json) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m.tmj",
                  JSON_MAP("\"layers\":[{\"type\":\"objectgroup\",\"objects\":[{\"name\":\"\\u001b[2J\\\"%"
                           "s\",\"type\":\"\\u009b\\n\"}]}]"));
    Result result = scratch_run(&scratch, "$GAME check --json m.tmj");
    assert_true(result.status == 0 && !strchr(result.err, 0x1b) && !strstr(result.err, "\xc2\x9b") &&
                !strchr(result.out, 0x1b));
    assert_contains(result.out, "[2J\\\"%s'");
    assert_string_equal(strchr(result.out, '\n'), "\n");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_orientations_are_refused_by_name),
        cmocka_unit_test(a_broken_file_gets_its_line_and_cause),
        cmocka_unit_test(broken_tile_data_names_its_layer),
        cmocka_unit_test(a_bad_key_gets_its_object),
        cmocka_unit_test(what_is_missing_is_named_where_it_is_asked_for),
        cmocka_unit_test(a_file_cannot_refer_to_itself),
        cmocka_unit_test(sizes_that_are_only_claimed_are_refused),
        cmocka_unit_test(nothing_is_allowed_to_swell),
        cmocka_unit_test(groups_objects_and_layers_are_counted),
        cmocka_unit_test(a_large_template_counts_for_every_object_that_is_made_from_it),
        cmocka_unit_test(only_ordinary_files_are_read),
        cmocka_unit_test(a_name_stays_text_in_the_terminal_and_in_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
