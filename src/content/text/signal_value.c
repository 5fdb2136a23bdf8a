#include "content/text/signal_value.h"

#include "base/number.h"
#include "files/document.h"

#include <string.h>

bool signal_is_name(const char *word) {
    return *word && !strchr("0123456789.+-", *word) && !strpbrk(word, " \t,()");
}

int signal_named(Loader *loader, const char *name, Place place) {
    Level *level = loader->level;
    int end = FIRST_NAMED_SIGNAL + level->named_signal_count;
    for (int signal = 0; signal < end; signal++)
        if (strcmp(level_signal_name(level, signal), name) == 0) return signal;
    if (end == SIGNAL_LIMIT) {
        diagnostics_error(loader->diagnostics, place,
                          "a level and its actor files may name at most %d signals",
                          SIGNAL_LIMIT - FIRST_NAMED_SIGNAL);
        return NO_SIGNAL;
    }
    level->signal_names[end] = arena_format(loader->arena, "%s", name);
    level->named_signal_count++;
    return end;
}

bool signal_parse_wait(Loader *loader, const char *text, Place place, Wait *wait) {
    char name[WORD_LIMIT];
    const char *rest = text + strcspn(text, " \t");
    word_fold(name, text, rest);
    rest = skip_spaces(rest);
    double count = 1;
    if (!signal_is_name(name) || (*rest && !number_parse(rest, strlen(rest), &count)) ||
        count != floor(count) || count < 1 || count > MOST_SENDINGS)
        return false;
    *wait = (Wait){.signal = signal_named(loader, name, place), .count = (int)count};
    return true;
}
