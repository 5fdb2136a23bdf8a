#include "content/tiled/syntax/libraries.h"

const Node *json_parse(Loader *loader, const char *file, const char *text) {
    (void)text;
    diagnostics_error(loader->diagnostics, (Place){.file = file},
                      "this Deltawing was built without cJSON, so it cannot read Tiled's JSON files");
    return NULL;
}
