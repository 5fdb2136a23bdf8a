/* Recasts Tiled's JSON in the shape of its XML. */
#include "content/tiled/syntax/libraries.h"

#include "base/scalar.h"
#include "base/text_buffer.h"
#include "content/tiled/syntax/json_survey.h"
#include "content/tiled/syntax/text_place.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Loader *loader;
    Arena *arena;
    JsonSurvey survey;
} Recaster;

/* cJSON keeps no places, but meets objects in the survey's order. An object has no use for its `valueint`. */
static int number_objects(cJSON *json, int count) {
    if (cJSON_IsObject(json)) json->valueint = count++;
    for (cJSON *item = json->child; item; item = item->next)
        count = number_objects(item, count);
    return count;
}

static const cJSON *member(const cJSON *json, const char *key) {
    return cJSON_IsObject(json) ? cJSON_GetObjectItemCaseSensitive(json, key) : NULL;
}

static const cJSON *first_item(const cJSON *json) {
    return json ? json->child : NULL;
}

static const char *copy(const Recaster *recaster, const char *text) {
    return arena_text(recaster->arena, text, strlen(text));
}

/* NULL for what is not a string, number or truth. */
static const char *scalar_text(const Recaster *recaster, const cJSON *json) {
    if (cJSON_IsString(json)) return copy(recaster, json->valuestring);
    if (cJSON_IsBool(json)) return cJSON_IsTrue(json) ? "true" : "false";
    if (!cJSON_IsNumber(json)) return NULL;
    char text[32];
    snprintf(text, sizeof text, "%.15g", json->valuedouble);
    if (strtod(text, NULL) != json->valuedouble) snprintf(text, sizeof text, "%.17g", json->valuedouble);
    return copy(recaster, text);
}

static void set_from(const Recaster *recaster, Node *node, const char *name, const cJSON *json) {
    const char *text = scalar_text(recaster, json);
    if (text) node_set(recaster->arena, node, name, text);
}

static Node *add_plain(const Recaster *recaster, Node *parent, const char *tag) {
    return node_add(recaster->arena, parent, tag, parent->place);
}

static Node *recast(const Recaster *recaster, Node *parent, const char *tag, const cJSON *json);

static const char *layer_tag(const cJSON *layer) {
    static const char *const tags[][2] = {{"tilelayer", "layer"},
                                          {"objectgroup", "objectgroup"},
                                          {"imagelayer", "imagelayer"},
                                          {"group", "group"}};
    const char *type = cJSON_GetStringValue(member(layer, "type"));
    for (int i = 0; type && i < COUNT_OF(tags); i++)
        if (strcmp(type, tags[i][0]) == 0) return tags[i][1];
    return member(layer, "data") ? "layer" : "unknown";
}

/* Before Tiled 1.2, a tile's id was its key in an object. */
static void add_each(const Recaster *recaster, Node *parent, const char *tag, const cJSON *list) {
    for (const cJSON *item = first_item(list); item && !recaster->loader->out_of_room; item = item->next) {
        if (!cJSON_IsObject(item)) continue;
        Node *node = recast(recaster, parent, tag ? tag : layer_tag(item), item);
        if (item->string) node_set(recaster->arena, node, "id", copy(recaster, item->string));
    }
}

/* And so was a property's name. */
static void add_properties(const Recaster *recaster, Node *parent, const cJSON *list) {
    if (!first_item(list)) return;
    Node *properties = add_plain(recaster, parent, "properties");
    if (cJSON_IsArray(list)) add_each(recaster, properties, "property", list);
    for (const cJSON *item = list->child; item && item->string; item = item->next) {
        Node *property = add_plain(recaster, properties, "property");
        node_set(recaster->arena, property, "name", copy(recaster, item->string));
        set_from(recaster, property, "value", item);
    }
}

static void add_keyed_tiles(const Recaster *recaster, Node *tileset, const cJSON *list) {
    for (const cJSON *item = first_item(list); item && item->string; item = item->next) {
        Node *tile = add_plain(recaster, tileset, "tile");
        node_set(recaster->arena, tile, "id", copy(recaster, item->string));
        add_properties(recaster, tile, item);
    }
}

static void add_image(const Recaster *recaster, Node *parent, const cJSON *json) {
    if (!member(json, "image")) return;
    Node *image = add_plain(recaster, parent, "image");
    set_from(recaster, image, "source", member(json, "image"));
    set_from(recaster, image, "width", member(json, "imagewidth"));
    set_from(recaster, image, "height", member(json, "imageheight"));
    set_from(recaster, image, "trans", member(json, "transparentcolor"));
}

static const char *cells_text(const Recaster *recaster, const cJSON *data) {
    return cJSON_IsString(data)  ? copy(recaster, data->valuestring)
           : cJSON_IsArray(data) ? "a list of other things"
                                 : "";
}

static void add_data(const Recaster *recaster, Node *layer, const cJSON *json) {
    Node *data = add_plain(recaster, layer, "data");
    set_from(recaster, data, "encoding", member(json, "encoding"));
    if (member(json, "data")) node_set(recaster->arena, data, "encoding", "csv");
    set_from(recaster, data, "compression", member(json, "compression"));
    data->text = cells_text(recaster, member(json, "data"));
    add_each(recaster, data, "chunk", member(json, "chunks"));
}

static void add_points(const Recaster *recaster, Node *object, const char *tag, const cJSON *list) {
    if (!list) return;
    TextBuffer points = {.arena = recaster->arena};
    for (const cJSON *point = list->child; point; point = point->next) {
        const char *x = scalar_text(recaster, member(point, "x"));
        const char *y = scalar_text(recaster, member(point, "y"));
        text_format(&points, "%.32s,%.32s ", x && *x ? x : "?", y && *y ? y : "?");
    }
    node_set(recaster->arena, add_plain(recaster, object, tag), "points", points.text ? points.text : "");
}

static void add_children(const Recaster *recaster, Node *node, const cJSON *json) {
    static const char *const lists[][2] = {{"tilesets", "tileset"}, {"layers", NULL},
                                           {"tiles", "tile"},       {"objects", "object"},
                                           {"value", "item"},       {"propertyTypes", "objecttype"}};
    static const char *const singles[] = {"tileoffset", "tileset", "object"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        add_each(recaster, node, lists[i][1], member(json, lists[i][0]));
    for (int i = 0; i < COUNT_OF(singles); i++)
        if (cJSON_IsObject(member(json, singles[i])))
            recast(recaster, node, singles[i], member(json, singles[i]));
    add_properties(recaster, node, member(json, node_is(node, "objecttype") ? "members" : "properties"));
    add_keyed_tiles(recaster, node, member(json, "tileproperties"));
    add_image(recaster, node, json);
    add_points(recaster, node, "polyline", member(json, "polyline"));
    add_points(recaster, node, "polygon", member(json, "polygon"));
    if (cJSON_IsTrue(member(json, "ellipse"))) add_plain(recaster, node, "ellipse");
    if (cJSON_IsTrue(member(json, "capsule"))) add_plain(recaster, node, "capsule");
    if (member(json, "animation"))
        add_each(recaster, add_plain(recaster, node, "animation"), "frame", member(json, "animation"));
    if (node_is(node, "layer")) add_data(recaster, node, json);
    if (node_is(node, "chunk")) node->text = cells_text(recaster, member(json, "data"));
}

static Node *recast(const Recaster *recaster, Node *parent, const char *tag, const cJSON *json) {
    const JsonSurvey *survey = &recaster->survey;
    Node *node = node_add(recaster->arena, parent, tag,
                          survey->objects[int_min(json->valueint, survey->object_count - 1)]);
    for (const cJSON *item = json->child; item; item = item->next)
        if (strcmp(item->string, "data") != 0) set_from(recaster, node, copy(recaster, item->string), item);
    if (loader_has_room(recaster->loader, 0, node->place)) add_children(recaster, node, json);
    return node;
}

/* Old files do not say what they are. */
static const char *root_tag(const Recaster *recaster, const cJSON *json) {
    if (cJSON_IsString(member(json, "type"))) return scalar_text(recaster, member(json, "type"));
    if (member(json, "layers") || member(json, "orientation")) return "map";
    if (member(json, "object")) return "template";
    if (member(json, "folders")) return "project";
    return member(json, "tilewidth") ? "tileset" : "unknown";
}

static void report_syntax(Loader *loader, const char *file, const char *text, size_t offset) {
    size_t length = strlen(text);
    while (length > 0 && (unsigned char)text[length - 1] <= ' ')
        length--;
    bool is_cut_short = length == 0 || text[length - 1] != '}' || offset + 1 >= length;
    diagnostics_error(loader->diagnostics, place_in_text(file, text, offset), "the JSON is broken here%s",
                      is_cut_short ? ": the file is cut short, or a comma or bracket is astray"
                                   : ": look for a missing or extra comma, quote or bracket");
}

const Node *json_parse(Loader *loader, const char *file, const char *text) {
    Arena scratch = {0};
    Recaster recaster = {.loader = loader, .arena = loader->arena};
    const Node *root = NULL;
    if (json_survey(&recaster.survey, loader, &scratch, file, text)) {
        const char *end = recaster.survey.text;
        cJSON *json = cJSON_ParseWithOpts(recaster.survey.text, &end, true);
        if (cJSON_IsObject(json)) {
            number_objects(json, 0);
            root = recast(&recaster, NULL, root_tag(&recaster, json), json);
        } else {
            report_syntax(loader, file, text, (size_t)(end - recaster.survey.text));
        }
        cJSON_Delete(json);
    }
    arena_free(&scratch);
    return loader->out_of_room ? NULL : root;
}
