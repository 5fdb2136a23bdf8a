/* What a map's objects and tiles ask to have placed. They wait until the grid is whole. */
#ifndef CONTENT_TILED_ORDERS_H
#define CONTENT_TILED_ORDERS_H

#include "content/text/legend.h"

typedef struct {
    Symbol symbol;
    Vec2 at;
    Place place;
} Order;

typedef struct {
    Order *items;
    int count;
} Orders;

void orders_add(Orders *orders, Loader *loader, Order order);
void orders_place(const Orders *orders, Loader *loader, Place map_place);

#endif
