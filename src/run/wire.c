#include "run/wire.h"

static bool has_room(Wire *wire, size_t bytes) {
    wire->has_failed |= wire->data && wire->size - wire->at < bytes;
    return !wire->has_failed;
}

/* The lowest byte first. */
void wire_bits(Wire *wire, uint64_t *bits, int byte_count) {
    if (!wire->is_writing) *bits = 0;
    if (!has_room(wire, (size_t)byte_count)) return;
    for (int i = 0; i < byte_count; i++, wire->at++) {
        if (!wire->is_writing)
            *bits |= (uint64_t)wire->data[wire->at] << (8 * i);
        else if (wire->data)
            wire->data[wire->at] = (uint8_t)(*bits >> (8 * i));
    }
}

/* As its distance above `low`, in one byte if the range allows and otherwise in four. */
void wire_int(Wire *wire, int *value, int low, int high) {
    uint64_t span = (uint64_t)((int64_t)high - low);
    uint64_t above = (uint64_t)((int64_t)*value - low);
    wire_bits(wire, &above, span <= UINT8_MAX ? 1 : 4);
    wire->has_failed |= above > span;
    if (!wire->is_writing) *value = wire->has_failed ? low : (int)(low + (int64_t)above);
}

void wire_flag(Wire *wire, bool *flag) {
    int value = *flag;
    wire_int(wire, &value, 0, 1);
    *flag = value;
}

void wire_double(Wire *wire, double *value, double low, double high) {
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    wire_bits(wire, &bits, sizeof bits);
    memcpy(value, &bits, sizeof bits);
    wire->has_failed |= !(*value >= low && *value <= high);
    if (wire->has_failed && !wire->is_writing) *value = low;
}

void wire_bytes(Wire *wire, Bytes *bytes) {
    int size = (int)bytes->size;
    wire_int(wire, &size, 0, FILE_SIZE_LIMIT);
    if (!wire->is_writing) *bytes = (Bytes){(const uint8_t *)"", 0};
    if (!has_room(wire, (size_t)size + 1)) return;
    if (wire->is_writing && wire->data && size > 0) memcpy(wire->data + wire->at, bytes->data, (size_t)size);
    if (!wire->is_writing) {
        wire->has_failed = wire->data[wire->at + (size_t)size] != 0;
        if (!wire->has_failed) *bytes = (Bytes){wire->data + wire->at, (size_t)size};
    }
    wire->at += (size_t)size + 1;
}

void wire_text(Wire *wire, const char **text) {
    Bytes bytes = {(const uint8_t *)*text, wire->is_writing ? strlen(*text) : 0};
    wire_bytes(wire, &bytes);
    *text = (const char *)bytes.data;
}

uint64_t wire_checksum(const Wire *wire) {
    return bytes_checksum((Bytes){wire->data, wire->data ? wire->at : 0});
}
