#include "screens/labs/lab.h"

const Lab *lab_at(int index) {
    static const Lab *const labs[] = {NULL};
    return index < COUNT_OF(labs) ? labs[index] : NULL;
}
