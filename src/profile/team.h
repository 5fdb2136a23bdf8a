/* One player and two in co-op each have their own saved game and scores. They are in separate files, so that
 * a version of the game which knows nothing of co-op never writes over those. */
#ifndef PROFILE_TEAM_H
#define PROFILE_TEAM_H

typedef enum { TEAM_SOLO, TEAM_COOP } Team;

enum { TEAM_COUNT = TEAM_COOP + 1 };

#endif
