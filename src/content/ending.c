#include "content/ending.h"

#include "content/media.h"
#include "content/text/caption.h"

#include <string.h>

static bool names_file(const Section *section, const char *key, Entry *entry) {
    char word[WORD_LIMIT];
    if (!section_find_entry(section, key, entry)) return false;
    word_fold_whole(word, entry->value);
    return *word && strcmp(word, "none") != 0;
}

Ending ending_read(Loader *loader, const Section *section) {
    Ending ending = {0};
    Lines lines = section->lines;
    Entry entry;
    while (lines_next_entry(&lines, &entry, NULL)) {
        if (strcmp(entry.key, "ending") != 0 || !*entry.value) continue;
        if (ending.line_count == ENDING_LINE_LIMIT) {
            diagnostics_error(loader->diagnostics, entry.key_place, "an ending may have at most %d lines",
                              ENDING_LINE_LIMIT);
            break;
        }
        *ARENA_APPEND(loader->arena, ending.lines, ending.line_count) = caption_read(loader, &entry);
    }

    if (names_file(section, "ending_picture", &entry) &&
        media_load(loader, MEDIA_DECORATION, entry.value, entry.value_place) != NONE)
        ending.picture = loader->level->pictures;
    if (names_file(section, "ending_music", &entry) &&
        media_load(loader, MEDIA_MUSIC, entry.value, entry.value_place) != NONE)
        ending.music = *loader->level->sounds;
    media_check_pictures(loader);
    return ending;
}

bool ending_exists(const Ending *ending) {
    return ending->line_count > 0 || ending->picture;
}
