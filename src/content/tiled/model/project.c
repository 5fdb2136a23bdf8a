#include "content/tiled/model/project.h"

/* Up to Tiled 1.8 classes are in a file of their own, and from 1.9 in the project. */
static void read_classes(Loader *loader, Project *project, const Source *source) {
    for (const Node *node = node_child(source->root, "objecttype"); node; node = node_next(node)) {
        const Node *members = node_child(node, "properties");
        Properties defaults = properties_read_list(loader, source, members ? members : node);
        if (defaults.count == 0) continue;
        for (int i = 0; i < defaults.count; i++)
            defaults.items[i].is_default = true;
        name_table_set(&project->class_names, loader->arena,
                       class_fold(loader->arena, node_text(node, "name", "")), project->class_count);
        *ARENA_APPEND(loader->arena, project->defaults, project->class_count) = defaults;
    }
}

Project project_read(Loader *loader) {
    Project project = {0};
    DiskList names = file_set_list(loader->files, PROJECT_ENDING, true);
    if (names.count == 0) return project;

    Diagnostics problems = {.arena = loader->arena};
    Loader lenient = *loader;
    lenient.diagnostics = &problems;
    Source source = source_open(&lenient, names.names[0], "project", (Place){.file = loader->level->file});
    const char *types_path = node_text(source.root, "objectTypesFile", "");
    if (*types_path) {
        Source types = source_open(&lenient, source_resolve(loader->arena, &source, types_path),
                                   "objecttypes", source.root->place);
        read_classes(&lenient, &project, &types);
    }
    read_classes(&lenient, &project, &source);
    diagnostics_add_as_warnings(loader->diagnostics, &problems, SEVERITY_ERROR,
                                "; so the project's classes give no defaults");
    return project;
}

Properties project_with_defaults(Loader *loader, const Project *project, const char *class_name,
                                 Properties own) {
    int index = name_table_find(&project->class_names, class_name);
    return index == NONE ? own : properties_over(loader, own, project->defaults[index]);
}
