"""Where a drag lays its pieces: dominoes along its path, and others as a wall with corners."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from match.toybox.survey import SAME_LEVEL_MM, Stance, Survey, level_axes, reach_mm, within_the_rim
from physics.pieces.geometry import bottom_mm, footprint, top_mm
from physics.pieces.plane import Point, moved, overlap, turned
from physics.world import Pose
from rules.events import Kind

# From one domino to the next, as a share of their height.
_DOMINO_PITCH = 0.55
_GAP_MM = 0.4
# A wall that is dragged this nearly square to the table, or to what it stands on, is laid so.
_SQUARE_DEG, _SQUARE_CORNER_DEG = 9.0, 20.0
# A drag that goes this far from a straight line has turned a corner.
_ASIDE_MM = 30.0


def row_along(survey: Survey, stance: Stance, path: Sequence[Point], most: int) -> list[Pose]:
    """At the level where the path begins. A place that is taken, or has no floor, is skipped."""
    first = survey.landing(stance, path[0])
    level_mm = bottom_mm(stance.kind, first)
    if stance.kind is Kind.DOMINO and stance.way_up == 0:
        places = _winding(path, top_mm(Kind.DOMINO, stance.pose((0, 0))) * _DOMINO_PITCH)
    else:
        beneath = [survey.poses[piece] for piece in survey.carriers(stance.kind, first)]
        places = _walled(stance, _corners(path), beneath)
    row: list[Pose] = []
    for point, yaw_deg in places:
        pose = survey.landing(replace(stance, yaw_deg=yaw_deg), point)
        if len(row) < most and _has_room(survey, stance.kind, pose, level_mm, row):
            row.append(pose)
    return row


def _has_room(survey: Survey, kind: Kind, pose: Pose, level_mm: float, row: list[Pose]) -> bool:
    if within_the_rim(kind, pose[:2]) != pose[:2]:
        return False
    if abs(bottom_mm(kind, pose) - level_mm) > SAME_LEVEL_MM:
        return False
    if level_mm > SAME_LEVEL_MM and not survey.carriers(kind, pose):
        return False
    outline = footprint(kind, pose)
    span_mm = 2 * max(math.dist(pose[:2], corner) for corner in outline)
    near = (each for each in row if math.dist(each[:2], pose[:2]) < span_mm)
    return not any(overlap(footprint(kind, each), outline) for each in near)


def _corners(path: Sequence[Point]) -> list[Point]:
    """Its ends, and where it turns sharply. A shaky line has none between."""
    start, end = complex(*path[0]), complex(*path[-1])
    way = (end - start) / abs(end - start) if abs(end - start) > _ASIDE_MM else 0

    def aside_mm(n: int) -> float:
        gone = complex(*path[n]) - start
        return abs((gone / way).imag) if way else abs(gone)

    furthest = max(range(len(path)), key=aside_mm)
    if aside_mm(furthest) <= _ASIDE_MM:
        return [path[0], path[-1]]
    return _corners(path[: furthest + 1]) + _corners(path[furthest:])[1:]


def _walled(
    stance: Stance, corners: Sequence[Point], beneath: Sequence[Pose]
) -> Iterator[tuple[Point, float]]:
    """End to end. Each stretch begins against the last piece of the one before."""
    squares_deg = [_angle_deg((0, 0), way) for pose in beneath for way in level_axes(pose)]
    outline = replace(stance, yaw_deg=0).outline((0, 0))
    length_mm, width_mm = (2 * reach_mm(outline, way) for way in ((1, 0), (0, 1)))
    long_mm, wide_mm = max(length_mm, width_mm), min(length_mm, width_mm)
    start, last = corners[0], None
    for corner, end in pairwise(corners):
        way_deg = _angle_deg(corner, end)
        offs = [math.remainder(way_deg - each, 90) for each in squares_deg]
        most_deg = _SQUARE_CORNER_DEG if last else _SQUARE_DEG
        offs.append(math.remainder(way_deg, 45))
        way_deg -= next((off for off in offs if abs(off) < most_deg), 0)
        squares_deg.insert(0, way_deg)
        yaw_deg = way_deg + (90 if width_mm > length_mm + _GAP_MM else 0)
        # It faces as nearly as it can the way that it was held.
        yaw_deg += 180 if abs(math.remainder(yaw_deg - stance.yaw_deg, 360)) > 90 else 0
        turned_stance, way = replace(stance, yaw_deg=yaw_deg), turned((1, 0), way_deg)
        while last and overlap(turned_stance.outline(start), last):
            start = moved(start, way, _GAP_MM)
        start = moved(start, way, _GAP_MM / 2 * bool(last))
        far_mm = (end[0] - start[0]) * way[0] + (end[1] - start[1]) * way[1]
        if end is not corners[-1]:
            far_mm -= (long_mm - wide_mm) / 2
        for number in range(max(round(far_mm / (long_mm + _GAP_MM)), 0) + 1):
            yield (point := moved(start, way, number * (long_mm + _GAP_MM))), yaw_deg
        start, last = moved(point, way, (long_mm - wide_mm) / 2), turned_stance.outline(point)


def _winding(path: Sequence[Point], pitch_mm: float) -> Iterator[tuple[Point, float]]:
    """Each faces from the one before it to the one after."""
    spots = [path[0]]
    for (x0, y0), (x1, y1) in pairwise(path):
        steps = math.ceil(math.dist((x0, y0), (x1, y1)))
        for step in range(1, steps + 1):
            point = (x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps)
            if math.dist(point, spots[-1]) >= pitch_mm:
                spots.append(point)
    ends = [spots[0], *spots, spots[-1] if spots[1:] else path[-1]]
    for before, spot, after in zip(ends, spots, ends[2:], strict=False):
        yield spot, _angle_deg(before, after)


def _angle_deg(start: Point, end: Point) -> float:
    """From +x, along which an unturned piece is long, and a domino falls."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
