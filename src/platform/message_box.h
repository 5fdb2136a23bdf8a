/* The desktop's own box, which needs no window of ours. */
#ifndef PLATFORM_MESSAGE_BOX_H
#define PLATFORM_MESSAGE_BOX_H

/* Waits until it is dismissed. Some of the message's spaces become line ends. */
void message_box_show_error(const char *title, char *message);

#endif
