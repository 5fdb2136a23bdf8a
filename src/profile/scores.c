#include "profile/scores.h"

#include "base/scalar.h"

#include <string.h>

static const Field SCORE_FIELDS[] = {
    DIFFICULTY_FIELD(offsetof(Score, difficulty)),
    {"name", FIELD_TEXT, offsetof(Score, name), .high = NAME_LIMIT - 1},
    {"points", FIELD_LONG, offsetof(Score, points), .high = LONG_LIMIT},
    {"stage", FIELD_INT, offsetof(Score, stage), .high = 1000},
    {"finished", FIELD_CHOICE, offsetof(Score, is_finished), 0, 1, "no yes"},
    {"speed", FIELD_INT, offsetof(Score, speed), .low = 1, .high = 100},
    {"when", FIELD_LONG, offsetof(Score, when), .high = LONG_LIMIT},
    {0},
};

static const Field BEST_FIELDS[] = {
    {"level", FIELD_TEXT, offsetof(LevelBest, level), .high = LEVEL_NAME_LIMIT - 1},
    DIFFICULTY_FIELD(offsetof(LevelBest, difficulty)),
    {"points", FIELD_LONG, offsetof(LevelBest, points), .high = LONG_LIMIT},
    {"grade", FIELD_CHOICE, offsetof(LevelBest, grade), GRADE_NONE, GRADE_S, "none c b a s"},
    {"sweep", FIELD_CHOICE, offsetof(LevelBest, medals[MEDAL_SWEEP]), 0, 1, "no yes"},
    {"rally", FIELD_CHOICE, offsetof(LevelBest, medals[MEDAL_RALLY]), 0, 1, "no yes"},
    {"unhurt", FIELD_CHOICE, offsetof(LevelBest, medals[MEDAL_UNHURT]), 0, 1, "no yes"},
    {0},
};

const ScoreTable *scores_table(const Scores *scores, int difficulty) {
    return &scores->tables[difficulty - DIFFICULTY_EASY];
}

/* Negative when `a` goes above `b`, and 0 when they are the same score. */
static int compare(const Score *a, const Score *b) {
    if (a->points != b->points) return a->points > b->points ? -1 : 1;
    if (a->when != b->when) return a->when < b->when ? -1 : 1;
    return strcmp(a->name, b->name);
}

int scores_rank(const Scores *scores, const Score *score) {
    if (score->points <= 0) return TABLE_LENGTH;
    const ScoreTable *table = scores_table(scores, score->difficulty);
    int rank = 0;
    while (rank < table->count && compare(&table->rows[rank], score) < 0)
        rank++;
    return rank;
}

void scores_add(Scores *scores, const Score *score) {
    ScoreTable *table = &scores->tables[score->difficulty - DIFFICULTY_EASY];
    int rank = scores_rank(scores, score);
    if (rank == TABLE_LENGTH || (rank < table->count && compare(&table->rows[rank], score) == 0)) return;
    table->count = int_min(table->count + 1, TABLE_LENGTH);
    for (int row = table->count - 1; row > rank; row--)
        table->rows[row] = table->rows[row - 1];
    table->rows[rank] = *score;
}

/* The count, when there is none. */
static int find_best(const Scores *scores, const char *level, int difficulty) {
    int i = 0;
    while (i < scores->best_count &&
           (scores->bests[i].difficulty != difficulty || strcmp(scores->bests[i].level, level) != 0))
        i++;
    return i;
}

LevelBest scores_best(const Scores *scores, const char *level, int difficulty) {
    int i = find_best(scores, level, difficulty);
    return i < scores->best_count ? scores->bests[i] : (LevelBest){0};
}

/* The points, the grade and each medal are bests of their own. */
void scores_add_best(Scores *scores, const LevelBest *best) {
    int i = find_best(scores, best->level, best->difficulty);
    if (i == BEST_CAPACITY || best->points <= 0) return;
    if (i == scores->best_count) scores->bests[scores->best_count++] = *best;
    LevelBest *kept = &scores->bests[i];
    if (best->points > kept->points) kept->points = best->points;
    kept->grade = int_max(kept->grade, best->grade);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        kept->medals[medal] |= best->medals[medal];
}

void scores_merge(Scores *scores, const Scores *others) {
    for (const ScoreTable *table = others->tables; table < others->tables + DIFFICULTY_COUNT; table++)
        for (int row = 0; row < table->count; row++)
            scores_add(scores, &table->rows[row]);
    for (int i = 0; i < others->best_count; i++)
        scores_add_best(scores, &others->bests[i]);
}

const char *scores_latest_name(const Scores *scores) {
    const Score *latest = NULL;
    for (const ScoreTable *table = scores->tables; table < scores->tables + DIFFICULTY_COUNT; table++)
        for (int row = 0; row < table->count; row++)
            if (!latest || table->rows[row].when > latest->when) latest = &table->rows[row];
    return latest ? latest->name : "";
}

static void clear_scores(void *value) {
    memset(value, 0, sizeof(Scores));
}

static void read_scores(void *value, const Document *document, Diagnostics *diagnostics) {
    fields_read(&(Field){0}, NULL, document_find(document, "scores"), diagnostics);
    for (const Section *section = NULL; document_next(document, "score", &section);) {
        Score score = {.speed = 100};
        fields_read(SCORE_FIELDS, &score, section, diagnostics);
        scores_add(value, &score);
    }
    for (const Section *section = NULL; document_next(document, "best", &section);) {
        LevelBest best = {0};
        fields_read(BEST_FIELDS, &best, section, diagnostics);
        scores_add_best(value, &best);
    }
}

static void write_scores(const void *value, Draft *draft) {
    const Scores *scores = value;
    for (const ScoreTable *table = scores->tables; table < scores->tables + DIFFICULTY_COUNT; table++) {
        for (int row = 0; row < table->count; row++) {
            draft_add(draft, "\n[score]\n");
            fields_write(SCORE_FIELDS, &table->rows[row], draft);
        }
    }
    for (int i = 0; i < scores->best_count; i++) {
        draft_add(draft, "\n[best]\n");
        fields_write(BEST_FIELDS, &scores->bests[i], draft);
    }
}

const StoreForm SCORES_FORMS[TEAM_COUNT] = {
    [TEAM_SOLO] = {"scores-2.ini", "scores", clear_scores, read_scores, write_scores},
    [TEAM_COOP] = {"coop-scores-2.ini", "scores", clear_scores, read_scores, write_scores},
};

const StoreForm FIRST_EDITION_FORMS[TEAM_COUNT] = {
    [TEAM_SOLO] = {"scores.ini", "scores", clear_scores, read_scores, write_scores},
    [TEAM_COOP] = {"coop-scores.ini", "scores", clear_scores, read_scores, write_scores},
};
