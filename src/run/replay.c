#include "run/replay.h"

#include "run/replay_files.h"
#include "run/virtual_clock.h"

const char *replay_check_destination(const char *path) {
    if (disk_holds_other(path, REPLAY_ENDING, REPLAY_SIGNATURE))
        return "there is already a file here that is not a replay";
    return disk_check_replaceable(path);
}

const char *replay_save(const Run *run, const Content *content, const char *path) {
    const Recording *recording = &run->recording;
    ReplayNotes notes = {
        .level_name = content->level_name,
        .ship = content->ship,
        .mod_folder = content->files.mod_folder ? content->files.mod_folder : "",
        .in_mod = content->in_mod,
        .motion = (int)run->stepper.motion,
        .clock = run_seconds(run, run->clock),
        .dropped = run_seconds(run, run->stepper.dropped),
        .frames = (uint64_t)run->frames,
        .last_hash =
            recording->is_full ? recording->hashes[recording->hash_count - 1] : world_hash(run->world),
    };
    Arena arena = {0};
    replay_files_gather(&notes, &arena, &content->files);
    Bytes bytes;
    const char *problem = replay_encode(&arena, &notes, recording, &bytes);
    if (!problem) problem = replay_check_destination(path);
    if (!problem) problem = disk_replace(path, bytes);
    arena_free(&arena);
    return problem;
}

bool replay_is_file(const char *path) {
    return disk_starts_with(path, REPLAY_SIGNATURE);
}

static Content *load_content(const ReplayNotes *notes, Rules rules, const char *mod_folder,
                             const char *game_folder) {
    Content *content = content_create(mod_folder, game_folder);
    replay_files_restore(notes, &content->files);
    content->does_without_art = true;
    content->ship = arena_format(&content->arena, "%s", notes->ship);
    content->old_rules = rules_quirks(rules)->version;
    content_read(content, notes->level_name, notes->in_mod);
    rules_adapt_level(rules, &content->level);
    return content;
}

static bool fits_level(const StartState *start, const Level *level) {
    Vec2 size = level_size(level);
    for (int i = 0; i < PLAYER_COUNT; i++) {
        int weapon = start->loadouts[i].weapon;
        if (start->ships[i].x > size.x + VIEW_WIDTH || start->ships[i].y > size.y) return false;
        if (weapon != NONE && (weapon >= level->kind_count || level->kinds[weapon].role != ROLE_WEAPON))
            return false;
        const Loadout *loadout = &start->loadouts[i];
        if (loadout->escorts > 0 && (loadout->escorts_from >= level->kind_count ||
                                     loadout->escorts > level->kinds[loadout->escorts_from].parts.count))
            return false;
    }
    return start->scroll <= size.x && start->checkpoints_passed <= level->checkpoint_count;
}

/* With the mod's art and sound if they are still there and whole, and otherwise with the game's. */
static const char *load_level(Content **content, Arena *arena, const ReplayNotes *notes,
                              const Recording *recording, const char *game_folder) {
    Rules rules = recording->options.rules;
    *content = load_content(notes, rules, *notes->mod_folder ? notes->mod_folder : NULL, game_folder);
    if ((*content)->diagnostics.errors > 0) {
        content_free(*content);
        *content = load_content(notes, rules, NULL, game_folder);
    }
    const Diagnostics *problems = &(*content)->diagnostics;
    for (int i = 0; i < problems->count; i++)
        if (problems->items[i].severity == SEVERITY_ERROR)
            return arena_format(arena, "the level in this replay does not load: %s: %s",
                                problems->items[i].file, problems->items[i].cause);
    return fits_level(&recording->start, &(*content)->level)
               ? NULL
               : "this replay is damaged: it starts outside its level";
}

Content *replay_open(Run *run, uint64_t *last_hash, const char *path, const char *game_folder,
                     Diagnostics *diagnostics) {
    Arena arena = {0};
    Bytes bytes;
    ReplayNotes notes = {.mod_folder = ""};
    Recording recording = {0};
    Content *content = NULL;
    const char *problem = disk_read_up_to(&arena, path, REPLAY_SIZE_LIMIT, &bytes);
    if (problem)
        problem = arena_format(&arena, "cannot read this: %s", problem);
    else
        problem = replay_decode(&arena, bytes, &notes, &recording);
    if (!problem) problem = replay_files_fetch(&notes, &arena);
    if (!problem) problem = load_level(&content, &arena, &notes, &recording, game_folder);

    if (problem) {
        diagnostics_error(diagnostics, (Place){.file = path}, "%s", problem);
        recording_free(&recording);
        content_free(content);
        content = NULL;
    } else {
        run_start(run, &content->level,
                  (RunOptions){recording.options, (Motion)notes.motion, .frequency = VIRTUAL_FREQUENCY},
                  recording.start, 0);
        run->recording = recording;
        run->clock = ticks_from_seconds(notes.clock, VIRTUAL_FREQUENCY);
        run->stepper.dropped = ticks_from_seconds(notes.dropped, VIRTUAL_FREQUENCY);
        run->frames = (int64_t)notes.frames;
        *last_hash = notes.last_hash;
    }
    arena_free(&arena);
    return content;
}

int replay_verify(Run *run, uint64_t last_hash) {
    int differs_at = recording_verify(&run->recording, run->world, run->level);
    run->steps = differs_at > 0 ? differs_at : run->recording.steps;
    return differs_at > 0 || world_hash(run->world) != last_hash ? (int)run->steps : NONE;
}
