"""What a piece that has just been let go is about to do. It only foretells, and changes nothing."""

import math
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from physics.engine.motion import Moving
from physics.hands.aim import flight
from physics.pieces.forms import FULL_POWER_MM_S, RADIUS_MM, TABLE_FRICTION
from physics.pieces.geometry import bottom_mm, distance_mm, footprint, top_mm
from physics.pieces.line_of_flick import Obstacles, slide_mm
from physics.pieces.plane import depth_inside, heading_deg, turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import GRAVITY_MM_S2, Block, Pose
from rules.events import Kind, Piece

WOBBLY_MM = 1.0
# A piece whose middle is lower than this can topple, but has nowhere to fall from.
HIGH_MM = 26.0
# What is within this of a blow may come down with it.
NEAR_MM = 90.0
# From the middle of the missile to the middle of an imp. A cube touches one at about 15 mm.
_NEAR_MISS_MM = 36.0
_BRAKING_MM_S2 = TABLE_FRICTION * GRAVITY_MM_S2


class Foreseen(Enum):
    NOTHING = auto()
    FALL = auto()
    WOBBLE = auto()
    STRIKE = auto()
    NEAR_MISS = auto()


class Forecast(NamedTuple):
    foreseen: Foreseen = Foreseen.NOTHING
    # The piece that it is about, and the high ones that may come down.
    about: Piece | None = None
    at_stake: Sequence[Piece] = ()
    # The way that the missile flies, or that the tower leans.
    way_deg: float = 0.0
    # When a flicked piece arrives, by the table's clock.
    contact_s: float = 0.0


def obstacles_for(
    poses: Mapping[Piece, Pose], shot: Moving, furniture: Sequence[Block] = ()
) -> Obstacles:
    kind, pose = shot.piece.kind, shot.pose
    width_mm = 2 * depth_inside(footprint(kind, pose), pose[:2])[0]
    others = {piece: at for piece, at in poses.items() if piece != shot.piece}
    return Obstacles(others, furniture, width_mm, (bottom_mm(kind, pose), top_mm(kind, pose)))


def forecast_flick(poses: Mapping[Piece, Pose], shot: Moving) -> Forecast:
    """Up to its first touch. No bounce is foreseen, nor what a screen will do."""
    way_deg = heading_deg((0, 0), shot.velocity_mm_s[:2])
    find = _through_the_air if shot.velocity_mm_s[2] > 0 else _along_the_table
    outcome, piece, contact_s = find(poses, shot)
    if piece is None:
        return Forecast(way_deg=way_deg)
    near = (p for p, pose in poses.items() if math.dist(pose[:2], poses[piece][:2]) < NEAR_MM)
    high = [p for p in near if poses[p].z > HIGH_MM and p.kind is not Kind.SCREEN]
    return Forecast(outcome, piece, high, way_deg, contact_s)


def _along_the_table(
    poses: Mapping[Piece, Pose], shot: Moving
) -> tuple[Foreseen, Piece | None, float]:
    (x, y), way = shot.pose[:2], shot.velocity_mm_s[:2]
    way_deg, speed_mm_s = heading_deg((0, 0), way), math.hypot(*way)

    def seconds_for(far_mm: float) -> float:
        left = max(speed_mm_s**2 - 2 * _BRAKING_MM_S2 * far_mm, 0)
        return 2 * far_mm / (speed_mm_s + math.sqrt(left))

    slide = slide_mm(speed_mm_s / FULL_POWER_MM_S, shot.piece.kind)
    gap_mm, struck = obstacles_for(poses, shot).end_of_line((x, y), way_deg, slide)
    if struck and struck.kind is not Kind.SCREEN:
        return Foreseen.STRIKE, struck, seconds_for(gap_mm)
    for imp in (piece for piece in poses if piece.kind is Kind.IMP and piece != shot.piece):
        aside_mm, ahead_mm = turned((poses[imp].x - x, poses[imp].y - y), -way_deg)
        if ahead_mm > 0 and math.hypot(aside_mm, max(ahead_mm - gap_mm, 0)) < _NEAR_MISS_MM:
            return Foreseen.NEAR_MISS, imp, seconds_for(min(ahead_mm, gap_mm))
    return Foreseen.NOTHING, None, 0.0


def _through_the_air(
    poses: Mapping[Piece, Pose], shot: Moving
) -> tuple[Foreseen, Piece | None, float]:
    reach_mm = RADIUS_MM[shot.piece.kind]
    for point in flight(shot, 2 * TABLE_RADIUS_MM, reach_mm):
        for piece, pose in poses.items():
            is_near = math.dist(point, pose[:3]) < reach_mm + RADIUS_MM[piece.kind]
            if is_near and piece != shot.piece and distance_mm(piece.kind, pose, point) < reach_mm:
                far_mm = math.dist(point[:2], shot.pose[:2])
                return Foreseen.STRIKE, piece, far_mm / math.hypot(*shot.velocity_mm_s[:2])
    return Foreseen.NOTHING, None, 0.0
