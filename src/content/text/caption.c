#include "content/text/caption.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

/* A comment is usually set off by more than one space, or follows a name or a finished sentence. */
static bool seems_cut_short(const Entry *entry) {
    const char *rest = entry->rest_of_line;
    if (!*entry->value || entry->is_quoted || strncmp(rest, " ;", 2) != 0 || !rest[2]) return false;
    bool is_name =
        !strcmp(entry->key, "name") || !strcmp(entry->key, "title") || !strcmp(entry->key, "author");
    bool is_wink =
        strchr(")(-_", rest[2]) || (isupper((unsigned char)rest[2]) && !isalpha((unsigned char)rest[3]));
    return is_wink || (!is_name && !strchr(".!?", rest[-1]));
}

const char *caption_read(Loader *loader, const Entry *entry) {
    const char *text = arena_format(loader->arena, "%s", entry->value);
    if (strstr(text, " # ") && !entry->is_quoted)
        diagnostics_warning(
            loader->diagnostics, entry->value_place,
            "what follows '#' here is part of the %s; start a comment with ';', or put the text in quotes",
            entry->key);
    if (seems_cut_short(entry))
        diagnostics_warning(
            loader->diagnostics, place_at(entry->value_place, entry->rest_of_line + 1),
            "this ';' starts a comment, so the %s ends here; put all of the text in quotes, or "
            "two spaces before a comment",
            entry->key);
    Level *level = loader->level;
    if ((size_t)utf8_count(text, text + strlen(text)) < strlen(text))
        *ARENA_APPEND(loader->arena, level->captions, level->caption_count) =
            (Caption){text, entry->value_place};
    return text;
}
