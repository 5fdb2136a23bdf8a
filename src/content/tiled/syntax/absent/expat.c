#include "content/tiled/syntax/libraries.h"

const Node *xml_parse(Loader *loader, const char *file, const char *text) {
    (void)text;
    diagnostics_error(loader->diagnostics, (Place){.file = file},
                      "this Deltawing was built without expat, so it cannot read Tiled's XML files");
    return NULL;
}
