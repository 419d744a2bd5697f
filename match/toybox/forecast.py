"""What a flick is about to meet. It only foretells, for the director, and changes nothing."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from match.toybox.throw import flight
from physics.engine.simulation import Moving
from physics.pieces.forms import RADIUS_MM, TABLE_FRICTION
from physics.pieces.geometry import bottom_mm, distance_mm, footprint, top_mm
from physics.pieces.line_of_flick import Obstacles
from physics.pieces.plane import depth_inside, heading_deg
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import GRAVITY_MM_S2, Pose
from rules.events import Piece

# A piece whose middle is lower than this can topple, but has nowhere to fall from.
HIGH_MM = 26.0
_NEAR_MM = 90.0


class Forecast(NamedTuple):
    contact_s: float = 0.0
    # Those that are high, round where it will strike.
    at_stake: tuple[Piece, ...] = ()


def obstacles_for(poses: Mapping[Piece, Pose], missile: Piece, pose: Pose) -> Obstacles:
    width_mm = 2 * depth_inside(footprint(missile.kind, pose), pose[:2])[0]
    heights_mm = (bottom_mm(missile.kind, pose), top_mm(missile.kind, pose))
    others = {piece: at for piece, at in poses.items() if piece != missile}
    return Obstacles(others, (), width_mm, heights_mm)


def forecast(poses: Mapping[Piece, Pose], shot: Moving) -> Forecast:
    contact = (_through_the_air if shot.velocity_mm_s[2] > 0 else _along_the_table)(poses, shot)
    if contact is None:
        return Forecast()
    contact_s, struck = contact
    near = (p for p, pose in poses.items() if math.dist(pose[:2], poses[struck][:2]) < _NEAR_MM)
    return Forecast(contact_s, tuple(piece for piece in near if poses[piece].z > HIGH_MM))


def _along_the_table(poses: Mapping[Piece, Pose], shot: Moving) -> tuple[float, Piece] | None:
    way, speed_mm_s = shot.velocity_mm_s[:2], math.hypot(*shot.velocity_mm_s)
    obstacles = obstacles_for(poses, shot.piece, shot.pose)
    gap_mm, struck = obstacles.end_of_line(shot.pose[:2], heading_deg((0, 0), way))
    left = speed_mm_s**2 - 2 * TABLE_FRICTION * GRAVITY_MM_S2 * gap_mm
    if struck is None or left <= 0:
        return None
    return 2 * gap_mm / (speed_mm_s + math.sqrt(left)), struck


def _through_the_air(poses: Mapping[Piece, Pose], shot: Moving) -> tuple[float, Piece] | None:
    reach_mm = RADIUS_MM[shot.piece.kind]
    for point in flight(shot, 2 * TABLE_RADIUS_MM, reach_mm):
        for piece, pose in poses.items():
            is_near = math.dist(point, pose[:3]) < reach_mm + RADIUS_MM[piece.kind]
            if is_near and piece != shot.piece and distance_mm(piece.kind, pose, point) < reach_mm:
                far_mm = math.dist(point[:2], shot.pose[:2])
                return far_mm / math.hypot(*shot.velocity_mm_s[:2]), piece
    return None
