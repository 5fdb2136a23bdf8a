#include "screens/labs/lab_list.h"

#include "screens/labs/race/race_lab.h"
#include "screens/labs/slides/deck.h"
#include "screens/labs/timing/timing_lab.h"

const Lab *lab_at(int index) {
    static const Lab *const labs[] = {&TOUR_LAB, &TIMING_LAB, &RACE_LAB, &COLLISION_LAB};
    return index < COUNT_OF(labs) ? labs[index] : NULL;
}
