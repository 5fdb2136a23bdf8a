#include "workshop/workpiece.h"

#include "workshop/shelf.h"

static void note_dirt(Workpiece *work) {
    Arena scratch = {0};
    work->is_dirty = !bytes_are_same(manuscript_bytes(&work->text, &scratch), work->saved);
    arena_free(&scratch);
}

void workpiece_acknowledge(Workpiece *work, Bytes theirs) {
    arena_free(&work->saved_arena);
    work->saved = (Bytes){
        (const uint8_t *)arena_text(&work->saved_arena, (const char *)theirs.data, theirs.size), theirs.size};
    note_dirt(work);
}

void workpiece_read_chart(Workpiece *work) {
    chart_read(&work->chart, &work->text, work->content && level_is_match(&work->content->level));
    work->written_revision = work->chart.revision;
}

static bool is_within(Arena *arena, const char *path, const char *folder, const char *subfolder) {
    return path_is_within(arena, path, path_join(arena, folder, subfolder));
}

static void settle_at(Workpiece *work, const char *path) {
    Arena *arena = &work->arena;
    work->path = arena_format(arena, "%s", path);
    work->stamp = disk_stamp(path);
    work->is_borrowed = is_within(arena, path, work->game_folder, "levels") ||
                        is_within(arena, path, work->game_folder, "assets") ||
                        shelf_has_received(work->user_folder, path);
    mod_open(&work->mod, work->path, work->game_folder, &(Diagnostics){.arena = arena});
}

bool workpiece_open(Workpiece *work, const char *path, const char *game_folder, const char *user_folder,
                    Diagnostics *diagnostics) {
    *work = (Workpiece){.game_folder = game_folder, .user_folder = user_folder};
    settle_at(work, path);
    Bytes bytes;
    const char *problem = disk_read(diagnostics->arena, path, &bytes);
    if (!problem && (!work->mod.is_lone_file || !manuscript_take(&work->text, bytes)))
        problem = "it is not a text level";
    if (problem) {
        diagnostics_error(diagnostics, (Place){.file = path}, "cannot edit this: %s", problem);
        return false;
    }
    manuscript_commit(&work->text);
    workpiece_acknowledge(work, bytes);
    workpiece_load(work);
    workpiece_read_chart(work);
    return true;
}

void workpiece_close(Workpiece *work) {
    workpiece_retire(work);
    content_free(work->content);
    content_free(work->broken);
    chart_close(&work->chart);
    manuscript_close(&work->text);
    arena_free(&work->saved_arena);
    arena_free(&work->arena);
    *work = (Workpiece){0};
}

static void write_chart(Workpiece *work) {
    if (work->written_revision != work->chart.revision) chart_write(&work->chart, &work->text);
    work->written_revision = work->chart.revision;
}

bool workpiece_commit(Workpiece *work) {
    write_chart(work);
    if (!manuscript_commit(&work->text)) return false;
    note_dirt(work);
    return true;
}

static bool follow_text(Workpiece *work, bool has_changed) {
    if (has_changed) workpiece_read_chart(work);
    if (has_changed) note_dirt(work);
    return has_changed;
}

const char *workpiece_try_commit(Workpiece *work, Arena *arena) {
    write_chart(work);
    if (workpiece_is_stale(work)) workpiece_load(work);
    if (!work->broken) {
        workpiece_commit(work);
        return NULL;
    }
    const char *cause = arena_format(arena, "%s", diagnostics_first_error(&work->broken->diagnostics)->cause);
    manuscript_revert(&work->text);
    follow_text(work, true);
    workpiece_load(work);
    return cause;
}

bool workpiece_undo(Workpiece *work) {
    return follow_text(work, manuscript_undo(&work->text));
}

bool workpiece_redo(Workpiece *work) {
    return follow_text(work, manuscript_redo(&work->text));
}

bool workpiece_take(Workpiece *work, Bytes bytes) {
    return follow_text(work, manuscript_take(&work->text, bytes) && manuscript_commit(&work->text));
}

bool workpiece_is_stale(const Workpiece *work) {
    return work->loaded_revision != work->text.revision;
}

bool workpiece_is_whole(const Workpiece *work) {
    return work->content && !work->broken && !workpiece_is_stale(work);
}

void workpiece_load(Workpiece *work) {
    Arena scratch = {0};
    Content *content = content_load_unsaved(&work->mod, 0, "", manuscript_bytes(&work->text, &scratch));
    arena_free(&scratch);
    if (content->diagnostics.errors == 0 && !content->text)
        diagnostics_error(&content->diagnostics, (Place){.file = work->path}, "this is now a Tiled map");
    work->loaded_revision = work->text.revision;
    content_free(work->broken);
    work->broken = content->diagnostics.errors > 0 ? content : NULL;
    if (work->broken) return;
    if (work->retired)
        content_free(work->content);
    else
        work->retired = work->content;
    work->content = content;
}

void workpiece_retire(Workpiece *work) {
    content_free(work->retired);
    work->retired = NULL;
}

/* A file that is missing is no rival: an editor may be in the middle of saving it, and our own save brings it
 * back. */
bool workpiece_has_rival(Workpiece *work, Arena *arena, Bytes *theirs) {
    DiskStamp stamp = disk_stamp(work->path);
    if (stamp.version == work->stamp.version || disk_read(arena, work->path, theirs)) return false;
    if (!bytes_are_same(*theirs, work->saved)) return true;
    work->stamp = stamp;
    return false;
}

bool workpiece_save(Workpiece *work, Diagnostics *diagnostics) {
    Bytes bytes = manuscript_bytes(&work->text, diagnostics->arena);
    const char *path = work->path;
    const char *problem = NULL;
    if (work->is_borrowed)
        path = shelf_add_level(work->user_folder, work->content ? work->content->level.name : "", bytes,
                               diagnostics);
    else if (work->is_dirty || disk_stamp(path).kind == DISK_MISSING)
        problem = disk_replace(path, bytes);
    if (problem)
        diagnostics_error(diagnostics, (Place){.file = path}, "cannot save %s: %s", path_name(path), problem);
    if (problem || !path) return false;
    workpiece_forget_kept(work);
    workpiece_acknowledge(work, bytes);
    if (path != work->path) settle_at(work, path);
    return true;
}

const char *workpiece_keep_aside(const Workpiece *work) {
    Arena scratch = {0};
    const char *path = shelf_recovery_path(&scratch, work->user_folder, work->path);
    const char *problem =
        path ? disk_make_folder(path_folder(&scratch, path)) : "the system gives the game no folder";
    if (!problem) problem = disk_replace(path, manuscript_bytes(&work->text, &scratch));
    arena_free(&scratch);
    return problem;
}

bool workpiece_find_kept(const Workpiece *work, Arena *arena, Bytes *kept) {
    const char *path = shelf_recovery_path(arena, work->user_folder, work->path);
    return path && !disk_read(arena, path, kept) && !bytes_are_same(*kept, work->saved);
}

void workpiece_forget_kept(const Workpiece *work) {
    Arena scratch = {0};
    const char *path = shelf_recovery_path(&scratch, work->user_folder, work->path);
    if (path) disk_remove(path);
    arena_free(&scratch);
}
