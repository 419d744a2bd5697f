"""The one way in which saved tables, challenges and the lab say which pieces are where."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from physics.world import Pose, Vector
from rules.events import Kind, Piece

MOST_PIECES = 400


@dataclass(frozen=True)
class Placed:
    piece: Kind
    pose: Pose
    # In mm/s, for the lab.
    velocity: Vector = (0.0, 0.0, 0.0)
    colour: int = 0


Layout = tuple[Placed, ...]


def poses_of(layout: Iterable[Placed]) -> dict[Piece, Pose]:
    """In the layout's order. A piece's owner is its colour, and those alike are numbered from 1."""
    poses, counts = {}, Counter[tuple[Kind, int]]()
    for placed in layout:
        counts[placed.piece, placed.colour] += 1
        piece = Piece(placed.piece, placed.colour, counts[placed.piece, placed.colour])
        poses[piece] = placed.pose
    return poses


def layout_of(poses: Mapping[Piece, Pose]) -> Layout:
    return tuple(Placed(piece.kind, pose, colour=piece.owner) for piece, pose in poses.items())


def rounded(pose: Pose) -> Pose:
    """As a file keeps it."""
    return Pose(*(round(value, 4 if n < 3 else 7) for n, value in enumerate(pose)))
