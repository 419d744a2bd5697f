"""A tower as a bot sizes it up: how tall, how much room on top, and how near to falling."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from physics.pieces.forms import GRAMS
from physics.pieces.geometry import bounds, faces, resting_pose, top_mm
from physics.pieces.plane import Outline, Point, depth_inside, overlap
from physics.seats.table import Position
from physics.siege.hand import broadside_deg
from physics.siege.judge import breadth_mm
from physics.world import Pose
from rules.events import Kind, Piece

_LEVEL_COSINE = math.cos(math.radians(5))
# A hand sways less in depth, so a thin piece that is set broadside is as good as this much thicker.
_BROADSIDE_GAIN = 1.25
# A piece that will be set down is expected this many usual errors off the middle.
_EXPECTED_ERRORS = 0.6
_LEAST_SLACK_MM = 0.3
_SEARCH_STEPS_MM = (3.0, 1.5, 0.7)
_MOST_CORRECTION_MM = 5.0


class Tier(NamedTuple):
    """One piece, one way up. Its foot and top are from their middle to their nearest edge."""

    height_mm: float
    grams: float
    foot_mm: float
    top_mm: float
    breadth_mm: float


class Joint(NamedTuple):
    slack_mm: float
    grams_above: float


class Pile(NamedTuple):
    """Its height is from the table, and its joints from the bottom up."""

    height_mm: float
    room_mm: float
    joints: tuple[Joint, ...]
    breadth_mm: float

    @classmethod
    def of(cls, position: Position, column: tuple[Piece, ...]) -> "Pile":
        top = (column[-1].kind, position.poses[column[-1]])
        joints = (
            Joint(max(depth_inside(patch, _point(moment / grams))[0], _LEAST_SLACK_MM), grams)
            for patch, moment, grams in _joints(position, column)
        )
        breadths_mm = (breadth_mm(piece.kind, position.poses[piece]) for piece in column[1:])
        return cls(top_mm(*top), _reach_mm(*top, 1), tuple(joints), max(breadths_mm, default=0))

    def chances(self, tier: Tier, error_mm: float) -> tuple[float, float]:
        """That the piece stays, and that it brings the tower down."""
        borne_mm = min(slack * (above + tier.grams) / tier.grams for slack, above in self.joints)
        lands, is_borne = (
            math.erf(mm / error_mm / math.sqrt(2)) for mm in (self.room_mm, borne_mm)
        )
        return min(lands, is_borne), max(lands - is_borne, 0)

    def under(self, tier: Tier, error_mm: float) -> "Pile":
        """With that piece on top."""
        off_mm, grams = _EXPECTED_ERRORS * error_mm, tier.grams
        joints = [
            Joint(max(slack - off_mm * grams / (above + grams), _LEAST_SLACK_MM), above + grams)
            for slack, above in self.joints
        ]
        slack_mm = max(min(self.room_mm - off_mm, tier.foot_mm), _LEAST_SLACK_MM)
        return Pile(
            self.height_mm + tier.height_mm,
            tier.top_mm,
            (*joints, Joint(slack_mm, grams)),
            max(self.breadth_mm, tier.breadth_mm),
        )


@cache
def tier_of(kind: Kind, way_up: int) -> Tier:
    pose = resting_pose(kind, 0, 0, 0, broadside_deg(kind, way_up), way_up)
    return Tier(
        top_mm(kind, pose),
        GRAMS[kind],
        _reach_mm(kind, pose, -1),
        _reach_mm(kind, pose, 1),
        breadth_mm(kind, pose),
    )


def best_spot(position: Position, seat: int, kind: Kind, correction: float) -> Point:
    """From the middle of the top piece, part of the way to where the tower is safest."""
    column, top = position.columns[seat], position.top_pose(seat)
    middle, grams = complex(top.x, top.y), GRAMS[kind]
    topside = _level_face(column[-1].kind, top, 1)
    if not (correction and topside):
        return (top.x, top.y)
    joints = [*_joints(position, column), (topside, 0j, 0.0)]

    def danger(spot: complex) -> float:
        """Every joint counts, the weak ones most: more pieces will follow this one."""
        loads = (
            (patch, (moment + grams * spot) / (above + grams)) for patch, moment, above in joints
        )
        margins_mm = (depth_inside(patch, _point(load))[0] for patch, load in loads)
        return sum(math.exp(-max(margin_mm, -20) / 2) for margin_mm in margins_mm)

    best = middle
    for step in _SEARCH_STEPS_MM:
        best = min(
            (best + complex(x, y) * step for x in (0, -1, 1) for y in (0, -1, 1)), key=danger
        )
    way = best - middle
    return _point(
        middle + way * correction * _MOST_CORRECTION_MM / max(abs(way), _MOST_CORRECTION_MM)
    )


def _joints(
    position: Position, column: tuple[Piece, ...]
) -> Iterator[tuple[Outline, complex, float]]:
    """Under each piece that stands on the one before: the patch, and the load's moment and mass."""
    poses = position.poses
    for index, piece in enumerate(column):
        patch = _level_face(piece.kind, poses[piece], -1)
        if index and patch:
            topside = _level_face(column[index - 1].kind, poses[column[index - 1]], 1)
            patch = overlap(patch, topside) if topside else ()
        if len(patch) > 2:
            above = [(GRAMS[each.kind], complex(*poses[each][:2])) for each in column[index:]]
            yield patch, sum(grams * at for grams, at in above), sum(grams for grams, _ in above)


def _level_face(kind: Kind, pose: Pose, facing: int) -> Outline:
    """`facing` is 1 for the top and -1 for the foot. What rolls or is pointed has none."""
    level = (face.outline for face in faces(kind, pose) if face.normal[2] * facing > _LEVEL_COSINE)
    return () if kind is Kind.BALL else next(level, ())


def _reach_mm(kind: Kind, pose: Pose, facing: int) -> float:
    if not (face := _level_face(kind, pose, facing)):
        return 0.0
    left, near, _, right, far, _ = bounds(kind, pose)
    narrow_mm = depth_inside(face, pose[:2])[0]
    return min(narrow_mm * _BROADSIDE_GAIN, max(right - left, far - near) / 2)


def _point(at: complex) -> Point:
    return (at.real, at.imag)
