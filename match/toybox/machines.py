"""The machines that come with the toy box. Each ends by ringing its bell."""

import math

from match.toybox.plot import BLUE, GREEN, ON_END, PURPLE, RED, WHITE, WOOD, YELLOW, Plot
from physics.pieces.plane import Point, turned
from rules.events import Kind

# The top of a popper's flap, and where on it a load lies.
FLAP_MM, LOAD_MM = 7.0, -18.0
_SIDE_BY_SIDE = (-8.2, 8.2)


def arc(centre: Point, radius_mm: float, from_deg: int, to_deg: int) -> list[Point]:
    angles = range(from_deg, to_deg, int(math.copysign(3, to_deg - from_deg)))
    spokes = (turned((radius_mm, 0), angle) for angle in (*angles, to_deg))
    return [(centre[0] + x, centre[1] + y) for x, y in spokes]


def marble_run(site: Plot) -> None:
    bends = [*arc((130, 100), 100, 90, -90), *arc((-80, -100), 100, 90, 270)]
    site.run([(-230, 200), *bends, (40, -200)])
    site.put(Kind.BELL, RED, 150, -200)
    site.imp(
        GREEN, 110, 100, site.crosswise(Kind.BRICK, [WHITE, WOOD] * 2, 110, 100, _SIDE_BY_SIDE)
    )
    site.imp(PURPLE, -70, -100)


def catapult(site: Plot) -> None:
    """The imp on the popper flies at the lookout, who falls on the bell."""
    site.put(Kind.FINGER, YELLOW, 20, -170, yaw=180)
    site.dominoes([(-5, -170), *arc((-44, -110), 60, 270, 180), (-104, -50)])
    site.put(Kind.POPPER, BLUE, -130, 0)
    site.imp(RED, -130 + LOAD_MM, 0, FLAP_MM)
    legs = max([site.put(Kind.BRICK, WHITE, 10, y, way=ON_END) for y in (-30, 30)])
    floor = site.put(Kind.PLANK, RED, 10, 0, legs, 90)
    site.imp(GREEN, 10, 0, floor)
    for y in (-30, 30):
        site.put(Kind.ROOF, PURPLE, 10, y, floor)
    site.put(Kind.BELL, YELLOW, 62, 0, site.crosswise(Kind.BRICK, [WOOD], 62, 0, _SIDE_BY_SIDE))


def chain_reaction(site: Plot) -> None:
    """A marble, dominoes, the swing, a ball, the popper, and another ball through the air."""
    site.run([(-320, -130), *arc((-220, 110), 100, 180, 90), (330, 210)])
    # A marble must strike a domino above its middle, so the run ends two pieces up.
    del site.pieces[-3:]
    x, y = site.pieces[-1].pose[:2]
    bends = [*arc((230, y - 80), 80, 90, -90), (-170, y - 160), *arc((-190, y - 220), 60, 90, 270)]
    site.dominoes([(x + 68, y), *bends, (-160, y - 280)])
    x, y = site.pieces[-1].pose[:2]
    site.put(Kind.SWING, PURPLE, x + 104, y)
    site.put(Kind.BALL, RED, x + 148, y)
    site.centre, site.turn_deg = (x + 300, y - 15), -135
    site.put(Kind.POPPER, GREEN, 0, 0)
    site.put(Kind.BALL, YELLOW, LOAD_MM, 0, FLAP_MM)
    site.put(
        Kind.BELL, RED, 105, 0, site.crosswise(Kind.BRICK, [WHITE, WOOD] * 2, 105, 0, _SIDE_BY_SIDE)
    )
    for side, colour in ((-1, BLUE), (1, GREEN)):
        site.imp(colour, 125, side * 60)
