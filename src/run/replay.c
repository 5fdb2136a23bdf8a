#include "run/replay.h"

#include "run/replay_files.h"
#include "run/virtual_clock.h"

#include <time.h>

const char *replay_check_destination(const char *path) {
    if (disk_holds_other(path, REPLAY_ENDING, REPLAY_SIGNATURE))
        return "there is already a file here that is not a replay";
    return disk_check_replaceable(path);
}

static const char *encode_run(Arena *arena, const Run *run, const Content *content, Bytes *bytes) {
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
    replay_files_gather(&notes, arena, &content->files);
    return replay_encode(arena, &notes, recording, bytes);
}

static const char *write_to(const char *path, Bytes bytes) {
    const char *problem = replay_check_destination(path);
    return problem ? problem : disk_replace(path, bytes);
}

const char *replay_save(const Run *run, const Content *content, const char *path) {
    Arena arena = {0};
    Bytes bytes;
    const char *problem = encode_run(&arena, run, content, &bytes);
    if (!problem) problem = write_to(path, bytes);
    arena_free(&arena);
    return problem;
}

const char *replay_as_series(Arena *arena, const Run *run, const Content *content, ReplaySeries *series) {
    const World *world = run->world;
    const Tally *opening = &run->recording.start.tally;
    *series = (ReplaySeries){{.seed = world->options.seed,
                              .score = world->tally.score - opening->score,
                              .seconds = world->tally.time - opening->time,
                              .when = time(NULL),
                              .difficulty = world->options.difficulty,
                              .stage_count = 1,
                              .is_coop = world->options.is_coop,
                              .is_won = world->outcome == OUTCOME_WON},
                             ARENA_NEW(arena, Bytes, 1)};
    replay_summary_set_text(series->summary.level, content->level_name);
    replay_summary_set_text(series->summary.title, content->level.name);
    replay_summary_set_text(series->summary.ship, content->ship);
    return encode_run(arena, run, content, series->stages);
}

static bool leads_up_to(const ReplaySummary *earlier, const ReplaySummary *stage) {
    return strcmp(earlier->mode, stage->mode) == 0 && earlier->seed == stage->seed &&
           earlier->difficulty == stage->difficulty && earlier->is_coop == stage->is_coop &&
           earlier->first_stage < stage->first_stage &&
           earlier->first_stage + earlier->stage_count >= stage->first_stage;
}

/* False when the file has none of them, or they would make it too large. */
static bool encode_after_earlier_stages(Arena *arena, ReplaySeries stage, const char *path, Bytes *bytes) {
    ReplaySeries earlier = {0};
    if (replay_series_read(arena, path, &earlier) || !leads_up_to(&earlier.summary, &stage.summary))
        return false;
    int count = stage.summary.first_stage - earlier.summary.first_stage;
    ReplaySeries whole = {stage.summary, ARENA_NEW(arena, Bytes, count + 1)};
    whole.summary.first_stage = earlier.summary.first_stage;
    whole.summary.stage_count = count + 1;
    for (int i = 0; i <= count; i++)
        whole.stages[i] = i < count ? earlier.stages[i] : stage.stages[0];
    return !replay_series_encode(arena, &whole, bytes);
}

const char *replay_append(const Run *run, const Content *content, const char *path, SeriesPlace place) {
    Arena arena = {0};
    ReplaySeries stage;
    const char *problem = replay_as_series(&arena, run, content, &stage);
    replay_summary_set_text(stage.summary.mode, place.mode);
    stage.summary.seed = place.seed;
    stage.summary.first_stage = place.index;
    stage.summary.score = run->world->tally.score;
    stage.summary.seconds = run->world->tally.time;
    Bytes bytes = {0};
    if (!problem && !encode_after_earlier_stages(&arena, stage, path, &bytes))
        problem = replay_series_encode(&arena, &stage, &bytes);
    if (!problem) problem = write_to(path, bytes);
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
    replay_files_mark_private(notes, &content->files);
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

bool replay_read(Replay *replay, const char *path, const char *game_folder, Diagnostics *diagnostics) {
    *replay = (Replay){.game_folder = game_folder};
    replay->path = arena_format(&replay->arena, "%s", path);
    const char *problem = replay_series_read(&replay->arena, path, &replay->series);
    if (!problem) return true;
    diagnostics_error(diagnostics, (Place){.file = path}, "%s", problem);
    replay_free(replay);
    return false;
}

void replay_free(Replay *replay) {
    arena_free(&replay->arena);
    *replay = (Replay){0};
}

static void report_stage(const Replay *replay, int index, const char *problem, Diagnostics *diagnostics) {
    const ReplaySummary *summary = &replay->series.summary;
    Place place = {.file = arena_format(diagnostics->arena, "%s", replay->path)};
    if (*summary->mode)
        diagnostics_error(diagnostics, place, "in stage %d, %s", summary->first_stage + index + 1, problem);
    else
        diagnostics_error(diagnostics, place, "%s", problem);
}

Content *replay_open_stage(Run *run, uint64_t *last_hash, const Replay *replay, int index,
                           Diagnostics *diagnostics) {
    Arena arena = {0};
    ReplayNotes notes;
    Recording recording;
    Content *content = NULL;
    const char *problem = replay_decode(&arena, replay->series.stages[index], &notes, &recording);
    if (!problem) problem = replay_files_fetch(&notes, &arena);
    if (!problem) problem = load_level(&content, &arena, &notes, &recording, replay->game_folder);

    if (problem) {
        report_stage(replay, index, problem, diagnostics);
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

Content *replay_open(Run *run, uint64_t *last_hash, const char *path, const char *game_folder,
                     Diagnostics *diagnostics) {
    Replay replay;
    if (!replay_read(&replay, path, game_folder, diagnostics)) return NULL;
    Content *content = replay_open_stage(run, last_hash, &replay, 0, diagnostics);
    replay_free(&replay);
    return content;
}

int replay_verify(Run *run, uint64_t last_hash) {
    int differs_at = recording_verify(&run->recording, run->world, run->level);
    run->steps = differs_at > 0 ? differs_at : run->recording.steps;
    return differs_at > 0 || world_hash(run->world) != last_hash ? (int)run->steps : NONE;
}
