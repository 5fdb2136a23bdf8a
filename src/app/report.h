/* How a Run stands, on stdout. */
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include "run/run.h"

void report_print_json(const Run *run);

#endif
