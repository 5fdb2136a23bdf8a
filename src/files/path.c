#include "files/path.h"

#include "files/disk.h"

#include <string.h>

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (strcmp(folder, ".") == 0 || path_is_absolute(name)) folder = "";
    size_t length = strlen(folder);
    char *path = ARENA_NEW(arena, char, length + strlen(name) + 2);
    memcpy(path, folder, length + 1);
    if (length > 0 && !disk_is_separator(path[length - 1])) path[length++] = '/';
    memcpy(path + length, name, strlen(name) + 1);
    return path;
}

const char *path_name(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (disk_is_separator(*path)) name = path + 1;
    return name;
}

const char *path_folder(Arena *arena, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0) return ".";
    return arena_text(arena, path, length > 1 ? length - 1 : length);
}

bool path_is_absolute(const char *path) {
    return disk_is_separator(path[0]) || (path[0] && path[1] == ':' && disk_is_separator(path[2]));
}

const char *path_cleaned(Arena *arena, const char *path) {
    char *cleaned = ARENA_NEW(arena, char, strlen(path) + 2);
    char *kept = cleaned; /* nothing before this can be taken out */
    if (*path == '/') *kept++ = '/';
    char *end = kept;
    for (size_t length = 0; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        bool is_up = length == 2 && memcmp(path, "..", 2) == 0;
        if (length == 0 || (length == 1 && *path == '.')) continue;
        if (is_up && end > kept) {
            for (end--; end > kept && end[-1] != '/';)
                end--;
            continue;
        }
        memcpy(end, path, length);
        end += length;
        *end++ = '/';
        if (is_up) kept = end;
    }
    if (end == cleaned) return ".";
    end[end - 1 > cleaned ? -1 : 0] = '\0';
    return cleaned;
}

bool path_leads_out(Arena *arena, const char *path) {
    const char *cleaned = path_cleaned(arena, path_with_slashes(arena, path));
    return path_is_absolute(cleaned) || strcmp(cleaned, "..") == 0 || strncmp(cleaned, "../", 3) == 0;
}

char *path_with_slashes(Arena *arena, const char *path) {
    char *copy = arena_text(arena, path, strlen(path));
    for (char *slash = copy; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return copy;
}

const char *path_between(Arena *arena, const char *from, const char *to) {
    from = disk_whole_path(arena, from);
    to = disk_whole_path(arena, to);
    if (!from || !to) return NULL;
    from = path_join(arena, from, "");
    to = path_join(arena, to, "");
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    const char *way = to + shared;
    for (const char *slash = from + shared; shared > 0 && (slash = strchr(slash, '/')); slash++)
        way = arena_format(arena, "../%s", way);
    return path_cleaned(arena, way);
}

bool path_is_same_folder(Arena *arena, const char *a, const char *b) {
    const char *way = path_between(arena, a, b);
    return way && strcmp(way, ".") == 0;
}

bool path_is_within(Arena *arena, const char *path, const char *folder) {
    const char *way = path_between(arena, folder, path);
    return way && !path_leads_out(arena, way);
}
