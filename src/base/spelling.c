#include "base/spelling.h"

#include "base/scalar.h"

#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WORD = 63 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest letters added, dropped, changed or swapped with a neighbour that turn one word into the other.
 */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = int_min(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = int_min(best, cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = int_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

Spelling spelling_of(const char *typed) {
    return (Spelling){.typed = typed, .distance = INT_MAX};
}

void spelling_offer(Spelling *spelling, const char *known) {
    size_t typed_length = strlen(spelling->typed);
    size_t known_length = strlen(known);
    if (typed_length > LONGEST_WORD || known_length > LONGEST_WORD) return;
    int distance = edit_distance(spelling->typed, (int)typed_length, known, (int)known_length);
    bool is_slip = distance <= int_max(1, ((int)typed_length + 1) / 3);
    bool is_part = typed_length >= 4 && known_length >= 4 &&
                   (strstr(known, spelling->typed) || strstr(spelling->typed, known));
    if ((is_slip || is_part) && distance < spelling->distance) {
        spelling->nearest = known;
        spelling->distance = distance;
    }
}

const char *spelling_advice(Spelling *spelling) {
    if (!spelling->nearest) return "";
    snprintf(spelling->advice, sizeof spelling->advice, "; did you mean '%s'?", spelling->nearest);
    return spelling->advice;
}
