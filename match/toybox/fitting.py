"""Where a line of sight asks for a piece, when a real hand would do more than lower it level."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from panda3d.core import LQuaternionf, Vec3

from match.toybox.groups import Group, whole_toy
from match.toybox.runs import free_end, in_the_way_of_a_run, joined_on
from match.toybox.survey import SAME_LEVEL_MM, Ray, Stance, Survey, level_axes, reach_mm
from physics.pieces.forms import BALLS
from physics.pieces.geometry import axes, bottom_mm, footprint, top_mm, upness
from physics.pieces.kit import HINGES, SEATS_MM, point_of
from physics.pieces.layout import Layout, Placed
from physics.pieces.plane import Point, outline_round, turned
from physics.pieces.track import TURNS_DEG, station
from physics.world import Pose
from rules.events import Kind

LONG_KINDS = (Kind.PLANK, Kind.BRICK, Kind.DOMINO, Kind.CARD)
# Up to this slope friction holds what lies across two edges. What leans on a wall is steeper.
_SLOPES = np.tan(np.radians(np.arange(-24, 24.01, 0.05)))
_LEAN_RAD = math.radians(66)
# On an edge that it can reach, it leans this far along itself, where it holds at any angle.
_LEANS_AT = 0.9
_HEADROOM_MM, _WAY_IN_MM = 0.2, 50.0
# From a domino to the finger's middle; and how near the finger must be pointed to it.
_BEHIND_MM, _NEAR_A_DOMINO_MM = 25.0, 50.0
_UPRIGHT = 0.999
_LOADS = (*BALLS, Kind.CUBE, Kind.STONE, Kind.IMP)
_NEAR_A_SEAT_MM, _TAKEN_MM = 38.0, 15.0


def fitted(survey: Survey, stance: Stance, colour: int, ray: Ray, *, lines_up: bool) -> Layout:
    """With whatever comes with it: a pier, an arm or a ball."""
    kind = stance.kind
    end = free_end(survey, ray) if lines_up and kind in TURNS_DEG else None
    if end and (layout := joined_on(survey, kind, colour, end)):
        return layout
    point = survey.spot_for(stance, ray, lines_up=lines_up)
    if lines_up and kind is Kind.FINGER:
        stance, point = _behind_a_domino(survey, stance, ray) or (stance, point)
    if kind in HINGES:
        return Group(whole_toy(kind, colour, stance.pose((0, 0)))).landing(survey, point)
    if lines_up and kind is Kind.BELL and not survey.sighted(ray):
        point = in_the_way_of_a_run(survey, point) or point
    if lines_up and kind in _LOADS:
        point = _on_a_seat(survey, ray) or (kind in BALLS and _in_a_track(survey, ray)) or point
    special = lines_up and (tucked(survey, stance, ray) or sloped(survey, stance, point))
    return (Placed(kind, special or survey.landing(stance, point), colour=colour),)


def tucked(survey: Survey, stance: Stance, ray: Ray) -> Pose | None:
    """Under a piece that the ray goes beneath, if it fits there and can be slid in."""
    tall_mm = top_mm(stance.kind, stance.pose((0, 0))) + _HEADROOM_MM
    tried: set[float] = set()
    for lintel, (x, y, _z) in survey.passed_under(ray):
        ceiling_mm = round(bottom_mm(lintel.kind, survey.poses[lintel]), 1)
        ways = level_axes(survey.poses[lintel])
        if ceiling_mm < tall_mm or ceiling_mm in tried or len(tried) > 2 or len(ways) < 2:
            continue
        tried.add(ceiling_mm)
        pieces = survey.poses.items()
        low = Survey(
            {p: at for p, at in pieces if bottom_mm(p.kind, at) < ceiling_mm - SAME_LEVEL_MM}
        )
        point = survey.lined_up(stance, (x, y), lintel, ray.way, bridging_mm=SAME_LEVEL_MM * 12)
        floor_mm = low.floor_mm([(x - 1, y - 1), (x + 1, y - 1), (x, y + 1)])
        pose = low.landing(stance, low.beside(stance, point, floor_mm))
        outline, floor_mm = footprint(stance.kind, pose), bottom_mm(stance.kind, pose)
        if floor_mm + tall_mm <= ceiling_mm < survey.floor_mm(outline):
            for a, b in (
                (x * side, y * side) for x, y in ways for side in (-_WAY_IN_MM, _WAY_IN_MM)
            ):
                swept = outline_round([*outline, *((x + a, y + b) for x, y in outline)])
                if low.floor_mm(swept) < floor_mm + SAME_LEVEL_MM:
                    return pose
    return None


def sloped(survey: Survey, stance: Stance, point: Point) -> Pose | None:
    """A long piece that wouldn't lie level: from a high support to a low one, or else leaning."""
    kind, level = stance.kind, survey.landing(stance, point)
    if kind not in LONG_KINDS or bottom_mm(kind, level) < SAME_LEVEL_MM:
        return None
    outline, thick_mm = stance.outline(point), top_mm(kind, level) - bottom_mm(kind, level)
    way = max(level_axes(level), key=lambda way: reach_mm(outline, way))
    half_mm = reach_mm(outline, way)
    if half_mm < thick_mm or survey.carriers(kind, level):
        return None

    @cache
    def profile(from_mm: float, to_mm: float) -> tuple[np.ndarray, np.ndarray]:
        """How far along, and how high, is each corner of what lies under that stretch."""
        (x, y), (a, b), side_mm = point, way, reach_mm(outline, (-way[1], way[0])) - 0.1
        corners = ((from_mm, -side_mm), (to_mm, -side_mm), (to_mm, side_mm), (from_mm, side_mm))
        tops = survey.profile([(x + a * s - b * t, y + b * s + a * t) for s, t in corners])
        along = [from_mm, to_mm, *((at[0] - x) * a + (at[1] - y) * b for at in tops)]
        return np.array(along), np.array([0, 0, *(at[2] for at in tops)])

    def tilted(middle_mm: float, height_mm: float, rise_rad: float) -> Pose:
        """By the middle of its underside."""
        turn = LQuaternionf()
        turn.set_from_axis_angle_rad(rise_rad, Vec3(way[1], -way[0], 0).normalized())
        under = Vec3(*point, height_mm) + Vec3(*way, 0) * middle_mm
        return Pose(*(under + turn.xform(Vec3(0, 0, thick_mm / 2))), *(level.rotation * turn))

    span_mm = half_mm
    for _ in range(3):
        along, heights = profile(-span_mm, span_mm)
        middles_mm = (heights - np.outer(_SLOPES, along)).max(axis=1)
        best = int(middles_mm.argmin())
        rise_rad = math.atan(_SLOPES[best])
        span_mm = half_mm * math.cos(rise_rad)
    if 0 < best < len(_SLOPES) - 1 and heights.max() > middles_mm[best]:
        return tilted(0, float(middles_mm[best]), rise_rad)
    along, heights = profile(-half_mm, half_mm)
    side = math.copysign(1, along[heights.argmax()])
    floor_mm = float(profile(-0.5, 0.5)[1].max())
    share = (heights.max() - floor_mm) / (2 * half_mm * _LEANS_AT)
    if share <= 0:
        return None
    rise_rad = min(math.asin(min(share, 1)), _LEAN_RAD)
    rises_mm = np.minimum(heights - floor_mm, 2 * half_mm * math.sin(rise_rad))
    foot_mm = float((along * side - rises_mm / math.tan(rise_rad))[rises_mm > 0].min())
    behind = sorted((side * foot_mm, 0.0))
    if abs(profile(*behind)[1].max() - floor_mm) > SAME_LEVEL_MM:
        return None
    middle_mm = side * (foot_mm + half_mm * math.cos(rise_rad))
    return tilted(middle_mm, floor_mm + half_mm * math.sin(rise_rad), side * rise_rad)


def laid_between(survey: Survey, stance: Stance, ends: Sequence[Point]) -> Pose | None:
    """One piece along a drag from one level to another, if it is long enough."""
    (x, y), (to_x, to_y) = ends
    flat = replace(stance, yaw_deg=0).outline((0, 0))
    length_mm, width_mm = (2 * reach_mm(flat, way) for way in ((1, 0), (0, 1)))
    if not width_mm < length_mm / 2 < math.dist(*ends) < 1.3 * length_mm:
        return None
    along = replace(stance, yaw_deg=math.degrees(math.atan2(to_y - y, to_x - x)))
    return sloped(survey, along, ((x + to_x) / 2, (y + to_y) / 2))


def _behind_a_domino(survey: Survey, stance: Stance, ray: Ray) -> tuple[Stance, Point] | None:
    """Square to one that stands, on whichever side has room and is nearer."""
    pointed, found = survey.pointed(ray)[:2], []
    for piece, pose in survey.poses.items():
        is_near = piece.kind is Kind.DOMINO and math.dist(pose[:2], pointed) < _NEAR_A_DOMINO_MM
        for half_turns in (0, 1) if is_near and abs(upness(pose)) > _UPRIGHT else ():
            yaw_deg = math.degrees(math.atan2(*axes(pose)[0][1::-1])) + 180 * half_turns
            x, y = turned((-_BEHIND_MM, 0), yaw_deg)
            facing, point = replace(stance, yaw_deg=yaw_deg), (pose.x + x, pose.y + y)
            if survey.floor_mm(facing.outline(point)) < bottom_mm(piece.kind, pose) + SAME_LEVEL_MM:
                found.append((facing, point))
    return min(found, key=lambda each: math.dist(each[1], pointed), default=None)


def _on_a_seat(survey: Survey, ray: Ray) -> Point | None:
    """The nearest place where a toy takes a load, if that is free."""
    pointed = survey.pointed(ray)[:2]
    seats = (
        point_of(piece.kind, pose, seat)
        for piece, pose in survey.poses.items()
        for seat in SEATS_MM.get(piece.kind, ())
    )
    loads = [pose[:2] for piece, pose in survey.poses.items() if piece.kind in _LOADS]
    near = ((at.x, at.y) for at in seats if math.dist((at.x, at.y), pointed) < _NEAR_A_SEAT_MM)
    free = (seat for seat in near if all(math.dist(seat, at) > _TAKEN_MM for at in loads))
    return min(free, key=lambda seat: math.dist(seat, pointed), default=None)


def _in_a_track(survey: Survey, ray: Ray) -> Point | None:
    if not (seen := survey.sighted(ray)) or (kind := seen.piece.kind) not in TURNS_DEG:
        return None
    middles = ((*station(kind, n / 24).point, 0.0) for n in range(3, 22))
    points = ((at.x, at.y) for at in (point_of(kind, survey.poses[seen.piece], m) for m in middles))
    return min(points, key=lambda point: math.dist(point, seen.point[:2]))
