#include "fuzz/stand_in.h"

#include "files/png_file.h"
#include "fuzz/require.h"

#include <unistd.h>

enum { SMALL_ACTOR_POOL = 48, SMALL_BULLET_POOL = 96 };

static const char *in_project(Arena *arena, const char *name) {
    return path_join(arena, PROJECT_FOLDER, name);
}

static void link_to(Arena *arena, const char *name, const char *project_name) {
    REQUIRE(symlink(in_project(arena, project_name), path_join(arena, STAND_IN, name)) == 0);
}

/* For each file in one of the real game's folders, one with these bytes. */
static void imitate(Arena *arena, const char *folder, Bytes bytes) {
    REQUIRE(!disk_make_folder(path_join(arena, STAND_IN, folder)));
    DiskList real = disk_list(arena, in_project(arena, folder), "");
    for (int i = 0; i < real.count; i++) {
        const char *name = path_join(arena, folder, real.names[i]);
        if (disk_stamp(in_project(arena, name)).kind == DISK_FOLDER)
            imitate(arena, name, bytes);
        else
            REQUIRE(!disk_create(path_join(arena, STAND_IN, name), bytes));
    }
}

void stand_in_write(void) {
    if (disk_stamp(STAND_IN).kind != DISK_MISSING) return;
    static const uint8_t silence[12] = "OggS";
    Arena arena = {0};
    Bytes pixel;
    REQUIRE(!png_file_encode(&arena, &(Image){1, 1, .rgba = (const uint8_t[]){255, 255, 255, 255}}, &pixel));
    imitate(&arena, "assets/sounds", (Bytes){silence, sizeof silence});
    imitate(&arena, "assets/music", (Bytes){silence, sizeof silence});
    imitate(&arena, "assets/effects", pixel);
    imitate(&arena, "assets/ui", pixel);
    imitate(&arena, "assets/themes/cavern", pixel);
    REQUIRE(remove(STAND_IN "/assets/themes/cavern/tiles.png") == 0);
    link_to(&arena, "assets/themes/cavern/tiles.png", SAMPLE_MOD "/themes/kept/tiles.png");
    link_to(&arena, "assets/themes/gate", SAMPLE_MOD "/themes/kept");
    link_to(&arena, "assets/sprites", "assets/sprites");
    link_to(&arena, "levels", SAMPLE_MOD);
    arena_free(&arena);
}

void stand_in_read(Content *content, const char *name, bool in_mod) {
    content_read(content, name, in_mod);
    content->level.actor_capacity = SMALL_ACTOR_POOL;
    content->level.bullet_capacity = SMALL_BULLET_POOL;
}
