#include "content/tiled/model/tile_layer.h"

#include "base/scalar.h"
#include "content/tiled/syntax/cells.h"

#include <limits.h>
#include <string.h>

CellBox cell_box_union(CellBox a, CellBox b) {
    if (a.columns == 0 || b.columns == 0) return a.columns == 0 ? b : a;
    int left = int_min(a.left, b.left);
    int top = int_min(a.top, b.top);
    return (CellBox){left, top, int_max(a.left + a.columns, b.left + b.columns) - left,
                     int_max(a.top + a.rows, b.top + b.rows) - top};
}

bool cell_box_check(Loader *loader, CellBox box, const char *what, Place place) {
    if (box.columns > COLUMN_LIMIT)
        diagnostics_error(loader->diagnostics, place, "%s is %d columns wide, and the limit is %d", what,
                          box.columns, COLUMN_LIMIT);
    else if ((int64_t)box.columns * box.rows > CELL_LIMIT || box.rows > CELL_LIMIT)
        diagnostics_error(loader->diagnostics, place,
                          "%s is %d columns by %d rows, which is more than the limit of %d cells", what,
                          box.columns, box.rows, CELL_LIMIT);
    else
        return true;
    return false;
}

/* With its gids all 0, or with none when it is past a limit. */
static TileLayer make_blank(Loader *loader, CellBox box, int64_t *total, Place place) {
    if (*total > CELL_LIMIT || !cell_box_check(loader, box, "this layer", place)) return (TileLayer){0};
    *total += (int64_t)box.columns * box.rows;
    if (*total <= CELL_LIMIT)
        return (TileLayer){box, ARENA_NEW(loader->arena, uint32_t, box.columns * box.rows)};
    diagnostics_error(loader->diagnostics, place,
                      "this takes the map past its limit of %d cells over all tile layers", CELL_LIMIT);
    return (TileLayer){0};
}

/* `holder` is the layer, or one of its chunks. */
static TileLayer read_rectangle(Loader *loader, const Node *layer, const Node *holder, CellBox box,
                                int64_t *total) {
    const Node *data = node_child(layer, "data");
    const Node *written = holder == layer ? data : holder;
    box.left = node_int(loader, holder, "x", -COORDINATE_REACH, COORDINATE_REACH);
    box.top = node_int(loader, holder, "y", -COORDINATE_REACH, COORDINATE_REACH);
    box.columns = (int)node_whole(loader, holder, "width", box.columns, 0, INT_MAX);
    box.rows = (int)node_whole(loader, holder, "height", box.rows, 0, INT_MAX);
    TileLayer read = make_blank(loader, box, total, holder->place);
    if (!read.gids) return read;
    const char *problem = cells_decode(loader->arena, data, written->text, read.gids, box.columns * box.rows);
    if (!problem) return read;
    diagnostics_error(loader->diagnostics, written->place, "cannot read %sthe layer '%.60s': %s",
                      holder == layer ? "" : "a chunk of ", node_text(layer, "name", ""), problem);
    return (TileLayer){0};
}

static CellBox used_box(TileLayer chunk) {
    CellBox used = {0};
    for (int i = 0; i < chunk.box.columns * chunk.box.rows; i++)
        if (chunk.gids[i])
            used = cell_box_union(used, (CellBox){chunk.box.left + i % chunk.box.columns,
                                                  chunk.box.top + i / chunk.box.columns, 1, 1});
    return used;
}

static void paste(TileLayer whole, TileLayer chunk) {
    for (int i = 0; i < chunk.box.columns * chunk.box.rows; i++) {
        int column = chunk.box.left + i % chunk.box.columns - whole.box.left;
        int row = chunk.box.top + i / chunk.box.columns - whole.box.top;
        if (chunk.gids[i]) whole.gids[row * whole.box.columns + column] = chunk.gids[i];
    }
}

static TileLayer read_chunks(Loader *loader, const Node *layer, const Node *first, CellCounts *counts) {
    TileLayer *chunks = NULL;
    int count = 0;
    CellBox used = {0};
    for (const Node *node = first;
         node && !diagnostics_full(loader->diagnostics) && loader_has_room(loader, 0, node->place);
         node = node_next(node)) {
        TileLayer chunk = read_rectangle(loader, layer, node, (CellBox){0}, &counts->in_chunks);
        used = cell_box_union(used, used_box(chunk));
        *ARENA_APPEND(loader->arena, chunks, count) = chunk;
    }
    TileLayer whole = make_blank(loader, used, &counts->in_layers, layer->place);
    for (int i = 0; whole.gids && i < count; i++)
        paste(whole, chunks[i]);
    return whole;
}

TileLayer tile_layer_read(Loader *loader, const Node *node, CellBox usual, CellCounts *counts) {
    const Node *data = node_child(node, "data");
    const Node *chunk = node_child(data, "chunk");
    if (chunk) return read_chunks(loader, node, chunk, counts);
    bool is_blank = !data || (usual.columns == 0 && data->text[strspn(data->text, " \t\r\n")] == '\0');
    return is_blank ? (TileLayer){0} : read_rectangle(loader, node, node, usual, &counts->in_layers);
}
