#include "app/commands.h"
#include "base/utf8.h"
#include "collision/question.h"

enum { LINE_LIMIT = 1 << 16 };

/* Errors are printed at once, and answers flushed, so that it can be talked to through a pipe. */
static bool answer(Place line, bool is_too_long) {
    char text[QUESTION_ANSWER_SIZE];
    ShapeError error = {.cause = "this line is longer than the limit of 65535 bytes"};
    if (!is_too_long && question_answer(line.text, strlen(line.text), text, &error)) {
        puts(text);
        fflush(stdout);
        return true;
    }
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    line.column = 1 + utf8_count(line.text, line.text + error.offset);
    diagnostics_error(&diagnostics, line, "%s", error.cause);
    diagnostics_print(&diagnostics, stderr);
    arena_free(&arena);
    return false;
}

/* A line may end in LF, CRLF or CR. False at the end of the input. */
static bool read_line(char line[LINE_LIMIT], int *last_ending, bool *is_too_long) {
    size_t length = 0;
    int letter = getchar();
    if (letter == '\n' && *last_ending == '\r') letter = getchar();
    if (letter == EOF) return false;
    for (*is_too_long = false; letter != EOF && letter != '\n' && letter != '\r'; letter = getchar()) {
        if (length + 1 == LINE_LIMIT)
            *is_too_long = true;
        else
            line[length++] = (char)(letter ? letter : '?');
    }
    line[length] = '\0';
    *last_ending = letter;
    return true;
}

static bool answer_each_line(Arena *arena) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *text = ARENA_NEW(arena, char, LINE_LIMIT);
    bool all_good = true;
    bool is_too_long;
    for (int number = 1, ending = 0; read_line(text, &ending, &is_too_long); number++) {
        const char *start = text;
        if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) start += strlen(byte_order_mark);
        char first = start[strspn(start, " \t")];
        if (first && first != '#') all_good &= answer((Place){"stdin", number, 1, start}, is_too_long);
    }
    return all_good;
}

int command_collide(const Invocation *invocation) {
    const Options *options = &invocation->options;
    Arena *arena = invocation->diagnostics->arena;
    if (options->argument_count == 0) return answer_each_line(arena) ? EXIT_DONE : EXIT_BAD_FILE;

    const char *question = options->arguments[0];
    for (int i = 1; i < options->argument_count; i++)
        question = arena_format(arena, "%s %s", question, options->arguments[i]);
    return answer((Place){"argument", 1, 1, question}, false) ? EXIT_DONE : EXIT_BAD_FILE;
}
