"""Works the toy box as the window does."""

import math

from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from match.toybox.survey import Ray, Stance
from physics.pieces.layout import Placed
from physics.pieces.plane import heading_deg
from rules.events import Kind

CUBE, BRICK, PLANK = Stance(Kind.CUBE), Stance(Kind.BRICK), Stance(Kind.PLANK)
POST, IMP = Stance(Kind.BRICK, 0, 1), Stance(Kind.IMP, 180, 1)
EYE = (0.0, -450.0, 260.0)


def player(box):
    """The first at that table."""
    return box.players[0] if box.players else ToyPlayer(box)


def ray_to(point):
    way = [b - a for a, b in zip(EYE, point, strict=True)]
    return Ray(EYE, tuple(part / math.hypot(*way) for part in way))


def calm(box, most_s=10):
    player(box).finish_setting()
    for _ in range(most_s * 120):
        if box.is_calm:
            return box
        box.tick()
    raise AssertionError("the table never calmed down")


def set_down(box, stance, x, y=0.0, colour=0):
    player(box).lower(stance, colour, (x, y))
    piece = player(box).hand.piece
    player(box).open_hand()
    calm(box)
    return piece


def lay_row(box, kind, colour, poses):
    player(box).set_down(tuple(Placed(kind, pose, colour=colour) for pose in poses))


def gate(box=None):
    """Gives the box, its two posts, its lintel and its imp."""
    box = box or ToyBox()
    pieces = ((POST, -28), (POST, 28), (PLANK, 0), (IMP, 0))
    return box, *[set_down(box, stance, x) for stance, x in pieces]


def shoot(box, at, start=(0.0, -150.0), power=0.8, kind=Kind.STONE):
    aim = player(box).aim_new(kind, 0, start)
    aim.pull(heading_deg(start, at[:2]), power)
    aim.point_at(at)
    assert player(box).flick(aim)
    return aim.piece


def moved_mm(before, after):
    return max(math.dist(pose[:3], after[piece][:3]) for piece, pose in before.items())
