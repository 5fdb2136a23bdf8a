#include "content/tiled/syntax/libraries.h"

#include "base/text_buffer.h"
#include "content/tiled/syntax/text_place.h"

#include <expat.h>
#include <string.h>

/* A file is fed to expat in pieces, and a piece that holds no whole tag is read again with the next. */
enum { PIECE_BYTES = 1 << 20 };

/* Tiled knows about a hundred names. Expat keeps each that it meets, and is slow to keep a million. */
enum { ELEMENT_LIMIT = 1000000, NAME_LIMIT = 1000 };

typedef struct {
    Loader *loader;
    const char *file;
    XML_Parser parser;
    Node *root;
    Node *open[NESTING_LIMIT]; /* NULL for a <tile> that is only a cell */
    int depth;
    TextBuffer text;
    NameTable name_indices;
    const char **names; /* of elements and attributes, each copied once */
    int name_count, element_count, skipped_lines;
    bool has_stopped;
} Builder;

static Place current_place(const Builder *builder) {
    return (Place){builder->file, builder->skipped_lines + (int)XML_GetCurrentLineNumber(builder->parser),
                   (int)XML_GetCurrentColumnNumber(builder->parser) + 1, NULL};
}

static void stop(Builder *builder) {
    builder->has_stopped = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void refuse_names(Loader *loader, Place place) {
    diagnostics_error(loader->diagnostics, place,
                      "an XML file has a limit of %d different names for its elements and attributes",
                      NAME_LIMIT);
}

static const char *shared_name(Builder *builder, const char *name) {
    int index = name_table_find(&builder->name_indices, name);
    if (index != NONE) return builder->names[index];
    Arena *arena = builder->loader->arena;
    const char *copy = arena_text(arena, name, strlen(name));
    name_table_set(&builder->name_indices, arena, copy, builder->name_count);
    *ARENA_APPEND(arena, builder->names, builder->name_count) = copy;
    return copy;
}

static bool is_within_limits(const Builder *builder, Place place) {
    Loader *loader = builder->loader;
    if (builder->name_count > NAME_LIMIT)
        refuse_names(loader, place);
    else if (builder->element_count > ELEMENT_LIMIT)
        diagnostics_error(loader->diagnostics, place,
                          "besides its tiles, an XML file has a limit of %d elements", ELEMENT_LIMIT);
    else
        return loader_has_room(loader, 0, place);
    return false;
}

/* The oldest encoding has an element for each cell. They are gathered as CSV, at a fiftieth of the memory. */
static void add_cell(Builder *builder, const XML_Char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(shared_name(builder, attributes[0]), "gid") == 0) gid = attributes[1];
    if (builder->name_count > NAME_LIMIT && !is_within_limits(builder, current_place(builder))) stop(builder);
    text_add(&builder->text, gid, strlen(gid));
    text_add(&builder->text, ",", 1);
}

static Node *add_element(Builder *builder, Node *parent, const char *tag, const XML_Char **attributes) {
    Arena *arena = builder->loader->arena;
    Node *node = node_add(arena, parent, shared_name(builder, tag), current_place(builder));
    node->attribute_count = XML_GetSpecifiedAttributeCount(builder->parser) / 2;
    node->attributes = ARENA_NEW(arena, Attribute, node->attribute_count);
    for (Attribute *attribute = node->attributes; *attributes; attributes += 2)
        *attribute++ = (Attribute){shared_name(builder, attributes[0]),
                                   arena_text(arena, attributes[1], strlen(attributes[1]))};
    if (!builder->root) builder->root = node;
    builder->text.length = 0;
    builder->element_count++;
    if (!is_within_limits(builder, node->place)) stop(builder);
    return node;
}

static void XMLCALL open_element(void *data, const XML_Char *tag, const XML_Char **attributes) {
    Builder *builder = data;
    if (builder->depth == NESTING_LIMIT) {
        node_refuse_nesting(builder->loader, current_place(builder));
        stop(builder);
        return;
    }
    Node *parent = builder->depth > 0 ? builder->open[builder->depth - 1] : NULL;
    bool is_cell = strcmp(tag, "tile") == 0 && (node_is(parent, "data") || node_is(parent, "chunk"));
    if (is_cell) add_cell(builder, attributes);
    builder->open[builder->depth++] = is_cell ? NULL : add_element(builder, parent, tag, attributes);
}

static void XMLCALL close_element(void *data, const XML_Char *tag) {
    (void)tag;
    Builder *builder = data;
    Node *node = builder->has_stopped ? NULL : builder->open[--builder->depth];
    if (!node) return;
    if (!node->first && builder->text.length > 0)
        node->text = arena_text(builder->loader->arena, builder->text.text, builder->text.length);
    builder->text.length = 0;
}

static void XMLCALL add_characters(void *data, const XML_Char *text, int length) {
    text_add(&((Builder *)data)->text, text, (size_t)length);
}

/* Tiled never declares anything, and a few bytes of declarations can swell to gigabytes. */
static void XMLCALL open_doctype(void *data, const XML_Char *name, const XML_Char *url, const XML_Char *id,
                                 int has_declarations) {
    (void)name, (void)url, (void)id;
    Builder *builder = data;
    if (!has_declarations) return;
    diagnostics_error(builder->loader->diagnostics, current_place(builder),
                      "XML entities and other declarations are not read; take out the DOCTYPE");
    stop(builder);
}

/* Expat gathers all of a tag's attributes before it tells of any, so they are counted first. NULL when no tag
 * has too many. */
static const char *find_crowded_tag(const char *text) {
    for (const char *tag = strchr(text, '<'); tag; tag = strchr(tag + 1, '<')) {
        if (tag[1] == '!' || tag[1] == '?') continue;
        char quote = '\0';
        int count = 0;
        for (const char *at = tag + 1; *at && *at != '<' && (quote || *at != '>'); at++) {
            if (*at == quote)
                quote = '\0';
            else if (!quote && (*at == '"' || *at == '\''))
                quote = *at;
            else if (!quote && *at == '=' && ++count > NAME_LIMIT)
                return tag;
        }
    }
    return NULL;
}

static bool feed(Builder *builder, const char *text) {
    for (size_t left = strlen(text);; left -= PIECE_BYTES, text += PIECE_BYTES) {
        bool is_last = left <= PIECE_BYTES;
        if (XML_Parse(builder->parser, text, is_last ? (int)left : PIECE_BYTES, is_last) != XML_STATUS_OK)
            return false;
        if (is_last) return true;
    }
}

static void report_syntax(const Builder *builder) {
    enum XML_Error error = XML_GetErrorCode(builder->parser);
    bool is_cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    diagnostics_error(builder->loader->diagnostics, current_place(builder), "the XML is broken here: %s",
                      is_cut_short ? "the file is cut short" : XML_ErrorString(error));
}

const Node *xml_parse(Loader *loader, const char *file, const char *text) {
    const char *crowded = find_crowded_tag(text);
    if (crowded) {
        refuse_names(loader, place_in_text(file, text, (size_t)(crowded - text)));
        return NULL;
    }
    Arena scratch = {0};
    Builder builder = {loader, file, XML_ParserCreate("UTF-8"), .text = {.arena = &scratch}};
    for (; *text && *text != '<'; text++)
        builder.skipped_lines += *text == '\n';
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, add_characters);
    XML_SetStartDoctypeDeclHandler(builder.parser, open_doctype);

    bool is_whole = feed(&builder, text);
    if (!is_whole && !builder.has_stopped) report_syntax(&builder);
    XML_ParserFree(builder.parser);
    arena_free(&scratch);
    return is_whole ? builder.root : NULL;
}
