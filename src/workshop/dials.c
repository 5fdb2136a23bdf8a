#include "workshop/dials.h"

#include "base/number.h"
#include "content/text/schema.h"

#include <strings.h>

#define UNSET "auto"

static bool is_theme(const Key *key) {
    return key->type == KEY_THEME || strcmp(key->name, "theme") == 0;
}

static void add_table(Dials *dials, const Key *table, const char *section) {
    for (const Key *key = table; key && key->name; key++)
        if ((key->type != KEY_ELSEWHERE || is_theme(key)) && !key_is_place(key) &&
            strcmp(key->name, "mode") != 0)
            dials->items[dials->count++] = (Dial){key, section};
}

Dials dials_of(const Workpiece *work, Thing thing) {
    Dials dials = {0};
    const Kind *kind = thing_kind(work, thing);
    if (thing.sort == THING_NONE) add_table(&dials, schema_of_level().tables[0], "level");
    if (thing.sort == THING_NONE && level_is_match(&work->content->level))
        add_table(&dials, schema_of_pong().tables[0], "pong");
    for (int table = KEY_TABLES - 1; kind && table >= 0; table--)
        add_table(&dials, schema_of_role(kind->role).tables[table], NULL);
    return dials;
}

/* A preset outside its key's range stands for "worked out from the other keys". */
static const char *preset_of(const Key *key) {
    double number;
    bool is_number = key->type == KEY_NUMBER || key->type == KEY_INTEGER;
    if (!key->preset ||
        (is_number && number_parse(key->preset, strlen(key->preset), &number) && number < key->low))
        return UNSET;
    return key->preset;
}

const char *dial_value(const Workpiece *work, Thing thing, Dial dial, Arena *arena) {
    const TextLevel *text = work->content->text;
    const Kind *kind = thing_kind(work, thing);
    const char *name = dial.key->name;
    Entry entry;
    bool is_written = false;
    for (const Section *section = NULL;
         dial.section && document_next(&text->document, dial.section, &section);)
        is_written |= section_find_entry(section, name, &entry);
    if (!dial.section && kind)
        is_written = section_find_entry(
            kinds_section_with(&text->definitions.kinds, (int)(kind - work->content->level.kinds), name),
            name, &entry);
    return is_written                           ? arena_format(arena, "%s", entry.value)
           : dial.section && is_theme(dial.key) ? text->theme.name
                                                : preset_of(dial.key);
}

/* Ones up to twenty, then fives, and so on; and tenths or halves of what is small and need not be whole. */
static double notch_size(const Key *key, double value) {
    double size = fabs(value);
    bool is_fine = key->type == KEY_NUMBER && !strstr("speed scroll gap heading sway", key->name);
    if (size < 20) return !is_fine || size >= 5 ? 1 : size >= 1 ? 0.5 : 0.1;
    double power = pow(10, floor(log10(size / 2)));
    return power / 2;
}

static const char *turned_number(const Key *key, const char *value, int notch, Arena *arena) {
    double number;
    if (!number_parse(value, strlen(value), &number))
        return notch > 0 ? arena_format(arena, "%g", key->low) : UNSET;
    double size = notch_size(key, number + notch * 1e-6);
    double turned = size * (notch > 0 ? floor(number / size + 1e-6) + 1 : ceil(number / size - 1e-6) - 1);
    if (turned < key->low && strcmp(preset_of(key), UNSET) == 0) return UNSET;
    return arena_format(arena, "%.10g", scalar_clamp(turned, key->low, key->high) + 0.0);
}

static void add_word(DiskList *words, Arena *arena, const char *word, size_t length) {
    for (int i = 0; i < words->count; i++)
        if (strlen(words->names[i]) == length && strncmp(words->names[i], word, length) == 0) return;
    *ARENA_APPEND(arena, words->names, words->count) = arena_text(arena, word, length);
}

/* A theme is a folder, and a sound is a file that is named without its ending. */
static void add_files(DiskList *words, Arena *arena, const FileSet *files, const char *folder,
                      bool are_folders) {
    DiskList found = file_set_browse(files, arena, folder);
    for (int i = 0; i < found.count; i++)
        if (!strchr(found.names[i], '.') == are_folders)
            add_word(words, arena, found.names[i], strcspn(found.names[i], "."));
}

static DiskList choices_of(const Workpiece *work, const Key *key, Arena *arena) {
    const Level *level = &work->content->level;
    const FileSet *files = &work->content->files;
    DiskList words = {0};
    const char *listed = key->type == KEY_FLAG     ? "no yes"
                         : key->type == KEY_COLOUR ? "none #fa4690 #ff9c2e #ffd654 #6cce52 #3fd8ea #9562e6"
                                                   : key->choices;
    for (; listed && *listed; listed += strspn(listed, " ")) {
        add_word(&words, arena, listed, strcspn(listed, " "));
        listed += strcspn(listed, " ");
    }
    bool names_kind = key->type == KEY_KIND || key->type == KEY_ATTACHMENTS;
    bool is_sound = key->type == KEY_SOUND || key->type == KEY_MUSIC;
    if (is_sound || key->type == KEY_THEME || (names_kind && strcmp(key->preset, "none") == 0))
        add_word(&words, arena, "none", 4);
    for (const Kind *kind = level->kinds; names_kind && kind < level->kinds + level->kind_count; kind++)
        if (key->roles & ROLE_BIT(kind->role) && *kind->name && !kind->is_copy)
            add_word(&words, arena, kind->name, strlen(kind->name));
    if (is_sound) add_files(&words, arena, files, key->type == KEY_SOUND ? "sounds" : "music", false);
    if (is_theme(key)) add_files(&words, arena, files, "themes", true);
    return words;
}

const char *dial_turned(const Workpiece *work, Thing thing, Dial dial, int notch, Arena *arena) {
    const char *value = dial_value(work, thing, dial, arena);
    if (dial.key->type == KEY_NUMBER || dial.key->type == KEY_INTEGER)
        return turned_number(dial.key, value, notch, arena);
    DiskList words = choices_of(work, dial.key, arena);
    int place = notch > 0 ? -1 : 0;
    for (int i = 0; i < words.count; i++)
        if (strcasecmp(words.names[i], value) == 0) place = i;
    return words.count > 0 ? words.names[(place + notch + words.count) % words.count] : NULL;
}

void dial_set(Workpiece *work, Thing thing, Dial dial, const char *value) {
    Passage passage =
        dial.section ? passage_last(&work->text, dial.section) : thing_adopt(work, thing, false);
    bool is_unset = !value || (dial.key->type != KEY_TEXT && (!*value || strcmp(value, UNSET) == 0));
    passage_set(&work->text, passage, dial.key->name, is_unset ? NULL : value);
}

const char *dial_advice(Dial dial, Arena *arena) {
    const Key *key = dial.key;
    if (key->type == KEY_NUMBER || key->type == KEY_INTEGER)
        return arena_format(arena, "from %.10g to %.10g", key->low, key->high);
    if (key->type == KEY_WAIT) return key->high > 0 ? "seconds, or a signal's name" : "a signal's name";
    if (key->type == KEY_SIGNAL) return "any word, for something else to wait for";
    if (key->type == KEY_POINT) return "x and y";
    if (key->type == KEY_TEXT) return "any text";
    return key->choices             ? key->choices
           : key->type == KEY_RANGE ? key->advice
           : key->type == KEY_FLAG  ? "yes or no"
                                    : "a name";
}
