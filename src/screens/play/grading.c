#include "screens/play/grading.h"

/* At these, each of the three counts for nothing. */
enum { POOR_SWEEP = 35, POOR_HURTS = 6 };

int grading_rally_goal(bool is_court) {
    return is_court ? 8 : 15;
}

static int percent(int part, int whole) {
    return whole > 0 ? (int)(100.0 * part / whole) : 100;
}

Grading grading_of(const World *world, const Level *level) {
    const Tally *tally = &world->tally;
    bool is_court = level_is_match(level);
    Grading grading = {.longest_rally = tally->longest_rally,
                       .hurts = tally->hits + world->match.points[SIDE_RIGHT]};
    grading.sweep = is_court ? percent(tally->returns, tally->returns + grading.hurts)
                             : percent(tally->account.destroyed, tally->account.met);
    double merits[MEDAL_COUNT] = {
        [MEDAL_SWEEP] = (double)(grading.sweep - POOR_SWEEP) / (SWEEP_GOAL - POOR_SWEEP),
        [MEDAL_RALLY] = (double)grading.longest_rally / grading_rally_goal(is_court),
        [MEDAL_UNHURT] = 1 - (double)grading.hurts / POOR_HURTS};
    double sum = 0;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        grading.medals[medal] = merits[medal] >= 1;
        sum += scalar_clamp(merits[medal], 0, 1);
    }
    grading.grade = sum == MEDAL_COUNT ? GRADE_S : sum >= 2.3 ? GRADE_A : sum >= 1.5 ? GRADE_B : GRADE_C;
    return grading;
}
