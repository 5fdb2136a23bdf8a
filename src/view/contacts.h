/* The places where sweeps have lately met something, each with its normal, kept for the X-ray. */
#ifndef VIEW_CONTACTS_H
#define VIEW_CONTACTS_H

#include "view/moment.h"

enum { CONTACT_CAPACITY = 48 };

/* When it is full, a new one takes the place of the oldest. */
typedef struct {
    Event items[CONTACT_CAPACITY];
    int next;
} Contacts;

/* Keeps the event if it tells of a contact. */
void contacts_note(Contacts *contacts, const Event *event);
void contacts_forget_after(Contacts *contacts, double time);
void contacts_draw(const Contacts *contacts, const Moment *moment);

#endif
