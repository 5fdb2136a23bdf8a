#include "content/tiled/write/project_writer.h"

#include "content/text/schema.h"
#include "content/tiled/classes.h"
#include "content/tiled/model/project.h"
#include "content/tiled/write/markup.h"

#include <string.h>

static const char *json_escaped(Arena *arena, const char *text) {
    TextBuffer out = {.arena = arena};
    for (; *text; text++)
        text_format(&out, *text == '"' || *text == '\\' || (unsigned char)*text < ' ' ? "\\u%04x" : "%c",
                    *text);
    return out.text ? out.text : "";
}

typedef struct {
    TextBuffer classes, enums;
    int enum_count;
} Types;

static void add_enum(Types *types, const char *name, const char *choices) {
    types->enum_count++;
    text_format(&types->enums,
                "%s\n        {\"id\": %d, \"name\": \"%s\", \"type\": \"enum\", \"storageType\": \"string\", "
                "\"values\": [\"",
                types->enum_count > 1 ? "," : "", types->enum_count, name);
    for (; *choices; choices++)
        text_format(&types->enums, *choices == ' ' ? "\", \"" : "%c", *choices);
    text_format(&types->enums, "\"], \"valuesAsFlags\": false}");
}

static void add_member(Types *types, const Key *key, const char *enum_name) {
    TypedValue typed = markup_typed(types->classes.arena, key, key->preset ? key->preset : "");
    if (key->type == KEY_KIND && key->roles == ROLE_BIT(ROLE_PATH)) typed = (TypedValue){"object", "0"};
    if (key->type == KEY_COLOUR && strcmp(typed.value, "none") == 0) typed = (TypedValue){"color", ""};
    text_format(&types->classes, "  <property name=\"%s\" type=\"%s\"", key->name, typed.type);
    if (enum_name) text_format(&types->classes, " propertytype=\"%s\"", enum_name);
    text_format(&types->classes, " default=\"%s\"/>\n", markup_escaped(types->classes.arena, typed.value));
}

static void add_keys(Types *types, const char *section, Keys keys, bool are_members) {
    KeyList list = keys_list(keys);
    for (int i = 0; i < list.count; i++) {
        const Key *key = list.items[i];
        const char *enum_name = markup_enum_name(types->enums.arena, section, key);
        if (enum_name) add_enum(types, enum_name, key->choices);
        if (are_members && class_has_member(key)) add_member(types, key, enum_name);
    }
}

static const char *command(Arena *arena, const char *name, const char *shortcut, const char *program,
                           const char *arguments) {
    return arena_format(arena,
                        "        {\n"
                        "            \"name\": \"%s\",\n"
                        "            \"command\": \"%s\",\n"
                        "            \"arguments\": \"%s\",\n"
                        "            \"workingDirectory\": \"%%mappath\",\n"
                        "            \"shortcut\": \"%s\",\n"
                        "            \"enabled\": true,\n"
                        "            \"saveBeforeExecute\": true,\n"
                        "            \"showOutput\": true\n"
                        "        }",
                        name, json_escaped(arena, program), arguments, shortcut);
}

/* Without a session, Tiled 1.8 does not open a project that is named on its command line. */
static const char *session(Arena *arena, ProjectPlan plan) {
    return arena_format(arena,
                        "{\n"
                        "    \"project\": \"%s" PROJECT_ENDING "\",\n"
                        "    \"activeFile\": \"%s\",\n"
                        "    \"openFiles\": [\"%s\"],\n"
                        "    \"expandedProjectPaths\": [\".\"],\n"
                        "    \"fileStates\": {\n"
                        "        \"%s\": {\"scale\": 1.5, \"viewCenter\": {\"x\": %d, \"y\": %d}},\n"
                        "        \"%s/actors.tsx\": {\"scaleInDock\": 0.33},\n"
                        "        \"%s/terrain.tsx\": {\"scaleInDock\": 4}\n"
                        "    }\n"
                        "}\n",
                        plan.name, plan.map, plan.map, plan.map, VIEW_WIDTH / 2, VIEW_HEIGHT / 2,
                        plan.tiles_folder, plan.tiles_folder);
}

/* The classes go in a file of their own, which is all that Tiled 1.8 knows, and which later versions take in.
 */
void project_write(Bundle *bundle, ProjectPlan plan) {
    Arena *arena = bundle->diagnostics->arena;
    Types types = {{.arena = arena}, {.arena = arena}, 0};
    add_keys(&types, "level", schema_of_level(), false);
    add_keys(&types, "pong", schema_of_pong(), false);
    for (int role = 0; role < ROLE_COUNT; role++) {
        text_format(&types.classes, " <objecttype name=\"%s\" color=\"%s\">\n", role_name((Role)role),
                    role == ROLE_CUE                         ? "#ffd654"
                    : role == ROLE_WAVE || role == ROLE_PATH ? "#d0a8ff"
                                                             : "#879dbe");
        add_keys(&types, role_name((Role)role), schema_of_role((Role)role), true);
        text_format(&types.classes, " </objecttype>\n");
    }
    const char *classes_path = path_join(arena, plan.tiles_folder, "classes.xml");
    const char *project =
        arena_format(arena,
                     "{\n    \"commands\": [\n%s,\n%s,\n%s\n    ],\n    \"folders\": [\".\"],\n    "
                     "\"objectTypesFile\": \"%s\",\n    \"propertyTypes\": [%s\n    ]\n}\n",
                     command(arena, "Play this map", "F5", plan.program, "%mapfile"),
                     command(arena, "Preview this map while editing", "F6", plan.program, "%mapfile --edit"),
                     command(arena, "Check this map", "F7", plan.program, "check %mapfile"),
                     json_escaped(arena, classes_path), types.enums.text);
    bundle_add_text(bundle, arena_format(arena, "%s" PROJECT_ENDING, plan.name), project);
    bundle_add_text(bundle, arena_format(arena, "%s.tiled-session", plan.name), session(arena, plan));
    bundle_add_text(
        bundle, classes_path,
        arena_format(arena, XML_DECLARATION "<objecttypes>\n%s</objecttypes>\n", types.classes.text));
}
