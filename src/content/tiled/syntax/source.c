#include "content/tiled/syntax/source.h"

#include "content/misnamed.h"
#include "content/tiled/syntax/libraries.h"
#include "files/document.h"
#include "files/encoding.h"

#include <string.h>

/* Past spaces, byte-order marks and the zeros of UTF-16. */
static int first_character(Bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] > ' ' && (i >= 3 || bytes.data[i] < 0x80)) return bytes.data[i];
    return 0;
}

bool source_is_markup(Bytes bytes) {
    return first_character(bytes) == '<' ||
           (first_character(bytes) == '{' && !bytes_start_with(bytes, RTF_SIGNATURE));
}

static const Node *parse(Loader *loader, File file, const char *tag) {
    Arena scratch = {0};
    const char *text = source_is_markup(file.bytes) ? encoding_to_utf8(&scratch, file.bytes) : NULL;
    const Node *root = NULL;
    if (text)
        root = (first_character(file.bytes) == '<' ? xml_parse : json_parse)(loader, file.path, text);
    else
        diagnostics_error(loader->diagnostics, (Place){file.path, 1, 1, NULL},
                          "this is not a Tiled %s: it is %s", tag,
                          file.bytes.size == 0 ? "empty" : "neither XML nor JSON");
    arena_free(&scratch);
    return root;
}

Source source_open(Loader *loader, const char *name, const char *tag, Place asked_at) {
    Source source = {.name = name};
    if (diagnostics_full(loader->diagnostics) || !loader_has_room(loader, 0, asked_at)) return source;
    int read_before = loader->files->read_count;
    File file = file_set_read(loader->files, name);
    if (file.problem) {
        diagnostics_error(loader->diagnostics, asked_at, "cannot read the %s '%s': %s%s", tag, file.path,
                          file.problem,
                          file.exists ? "" : misnamed_advice(loader->files, WANTED_TILED, file.path));
        return source;
    }
    const Node *root = parse(loader, file, tag);
    if (node_is(root, tag))
        source.root = root;
    else if (node_is(root, "map") || node_is(root, "tileset") || node_is(root, "template") ||
             node_is(root, "project"))
        diagnostics_error(loader->diagnostics, asked_at, "'%s' is a Tiled %s, not a %s", file.path, root->tag,
                          tag);
    else if (root)
        diagnostics_error(loader->diagnostics, root->place, "this is not a Tiled %s", tag);
    if (!source.root) file_set_refuse_since(loader->files, read_before);
    return source;
}

const char *source_resolve(Arena *arena, const Source *source, const char *path) {
    const char *written = path_with_slashes(arena, path);
    if (path_is_absolute(written)) return written;
    const char *prefix = strncmp(source->name, OWN_PREFIX, strlen(OWN_PREFIX)) == 0 ? OWN_PREFIX : "";
    const char *folder = path_folder(arena, source->name + strlen(prefix));
    return arena_format(arena, "%s%s", prefix, path_cleaned(arena, path_join(arena, folder, written)));
}
