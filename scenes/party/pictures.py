"""A picture of each round's goal."""

import math
from functools import cache

from panda3d.core import Vec3
from PIL import Image

from assets.mesh import Mesh
from assets.palette import GOLD, OAK, PAPER
from assets.solids import box, cylinder, tube
from assets.toys.pictures import pieces_picture
from match.party.round import STANCES
from match.setup import Colour
from match.toybox.survey import Stance
from physics.pieces.geometry import resting_pose, top_mm
from physics.world import Pose, Vector
from rules.events import Kind
from rules.party.terms import RoundKind

SIZE_PX = (360, 300)
_RED, _BLUE, _YELLOW = Colour.RED, Colour.BLUE, Colour.YELLOW
Shown = tuple[Kind, Colour | None, Pose]


def _stack(
    colour: Colour | None, *layers: tuple[Kind, float], floor_mm: float = 0, y: float = 0
) -> list[Shown]:
    """Each is a piece and its place across. An imp stands on its feet."""
    shown: list[Shown] = []
    for kind, x in layers:
        pose = STANCES.get(kind, [Stance(kind)])[0].pose((x, y), floor_mm)
        shown.append((kind, colour, pose))
        floor_mm = top_mm(kind, pose)
    return shown


def _arrow(*path: Vector) -> Mesh:
    *shaft, neck, tip = path
    beside_neck = Vec3(*neck) + (Vec3(*tip) - Vec3(*neck)) * 0.01
    return tube([*shaft, neck, tuple(beside_neck), tip], [*[2.5] * len(shaft), 2.5, 7, 0.1], GOLD)


def _goal(kind: RoundKind) -> tuple[list[Shown], list[Mesh]]:
    brick, cube, imp, plank, stone = Kind.BRICK, Kind.CUBE, Kind.IMP, Kind.PLANK, Kind.STONE
    match kind:
        case RoundKind.SKY_HIGH:
            high = _stack(
                _RED, (brick, 0), (stone, 3), (plank, 0), (cube, -3), (brick, 1), (imp, 0)
            )
            return high + _stack(_BLUE, (brick, -75), (cube, -75), (imp, -75)), [
                _arrow((58, 0, 30), (58, 0, 88), (58, 0, 106))
            ]
        case RoundKind.QUAKE:
            shakes = [_arrow((s * 48, 0, 6), (s * 66, 0, 6), (s * 82, 0, 6)) for s in (-1, 1)]
            return _stack(_BLUE, (plank, 0), (brick, -5), (stone, 4), (brick, -4), (imp, 5)), shakes
        case RoundKind.LONG_REACH:
            pieces = _stack(None, *[(stone, -10)] * 2) + _stack(None, *[(stone, -30)] * 2)
            pieces += _stack(_RED, (plank, -4), (plank, 30), (imp, 58), floor_mm=40)
            return pieces + _stack(_RED, (stone, -33), (cube, -33), floor_mm=45.4), [
                _arrow((14, 0, 18), (54, 0, 18), (72, 0, 18))
            ]
        case RoundKind.CASTLES:
            pieces = [each for x in (-30, 0, 30) for each in _stack(_BLUE, (imp, x), y=45)]
            pieces += _stack(_BLUE, (brick, -25), (stone, -36)) + _stack(
                _BLUE, (brick, 25), (stone, 36)
            )
            throw = _arrow((0, -85, 12), (0, -55, 28), (0, -30, 35), (0, -12, 37))
            return pieces + _stack(_RED, (cube, 0), y=-98), [throw]
        case RoundKind.CURLING:
            spots = ((_RED, 0, 0), (_BLUE, 42, 26), (_YELLOW, -36, -84))
            discs = [
                each
                for colour, x, y in spots
                for each in _stack(colour, (Kind.DISC, x), y=y, floor_mm=1)
            ]
            rings = [
                cylinder(r, 1 - r / 100, paint, 32)
                for r, paint in ((70, PAPER), (48, OAK), (26, GOLD))
            ]
            return discs, [*rings, _arrow((-27, -64, 6), (-18, -42, 6), (-11, -25, 6))]
        case RoundKind.DOMINO_DASH:
            line: list[Shown] = [
                (
                    Kind.DOMINO,
                    _YELLOW,
                    resting_pose(Kind.DOMINO, 32 * n - 64, -22 * math.sin(n * math.pi / 4)),
                )
                for n in range(5)
            ]
            king = _stack(_YELLOW, (imp, 64), floor_mm=48)
            return line + king, [_arrow((-108, 0, 38), (-90, 0, 38), (-74, 0, 38))]
        case RoundKind.TOGETHER:
            pieces = _stack(None, (brick, 0))
            for n, colour in enumerate((_RED, _BLUE, _YELLOW)):
                pieces += _stack(colour, (brick, 3 * (-1) ** n), floor_mm=16 * (n + 1))
                pieces += _stack(colour, (imp, 18 * n - 15), floor_mm=64)
            return pieces, [box((110, 2, 2.5), GOLD).moved(0, -10, 56)]
    return _stack(_RED, (stone, -30), (imp, -30)) + _stack(
        _BLUE, (brick, 25), (cube, 25), (Kind.ROOF, 25)
    ), []


@cache
def goal_picture(kind: RoundKind) -> Image.Image:
    pieces, marks = _goal(kind)
    return pieces_picture(pieces, SIZE_PX, marks)
