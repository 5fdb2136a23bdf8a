#include "view/contacts.h"

#define CONTACT_SECONDS 1.2

enum { NORMAL_LENGTH = 14 };

void contacts_note(Contacts *contacts, const Event *event) {
    bool is_bounce = event->kind == EVENT_BALL_MET_WALL || event->kind == EVENT_BALL_MET_PADDLE ||
                     event->kind == EVENT_BALL_MET_BUMPER || event->kind == EVENT_BALL_MET_ENEMY ||
                     event->kind == EVENT_ROCK_BROKEN;
    if (!is_bounce && event->kind != EVENT_SHOT_STOPPED && event->kind != EVENT_CONTACT) return;
    contacts->items[contacts->next] = *event;
    contacts->next = (contacts->next + 1) % CONTACT_CAPACITY;
}

void contacts_forget_after(Contacts *contacts, double time) {
    for (Event *contact = contacts->items; contact < contacts->items + CONTACT_CAPACITY; contact++)
        if (contact->time > time) *contact = (Event){0};
}

void contacts_draw(const Contacts *contacts, const Moment *moment) {
    for (const Event *contact = contacts->items; contact < contacts->items + CONTACT_CAPACITY; contact++) {
        double age = moment->time - contact->time;
        if (vec2_length_squared(contact->direction) == 0 || age > CONTACT_SECONDS) continue;
        Colour colour = colour_faded(COLOUR_WHITE, 2 * (1 - age / CONTACT_SECONDS));
        Vec2 tip = vec2_advance(contact->at, contact->direction, NORMAL_LENGTH);
        canvas_fill(&moment->canvas, box_around(contact->at, vec2(1.5, 1.5)), colour);
        canvas_arrow(&moment->canvas, contact->at, tip, colour);
    }
}
