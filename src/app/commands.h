/* One function, and one file, for each command. Each gives the exit status. Problems that are left in
 * `diagnostics` are printed by main. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/options.h"

typedef struct {
    Options options;
    const char *game_folder;
    Diagnostics *diagnostics; /* its arena lasts as long as the program */
} Invocation;

int command_play(const Invocation *invocation);
int command_sim(const Invocation *invocation);
int command_shot(const Invocation *invocation);
int command_lab(const Invocation *invocation);
int command_replay(const Invocation *invocation);
int command_check(const Invocation *invocation);
int command_new(const Invocation *invocation);
int command_convert(const Invocation *invocation);
int command_generate(const Invocation *invocation);
int command_pack(const Invocation *invocation);
int command_collide(const Invocation *invocation);

bool check_path(const char *path, const Invocation *invocation); /* as `check` does for each */

#endif
