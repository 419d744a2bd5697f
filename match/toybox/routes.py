"""Which pieces of track, end to end, best follow a drag."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import Vec3

from match.toybox.survey import within_the_rim
from physics.pieces.geometry import footprint
from physics.pieces.kit import pose_with
from physics.pieces.plane import Point, overlap
from physics.pieces.track import STRAIGHT_MM, TURNS_DEG, station
from physics.world import Pose
from rules.events import Kind

LONGEST_RUN = 24
GAP_MM = 0.3
# A drag is followed by looking this many pieces ahead. A bend must bring it so much nearer.
_STEP_MM, _LOOKS_AHEAD, _BENDS_COST_MM = 8.0, 3, 14.0
# For each radian between a piece's way and the drag's, over its last few steps.
_ASKEW_COST_MM, _TANGENT_STEPS = 30.0, 4
_SQUARE_DEG = 12.0
_MIRRORED = {Kind.LEFT_BEND: Kind.RIGHT_BEND, Kind.RIGHT_BEND: Kind.LEFT_BEND}


class Heading(NamedTuple):
    """A place on the table, and a way from it of length 1."""

    at: complex
    way: complex

    @property
    def back(self) -> "Heading":
        return Heading(self.at, -self.way)

    def past(self, kind: Kind) -> "Heading":
        chord, turn = _CROSSINGS[kind]
        return Heading(self.at + self.way * chord, self.way * turn)


def _crossing(kind: Kind) -> tuple[complex, complex]:
    """From the middle of one gap to the next, as seen at the first; and the turn on the way."""
    start, end = (complex(*station(kind, share).point) for share in (0, 1))
    half = cmath.rect(1, math.radians(TURNS_DEG[kind] / 2))
    return (end - start) * half + GAP_MM / 2 * (1 + half**2), half**2


_CROSSINGS = {kind: _crossing(kind) for kind in TURNS_DEG}


class Place(NamedTuple):
    """A piece, and its upper end."""

    kind: Kind
    start: Heading

    @classmethod
    def leaving(cls, heading: Heading, kind: Kind, *, is_uphill: bool) -> "Place":
        """Of that piece, with its upper end there; or uphill, with its lower end."""
        return cls(kind, heading.past(_MIRRORED.get(kind, kind)).back if is_uphill else heading)

    def pose(self, base_mm: float = 0.0) -> Pose:
        (at, way), (point, way_deg, _, _) = self.start, station(self.kind, 0)
        at += way * GAP_MM / 2
        turn = Pose.level(0, 0, 0, math.degrees(cmath.phase(way)) - way_deg).rotation
        return pose_with(self.kind, (*point, 0), Vec3(at.real, at.imag, base_mm), turn)


def route(
    drag: Sequence[Point],
    first: Kind,
    start: Heading | None = None,
    *,
    is_uphill: bool = False,
    before: Sequence[Place] = (),
) -> list[Place]:
    """With no `start`, its first piece lies where the drag began. It never crosses itself."""
    path, stride = _even(drag), round(STRAIGHT_MM / _STEP_MM)
    way_deg = math.degrees(cmath.phase(path[min(stride, len(path) - 1)] - path[0]))
    way_deg -= off if abs(off := math.remainder(way_deg, 45)) < _SQUARE_DEG else 0
    way = cmath.rect(1, math.radians(way_deg))
    now, gone, places = start or Heading(path[0] - way * STRAIGHT_MM / 2, way), 0, [*before]
    while len(places) < LONGEST_RUN and gone < len(path) - stride // 2:
        kind = _best_way(path, now, gone, _LOOKS_AHEAD)[1]
        if not (places or start):
            kind = first if first is Kind.GATE else Kind.TRACK
        place = Place.leaving(
            now, _MIRRORED.get(kind, kind) if is_uphill else kind, is_uphill=is_uphill
        )
        if not _has_room(place, places[:-1]):
            break
        places.append(place)
        now = now.past(kind)
        gone = _reached(path, now.at, gone)
    return places[len(before) :]


def _even(path: Sequence[Point]) -> list[complex]:
    points = np.array([complex(*point) for point in path])
    gone_mm = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    return [*map(complex, np.interp(np.arange(0, gone_mm[-1] + 1, _STEP_MM), gone_mm, points))]


def _reached(path: Sequence[complex], at: complex, gone: int) -> int:
    ahead = range(min(gone + 4, len(path) - 1), min(gone + 22, len(path)))
    return min(ahead, key=lambda n: abs(path[n] - at))


def _best_way(path: Sequence[complex], now: Heading, gone: int, looks: int) -> tuple[float, Kind]:
    def cost_mm(kind: Kind) -> float:
        then = now.past(kind)
        reached = _reached(path, then.at, gone)
        along = path[reached] - path[max(reached - _TANGENT_STEPS, 0)]
        off_mm = abs(path[reached] - then.at) + _BENDS_COST_MM * (kind is not Kind.TRACK)
        off_mm += _ASKEW_COST_MM * abs(cmath.phase(along / then.way))
        goes_on = looks > 1 and reached < len(path) - STRAIGHT_MM / _STEP_MM
        return off_mm + (_best_way(path, then, reached, looks - 1)[0] if goes_on else 0)

    return min((cost_mm(kind), kind) for kind in (Kind.TRACK, Kind.LEFT_BEND, Kind.RIGHT_BEND))


def _has_room(place: Place, others: Sequence[Place]) -> bool:
    kind, pose = place.kind, place.pose()
    near = (each for each in others if abs(each.start.at - place.start.at) < 2 * STRAIGHT_MM)
    outlines = (footprint(each.kind, each.pose()) for each in near)
    is_clear = not any(overlap(footprint(kind, pose), outline) for outline in outlines)
    return is_clear and within_the_rim(kind, pose[:2]) == pose[:2]
