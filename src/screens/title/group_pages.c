/* The title's two groups: the ways to play besides the campaign, and what is kept of them. */
#include "endless/seed.h"
#include "screens/title/cards.h"
#include "screens/title/page.h"

enum { ID_ENDLESS, ID_DAILY, ID_RUSH, ID_STAGES, ID_MATCH };
enum { ID_SCORES, ID_REPLAYS };

static const Card MODES[] = {
    [ID_ENDLESS] = {"Endless", "New stages without end, and an upgrade after each.", EMBLEM_ENDLESS},
    [ID_DAILY] = {"Daily", "One endless run a day, the same for everyone.", EMBLEM_DAILY},
    [ID_RUSH] = {"Bosses", "Boss rush: all five, against the clock.", EMBLEM_BOSS},
    [ID_STAGES] = {"Stages", "Practise any stage, from any beacon or boss that you have reached.",
                   EMBLEM_STAGES},
    [ID_MATCH] = {"Pong", "A match against the computer or a friend, or doubles.", EMBLEM_PONG},
};

static const Card RECORDS[] = {
    [ID_SCORES] = {"Scores", "The ten best campaigns at each difficulty.", EMBLEM_SCORES},
    [ID_REPLAYS] = {"Replays", "Watch your best runs and your friends', race their ghosts, or send them.",
                    EMBLEM_REPLAY},
};

static void lay_out_modes(Title *title, const Shell *shell) {
    (void)shell;
    cards_lay_out(&title->menu, MODES, COUNT_OF(MODES));
}

static ScreenRequest choose_mode(Title *title, Shell *shell, MenuChoice choice) {
    static const Series series[] = {
        [ID_ENDLESS] = SERIES_ENDLESS, [ID_DAILY] = SERIES_DAILY, [ID_RUSH] = SERIES_RUSH};
    if (choice.id < COUNT_OF(series)) title->series = series[choice.id];
    title->seed = seed_draw(clock_now(shell->clock));
    title_turn_to(title, shell,
                  choice.id == ID_STAGES  ? PAGE_STAGES
                  : choice.id == ID_MATCH ? PAGE_MATCH
                                          : PAGE_SERIES);
    return NO_REQUEST;
}

static void draw_modes(const Title *title, const Shell *shell) {
    cards_draw(&title->menu, shell, MODES,
               (Card){"Arcade", "Each is for one player or two.", EMBLEM_ENDLESS});
}

static void lay_out_records(Title *title, const Shell *shell) {
    (void)shell;
    cards_lay_out(&title->menu, RECORDS, COUNT_OF(RECORDS));
}

static ScreenRequest choose_record(Title *title, Shell *shell, MenuChoice choice) {
    title_turn_to(title, shell, choice.id == ID_SCORES ? PAGE_SCORES : PAGE_REPLAYS);
    return NO_REQUEST;
}

static void draw_records(const Title *title, const Shell *shell) {
    cards_draw(&title->menu, shell, RECORDS,
               (Card){"Records", "The best of each stage and mode is kept as a replay.", EMBLEM_SCORES});
}

const PageHooks ARCADE_PAGE = {.lay_out = lay_out_modes, .choose = choose_mode, .draw = draw_modes};
const PageHooks RECORDS_PAGE = {.lay_out = lay_out_records, .choose = choose_record, .draw = draw_records};
