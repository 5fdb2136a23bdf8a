#include "view/text_boxes.h"

static Box in_frame(const Canvas *canvas, Box box) {
    box = box_moved(box, vec2_negate(canvas->origin));
    return (Box){vec2_scale(box.min, canvas->scale), vec2_scale(box.max, canvas->scale)};
}

void text_boxes_add(TextBoxes *boxes, const Canvas *canvas, Box box) {
    if (boxes && boxes->count < COUNT_OF(boxes->items)) boxes->items[boxes->count++] = in_frame(canvas, box);
}

void text_boxes_forget_within(TextBoxes *boxes, const Canvas *canvas, Box box) {
    box = in_frame(canvas, box);
    for (int i = boxes ? boxes->count - 1 : -1; i >= 0; i--)
        if (box_contains(box, boxes->items[i].min) && box_contains(box, boxes->items[i].max))
            boxes->items[i] = boxes->items[--boxes->count];
}

bool text_boxes_overlap(const TextBoxes *boxes, const Canvas *canvas, Box box) {
    box = in_frame(canvas, box);
    for (int i = 0; i < boxes->count; i++)
        if (box_overlaps(box, boxes->items[i])) return true;
    return false;
}
