#include "content/text/definitions.h"

#include "base/scalar.h"
#include "content/misnamed.h"

#include <string.h>

static void declare_file(Definitions *definitions, File file) {
    Loader *loader = definitions->kinds.loader;
    if (name_table_find(&definitions->declared_paths, file.path) != NONE) return;
    name_table_set(&definitions->declared_paths, loader->arena, file.path, 0);
    Document document;
    if (loader_has_room(loader, 3 * file.bytes.size, (Place){.file = file.path}) &&
        document_read(&document, file, loader->diagnostics))
        kinds_declare(&definitions->kinds, &document, false);
}

static Definitions declare_folders(Loader *loader, bool in_mod) {
    Definitions definitions = {.kinds = {.loader = loader}};
    DiskList names = file_set_list(loader->files, ".actors", in_mod);
    for (int i = 0; i < names.count && !loader->out_of_room; i++)
        declare_file(&definitions, file_set_read(loader->files, names.names[i]));
    return definitions;
}

static void declare_named_files(Definitions *definitions, const Section *section) {
    Loader *loader = definitions->kinds.loader;
    Lines lines = section->lines;
    for (Entry entry;
         lines_next_entry(&lines, &entry, NULL) && loader_has_room(loader, 0, entry.key_place);) {
        if (diagnostics_full(loader->diagnostics)) return;
        if (strcmp(entry.key, "actors") != 0) continue;
        File file = file_set_read(loader->files, path_with_slashes(loader->arena, entry.value));
        if (!file.problem)
            declare_file(definitions, file);
        else
            diagnostics_error(loader->diagnostics, entry.value_place, "cannot read '%s': %s%s", entry.value,
                              file.problem,
                              file.exists ? "" : misnamed_advice(loader->files, WANTED_TEXT, file.path));
    }
}

/* Files that look meant to be read as actors, and are not. */
static void warn_of_strays(const Definitions *definitions) {
    static const char *const endings[] = {".actor", ".actors.txt", ".actor.txt", ".actors.rtf",
                                          ".actors.ini"};
    Loader *loader = definitions->kinds.loader;
    const char *folder = loader->files->home_folder;
    for (int i = 0; folder && i < COUNT_OF(endings); i++) {
        DiskList strays = disk_list(loader->arena, folder, endings[i]);
        for (int j = 0; j < strays.count; j++) {
            const char *path = path_join(loader->arena, folder, strays.names[j]);
            if (name_table_find(&definitions->declared_paths, path) == NONE)
                diagnostics_warning(
                    loader->diagnostics, (Place){.file = path},
                    "this is not read, because its name ends in %s; rename it to end in .actors",
                    strrchr(path, '.'));
        }
    }
}

Definitions definitions_declare(Loader *loader, const Document *level, bool in_mod) {
    Definitions definitions = declare_folders(loader, in_mod);
    for (const Section *section = NULL; document_next(level, "level", &section);)
        declare_named_files(&definitions, section);
    if (in_mod) warn_of_strays(&definitions);
    definitions.first_own_kind = loader->level->kind_count;
    kinds_declare(&definitions.kinds, level, true);
    return definitions;
}

void definitions_read_file(Loader *loader, const char *name, bool in_mod) {
    Definitions definitions = declare_folders(loader, in_mod);
    File file = file_set_read(loader->files, name);
    loader->level->file = file.path;
    declare_file(&definitions, file);
    kinds_read(&definitions.kinds);
}
