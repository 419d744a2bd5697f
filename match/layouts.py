"""Checks a layout that came from a file, before any of it reaches Bullet."""

import math
from dataclasses import replace

from physics.table.boxes import Boxes
from physics.table.geometry import bounds
from physics.table.layout import MOST_PIECES, Layout, Placed, poses_of
from physics.table.simulation import Simulation
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import Pose
from rules.errors import BadFileError, translatable

# The players' six, and plain wood.
COLOURS = 7
HIGHEST_MM = 2500.0
FASTEST_MM_S = 12_000.0
# Bullet leaves pieces in a heap a little way into each other.
DEEPEST_OVERLAP_MM = 0.5
# A piece may hang over the table's edge, or be carried out beyond it.
_FURTHEST_MM = TABLE_RADIUS_MM + 200
# A quaternion that was typed has few digits.
_UNIT_WITHIN = 0.02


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
    simulation = Simulation(poses, ())
    boxes = Boxes({piece: bounds(piece.kind, pose) for piece, pose in poses.items()})
    for piece, near in boxes.neighbours(-DEEPEST_OVERLAP_MM / 2).items():
        for other in near:
            if other > piece and simulation.overlap_mm(piece, other) > DEEPEST_OVERLAP_MM:
                first, second = sorted((numbers[piece], numbers[other]))
                raise BadFileError(
                    translatable("pieces {first} and {second} overlap"), first=first, second=second
                )
    return layout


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
        is_over_table = math.hypot(pose.x, pose.y) < TABLE_RADIUS_MM - 50
        if (bounds(placed.piece, pose)[2] if is_over_table else pose.z) < -DEEPEST_OVERLAP_MM:
            fault = translatable("piece {number} is in or under the table")
    if fault:
        raise BadFileError(fault, number=number)
    return replace(placed, pose=pose)
