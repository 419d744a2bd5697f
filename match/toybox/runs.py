"""Marble runs: track end to end, on piers of bricks and dominoes."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from match.challenge_plan import PLAIN_WOOD
from match.toybox.groups import whole_toy
from match.toybox.routes import GAP_MM, Heading, Place, route
from match.toybox.survey import SAME_LEVEL_MM, Ray, Stance, Survey
from physics.pieces.geometry import bottom_mm, footprint, upness
from physics.pieces.hinged import whole_toys
from physics.pieces.kit import point_of
from physics.pieces.layout import Layout, Placed
from physics.pieces.plane import Point
from physics.pieces.track import FALL_MM, TURNS_DEG, station
from physics.world import Pose
from rules.events import Kind, Piece

# The hand joins a piece to an end that it is pointed this near.
_JOINED_MM, _NEAR_AN_END_MM = 4.0, 44.0
_UPRIGHT = math.cos(math.radians(1))
_FLAT_DOMINO = 2


class End(NamedTuple):
    """Of a track that is on the table. It heads away from that."""

    piece: Piece
    heading: Heading
    base_mm: float
    is_top: bool

    @property
    def is_on_the_table(self) -> bool:
        return not self.is_top and self.base_mm < FALL_MM - SAME_LEVEL_MM

    def base_of(self, number: int) -> float:
        """Of the first piece that is joined on, or the second."""
        return self.base_mm + number * (FALL_MM if self.is_top else -FALL_MM)

    def meets(self, other: "End") -> bool:
        return other is not self and abs(self.heading.at - other.heading.at) < _JOINED_MM


def free_end(survey: Survey, ray: Ray) -> End | None:
    """The one that is pointed at, or just beyond."""

    def off_mm(end: End) -> float:
        beyond = end.heading.at + end.heading.way * _NEAR_AN_END_MM / 2
        heights_mm = np.linspace(0, end.base_mm + 2 * FALL_MM, 5).tolist()
        return min(abs(complex(*ray.at_height(z)) - beyond) for z in heights_mm)

    ends = list(_ends(survey))
    free = (end for end in ends if not any(map(end.meets, ends)))
    return min((end for end in free if off_mm(end) < _NEAR_AN_END_MM), key=off_mm, default=None)


def in_the_way_of_a_run(survey: Survey, point: Point) -> Point | None:
    """The nearest place where a ball will pass, once it has left a run on the table."""
    for at, way in (end.heading for end in _ends(survey) if end.is_on_the_table):
        seen = (complex(*point) - at) / way
        if seen.real > _NEAR_AN_END_MM / 2 and abs(seen.imag) < _NEAR_AN_END_MM:
            ahead = at + way * seen.real
            return ahead.real, ahead.imag
    return None


def _ends(survey: Survey) -> Iterator[End]:
    for piece, pose in survey.poses.items():
        for share in (0, 1) if piece.kind in TURNS_DEG and upness(pose) > _UPRIGHT else ():
            point, way_deg, _, _ = station(piece.kind, share)
            x, y, base_mm = point_of(piece.kind, pose, (*point, 0))
            way = cmath.rect(2 * share - 1, math.radians(way_deg + pose.rotation.get_hpr().x))
            yield End(piece, Heading(complex(x, y) + way * GAP_MM / 2, way), base_mm, not share)


def joined_on(survey: Survey, kind: Kind, colour: int, end: End) -> Layout:
    """One piece, with its pier first. Nothing, if there is no room for it."""
    place = Place.leaving(end.heading, kind, is_uphill=end.is_top)
    return _on_a_pier(survey, kind, colour, place.pose(max(end.base_of(1), 0)))


def run_along(survey: Survey, first: Kind, colour: int, drag: Sequence[Point], most: int) -> Layout:
    """Down to the table, or down from whatever it begins on. It stops at an obstacle."""
    if not (places := route(drag, first)):
        return ()
    floor_mm = survey.floor_mm(footprint(places[0].kind, places[0].pose()))
    top = int((floor_mm + SAME_LEVEL_MM) // FALL_MM)

    def laid(count: int) -> Layout:
        bases_mm = _down_to_the_table(count)
        if floor_mm > SAME_LEVEL_MM:
            bases_mm = [floor_mm, *(FALL_MM * (top - n) for n in range(1, count))]
        return _laid(survey, places[:count], [colour] * count, bases_mm)

    return _longest(laid, len(places), most)


class Growth:
    """A run that is being made longer. Some of it may have to be `taken` up, and laid again.

    That is all of it, if it has reached the table. At its top it is the gate, which moves up.
    """

    def __init__(self, survey: Survey, end: End) -> None:
        self._end, ends, tops = end, list(_ends(survey)), list[End]()
        moves_its_gate = end.is_top and end.piece.kind is Kind.GATE
        above: End | None = end if end.is_on_the_table or moves_its_gate else None
        while above and above.piece not in (top.piece for top in tops):
            top = next(each for each in ends if each.piece == above.piece and each.is_top)
            tops.insert(0, top)
            above = next(filter(top.meets, ends), None)
        self._places = [Place(top.piece.kind, top.heading.back) for top in tops]
        self._colours = [top.piece.owner for top in tops]
        self.taken = whole_toys([top.piece for top in tops], survey.poses)
        for piece in self.taken:
            under = survey.under(piece.kind, survey.poses[piece])
            piers = (
                p for p in under if p.kind in (Kind.BRICK, Kind.DOMINO) and p.owner == PLAIN_WOOD
            )
            self.taken += [pier for pier in piers if pier not in self.taken]

    def along(self, survey: Survey, colour: int, drag: Sequence[Point], most: int) -> Layout:
        """The survey lacks what was taken. If there is no room for more, it is just that again."""
        heading, is_uphill = self._end.heading, self._end.is_top
        places = route(drag, Kind.TRACK, heading, is_uphill=is_uphill, before=self._places)
        return self._with(survey, places, colour, most)

    def by_one(self, survey: Survey, colour: int, kind: Kind, most: int) -> Layout:
        place = Place.leaving(self._end.heading, kind, is_uphill=self._end.is_top)
        return self._with(survey, [place], colour, most)

    def _with(self, survey: Survey, more: Sequence[Place], colour: int, most: int) -> Layout:
        end, old = self._end, self._places

        def laid(count: int) -> Layout:
            places, colours = [*old, *more[:count]], [*self._colours, *[colour] * count]
            if end.is_on_the_table:
                return _laid(survey, places, colours, _down_to_the_table(len(places)))
            if old:
                if TURNS_DEG[places[-1].kind]:
                    places.append(Place.leaving(places[-1].start.back, Kind.GATE, is_uphill=True))
                places[0] = places[0]._replace(kind=Kind.TRACK)
                places[-1], colours = places[-1]._replace(kind=Kind.GATE), [*colours, colour]
            bases_mm = [end.base_of(n + 1 - len(old)) for n in range(len(places))]
            return _laid(survey, places, colours, bases_mm)

        return _longest(laid, len(more), most)


def _down_to_the_table(count: int) -> list[float]:
    return [FALL_MM * n for n in reversed(range(count))]


def _longest(laid: Callable[[int], Layout], count: int, most: int) -> Layout:
    runs = map(laid, range(count, -1, -1))
    return next((run for run in runs if 0 < len(run) <= most), ())


def _laid(
    survey: Survey, places: Sequence[Place], colours: Sequence[int], bases_mm: Sequence[float]
) -> Layout:
    """Nothing, unless there is room for all."""
    run: Layout = ()
    for place, colour, base_mm in zip(places, colours, bases_mm, strict=False):
        if not (more := _on_a_pier(survey, place.kind, colour, place.pose(base_mm))):
            return ()
        run += more
    return run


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
