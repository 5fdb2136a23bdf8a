#include "app/commands.h"
#include "app/json.h"
#include "app/rehearsal.h"
#include "base/utf8.h"
#include "endless/generator.h"
#include "pilot/route.h"

/* One line of the results. */
typedef struct {
    const char *path;
    const Diagnostics *diagnostics;
    const Level *level; /* NULL where there is no map to describe */
    Route route;
} Finding;

static void print_messages(const Diagnostics *diagnostics, Severity severity) {
    const char *separator = "";
    putchar('[');
    for (int i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity != severity) continue;
        char message[4096];
        diagnostic_format(&diagnostics->items[i], message, sizeof message);
        fputs(separator, stdout);
        json_print_text(message);
        separator = ",";
    }
    putchar(']');
}

static void print_map(const Level *level) {
    if (!level) {
        fputs("null", stdout);
        return;
    }
    printf("{\"width\":%d,\"height\":%d,\"tile_width\":%g,\"tile_height\":%g", level->written_columns,
           level->written_rows, level->grid.tile_size.x, level->grid.tile_size.y);
    const TiledFacts *tiled = level->tiled;
    if (tiled)
        printf(",\"tile_layers\":%d,\"tiles\":%d,\"gid_sum\":%llu,\"flipped\":%d,\"objects\":%d",
               tiled->tile_layers, tiled->tiles, (unsigned long long)tiled->gid_sum, tiled->flipped,
               tiled->objects);
    putchar('}');
}

static void print_json(const Finding *finding) {
    RouteVerdict verdict = finding->route.verdict;
    fputs("{\"path\":", stdout);
    json_print_text(finding->path);
    printf(",\"ok\":%s,\"errors\":", finding->diagnostics->errors == 0 ? "true" : "false");
    print_messages(finding->diagnostics, SEVERITY_ERROR);
    fputs(",\"warnings\":", stdout);
    print_messages(finding->diagnostics, SEVERITY_WARNING);
    if (verdict == ROUTE_BLOCKED)
        printf(",\"flyable\":false,\"blocked_column\":%d", finding->route.blocked_column);
    else
        printf(",\"flyable\":%s,\"blocked_column\":null", verdict == ROUTE_FOUND ? "true" : "null");
    fputs(",\"map\":", stdout);
    print_map(finding->level);
    puts("}");
}

static void print_summary(const Finding *finding) {
    const Diagnostics *diagnostics = finding->diagnostics;
    printf("%s: ", utf8_printable_copy(diagnostics->arena, finding->path));
    if (diagnostics->errors == 0)
        fputs("ok", stdout);
    else
        printf("%d error%s", diagnostics->errors, diagnostics->errors == 1 ? "" : "s");
    if (diagnostics->warnings > 0)
        printf(", %d warning%s", diagnostics->warnings, diagnostics->warnings == 1 ? "" : "s");
    if (finding->level && finding->level->written_columns > 0)
        printf("; %d by %d tiles", finding->level->written_columns, finding->level->written_rows);
    if (finding->route.verdict == ROUTE_FOUND) printf("; can be flown, in %.0f s", finding->route.seconds);
    if (finding->route.verdict == ROUTE_FOUND && finding->route.trusts_doors)
        fputs(", if its doors are opened in time", stdout);
    if (finding->route.verdict == ROUTE_BLOCKED)
        printf("; blocked at column %d", finding->route.blocked_column);
    putchar('\n');
}

/* A mod's levels share its actor files, whose problems need saying only once. */
static void print_new_problems(const Diagnostics *diagnostics, Arena *arena, NameTable *said) {
    Diagnostics fresh = *diagnostics;
    fresh.items = NULL;
    fresh.count = 0;
    for (int i = 0; i < diagnostics->count; i++) {
        char message[4096];
        diagnostic_format(&diagnostics->items[i], message, sizeof message);
        if (name_table_find(said, message) != NONE) {
            fresh.errors--; /* only the total matters here: it tells how many were left out */
            continue;
        }
        name_table_set(said, arena, arena_format(arena, "%s", message), 0);
        *ARENA_APPEND(arena, fresh.items, fresh.count) = diagnostics->items[i];
    }
    diagnostics_print(&fresh, stderr);
}

static bool announce(const Finding *finding, const Invocation *invocation, NameTable *said) {
    print_new_problems(finding->diagnostics, invocation->diagnostics->arena, said);
    (invocation->options.json ? print_json : print_summary)(finding);
    fflush(stdout);
    return finding->diagnostics->errors == 0;
}

static bool check_level(const Mod *mod, int index, const char *given, const Invocation *invocation,
                        NameTable *said) {
    Content *content = content_load(mod, index);
    Level *level = &content->level;
    bool was_given = mod->is_lone_file && mod->folder;
    Finding finding = {was_given ? given : level->file, &content->diagnostics,
                       level->grid.cells ? level : NULL, route_check(content)};
    if (!content->is_cut_short) rehearse(level, invocation->game_folder, &content->diagnostics);
    bool is_ok = announce(&finding, invocation, said);
    content_free(content);
    return is_ok;
}

static bool check_stage(Mod *mod, const char *piece, const char *path, const Invocation *invocation,
                        NameTable *said) {
    Content *stage =
        generator_finish(generator_begin(mod, (StageOrder){.seed = 1, .depth = 1, .piece = piece}));
    bool is_ok = stage->diagnostics.errors == 0 ||
                 announce(&(Finding){.path = path, .diagnostics = &stage->diagnostics}, invocation, said);
    content_free(stage);
    return is_ok;
}

/* Each of its own is checked alone, and then in a stage. Those that it takes from the game are known to be
 * good. */
static bool check_pieces(Mod *mod, const char *path, const Invocation *invocation, NameTable *said) {
    bool is_ok = true;
    for (int i = 0; i < mod->level_count; i++) {
        if (mod->folder && file_set_read(&mod->files, mod->levels[i]).is_games) continue;
        is_ok = check_level(mod, i, path, invocation, said) && is_ok &&
                check_stage(mod, mod->levels[i], path, invocation, said);
    }
    return is_ok && check_stage(mod, NULL, path, invocation, said);
}

/* Even a mod with a broken list has the levels that could be found checked. */
bool check_path(const char *path, const Invocation *invocation) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    NameTable said = {0};
    Mod mod;
    bool is_ok = mod_open(&mod, path, invocation->game_folder, &diagnostics);
    rehearse(mod.shelf, invocation->game_folder, &diagnostics);
    if (is_ok)
        diagnostics_print(&diagnostics, stderr);
    else
        announce(&(Finding){.path = path, .diagnostics = &diagnostics}, invocation, &said);
    if (is_ok && mod_is_generated(&mod)) is_ok = check_pieces(&mod, path, invocation, &said);
    for (int i = 0; i < mod.level_count && !mod_is_generated(&mod); i++)
        is_ok &= check_level(&mod, i, path, invocation, &said);
    arena_free(&arena);
    return is_ok;
}

int command_check(const Invocation *invocation) {
    bool all_ok = true;
    for (int i = 0; i < invocation->options.argument_count; i++)
        all_ok &= check_path(invocation->options.arguments[i], invocation);
    return all_ok ? EXIT_DONE : EXIT_BAD_FILE;
}
