"""A sleeping stack or screen is out of Bullet altogether, behind a fence that wakes it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import starmap
from typing import NamedTuple, Protocol

from physics.pieces.forms import BLOCKS, RADIUS_MM, SIZE_MM
from physics.pieces.geometry import axes, bottom_mm
from physics.world import Pose
from rules.events import Kind, Piece

Placed = tuple[Piece, Pose]

# Beyond this, a circle round the sleeper is measure enough.
_FAR_MM = 20.0
_WAKING_GAP_MM = 0.1


class Reaching(Protocol):
    reach_mm: float
    drop_mm: float

    def movers(self) -> list[Placed]: ...


class Fence(NamedTuple):
    """An upright box that stands on the table."""

    x: float
    y: float
    cos: float
    sin: float
    half_length_mm: float
    half_width_mm: float
    top_mm: float


class Sleeper:
    """Pieces that wake together: one screen, or an imp with all that it carries."""

    def __init__(self, pieces: Sequence[Piece], poses: Mapping[Piece, Pose]) -> None:
        self.pieces = tuple(pieces)
        # How much further anything may travel before the gaps need measuring again.
        self.clearance_mm = 0.0
        self._poses = {piece: poses[piece] for piece in pieces}
        self._centre = poses[pieces[0]][:2]
        self._spread_mm = max(
            math.dist(poses[piece][:2], self._centre) + RADIUS_MM[piece.kind] for piece in pieces
        )

    @cached_property
    def _fences(self) -> list[Fence]:
        if self.pieces[0].kind is Kind.SCREEN:
            return _screen_fences(self._poses[self.pieces[0]])
        return [_column_fence(self.pieces, self._poses)]

    def least_gap_mm(self, movers: Sequence[Placed], reach_mm: float, drop_mm: float) -> float:
        """As `gap_mm`, for the nearest of them."""
        gaps_mm = []
        for (kind, _, _), pose in movers:
            rough_mm = (
                math.dist(pose[:2], self._centre) - self._spread_mm - RADIUS_MM[kind] - reach_mm
            )
            gaps_mm.append(
                rough_mm if rough_mm > _FAR_MM else self.gap_mm(kind, pose, reach_mm, drop_mm)
            )
        return min(gaps_mm, default=math.inf)

    def gap_mm(self, kind: Kind, pose: Pose, reach_mm: float, drop_mm: float) -> float:
        """At least this is left between us, if a piece moves that far across and that far down."""
        radius_mm = RADIUS_MM[kind]
        beside_mm = math.inf
        for x, y, cos, sin, half_length, half_width, _ in self._fences:
            along = abs((pose.x - x) * cos + (pose.y - y) * sin) - half_length
            across = abs((pose.y - y) * cos - (pose.x - x) * sin) - half_width
            beside_mm = min(beside_mm, math.hypot(max(along, 0), max(across, 0)))
        if beside_mm > 2 * radius_mm or kind is Kind.SCREEN:
            return beside_mm - radius_mm - reach_mm
        above_mm = bottom_mm(kind, pose) - self._fences[0].top_mm
        return max(beside_mm - radius_mm - reach_mm, above_mm - drop_mm)


class Sleepers:
    def __init__(self, groups: Iterable[Sequence[Piece]], poses: Mapping[Piece, Pose]) -> None:
        self.all = [Sleeper(group, poses) for group in groups]

    def measure_again(self) -> None:
        for sleeper in self.all:
            sleeper.clearance_mm = 0.0

    def take(self, piece: Piece) -> tuple[Piece, ...]:
        """Ends the sleep of a piece's group, if it has one, and returns that."""
        found = [sleeper for sleeper in self.all if piece in sleeper.pieces]
        self.all = [sleeper for sleeper in self.all if sleeper not in found]
        return tuple(member for sleeper in found for member in sleeper.pieces)

    def within(self, islands: Sequence[Reaching]) -> list[Piece]:
        """A piece of each group that may be touched in this tick."""
        furthest_mm, found = max((island.reach_mm for island in islands), default=0), []
        movers: list[tuple[list[Placed], float, float]] = []
        for sleeper in self.all:
            sleeper.clearance_mm -= furthest_mm
            if sleeper.clearance_mm < _WAKING_GAP_MM and islands:
                movers = movers or [(i.movers(), i.reach_mm, i.drop_mm) for i in islands]
                sleeper.clearance_mm = min(starmap(sleeper.least_gap_mm, movers))
                if sleeper.clearance_mm < _WAKING_GAP_MM:
                    found.append(sleeper.pieces[0])
        return found


def _screen_fences(pose: Pose) -> list[Fence]:
    (cos, sin, _), _, _ = axes(pose)
    fences = []
    for block in BLOCKS[Kind.SCREEN]:
        (length, width, height), (x, y, _) = block.size_mm, block.centre_mm
        angle = math.atan2(sin, cos) + math.radians(block.yaw_deg)
        centre = (pose.x + x * cos - y * sin, pose.y + x * sin + y * cos)
        fences.append(
            Fence(*centre, math.cos(angle), math.sin(angle), length / 2, width / 2, height)
        )
    return fences


def _column_fence(pieces: Sequence[Piece], poses: Mapping[Piece, Pose]) -> Fence:
    spans: list[list[tuple[float, float]]] = [[], [], []]
    for piece in pieces:
        pose = poses[piece]
        sides = list(zip(SIZE_MM[piece.kind], axes(pose), strict=True))
        for n, span in enumerate(spans):
            half = sum(side * abs(axis[n]) for side, axis in sides) / 2
            span.append((pose[n] - half, pose[n] + half))
    (left, right), (near, far), (_, top) = (
        (min(low for low, _ in span), max(high for _, high in span)) for span in spans
    )
    return Fence(
        (left + right) / 2, (near + far) / 2, 1, 0, (right - left) / 2, (far - near) / 2, top
    )
