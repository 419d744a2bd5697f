"""The marked ground in front of each screen, where its player may build."""

from physics.pieces.plane import Outline, Point, depth_inside, overlap
from physics.seats.marks import STRIP_MM, STRIP_OFFSET_MM, Place

# Its right half, from the screen outward, in a seat's own frame. Six such yards don't meet.
_RIGHT_HALF = ((54.0, -44.0), (84.0, 8.0), (84.0, 78.0), (45.0, 125.0))
_YARD = (*_RIGHT_HALF, *((-x, y) for x, y in reversed(_RIGHT_HALF)))


def yard_outline(place: Place) -> Outline:
    return [place.point(*corner) for corner in _YARD]


def is_in_yard(place: Place, point: Point, inside_mm: float = 0.0) -> bool:
    return depth_inside(_YARD, place.local(point))[0] >= inside_mm


def nearest_in_yard(place: Place, point: Point, inside_mm: float) -> Point:
    """About the nearest point that lies that far inside it."""
    x, y = place.local(point)
    for _edge in _YARD:
        depth_mm, (out_x, out_y) = depth_inside(_YARD, (x, y))
        if (short_mm := inside_mm - depth_mm) <= 0:
            break
        x, y = x - out_x * short_mm, y - out_y * short_mm
    return place.point(x, y)


def reaches_a_strip(place: Place, outline: Outline) -> bool:
    """Whether something of that outline would be in the way of that seat's missile."""
    half_x, half_y = (side / 2 for side in STRIP_MM)
    corners = ((-half_x, -half_y), (half_x, -half_y), (half_x, half_y), (-half_x, half_y))
    return any(
        overlap(outline, [place.point(side * STRIP_OFFSET_MM + x, y) for x, y in corners])
        for side in (-1, 1)
    )
