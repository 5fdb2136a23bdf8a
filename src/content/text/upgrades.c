#include "content/text/upgrades.h"

#include "base/scalar.h"
#include "content/court_check.h"
#include "content/text/change.h"
#include "content/text/kind_check.h"
#include "content/text/schema.h"

#include <string.h>

#define LARGEST_FACTOR 1e12 /* beyond every key's range, and far short of infinity */

/* The keys by which one of the player's things leads to another. A shot's `splits` is not among them, or
 * shots that were made to split would do so for ever. */
static const struct {
    const char *key;
    ChangeTarget from, to;
} LINKS[] = {
    {"weapon", TARGET_SHIP, TARGET_WEAPON},
    {"guard", TARGET_SHIP, TARGET_GUARD},
    {"parts", TARGET_SHIP, TARGET_DRONE},
    {"drones", TARGET_SHIP, TARGET_DRONE},
    {"weapon", TARGET_PICKUP, TARGET_WEAPON},
    {"paddle", TARGET_PICKUP, TARGET_GUARD},
    {"parts", TARGET_PICKUP, TARGET_DRONE},
    {"weapon", TARGET_PADDLE, TARGET_WEAPON},
    {"on_hurt", TARGET_SHIP, TARGET_EXTRA_WEAPON},
    {"on_graze", TARGET_SHIP, TARGET_EXTRA_WEAPON},
    {"on_return", TARGET_GUARD, TARGET_EXTRA_WEAPON},
    {"on_return", TARGET_PADDLE, TARGET_EXTRA_WEAPON},
    {"weapon", TARGET_BALL, TARGET_EXTRA_WEAPON},
    {"on_strike", TARGET_BALL, TARGET_EXTRA_WEAPON},
    {"weapon", TARGET_DRONE, TARGET_DRONE_WEAPON},
    {"upgrade", TARGET_WEAPON, TARGET_WEAPON},
    {"also", TARGET_WEAPON, TARGET_WEAPON},
    {"shot", TARGET_WEAPON, TARGET_SHOT},
    {"also", TARGET_DRONE_WEAPON, TARGET_DRONE_WEAPON},
    {"shot", TARGET_DRONE_WEAPON, TARGET_SHOT},
    {"also", TARGET_EXTRA_WEAPON, TARGET_EXTRA_WEAPON},
    {"shot", TARGET_EXTRA_WEAPON, TARGET_SHOT},
    {"then", TARGET_SHOT, TARGET_SHOT},
};

typedef struct {
    const Change *change;
    int upgrade, times;
} ChangeInForce;

typedef struct {
    int kind, original;
    ChangeTarget target;
} Job;

typedef struct {
    KindsReader *kinds;
    Loader *loader;
    ChangeInForce *changes[CHANGE_TARGET_COUNT]; /* in the order that they are defined, not taken */
    int change_counts[CHANGE_TARGET_COUNT];
    int *copies[CHANGE_TARGET_COUNT]; /* for each original kind; 0 until it has one */
    Job *jobs;
    int job_count;
} Upgrading;

static void gather_changes(Upgrading *upgrading) {
    Arena *arena = upgrading->loader->arena;
    const Level *level = upgrading->loader->level;
    int *times = ARENA_NEW(arena, int, level->kind_count);
    for (int i = 0; i < level->upgrades.count; i++)
        times[level->upgrades.items[i].kind]++;
    for (int kind = 0; kind < level->kind_count; kind++) {
        for (int i = 0; times[kind] > 0 && i < level->kinds[kind].upgrade.changes.count; i++) {
            const Change *change = &level->kinds[kind].upgrade.changes.items[i];
            *ARENA_APPEND(arena, upgrading->changes[change->target],
                          upgrading->change_counts[change->target]) =
                (ChangeInForce){change, kind, times[kind]};
        }
    }
}

static void add_job(Upgrading *upgrading, Job job) {
    *ARENA_APPEND(upgrading->loader->arena, upgrading->jobs, upgrading->job_count) = job;
}

static int players_copy(Upgrading *upgrading, int original, ChangeTarget target) {
    if (original == NONE) return NONE;
    int *copy = &upgrading->copies[target][original];
    if (*copy == 0) {
        *copy = kinds_copy(upgrading->kinds, original);
        add_job(upgrading, (Job){*copy, original, target});
    }
    return *copy;
}

static void append_items(Arena *arena, Attachments *list, Attachments more, int times) {
    int count = int_min(list->count + more.count * times, LIST_LIMIT);
    Attachment *items = ARENA_NEW(arena, Attachment, count);
    for (int i = 0; i < count; i++)
        items[i] = i < list->count ? list->items[i] : more.items[(i - list->count) % more.count];
    *list = (Attachments){items, count};
}

static double number_in(const Kind *kind, const Key *key) {
    const void *field = (const char *)kind + key->offset;
    return key->type == KEY_INTEGER ? *(const int *)field : *(const double *)field;
}

/* All that is added comes before all that multiplies. A number that was left to be worked out from other keys
 * starts from what it came to. */
static void do_sums(const Upgrading *upgrading, Job job, const Key *key, Kind *kind) {
    double sum = 0;
    double factor = 1;
    for (int i = 0; i < upgrading->change_counts[job.target]; i++) {
        ChangeInForce line = upgrading->changes[job.target][i];
        if (line.change->key != key) continue;
        if (line.change->verb == CHANGE_ADD) sum += line.change->amount * line.times;
        for (int time = 0; line.change->verb == CHANGE_MULTIPLY && time < line.times; time++)
            factor = scalar_min(factor * line.change->amount, LARGEST_FACTOR);
    }
    if (sum == 0 && factor == 1) return;
    double number = number_in(kind, key);
    if (number < key->low) number = number_in(&upgrading->loader->level->kinds[job.kind], key);
    if (number < key->low) return;
    number = scalar_clamp((number + sum) * factor, key->low, key->high);
    void *field = (char *)kind + key->offset;
    if (key->type == KEY_INTEGER)
        *(int *)field = (int)floor(number + 0.5);
    else
        *(double *)field = number;
}

/* The kind as its file would have had to say it. */
static Kind rewritten(const Upgrading *upgrading, Job job) {
    Loader *loader = upgrading->loader;
    Kind kind = upgrading->kinds->as_written[job.original];
    kind.name = loader->level->kinds[job.kind].name;
    kind.is_copy = job.kind != job.original;
    Keys keys = schema_of_role(kind.role);
    const ChangeInForce *first = upgrading->changes[job.target];
    const ChangeInForce *end = first + upgrading->change_counts[job.target];
    for (const ChangeInForce *line = first; line < end; line++)
        if (line->change->verb == CHANGE_SET)
            keys_read(loader, keys, &kind,
                      &(Section){role_name(kind.role), kind.name,
                                 .lines = {.pairs = &line->change->setting, .pair_count = 1}});
    for (const ChangeInForce *line = first; line < end; line++)
        if (line->change->verb == CHANGE_APPEND)
            append_items(loader->arena, (void *)((char *)&kind + line->change->key->offset),
                         line->change->items, line->times);
    KeyList list = keys_list(keys);
    for (int i = 0; i < list.count; i++)
        do_sums(upgrading, job, list.items[i], &kind);
    return kind;
}

/* What the changes make of it is checked as any kind is. If that fails, it stays as it was, since a run that
 * has come to such a mixture of upgrades should go on. */
static void change_kind(const Upgrading *upgrading, Job job) {
    Loader *loader = upgrading->loader;
    Kind *kind = &loader->level->kinds[job.kind];
    Kind unchanged = *kind;
    Diagnostics *diagnostics = loader->diagnostics;
    Diagnostics problems = {.arena = loader->arena};
    loader->diagnostics = &problems;
    loader->masked_looks = (NameTable){0}; /* the kinds that it names may have changed */
    *kind = rewritten(upgrading, job);
    kind_check(loader, kind, kinds_section(upgrading->kinds, job.kind), false);
    loader->diagnostics = diagnostics;
    if (problems.errors == 0) return;
    *kind = unchanged;
    const Diagnostic *problem = diagnostics_first_error(&problems);
    Place place = kinds_place_of(upgrading->kinds, upgrading->changes[job.target][0].upgrade, "change");
    if (loader->out_of_room)
        diagnostics_error(diagnostics, place, "%s", problem->cause);
    else
        diagnostics_warning(diagnostics, place, "the upgrades in force leave [%s %s] as it was, because %s",
                            role_name(kind->role), kind->name, problem->cause);
}

static void follow_links(Upgrading *upgrading, Job job) {
    Level *level = upgrading->loader->level;
    Kind kind = level->kinds[job.kind]; /* not a pointer, since each copy may move them all */
    for (int link = 0; link < COUNT_OF(LINKS); link++) {
        if (LINKS[link].from != job.target) continue;
        ChangeTarget to = LINKS[link].to;
        if (job.target == TARGET_PICKUP && to == TARGET_GUARD && level_is_match(level)) to = TARGET_PADDLE;
        const Key *key = keys_find(schema_of_role(kind.role), LINKS[link].key);
        void *field = (char *)&kind + key->offset;
        if (key->type == KEY_KIND) {
            *(int *)field = players_copy(upgrading, *(int *)field, to);
            continue;
        }
        Attachments *list = field;
        Attachment *items = ARENA_NEW(upgrading->loader->arena, Attachment, list->count);
        for (int i = 0; i < list->count; i++)
            items[i] = (Attachment){players_copy(upgrading, list->items[i].kind, to), list->items[i].offset};
        list->items = items;
    }
    level->kinds[job.kind] = kind;
}

static void add_first_jobs(Upgrading *upgrading) {
    const Level *level = upgrading->loader->level;
    for (int kind = 0; kind < level->kind_count; kind++) {
        Role role = level->kinds[kind].role;
        if (role == ROLE_SHIP) add_job(upgrading, (Job){kind, kind, TARGET_SHIP});
        if (role == ROLE_PICKUP) add_job(upgrading, (Job){kind, kind, TARGET_PICKUP});
        if (role == ROLE_BALL && !level_is_match(level)) add_job(upgrading, (Job){kind, kind, TARGET_BALL});
    }
}

/* A weapon is carried from one level to the next by its name, which must find the player's copy. */
static void rename_weapons(const Upgrading *upgrading) {
    Level *level = upgrading->loader->level;
    for (const Job *job = upgrading->jobs; job && job < upgrading->jobs + upgrading->job_count; job++) {
        const char *name = level->kinds[job->kind].name;
        if (job->target == TARGET_WEAPON && level_find(level, ROLE_BIT(ROLE_WEAPON), name) == job->original)
            name_table_set(&level->kind_names[ROLE_WEAPON], upgrading->loader->arena, name, job->kind);
    }
}

void upgrades_apply(KindsReader *kinds) {
    Loader *loader = kinds->loader;
    Level *level = loader->level;
    if (level->upgrades.count == 0 || loader->diagnostics->errors > 0) return;
    Upgrading upgrading = {.kinds = kinds, .loader = loader};
    for (int target = 0; target < CHANGE_TARGET_COUNT; target++)
        upgrading.copies[target] = ARENA_NEW(loader->arena, int, level->kind_count);
    gather_changes(&upgrading);
    add_first_jobs(&upgrading);
    int paddle = players_copy(&upgrading, level->pong.paddle, TARGET_PADDLE);
    for (int i = 0; i < upgrading.job_count; i++) {
        Job job = upgrading.jobs[i];
        if (!loader_has_room(loader, 0, kinds_section(kinds, job.kind)->place)) return;
        if (upgrading.change_counts[job.target] > 0) change_kind(&upgrading, job);
        follow_links(&upgrading, job);
    }
    rename_weapons(&upgrading);
    if (paddle != NONE && court_fits_paddle(level, paddle, PADDLE_INSET)) level->pong.paddle = paddle;
}
