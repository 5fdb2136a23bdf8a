#include "profile/saved_run.h"

#include <string.h>

#define AT(member) offsetof(SavedRun, member)

static const Field FIELDS[] = {
    {"seed", FIELD_TEXT, AT(seed), .high = SEED_DIGITS},
    {"stages_won", FIELD_INT, AT(stages_won), .high = 999},
    {"chosen", FIELD_CHOICE, AT(has_chosen), 0, 1, "no yes"},
    {"milliseconds", FIELD_LONG, AT(milliseconds), .high = INT32_MAX},
    {0},
};

static const Field UPGRADE_FIELDS[] = {{"name", FIELD_TEXT, .high = WORD_LIMIT - 1}, {0}};

static void clear_run(void *value) {
    SavedRun *run = value;
    memset(run, 0, sizeof *run);
    run->progress.speed = 100;
}

static void read_run(void *value, const Document *document, Diagnostics *diagnostics) {
    SavedRun *run = value;
    const Section *section = document_find(document, "run");
    fields_read(FIELDS, run, section, diagnostics);
    if (run->seed[strspn(run->seed, "0123456789")])
        diagnostics_error(diagnostics, section_place_of(section, "seed"), "seed is a whole number from 0 up");
    progress_read(&run->progress, document, "carried", diagnostics);
    for (section = NULL;
         run->upgrade_count < SAVED_UPGRADE_LIMIT && document_next(document, "upgrade", &section);)
        fields_read(UPGRADE_FIELDS, run->upgrades[run->upgrade_count++], section, diagnostics);
}

static void write_run(const SavedRun *run, Team team, Draft *draft) {
    fields_write(FIELDS, run, draft);
    draft_add(draft, "\n[carried]\n");
    progress_write(&run->progress, team, draft);
    for (int i = 0; i < run->upgrade_count; i++) {
        draft_add(draft, "\n[upgrade]\n");
        fields_write(UPGRADE_FIELDS, run->upgrades[i], draft);
    }
}

static void write_solo_run(const void *value, Draft *draft) {
    write_run(value, TEAM_SOLO, draft);
}

static void write_coop_run(const void *value, Draft *draft) {
    write_run(value, TEAM_COOP, draft);
}

const StoreForm SAVED_RUN_FORMS[RUN_SLOT_COUNT][TEAM_COUNT] = {
    [RUN_SLOT_ENDLESS] = {{"endless.ini", "run", clear_run, read_run, write_solo_run},
                          {"coop-endless.ini", "run", clear_run, read_run, write_coop_run}},
    [RUN_SLOT_DAILY] = {{"daily.ini", "run", clear_run, read_run, write_solo_run},
                        {"coop-daily.ini", "run", clear_run, read_run, write_coop_run}},
};
