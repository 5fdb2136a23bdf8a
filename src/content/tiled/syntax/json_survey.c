#include "content/tiled/syntax/json_survey.h"

#include "content/tiled/syntax/text_place.h"

#include <string.h>

#define SPACES " \t\r\n"

enum { BYTES_PER_VALUE = 150 }; /* in cJSON's tree */

static char *after_string(char *quote) {
    char *at = quote + 1;
    for (; *at && *at != '"'; at++)
        if (*at == '\\' && at[1]) at++;
    return at + (*at == '"');
}

/* Gives where to go on from. */
static char *quote_numbers(char *after_key) {
    char *colon = after_key + strspn(after_key, SPACES);
    if (*colon != ':') return after_key;
    char *open = colon + 1 + strspn(colon + 1, SPACES);
    if (*open != '[') return after_key;
    char *close = open + 1 + strspn(open + 1, "0123456789,+-.eE" SPACES);
    if (*close != ']') return after_key;
    for (char *at = open; at < close; at++)
        if (*at <= ' ') *at = ' ';
    *open = *close = '"';
    return close + 1;
}

bool json_survey(JsonSurvey *survey, Loader *loader, Arena *scratch, const char *file, const char *text) {
    *survey = (JsonSurvey){.text = arena_text(scratch, text, strlen(text))};
    Place place = {file, 1, 1, NULL};
    int depth = 0;
    int values = 0;
    for (char *at = survey->text; *at;) {
        char *next = *at == '"' ? after_string(at) : at + 1;
        if (*at == '"' && strncmp(at, "\"data\"", 6) == 0) next = quote_numbers(next);
        if (*at == '{') *ARENA_APPEND(scratch, survey->objects, survey->object_count) = place;
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        values += *at == ',' || *at == '{' || *at == '[';
        if (depth > NESTING_LIMIT) {
            node_refuse_nesting(loader, place);
            return false;
        }
        if (values > JSON_VALUE_LIMIT) {
            diagnostics_error(loader->diagnostics, place,
                              "besides its tiles, a JSON file has a limit of %d values", JSON_VALUE_LIMIT);
            return false;
        }
        place_advance(&place, text + (at - survey->text), text + (next - survey->text));
        at = next;
    }
    return loader_has_room(loader, (size_t)values * BYTES_PER_VALUE, (Place){.file = file});
}
