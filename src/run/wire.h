/* Numbers and bytes in a file, the same on every machine. One Wire either writes or reads, and each function
 * does whichever that is to the value it is given; so a format is described once, and cannot be written one
 * way and read another. */
#ifndef RUN_WIRE_H
#define RUN_WIRE_H

#include "files/disk.h"

typedef struct {
    bool is_writing;
    uint8_t *data; /* NULL when writing only counts the bytes */
    size_t size, at;
    bool has_failed; /* it ran out, or a value was out of range; each later one reads as its lowest */
} Wire;

void wire_bits(Wire *wire, uint64_t *bits, int byte_count);
void wire_int(Wire *wire, int *value, int low, int high);
void wire_flag(Wire *wire, bool *flag);
void wire_double(Wire *wire, double *value, double low, double high);

/* What is read points into the Wire's data, and has a zero byte after it. */
void wire_bytes(Wire *wire, Bytes *bytes);
void wire_text(Wire *wire, const char **text);

/* Of all the bytes so far. */
uint64_t wire_checksum(const Wire *wire);

#endif
