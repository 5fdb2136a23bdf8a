#include "run/script.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/spelling.h"
#include "files/document.h"

#include <stdlib.h>
#include <string.h>

enum { COMMAND_LIMIT = 1000000 };

/* One line's meaning. Its number keeps lines with equal times in their order. */
typedef struct {
    Ticks time;
    int number;
    bool is_change;
    union {
        InputEvent event;
        PaceChange change;
    };
} Command;

typedef struct {
    Diagnostics *diagnostics;
    Ticks frequency;
    bool has_window;
    Command *commands;
    int count;

    Place line;
    const char *next, *end;
    char word[WORD_LIMIT];
    const char *word_start;
} Reader;

bool cap_parse(const char *text, bool has_window, int *cap) {
    double fps;
    if (has_window && strcmp(text, "vsync") == 0)
        *cap = CAP_VSYNC;
    else if (has_window && strcmp(text, "off") == 0)
        *cap = CAP_OFF;
    else if (number_parse(text, strlen(text), &fps) && fps >= CAP_LOWEST && fps <= CAP_HIGHEST &&
             fps == floor(fps))
        *cap = (int)fps;
    else
        return false;
    return true;
}

static Place word_place(const Reader *reader) {
    return place_at(reader->line, reader->word_start);
}

static bool next_word(Reader *reader) {
    const char *start = skip_spaces(reader->next);
    if (start > reader->end) start = reader->end;
    reader->next = start < reader->end ? start + strcspn(start, " \t") : start;
    word_fold(reader->word, start, reader->next);
    reader->word_start = start;
    return start < reader->end && *start != '#';
}

static bool read_seconds(Reader *reader, const char *what, Ticks *ticks) {
    char *comma = strchr(reader->word, ',');
    if (comma) *comma = '.';
    double seconds;
    if (number_parse(reader->word, strlen(reader->word), &seconds) && seconds >= 0 &&
        seconds <= CLOCK_LIMIT_SECONDS) {
        *ticks = ticks_from_seconds(seconds, reader->frequency);
        return true;
    }
    diagnostics_error(reader->diagnostics, word_place(reader), "%s in seconds, from 0 to %.0f, not '%s'",
                      what, CLOCK_LIMIT_SECONDS, reader->word);
    return false;
}

static bool read_control(Reader *reader, InputEvent *event) {
    static const char *const names[] = {
        [CONTROL_UP] = "up",     [CONTROL_DOWN] = "down", [CONTROL_LEFT] = "left", [CONTROL_RIGHT] = "right",
        [CONTROL_FIRE] = "fire", [CONTROL_BOMB] = "bomb", [CONTROL_SLOW] = "slow", [CONTROL_GUARD] = "guard"};
    event->down = reader->word[0] == '+';
    char *last = &reader->word[strlen(reader->word) - 1];
    event->player = *last == '2';
    if (event->player == 1) *last = '\0';
    Spelling spelling = spelling_of(reader->word + 1);
    for (int control = 0; control < COUNT_OF(names); control++) {
        event->control = (Control)control;
        if (strcmp(spelling.typed, names[control]) == 0) return true;
        spelling_offer(&spelling, names[control]);
    }
    diagnostics_error(
        reader->diagnostics, word_place(reader),
        "there is no control '%s' (they are up, down, left, right, fire, bomb, slow and guard)%s",
        spelling.typed, spelling_advice(&spelling));
    return false;
}

static bool read_command(Reader *reader, Command *command) {
    if (reader->word[0] == '+' || reader->word[0] == '-') {
        command->event = (InputEvent){.time = command->time, .source = SOURCE_SCRIPT};
        return read_control(reader, &command->event);
    }
    command->is_change = true;
    command->change = (PaceChange){.time = command->time};
    if (strcmp(reader->word, "stall") == 0) {
        next_word(reader);
        if (!read_seconds(reader, "a stall needs its length", &command->change.stall)) return false;
        if (command->change.stall == 0) command->change.stall = 1;
        return true;
    }
    if (strcmp(reader->word, "fps") != 0) {
        diagnostics_error(reader->diagnostics, word_place(reader),
                          "after the time comes +CONTROL, -CONTROL, fps N or stall SECONDS, not '%s'",
                          reader->word);
        return false;
    }
    next_word(reader);
    if (cap_parse(reader->word, reader->has_window, &command->change.cap)) return true;
    diagnostics_error(reader->diagnostics, word_place(reader),
                      "fps must be a whole number from %d to %d%s, not '%s'", CAP_LOWEST, CAP_HIGHEST,
                      reader->has_window ? ", vsync or off" : "", reader->word);
    return false;
}

static void read_line(Reader *reader) {
    reader->next = reader->line.text;
    reader->end = line_content_end(reader->line.text);
    Ticks time;
    if (!next_word(reader) || !read_seconds(reader, "a line starts with its time", &time)) return;
    next_word(reader);
    do {
        Command command = {.time = time, .number = reader->count};
        if (!read_command(reader, &command)) return;
        *ARENA_APPEND(reader->diagnostics->arena, reader->commands, reader->count) = command;
    } while (reader->count <= COMMAND_LIMIT && next_word(reader));
}

static int compare_commands(const void *left, const void *right) {
    const Command *a = left;
    const Command *b = right;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : a->number - b->number;
}

bool script_read(Script *script, File file, Ticks frequency, bool has_window, Diagnostics *diagnostics) {
    int errors_before = diagnostics->errors;
    Document document;
    if (!document_read(&document, file, diagnostics)) return false;
    if (document.count > 0) {
        diagnostics_error(diagnostics, document.sections[0].place,
                          "an input script has no sections; its lines are like '0.5 +right'");
        return false;
    }
    Reader reader = {.diagnostics = diagnostics, .frequency = frequency, .has_window = has_window};
    while (reader.count <= COMMAND_LIMIT && lines_next(&document.preamble, &reader.line))
        read_line(&reader);
    if (reader.count > COMMAND_LIMIT)
        diagnostics_error(diagnostics, reader.line, "a script may have at most %d commands", COMMAND_LIMIT);

    if (reader.count > 1) qsort(reader.commands, (size_t)reader.count, sizeof(Command), compare_commands);
    *script = (Script){0};
    for (int i = 0; i < reader.count; i++) {
        const Command *command = &reader.commands[i];
        if (command->is_change)
            *ARENA_APPEND(diagnostics->arena, script->changes, script->change_count) = command->change;
        else
            *ARENA_APPEND(diagnostics->arena, script->events, script->event_count) = command->event;
    }
    return diagnostics->errors == errors_before;
}

void script_pace(Script *script, Ticks clock, int *cap, Pacer *pacer) {
    for (; script->change_count > 0 && script->changes->time <= clock && pacer->stall == 0;
         script->change_count--) {
        const PaceChange *change = script->changes++;
        if (change->stall > 0)
            pacer->stall = change->stall;
        else
            *cap = change->cap;
    }
}
