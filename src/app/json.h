/* Writes JSON values to stdout. */
#ifndef APP_JSON_H
#define APP_JSON_H

/* Any bytes come out as a valid string that is safe to show in a terminal. */
void json_print_text(const char *text);

/* To six decimals, without the zeros at the end. */
void json_print_number(double number);

#endif
