"""Checks a layout that came from a file, before any of it reaches Bullet."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from physics.pieces.boxes import Boxes
from physics.pieces.geometry import bounds
from physics.pieces.layout import MOST_PIECES, Layout, Placed, layout_of, poses_of
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.table.table import Table
from physics.world import Pose
from rules.errors import BadFileError, translatable
from rules.events import Kind, Piece

# The players' six, and plain wood.
COLOURS = 7
# The hand goes no higher, but a file may hold more: as much as every piece on end.
HIGHEST_REACH_MM = 2500.0
HIGHEST_MM = 100.0 * MOST_PIECES
FASTEST_MM_S = 12_000.0
# Bullet leaves pieces in a heap a little way into each other.
DEEPEST_OVERLAP_MM = 0.5
# A piece may hang over the table's edge, or be carried out beyond it.
_FURTHEST_MM = TABLE_RADIUS_MM + 200
# A quaternion that was typed has few digits.
_UNIT_WITHIN = 0.02
_RAISE_MM = 1.0


def check_layout(layout: Layout) -> Layout:
    """Returns it, with each rotation made a unit. A piece is named by its place, from 1."""
    if len(layout) > MOST_PIECES:
        raise BadFileError(
            translatable("it has {count} pieces, and a table holds {most}"),
            count=len(layout),
            most=MOST_PIECES,
        )
    layout = tuple(_checked(placed, number) for number, placed in enumerate(layout, 1))
    poses = poses_of(layout)
    numbers = {piece: number for number, piece in enumerate(poses, 1)}
    for pair in overlapping(poses):
        first, second = sorted(numbers[piece] for piece in pair)
        template = translatable("pieces {first} and {second} overlap")
        raise BadFileError(template, first=first, second=second)
    return layout


def overlapping(
    poses: Mapping[Piece, Pose], by_mm: float = DEEPEST_OVERLAP_MM
) -> Iterator[tuple[Piece, Piece]]:
    table = Table(poses)
    boxes = Boxes({piece: bounds(piece.kind, pose) for piece, pose in poses.items()})
    for piece, near in boxes.neighbours(-by_mm / 2).items():
        yield from ((piece, p) for p in near if p > piece and table.overlap_mm(piece, p) > by_mm)


def untangled(layout: Layout) -> Layout:
    """A piece that is caught deep in another, or in the table, is raised until it is clear."""
    poses = poses_of(layout)
    while True:
        caught = {piece for piece, pose in poses.items() if _is_in_the_table(piece.kind, pose)}
        caught |= {max(pair, key=lambda piece: poses[piece].z) for pair in overlapping(poses)}
        if not caught:
            return layout_of(poses)
        poses |= {piece: poses[piece]._replace(z=poses[piece].z + _RAISE_MM) for piece in caught}


def with_room_for(pieces: Mapping[Piece, Pose], others: Mapping[Piece, Pose]) -> dict[Piece, Pose]:
    """Each is where it was, or as much higher as what has come there since makes it."""
    table, found = Table(others), dict[Piece, Pose]()
    poses = table.poses
    for piece in sorted(pieces, key=lambda piece: pieces[piece].z):
        poses[piece] = pieces[piece]
        while any(p != piece and table.overlap_mm(piece, p) > DEEPEST_OVERLAP_MM for p in poses):
            poses[piece] = poses[piece]._replace(z=poses[piece].z + _RAISE_MM)
        found[piece] = poses[piece]
    return found


def _is_in_the_table(kind: Kind, pose: Pose) -> bool:
    is_over_table = math.hypot(pose.x, pose.y) < TABLE_RADIUS_MM - 50
    return (bounds(kind, pose)[2] if is_over_table else pose.z) < -DEEPEST_OVERLAP_MM


def _checked(placed: Placed, number: int) -> Placed:
    pose, fault = placed.pose, None
    if not all(map(math.isfinite, (*pose, *placed.velocity))):
        fault = translatable("piece {number} has a number that isn’t finite")
    elif abs((length := math.hypot(*pose[3:])) - 1) > _UNIT_WITHIN:
        fault = translatable("the rotation of piece {number} is not a unit quaternion")
    elif math.hypot(pose.x, pose.y) > _FURTHEST_MM or pose.z > HIGHEST_MM:
        fault = translatable("piece {number} is nowhere near the table")
    elif math.hypot(*placed.velocity) > FASTEST_MM_S:
        fault = translatable("piece {number} moves too fast")
    elif not 0 <= placed.colour < COLOURS:
        fault = translatable("piece {number} has a colour that doesn’t exist")
    else:
        if abs(length - 1) > 1e-6:
            pose = Pose(*pose[:3], *(part / length for part in pose[3:]))
        if _is_in_the_table(placed.piece, pose):
            fault = translatable("piece {number} is in or under the table")
    if fault:
        raise BadFileError(fault, number=number)
    return replace(placed, pose=pose)
