"""Traces the border of a set of pixels as polygons, clockwise round ink, as TrueType expects."""

from glyph_sheet import Pixel

Edge = tuple[Pixel, Pixel]


def border_edges(ink: frozenset[Pixel]) -> set[Edge]:
    """Two neighbouring pixels walk their shared side in opposite directions, so it cancels."""
    edges: set[Edge] = set()
    for x, y in ink:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges.update(zip(corners, corners[1:] + corners[:1]))
    return {(start, end) for start, end in edges if (end, start) not in edges}


def next_edge(edge: Edge, border: set[Edge]) -> Edge:
    """Prefers a right turn, which keeps apart pixels that touch only at a corner."""
    (from_x, from_y), (x, y) = edge
    step_x, step_y = x - from_x, y - from_y
    right, ahead, left = (x + step_y, y - step_x), (x + step_x, y + step_y), (x - step_y, y + step_x)
    return next(((x, y), end) for end in (right, ahead, left) if ((x, y), end) in border)


def trace_outlines(ink: frozenset[Pixel]) -> list[list[Pixel]]:
    border = border_edges(ink)
    unvisited = set(border)
    outlines = []
    while unvisited:
        edge = min(unvisited)
        corners = []
        while edge in unvisited:
            unvisited.remove(edge)
            following = next_edge(edge, border)
            (from_x, from_y), (to_x, to_y) = edge[0], following[1]
            if from_x != to_x and from_y != to_y:
                corners.append(edge[1])
            edge = following
        outlines.append(corners)
    return outlines
