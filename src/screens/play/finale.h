/* A mod's ending on the screen: its lines in turn, typed out over its picture, and then the score. */
#ifndef SCREENS_PLAY_FINALE_H
#define SCREENS_PLAY_FINALE_H

#include "screens/shell/shell.h"

typedef struct {
    const Ending *ending; /* NULL when none is showing */
    Arena arena;
    Art art;
    int line;
    double began_at, line_at; /* on the Shell's time */
} Finale;

void finale_open(Finale *finale, const Ending *ending, double time);
void finale_close(Finale *finale);

/* A press hurries it along. False when the player has left it. */
bool finale_handle(Finale *finale, const Shell *shell, const SDL_Event *event);
void finale_frame(Finale *finale, Speaker *speaker, double time);
void finale_draw(const Finale *finale, const Shell *shell, const World *world);

#endif
