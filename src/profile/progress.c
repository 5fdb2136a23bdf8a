#include "profile/progress.h"

#define AT(member) offsetof(Progress, member)

enum { COUNT_LIMIT = 1000000 };

static const Field FIELDS[] = {
    {"level", FIELD_TEXT, AT(level), .high = LEVEL_NAME_LIMIT - 1},
    DIFFICULTY_FIELD(AT(difficulty)),
    {"score", FIELD_LONG, AT(score), .high = LONG_LIMIT},
    {"lives", FIELD_INT, AT(lives), .high = COUNT_LIMIT},
    {"bombs", FIELD_INT, AT(bombs), .high = COUNT_LIMIT},
    {"power", FIELD_INT, AT(power), .high = COUNT_LIMIT},
    {"shield", FIELD_INT, AT(shield), .high = COUNT_LIMIT},
    {"weapon", FIELD_TEXT, AT(weapon), .high = WORD_LIMIT - 1},
    {"ranked", FIELD_CHOICE, AT(is_ranked), 0, 1, "no yes"},
    {"speed", FIELD_INT, AT(speed), .low = 1, .high = 100},
    {0},
};

static void clear_progress(void *value) {
    *(Progress *)value = (Progress){.speed = 100};
}

static void read_progress(void *value, const Document *document, Diagnostics *diagnostics) {
    fields_read(FIELDS, value, document_find(document, "progress"), diagnostics);
}

static void write_progress(const void *value, Draft *draft) {
    fields_write(FIELDS, value, draft);
}

const StoreForm PROGRESS_FORM = {"progress", clear_progress, read_progress, write_progress};
