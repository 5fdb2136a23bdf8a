#include "app/launch.h"
#include "app/loop.h"
#include "app/picture.h"
#include "base/spelling.h"
#include "run/virtual_clock.h"
#include "screens/labs/lab_list.h"

static const Lab *find_lab(const char *name) {
    Spelling spelling = spelling_of(name);
    for (int i = 0; lab_at(i); i++) {
        if (SDL_strcasecmp(name, lab_at(i)->name) == 0) return lab_at(i);
        spelling_offer(&spelling, lab_at(i)->name);
    }
    usage_error("there is no lab '%s' (they are tour, timing, race and collision)%s", name,
                spelling_advice(&spelling));
    return NULL;
}

static void run_on_virtual_clock(const Lab *lab, void *self, Shell *shell, double seconds) {
    VirtualClock clock = virtual_clock_start(shell->display.cap, seconds, 0, 0, (Script){0});
    while (picture_next_frame(&clock, shell))
        lab->frame(self, shell, shell->time);
}

static int take_picture(const Lab *lab, const Invocation *invocation) {
    const Options *options = &invocation->options;
    Diagnostics *diagnostics = invocation->diagnostics;
    Shell *shell = ARENA_NEW(diagnostics->arena, Shell, 1);
    void *self = arena_alloc(diagnostics->arena, 1, lab->size);
    Picture picture;
    bool is_open = picture_open_shell(shell, invocation) && lab->open(self, shell, options->page - 1);
    if (is_open && picture_begin(&picture, &shell->ui, vec2(VIEW_WIDTH, SCREEN_HEIGHT), options->scale,
                                 options->output_path, diagnostics)) {
        run_on_virtual_clock(lab, self, shell, scalar_max(options->seconds, 0));
        lab->draw(self, shell);
        lab->release_textures(self);
        picture_finish(&picture, &shell->ui, diagnostics);
    }
    lab->close(self);
    picture_close_shell(shell);
    return is_open && diagnostics->errors == 0 ? EXIT_DONE : EXIT_BAD_FILE;
}

int command_lab(const Invocation *invocation) {
    const Options *options = &invocation->options;
    const Lab *lab = find_lab(options->arguments[0]);
    if (!lab) return EXIT_USAGE;
    if (options->page > lab->page_count)
        return usage_error("there is no page %d: this lab has %d", options->page, lab->page_count);
    if (options->output_path) return take_picture(lab, invocation);

    Director *director = launch_window(invocation);
    if (!director) return EXIT_BAD_FILE;
    bool is_open = director_open_lab(director, lab, options->page - 1);
    if (is_open) loop_run(director, (Script){0}, options->seconds);
    director_close(director);
    return is_open ? EXIT_DONE : EXIT_BAD_FILE;
}
