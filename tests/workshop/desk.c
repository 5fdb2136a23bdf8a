#include "workshop/desk.h"

static Desk *empty_desk(void) {
    Desk *desk = calloc(1, sizeof *desk);
    assert_non_null(desk);
    desk->scratch = scratch_open();
    desk->diagnostics.arena = &desk->scratch.arena;
    desk->user_folder = scratch_path(&desk->scratch, "user");
    return desk;
}

static Desk *opened(Desk *desk, const char *path) {
    assert_true(workpiece_open(&desk->work, path, PROJECT_FOLDER, desk->user_folder, &desk->diagnostics));
    return desk;
}

Desk *desk_of_file(const char *name) {
    Desk *desk = empty_desk();
    return opened(desk, arena_format(&desk->scratch.arena, "%s/%s", PROJECT_FOLDER, name));
}

Desk *desk_of_bytes(Bytes bytes) {
    Desk *desk = empty_desk();
    const char *path = scratch_write(&desk->scratch, "mine/my.level", "");
    assert_null(disk_replace(path, bytes));
    return opened(desk, path);
}

Desk *desk_of(const char *text) {
    return desk_of_bytes(text_bytes(text));
}

void desk_close(Desk *desk) {
    workpiece_close(&desk->work);
    scratch_close(&desk->scratch);
    free(desk);
}

void desk_reopen(Desk *desk) {
    const char *path = arena_format(&desk->scratch.arena, "%s", desk->work.path);
    workpiece_close(&desk->work);
    opened(desk, path);
}

Bytes desk_bytes(Desk *desk) {
    return manuscript_bytes(&desk->work.text, &desk->scratch.arena);
}

const char *desk_text(Desk *desk) {
    return (const char *)desk_bytes(desk).data;
}

Bytes desk_read(Desk *desk, const char *path) {
    Bytes bytes = {0};
    assert_null(disk_read(&desk->scratch.arena, path, &bytes));
    return bytes;
}

void desk_commit(Desk *desk) {
    const char *problem = workpiece_try_commit(&desk->work, &desk->scratch.arena);
    if (problem) fail_msg("%s", problem);
    workpiece_retire(&desk->work);
}

void desk_paint(Desk *desk, Stuff stuff, Area area) {
    painting_put_area(&desk->work, area, painting_character(&desk->work, &stuff));
    desk_commit(desk);
}
