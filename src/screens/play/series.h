/* What is particular to a game whose levels are one run: endless, daily or boss rush. An endless one is saved
 * between its stages. */
#ifndef SCREENS_PLAY_SERIES_H
#define SCREENS_PLAY_SERIES_H

#include "screens/menus/sheet.h"
#include "screens/play/play.h"

static inline bool play_is_series(const Play *play) {
    return play->playlist.open->mod.series != SERIES_LIST;
}

static inline bool play_is_generated(const Play *play) {
    return mod_is_generated(&play->playlist.open->mod);
}

/* NULL for a purpose that is not saved. */
const SavedRun *series_saved_run(const Profile *profile, Purpose purpose, Team team);

/* Loads the stage that a saved run goes on from, as playlist_load does, into a Playlist that has loaded
 * nothing yet. */
Content *series_resume(Playlist *playlist, const SavedRun *saved, Shell *shell);

/* These keep the saved run up to date: when a level has been won or lost, and when an upgrade has been taken.
 */
void series_end_level(Play *play, Shell *shell);
void series_note_choice(const Play *play, Shell *shell);

/* After each frame. A life that has been lost stays lost, even if the game is left before its stage ends. */
void series_follow(const Play *play, Shell *shell);

/* Such as "Seed 123456" or "Daily run of 2027-01-31"; "" for a boss rush. */
Figure series_label(Series series, uint64_t seed);

#endif
