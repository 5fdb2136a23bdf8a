#include "content/tiled/editor.h"

#include "base/text_buffer.h"
#include "content/tiled/model/map.h"

enum { CHUNK_SIDE = 16, ROUNDING = 4 };

bool editor_is_installed(void) {
    Scratch scratch = scratch_open();
    bool is_installed = scratch_run(&scratch, "command -v tiled && command -v tmxrasterizer").status == 0;
    scratch_close(&scratch);
    return is_installed;
}

/* tmxrasterizer starts an infinite map at a whole chunk, and adds a margin for the layers' offsets. */
static Vec2 corner_of_raster(const TiledMap *map) {
    Vec2 origin = vec2(-map->box.left * map->tile_size.x, -map->box.top * map->tile_size.y);
    Vec2 least = {0, 0};
    for (int i = 0; i < map->layer_count; i++) {
        Vec2 offset = vec2_sub(map->layers[i].offset, origin);
        least = vec2(fmin(least.x, floor(offset.x)), fmin(least.y, floor(offset.y)));
    }
    return vec2(
        origin.x + least.x + floor((double)map->box.left / CHUNK_SIDE) * CHUNK_SIDE * map->tile_size.x,
        origin.y + least.y + floor((double)map->box.top / CHUNK_SIDE) * CHUNK_SIDE * map->tile_size.y);
}

static bool differs(Colour ours, Colour theirs) {
    return abs(ours.red - theirs.red * theirs.alpha / 255) > ROUNDING ||
           abs(ours.green - theirs.green * theirs.alpha / 255) > ROUNDING ||
           abs(ours.blue - theirs.blue * theirs.alpha / 255) > ROUNDING;
}

int editor_count_differences(Scratch *scratch, const char *path) {
    Content *content = map_at(path);
    content_expect_no_errors(content);
    Loader loader = {.arena = &content->arena,
                     .files = &content->files,
                     .diagnostics = &content->diagnostics,
                     .level = &content->level};
    Source source = source_open(&loader, content->level_name, "map", (Place){.file = path});
    TiledMap map;
    assert_true(tiled_map_read(&map, &(SharedFiles){.loader = &loader}, &source));
    TextBuffer shown = {.arena = &scratch->arena};
    text_format(&shown, "--show-layer 'no other'");
    for (int i = 0; i < map.layer_count; i++)
        if (map.layers[i].type == LAYER_TILES && map.layers[i].is_visible)
            text_format(&shown, " --show-layer '%s'", map.layers[i].name);
    assert_int_equal(
        scratch_run(scratch, HEADLESS "tmxrasterizer --no-smoothing %s '%s' raster.png", shown.text, path)
            .status,
        0);

    Bytes png;
    Image theirs;
    assert_null(disk_read(&content->arena, scratch_path(scratch, "raster.png"), &png));
    assert_null(image_decode(&content->arena, png, LEVEL_MEMORY_LIMIT, &theirs));
    Image ours =
        layers_picture(content, (Viewpoint){corner_of_raster(&map), vec2(theirs.width, theirs.height),
                                            .only_tile_layers = true});
    int count = 0;
    for (int y = 0; y < ours.height; y++)
        for (int x = 0; x < ours.width; x++)
            count += differs(image_pixel(&ours, x, y), image_pixel(&theirs, x, y));
    content_free(content);
    return count;
}
