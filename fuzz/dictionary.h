/* The words that libFuzzer splices into its inputs. */
#ifndef FUZZ_DICTIONARY_H
#define FUZZ_DICTIONARY_H

#include <stdbool.h>

/* Awkward numbers and bytes, every word of the seeds, and if asked, every heading, key and choice of the
 * schema. */
void dictionary_write(const char *path, const char *seed_folder, bool with_schema);

#endif
