#include "content/text/piece_reader.h"

#include "content/text/legend.h"
#include "content/text/schema.h"
#include "content/text/value.h"

#include <string.h>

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

void piece_check(Loader *loader, const Document *document) {
    if (!piece_traits_read(loader, document, &(PieceTraits){0})) return;
    Lines lines = document_find(document, "piece")->lines;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
        const char *at = strcmp(entry.key, "vary") == 0 ? entry.value : "";
        for (at += strspn(at, ", \t"); *at; at += strspn(at, ", \t")) {
            char name[WORD_LIMIT];
            const char *end = at + strcspn(at, ", \t");
            word_fold(name, at, end);
            if (strcmp(name, legend_word(SYMBOL_EMPTY)) != 0)
                value_find_kind(loader, PLACEABLE, name, entry.value_place);
            at = end;
        }
    }
}
