/* A card for each lab. */
#include "screens/labs/lab_list.h"
#include "screens/title/cards.h"
#include "screens/title/page.h"

static const Emblem EMBLEMS[] = {EMBLEM_SCREEN, EMBLEM_STOPWATCH, EMBLEM_FLAG, EMBLEM_SHAPES};

enum { LAB_COUNT = COUNT_OF(EMBLEMS) };

static void fill_cards(Card cards[LAB_COUNT]) {
    for (int i = 0; i < LAB_COUNT; i++)
        cards[i] = (Card){lab_at(i)->title, lab_at(i)->about, EMBLEMS[i]};
}

static void lay_out(Title *title, const Shell *shell) {
    (void)shell;
    Card cards[LAB_COUNT];
    fill_cards(cards);
    cards_lay_out(&title->menu, cards, LAB_COUNT);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    (void)title;
    (void)shell;
    return (ScreenRequest){REQUEST_LAB, .lab = lab_at(choice.id)};
}

static void draw(const Title *title, const Shell *shell) {
    Card cards[LAB_COUNT];
    fill_cards(cards);
    cards_draw(&title->menu, shell, cards,
               (Card){"Labs", "Each shows one idea, beside the code that runs it.", EMBLEM_LABS});
}

const PageHooks LABS_PAGE = {.lay_out = lay_out, .choose = choose, .draw = draw};
