#include "fuzz/dictionary.h"

#include "base/text_buffer.h"
#include "content/text/schema.h"
#include "fuzz/require.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

static const char *const AWKWARD[] = {"0",       "-1",           "1e308",      "1e-320",   "0.000001",
                                      "1000000", "2147483647",   "4294967295", "65536",    "nan",
                                      "30,5",    "\"",           "'",          " ; ",      "\r\n",
                                      "\x1b[2J", "\xef\xbb\xbf", "\xff\xfe",   "\xc2\xa0", "\xe2\x80\xae",
                                      "#f92",    "rgb(1, 2, 3)", "dark grey",  " ;)"};

typedef struct {
    TextBuffer text;
    NameTable known;
} Dictionary;

static void add_word(Dictionary *dictionary, const char *word) {
    if (name_table_find(&dictionary->known, word) != NONE) return;
    name_table_set(&dictionary->known, dictionary->text.arena, word, 0);
    text_format(&dictionary->text, "\"");
    for (; *word; word++)
        text_format(&dictionary->text, isalnum((unsigned char)*word) ? "%c" : "\\x%02x",
                    (unsigned char)*word);
    text_format(&dictionary->text, "\"\n");
}

static void add_words_of(Dictionary *dictionary, const char *text) {
    while (text && *text) {
        size_t length = 0;
        while (isalpha((unsigned char)text[length]) || text[length] == '_')
            length++;
        if (length > 1 && length < LONGEST_WORD)
            add_word(dictionary, arena_text(dictionary->text.arena, text, length));
        text += length > 0 ? length : 1;
    }
}

static void add_keys(Dictionary *dictionary, const char *heading, Keys keys) {
    add_word(dictionary, arena_format(dictionary->text.arena, "\n[%s", heading));
    for (int table = 0; table < KEY_TABLES; table++) {
        for (const Key *key = keys.tables[table]; key && key->name; key++) {
            add_word(dictionary, key->name);
            add_words_of(dictionary, key->choices);
            add_words_of(dictionary, key->american);
        }
    }
}

void dictionary_write(const char *path, const char *seed_folder, bool with_schema) {
    Arena arena = {0};
    Dictionary dictionary = {.text.arena = &arena};
    for (int i = 0; i < COUNT_OF(AWKWARD); i++)
        add_word(&dictionary, AWKWARD[i]);
    DiskList seeds = disk_list(&arena, seed_folder, "");
    for (int i = 0; i < seeds.count; i++) {
        Bytes seed;
        REQUIRE(!disk_read(&arena, path_join(&arena, seed_folder, seeds.names[i]), &seed));
        add_words_of(&dictionary, (const char *)seed.data);
    }
    if (with_schema) {
        for (int role = 0; role < ROLE_COUNT; role++)
            add_keys(&dictionary, role_name((Role)role), schema_of_role((Role)role));
        add_keys(&dictionary, "level", schema_of_level());
        add_keys(&dictionary, "pong", schema_of_pong());
        add_keys(&dictionary, "mod", schema_of_mod());
    }
    REQUIRE(!disk_replace(path, (Bytes){(const uint8_t *)dictionary.text.text, dictionary.text.length}));
    arena_free(&arena);
}
