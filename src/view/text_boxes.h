/* Where text has been drawn in this frame, so that a notice can keep off it. */
#ifndef VIEW_TEXT_BOXES_H
#define VIEW_TEXT_BOXES_H

#include "view/canvas.h"

typedef struct {
    Box items[1024]; /* in the frame's own pixels */
    int count;
} TextBoxes;

/* The first two take NULL, and then do nothing. */
void text_boxes_add(TextBoxes *boxes, const Canvas *canvas, Box box);
void text_boxes_forget_within(TextBoxes *boxes, const Canvas *canvas, Box box); /* it has been painted over */
bool text_boxes_overlap(const TextBoxes *boxes, const Canvas *canvas, Box box);

#endif
