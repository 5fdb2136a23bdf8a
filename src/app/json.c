#include "app/json.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

void json_print_text(const char *text) {
    putchar('"');
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\')
            printf("\\%c", (char)character);
        else if (character == UTF8_INVALID)
            printf("\\u%04x", UTF8_REPLACEMENT);
        else if (utf8_printable(character) != character)
            printf("\\u%04x", (unsigned)character);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar('"');
}

void json_print_number(double number) {
    char text[64];
    snprintf(text, sizeof text, "%.6f", number);
    char *end = text + strlen(text);
    while (end[-1] == '0')
        end--;
    end[-(end[-1] == '.')] = '\0';
    fputs(strcmp(text, "-0") == 0 ? "0" : text, stdout);
}
