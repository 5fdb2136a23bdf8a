#include "content/text/kinds_reader.h"

#include "base/scalar.h"
#include "base/spelling.h"
#include "content/media.h"
#include "content/text/kind_check.h"
#include "content/text/schema.h"
#include "content/text/value.h"

#include <string.h>

enum { LIKE_DEPTH_LIMIT = 64 };

typedef enum { UNREAD, BEING_READ, SOUND, FAULTY } Progress;

struct Definition {
    const Section *section;
    int base; /* what `like` meant at this point in the files, if it meant anything yet */
    bool replaces_another, is_base;
    Progress progress;
};

static const char *const LEVEL_SECTIONS[] = {"level", "pong", "piece", "legend", "map"};

static void check_other_section(Diagnostics *diagnostics, const Section *section, bool is_level) {
    Spelling spelling = spelling_of(section->type);
    for (int i = 0; i < COUNT_OF(LEVEL_SECTIONS); i++)
        spelling_offer(&spelling, LEVEL_SECTIONS[i]);
    if (spelling.distance == 0) {
        if (!is_level)
            diagnostics_error(diagnostics, section->place, "[%s] belongs in a level", section->type);
        return;
    }
    for (int i = 0; i < ROLE_COUNT; i++)
        spelling_offer(&spelling, role_name((Role)i));
    const char *advice = spelling_advice(&spelling);
    if (strcmp(section->type, "boss") == 0) advice = "; write [enemy NAME], with boss = yes";
    if (strcmp(section->type, "hint") == 0) advice = "; write [cue], with hint = TEXT";
    if (!*advice)
        advice = "; a heading is [level], [map], [legend] or a sort and a name, such as [enemy wasp]";
    diagnostics_error(diagnostics, section->place, "there is no section [%s]%s", section->type, advice);
}

static bool check_name(Diagnostics *diagnostics, const Section *section, Role role) {
    const char *name = section->name;
    if (!*name && role != ROLE_WAVE && role != ROLE_CUE)
        diagnostics_error(diagnostics, section->place, "this needs a name, as in [%s NAME]", section->type);
    else if (strpbrk(name, " \t,()") || strcmp(name, "none") == 0 || strlen(name) >= WORD_LIMIT - 1)
        diagnostics_error(diagnostics, section->place,
                          "'%s' cannot be a name: use one word of up to %d letters, with - for spaces", name,
                          WORD_LIMIT - 2);
    else
        return true;
    return false;
}

static bool like_of(const Section *section, char name[WORD_LIMIT], Place *place) {
    Entry entry;
    if (!section_find_entry(section, "like", &entry)) return false;
    word_fold_whole(name, entry.value);
    *place = entry.value_place;
    return true;
}

static void declare(KindsReader *reader, const Section *section, Role role) {
    Loader *loader = reader->loader;
    Level *level = loader->level;
    int earlier = level_find(level, ROLE_BIT(role), section->name);
    char like[WORD_LIMIT];
    Place place;
    int base = like_of(section, like, &place) ? level_find(level, ROLE_BIT(role), like) : NONE;
    if (earlier != NONE && earlier != base && !section->may_repeat &&
        reader->definitions[earlier].section->place.file == section->place.file)
        diagnostics_warning(loader->diagnostics, section->place,
                            "'%s' is also defined on line %d; this one counts", section->name,
                            reader->definitions[earlier].section->place.line);
    *ARENA_APPEND(loader->arena, reader->definitions, reader->count) =
        (struct Definition){.section = section, .base = base, .replaces_another = earlier != NONE};
    if (*section->name)
        name_table_set(&level->kind_names[role], loader->arena, section->name, level->kind_count);
    *ARENA_APPEND(loader->arena, level->kinds, level->kind_count) =
        (Kind){.name = section->name, .role = role};
}

void kinds_declare(KindsReader *reader, const Document *document, bool is_level) {
    Diagnostics *diagnostics = reader->loader->diagnostics;
    Section preamble = {.lines = document->preamble};
    if (!section_check_format(&preamble, diagnostics)) return;
    for (Entry entry; lines_next_entry(&preamble.lines, &entry, diagnostics);)
        if (strcmp(entry.key, "format") != 0)
            diagnostics_error(diagnostics, entry.key_place, "'%s' is not in any section; put %s above it",
                              entry.key, is_level ? "[level]" : "a heading such as [enemy wasp]");

    for (int i = 0; i < document->count; i++) {
        const Section *section = &document->sections[i];
        Role role;
        if (!role_find(section->type, &role))
            check_other_section(diagnostics, section, is_level);
        else if (check_name(diagnostics, section, role) && section_check_format(section, diagnostics) &&
                 loader_has_room(reader->loader, 0, section->place))
            declare(reader, section, role);
    }
}

static void read_kind(KindsReader *reader, int index, int depth);

/* The kind that this one starts from, itself already read; or NONE. */
static int read_base(KindsReader *reader, int index, int depth) {
    Loader *loader = reader->loader;
    const struct Definition *definition = &reader->definitions[index];
    char like[WORD_LIMIT];
    Place place;
    if (!like_of(definition->section, like, &place)) return NONE;
    int base = definition->base;
    if (base == NONE) base = value_find_kind(loader, ROLE_BIT(loader->level->kinds[index].role), like, place);
    if (base == NONE) return NONE;
    if (reader->definitions[base].progress == BEING_READ) {
        diagnostics_error(loader->diagnostics, place, "'like' goes round in a circle: '%s' leads back here",
                          like);
        return NONE;
    }
    if (depth == LIKE_DEPTH_LIMIT) {
        diagnostics_error(loader->diagnostics, place, "'like' may look at most %d definitions ahead", depth);
        return NONE;
    }
    reader->definitions[base].is_base = true;
    read_kind(reader, base, depth + 1);
    return base;
}

/* A role's presets are text, which is read only for its first kind. */
static Kind preset_kind(KindsReader *reader, Role role, Place place) {
    if (reader->presets[role]) return *reader->presets[role];
    Loader *loader = reader->loader;
    int errors_before = loader->diagnostics->errors;
    Kind *kind = ARENA_NEW(loader->arena, Kind, 1);
    *kind = (Kind){.role = role, .then = NONE};
    keys_preset(loader, schema_of_role(role), kind, place);
    if (loader->diagnostics->errors == errors_before) reader->presets[role] = kind;
    return *kind;
}

static void read_kind(KindsReader *reader, int index, int depth) {
    Loader *loader = reader->loader;
    struct Definition *definition = &reader->definitions[index];
    if (definition->progress != UNREAD) return;
    definition->progress = BEING_READ;

    int errors_before = loader->diagnostics->errors;
    Kind *kind = &loader->level->kinds[index];
    int base = definition->base = read_base(reader, index, depth);
    *kind = base == NONE ? preset_kind(reader, kind->role, definition->section->place)
                         : loader->level->kinds[base];
    kind->name = definition->section->name;
    keys_read(loader, schema_of_role(kind->role), kind, definition->section);
    bool base_is_faulty = base != NONE && reader->definitions[base].progress == FAULTY;
    definition->progress = base_is_faulty || loader->diagnostics->errors > errors_before ? FAULTY : SOUND;
}

static void keep_as_written(KindsReader *reader) {
    const Level *level = reader->loader->level;
    if (level->kind_names[ROLE_UPGRADE].count == 0) return;
    Kind *kinds = ARENA_NEW(reader->loader->arena, Kind, level->kind_count);
    memcpy(kinds, level->kinds, (size_t)level->kind_count * sizeof *kinds);
    reader->as_written = kinds;
}

void kinds_read(KindsReader *reader) {
    for (int i = 0; i < reader->count; i++)
        read_kind(reader, i, 0);
    media_check_pictures(reader->loader);
    keep_as_written(reader);
    /* Only now, so that `like` passes on what was written and not what was worked out from it. A kind that
     * already has an error would only echo it. */
    for (int i = 0; i < reader->count; i++) {
        const struct Definition *definition = &reader->definitions[i];
        if (definition->progress == SOUND && !reader->loader->out_of_room)
            kind_check(reader->loader, &reader->loader->level->kinds[i], definition->section,
                       definition->replaces_another);
    }
}

int kinds_copy(KindsReader *reader, int kind) {
    Level *level = reader->loader->level;
    struct Definition definition = reader->definitions[kind];
    Kind copy = level->kinds[kind];
    copy.is_copy = true;
    *ARENA_APPEND(reader->loader->arena, reader->definitions, reader->count) = definition;
    *ARENA_APPEND(reader->loader->arena, level->kinds, level->kind_count) = copy;
    return level->kind_count - 1;
}

const Section *kinds_section(const KindsReader *reader, int kind) {
    return reader->definitions[kind].section;
}

const Section *kinds_section_with(const KindsReader *reader, int kind, const char *key) {
    for (int from = kind; from != NONE; from = reader->definitions[from].base)
        if (section_find_entry(kinds_section(reader, from), key, &(Entry){0}))
            return kinds_section(reader, from);
    return kinds_section(reader, kind);
}

Place kinds_place_of(const KindsReader *reader, int kind, const char *key) {
    return section_place_of(kinds_section_with(reader, kind, key), key);
}

bool kinds_is_base(const KindsReader *reader, int kind) {
    return reader->definitions[kind].is_base;
}
