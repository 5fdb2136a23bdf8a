#include "fuzz/readers.h"
#include "fuzz/require.h"
#include "fuzz/soundness.h"
#include "profile/profile.h"

#include <string.h>

#define FOLDER "profile"

static Draft draft_of(Arena *arena, const StoreForm *form, const void *value) {
    Draft draft = {.arena = arena};
    form->write(value, &draft);
    return draft;
}

/* Whatever was read, saving it and reading that again must give the same, with no complaint. */
static bool attempt_form(const StoreForm *form, size_t value_size, Bytes input) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const char *path = arena_format(&arena, FOLDER "/%s", form->file);
    REQUIRE(!disk_make_folder(FOLDER) && !disk_replace(path, input));
    void *value = arena_alloc(&arena, 1, value_size);
    Store store = store_open(FOLDER, form, value, &diagnostics);
    require_printable(&diagnostics);
    bool was_set_aside = remove(arena_format(&arena, "%s.damaged", path)) == 0;
    bool is_whole = !was_set_aside && !store.is_unread;
    if (is_whole) store_save(&store, value);
    store_close(&store);

    if (is_whole) {
        Draft first = draft_of(&arena, form, value);
        diagnostics = (Diagnostics){.arena = &arena};
        store = store_open(FOLDER, form, value, &diagnostics);
        store_close(&store);
        Draft second = draft_of(&arena, form, value);
        REQUIRE(diagnostics.count == 0 && first.length == second.length);
        REQUIRE(first.length == 0 || memcmp(first.letters, second.letters, (size_t)first.length) == 0);
    }
    arena_free(&arena);
    return is_whole;
}

bool attempt_settings(Bytes input) {
    return attempt_form(&SETTINGS_FORM, sizeof(Settings), input);
}

bool attempt_scores(Bytes input) {
    return attempt_form(&SCORES_FORMS[TEAM_SOLO], sizeof(Scores), input);
}

bool attempt_progress(Bytes input) {
    attempt_form(&PROGRESS_FORMS[TEAM_COOP], sizeof(Progress), input);
    return attempt_form(&PROGRESS_FORMS[TEAM_SOLO], sizeof(Progress), input);
}

bool attempt_saved_run(Bytes input) {
    return attempt_form(&SAVED_RUN_FORMS[RUN_SLOT_ENDLESS][TEAM_COOP], sizeof(SavedRun), input);
}

bool attempt_reached(Bytes input) {
    return attempt_form(&REACHED_FORM, sizeof(Reached), input);
}
