#include "content/text/settings.h"

#include "content/media.h"
#include "content/text/schema.h"

#include <string.h>

/* The last [level] section's entry for this key. */
static bool find_setting(const Document *document, const char *key, Entry *entry) {
    bool found = false;
    for (const Section *section = NULL; document_next(document, "level", &section);)
        found |= section_find_entry(section, key, entry);
    return found;
}

static void check_settings(Loader *loader, const Document *document) {
    Level *level = loader->level;
    Entry entry = {.value_place = {level->file, 1, 1, NULL}};
    if (level->mode == MODE_PONG) level->scroll_speed = 0;
    if (level->scroll_speed > 0 && level->scroll_speed < 1 && find_setting(document, "scroll", &entry))
        diagnostics_error(loader->diagnostics, entry.value_place,
                          "scroll is in pixels per second, and must be 0 or at least 1");
    if (!level->name || !*level->name) {
        const char *name = path_name(level->file);
        const char *dot = strrchr(name, '.');
        level->name =
            arena_text(loader->arena, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
    }
    if (level_sets_power(level) && (level->power.first < 1 || level->power.last > POWER_LIMIT + 1) &&
        find_setting(document, "power", &entry))
        diagnostics_error(loader->diagnostics, entry.value_place,
                          "power counts from 1, and goes up to %d; for example, power = 2-3",
                          POWER_LIMIT + 1);
    const PongRules *pong = &level->pong;
    bool lacks_one = level->ship == NONE || pong->paddle == NONE || pong->ball == NONE;
    if (lacks_one && loader->diagnostics->errors == 0)
        diagnostics_error(loader->diagnostics, entry.value_place,
                          "the ship, the player's paddle and the ball cannot be 'none'");
    const Section *court = document_find(document, "pong");
    if (court && level->mode != MODE_PONG)
        diagnostics_warning(loader->diagnostics, court->place,
                            "[pong] does nothing without 'mode = pong' under [level]");
    if (level->mode != MODE_PONG) level->pong = (PongRules){.paddle = NONE, .opponent = NONE, .ball = NONE};
}

Theme settings_read(Loader *loader, const Document *document) {
    Level *level = loader->level;
    Entry entry = {.value_place = {.file = level->file}};
    keys_preset(loader, schema_of_level(), level, entry.value_place);
    keys_preset(loader, schema_of_pong(), level, entry.value_place);
    for (const Section *section = NULL; document_next(document, "level", &section);)
        keys_read(loader, schema_of_level(), level, section);
    for (const Section *section = NULL; document_next(document, "pong", &section);)
        keys_read(loader, schema_of_pong(), level, section);
    check_settings(loader, document);
    int chosen = level_offered_ship(level, loader->ship);
    if (chosen != NONE) level->ship = chosen;

    const char *usual = level->mode == MODE_PONG ? "gate" : "cavern";
    if (!find_setting(document, "music", &entry))
        level->music = media_load(loader, MEDIA_MUSIC, usual, entry.value_place);
    char theme[WORD_LIMIT];
    bool has_theme = find_setting(document, "theme", &entry);
    word_fold_whole(theme, entry.value);
    return theme_load(loader, has_theme ? theme : usual, entry.value_place);
}
