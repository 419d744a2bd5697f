"""The big buildings that the benchmark and the tests knock about."""

from collections.abc import Iterable, Iterator

from physics.pieces.forms import CUBE_MM, SIZE_MM
from physics.pieces.geometry import resting_pose
from physics.pieces.layout import Placed, poses_of
from physics.pieces.plane import turned
from physics.world import Pose
from rules.events import Kind, Piece

Building = dict[Piece, Pose]

PLANK_MM = SIZE_MM[Kind.PLANK][2]
DOMINO_MM = SIZE_MM[Kind.DOMINO]


def toy(
    kind: Kind, x: float, y: float, floor_mm: float = 0.0, yaw_deg: float = 0.0, way_up: int = 0
) -> Placed:
    return Placed(kind, resting_pose(kind, x, y, floor_mm, yaw_deg, way_up))


def cabin(layers: int, x: float = 0.0, y: float = 0.0) -> Iterator[Placed]:
    """Two planks to a layer, each layer across the last."""
    for layer in range(layers):
        yaw_deg = 0 if layer % 2 else 90
        for side in (-28, 28):
            aside_x, aside_y = turned((0, side), yaw_deg)
            yield toy(Kind.PLANK, x + aside_x, y + aside_y, layer * PLANK_MM, yaw_deg)


def pyramid(wide: int, y: float = 0.0) -> Iterator[Placed]:
    for row in range(wide):
        for place in range(wide - row):
            yield toy(Kind.CUBE, (place - (wide - row - 1) / 2) * 17, y, row * CUBE_MM)


def brick_wall(wide: int, high: int, y: float = 0.0) -> Iterator[Placed]:
    for row in range(high):
        count = wide - row % 2
        for place in range(count):
            yield toy(Kind.BRICK, (place - (count - 1) / 2) * 49, y, row * CUBE_MM)


def round_tower(round_it: int, high: int) -> Iterator[Placed]:
    for row in range(high):
        for place in range(round_it):
            yaw_deg = 360 * (place + row % 2 / 2) / round_it
            yield toy(Kind.BRICK, *turned((0, 84), yaw_deg), row * CUBE_MM, yaw_deg)


def arcade(bays: int, storeys: int) -> Iterator[Placed]:
    """Dominoes for pillars and planks for floors, each storey a bay shorter, with toys on top."""
    for storey in range(storeys):
        floor_mm, count = storey * (DOMINO_MM[2] + PLANK_MM), bays - storey
        for bay in range(count):
            x = (bay - (count - 1) / 2) * 81
            yield from (toy(Kind.DOMINO, x + side, 0, floor_mm) for side in (-30, 30))
            yield toy(Kind.PLANK, x, 0, floor_mm + DOMINO_MM[2])
            yield toy((Kind.DISC, Kind.ROOF, Kind.IMP)[bay % 3], x, 0, floor_mm)


def domino_row(count: int, gap_mm: float) -> Iterator[Placed]:
    for place in range(count):
        yield toy(Kind.DOMINO, (place - (count - 1) / 2) * (DOMINO_MM[0] + gap_mm), 0)


def built(*parts: Iterable[Placed]) -> Building:
    return poses_of(placed for part in parts for placed in part)


def about_a_hundred() -> dict[str, Building]:
    return {
        "cabin": built(cabin(50)),
        "pyramid": built(pyramid(14)),
        "wall": built(brick_wall(9, 12)),
        "round_tower": built(round_tower(9, 11)),
        "arcade": built(arcade(7, 5)),
    }


def hundreds() -> dict[str, Building]:
    """Of 200 to 400 pieces."""
    return {
        "fort": built(*(brick_wall(8, 9, y) for y in (-40, 0, 40)), cabin(30, 0, 110)),
        "street": built(*(brick_wall(10, 6, y) for y in range(-60, 61, 20))),
        "pyramid": built(pyramid(20)),
        "cabins": built(cabin(40), cabin(40, 20, 95), cabin(30, -70, 100)),
    }
