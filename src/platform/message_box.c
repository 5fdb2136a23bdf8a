#include "platform/message_box.h"

#include <SDL.h>
#include <string.h>

enum { LINE_LENGTH = 80 };

/* SDL's own box does not wrap. */
static void break_lines(char *text) {
    const char *line = text;
    for (char *space = text; (space = strchr(space, ' ')); space++) {
        if (space + 1 + strcspn(space + 1, " ") - line <= LINE_LENGTH) continue;
        *space = '\n';
        line = space + 1;
    }
}

void message_box_show_error(const char *title, char *message) {
    break_lines(message);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, message, NULL);
}
