#include "content/text/piece_reader.h"

#include "content/text/schema.h"

bool piece_traits_read(Loader *loader, const Document *document, PieceTraits *traits) {
    const Section *section = document_find(document, "piece");
    if (!section) return false;
    keys_preset(loader, schema_of_piece(), traits, section->place);
    keys_read(loader, schema_of_piece(), traits, section);
    if (traits->cost.first > traits->cost.last || traits->cost.last > TOP_COST)
        diagnostics_error(loader->diagnostics, section_place_of(section, "cost"),
                          "cost goes from 0 to %d; for example, cost = 2-5", TOP_COST);
    return true;
}
