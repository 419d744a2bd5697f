"""What is painted on the table: each seat's mark, area and flicking strips."""

from collections.abc import Sequence

from assets.mesh import Mesh, merge
from assets.palette import INK, PAINTS, PAPER, PAPER_SHADE
from assets.solids import emblem, quad, ring
from match.setup import Colour
from physics.seats.marks import AREA_RADIUS_MM, STRIP_MM, STRIP_OFFSET_MM, seat_place


def markings(colours: Sequence[Colour]) -> Mesh:
    """Later triangles lie on top of earlier ones."""
    parts = []
    for seat, colour in enumerate(colours):
        paint, place = PAINTS[colour], seat_place(seat, len(colours))
        strip = merge(
            [
                quad(STRIP_MM[0] + 3, STRIP_MM[1] + 3, paint),
                quad(*STRIP_MM, PAPER_SHADE),
                *(emblem(colour, 3.5, paint).moved(y=y) for y in (-19, 19)),
            ]
        )
        painted = merge(
            [
                ring(0, AREA_RADIUS_MM, (*PAPER, 70), 48),
                ring(AREA_RADIUS_MM - 1.6, AREA_RADIUS_MM, (*paint, 230), 72),
                ring(12, 12.8, (*INK, 110)),
                *(strip.moved(side * STRIP_OFFSET_MM) for side in (-1, 1)),
            ]
        )
        parts.append(painted.turned(place.yaw_deg).moved(*place.point(), 0.05))
    return merge(parts)
