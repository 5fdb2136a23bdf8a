#include "endless/names.h"

#include "files/document.h"

#include <string.h>

#define SEPARATORS ", \t\r\n"

Names names_split(Arena *arena, const char *text) {
    Names names = {0};
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        char word[WORD_LIMIT];
        const char *end = text + strcspn(text, SEPARATORS);
        word_fold(word, text, end);
        *ARENA_APPEND(arena, names.names, names.count) = arena_format(arena, "%s", word);
        text = end;
    }
    return names;
}

Names names_copy(Arena *arena, Names names) {
    Names copy = {0};
    for (int i = 0; i < names.count; i++)
        *ARENA_APPEND(arena, copy.names, copy.count) = arena_format(arena, "%s", names.names[i]);
    return copy;
}
