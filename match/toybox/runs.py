"""Marble runs: track that follows a drag, end to end, on piers of bricks and dominoes."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from panda3d.core import Vec3

from match.challenge_plan import PLAIN_WOOD
from match.toybox.groups import whole_toy
from match.toybox.survey import SAME_LEVEL_MM, Ray, Stance, Survey, within_the_rim
from physics.pieces.geometry import bottom_mm, footprint, upness
from physics.pieces.kit import point_of, pose_with
from physics.pieces.layout import Layout, Placed
from physics.pieces.plane import Point, overlap
from physics.pieces.track import FALL_MM, STRAIGHT_MM, TURNS_DEG, station
from physics.world import Pose
from rules.events import Kind

LONGEST_RUN = 24
_GAP_MM = 0.3
# The hand joins a piece to an end that it is pointed this near.
_JOINED_MM, _NEAR_AN_END_MM = 4.0, 44.0
_UPRIGHT = math.cos(math.radians(1))
_FLAT_DOMINO = 2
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
    return (end - start) * half + _GAP_MM / 2 * (1 + half**2), half**2


_CROSSINGS = {kind: _crossing(kind) for kind in TURNS_DEG}


class End(NamedTuple):
    """Of a track that is on the table. It heads away from that."""

    heading: Heading
    base_mm: float
    is_top: bool

    def base_of(self, number: int) -> float:
        """Of the first piece that is joined on, or the second."""
        return self.base_mm + number * (FALL_MM if self.is_top else -FALL_MM)


def free_end(survey: Survey, ray: Ray) -> End | None:
    """The one that is pointed at, or just beyond."""

    def off_mm(end: End) -> float:
        beyond = end.heading.at + end.heading.way * _NEAR_AN_END_MM / 2
        heights_mm = np.linspace(0, end.base_mm + 2 * FALL_MM, 5).tolist()
        return min(abs(complex(*ray.at_height(z)) - beyond) for z in heights_mm)

    ends = list(_ends(survey))
    free = (
        end
        for end in ends
        if sum(abs(end.heading.at - other.heading.at) < _JOINED_MM for other in ends) == 1
    )
    return min((end for end in free if off_mm(end) < _NEAR_AN_END_MM), key=off_mm, default=None)


def in_the_way_of_a_run(survey: Survey, point: Point) -> Point | None:
    """The nearest place where a ball will pass, once it has left a run on the table."""
    for at, way in (end.heading for end in _ends(survey) if not end.is_top and end.base_of(1) < 0):
        seen = (complex(*point) - at) / way
        if seen.real > _NEAR_AN_END_MM / 2 and abs(seen.imag) < _NEAR_AN_END_MM:
            ahead = at + way * seen.real
            return ahead.real, ahead.imag
    return None


def _ends(survey: Survey) -> Iterator[End]:
    for (kind, _, _), pose in survey.poses.items():
        if kind in TURNS_DEG and upness(pose) > _UPRIGHT:
            for share in (1,) if kind is Kind.GATE else (0, 1):
                point, way_deg, _, _ = station(kind, share)
                x, y, base_mm = point_of(kind, pose, (*point, 0))
                way = cmath.rect(2 * share - 1, math.radians(way_deg + pose.rotation.get_hpr().x))
                yield End(Heading(complex(x, y) + way * _GAP_MM / 2, way), base_mm, not share)


def joined_on(survey: Survey, kind: Kind, colour: int, end: End) -> Layout:
    """One piece, with its pier first. Nothing, if there is no room for it."""
    start = end.heading.past(_MIRRORED.get(kind, kind)).back if end.is_top else end.heading
    return _on_a_pier(survey, kind, colour, _pose(kind, start, end.base_of(1)))


def run_along(
    survey: Survey, first: Kind, colour: int, path: Sequence[Point], end: End | None, most: int
) -> Layout:
    """Downhill as far as the table; or uphill, from the top of a run. It stops at an obstacle."""
    places = _places(_even(path), first, end)
    if not places:
        return ()
    floor_mm = survey.floor_mm(footprint(places[0][0], _pose(*places[0], 0)))
    for count in range(len(places), 0, -1):
        if end:
            bases_mm = [end.base_of(n + 1) for n in range(count)]
        elif floor_mm > SAME_LEVEL_MM:
            piers = (floor_mm + SAME_LEVEL_MM) // FALL_MM
            bases_mm = [floor_mm, *(FALL_MM * (piers - n) for n in range(1, count))]
        else:
            bases_mm = [FALL_MM * n for n in reversed(range(count))]
        run: list[Placed] = []
        for (kind, start), base_mm in zip(places, bases_mm, strict=False):
            if not (more := _on_a_pier(survey, kind, colour, _pose(kind, start, base_mm))):
                break
            run += more
        else:
            if len(run) <= most:
                return tuple(run)
    return ()


def _even(path: Sequence[Point]) -> list[complex]:
    points = np.array([complex(*point) for point in path])
    gone_mm = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    return [*map(complex, np.interp(np.arange(0, gone_mm[-1] + 1, _STEP_MM), gone_mm, points))]


def _places(path: Sequence[complex], first: Kind, end: End | None) -> list[tuple[Kind, Heading]]:
    """Each piece, and its upper end."""
    stride = round(STRAIGHT_MM / _STEP_MM)
    if end:
        now = end.heading
    else:
        way_deg = math.degrees(cmath.phase(path[min(stride, len(path) - 1)] - path[0]))
        way_deg -= off if abs(off := math.remainder(way_deg, 45)) < _SQUARE_DEG else 0
        way = cmath.rect(1, math.radians(way_deg))
        now = Heading(path[0] - way * STRAIGHT_MM / 2, way)
    places: list[tuple[Kind, Heading]] = []
    gone = 0
    while len(places) < LONGEST_RUN and gone < len(path) - stride // 2:
        kind = _best_way(path, now, gone, _LOOKS_AHEAD)[1]
        if not (places or end):
            kind = first if first is Kind.GATE else Kind.TRACK
        then = now.past(kind)
        place = (_MIRRORED.get(kind, kind), then.back) if end and end.is_top else (kind, now)
        if not _has_room(place, places[:-1]):
            break
        places.append(place)
        now, gone = then, _reached(path, then.at, gone)
    return places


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


def _has_room(place: tuple[Kind, Heading], others: Sequence[tuple[Kind, Heading]]) -> bool:
    kind, pose = place[0], _pose(*place, 0)
    near = (each for each in others if abs(each[1].at - place[1].at) < 2 * STRAIGHT_MM)
    outlines = (footprint(each[0], _pose(*each, 0)) for each in near)
    is_clear = not any(overlap(footprint(kind, pose), outline) for outline in outlines)
    return is_clear and within_the_rim(kind, pose[:2]) == pose[:2]


def _pose(kind: Kind, start: Heading, base_mm: float) -> Pose:
    point, way_deg, _, _ = station(kind, 0)
    at, yaw_deg = start.at + start.way * _GAP_MM / 2, math.degrees(cmath.phase(start.way)) - way_deg
    turn = Pose.level(0, 0, 0, yaw_deg).rotation
    return pose_with(kind, (*point, 0), Vec3(at.real, at.imag, base_mm), turn)


def _on_a_pier(survey: Survey, kind: Kind, colour: int, pose: Pose) -> Layout:
    base_mm, yaw_deg = bottom_mm(kind, pose), pose.rotation.get_hpr().x
    floor_mm = survey.floor_mm(footprint(kind, pose))
    if abs(base_mm - floor_mm) < SAME_LEVEL_MM:
        return whole_toy(kind, colour, pose._replace(z=pose.z + floor_mm - base_mm))
    domino, brick = Stance(Kind.DOMINO, yaw_deg, _FLAT_DOMINO), Stance(Kind.BRICK, yaw_deg)
    foot = survey.landing(domino, pose[:2])
    foot_mm = bottom_mm(Kind.DOMINO, foot)
    falls = round((base_mm - foot_mm) / FALL_MM)
    top_mm = foot_mm + falls * FALL_MM
    is_firm = foot_mm < SAME_LEVEL_MM or survey.carriers(Kind.DOMINO, foot)
    if floor_mm > base_mm or abs(top_mm - base_mm) > SAME_LEVEL_MM or not is_firm:
        return ()
    floors = [0] * (falls % 2) + [*range(falls % 2, falls + 1, 2)]
    pier = (
        Placed(stance.kind, stance.pose(pose[:2], foot_mm + low * FALL_MM), colour=PLAIN_WOOD)
        for low, high in pairwise(floors)
        for stance in [domino if high - low == 1 else brick]
    )
    return (*pier, *whole_toy(kind, colour, pose._replace(z=pose.z + top_mm - base_mm)))
