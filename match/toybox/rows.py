"""Where a drag lays its pieces: dominoes along its path, and anything else in a straight line."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from match.toybox.survey import SAME_LEVEL_MM, Stance, Survey, level_axes, reach_mm, within_the_rim
from physics.pieces.geometry import bottom_mm, footprint, top_mm
from physics.pieces.plane import Point, overlap, turned
from physics.world import Pose
from rules.events import Kind

# From one domino to the next, as a share of their height.
_DOMINO_PITCH = 0.55
_GAP_MM = 0.4
# A wall that is dragged this nearly square to the table, or to what it stands on, is laid so.
_SQUARE_DEG = 9.0


def row_along(survey: Survey, stance: Stance, path: Sequence[Point], most: int) -> list[Pose]:
    """At the level where the path begins. A place that is taken, or has no floor, is skipped."""
    first = survey.landing(stance, path[0])
    level_mm = bottom_mm(stance.kind, first)
    if stance.kind is Kind.DOMINO and stance.way_up == 0:
        places = _winding(path, top_mm(Kind.DOMINO, stance.pose((0, 0))) * _DOMINO_PITCH)
    else:
        beneath = [survey.poses[piece] for piece in survey.carriers(stance.kind, first)]
        places = _straight(stance, path[0], path[-1], beneath)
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


def _straight(
    stance: Stance, start: Point, end: Point, beneath: Sequence[Pose]
) -> Iterator[tuple[Point, float]]:
    """End to end."""
    way_deg = _angle_deg((0, 0), (end[0] - start[0], end[1] - start[1]))
    squares = [_angle_deg((0, 0), way) for pose in beneath for way in level_axes(pose)]
    offs = [math.remainder(way_deg - each, 90) for each in squares] + [math.remainder(way_deg, 45)]
    way_deg -= next((off for off in offs if abs(off) < _SQUARE_DEG), 0)
    outline = replace(stance, yaw_deg=0).outline((0, 0))
    length_mm, width_mm = (2 * reach_mm(outline, way) for way in ((1, 0), (0, 1)))
    yaw_deg = way_deg + (90 if width_mm > length_mm + _GAP_MM else 0)
    # It faces as nearly as it can the way that it was held.
    yaw_deg += 180 if abs(math.remainder(yaw_deg - stance.yaw_deg, 360)) > 90 else 0
    pitch_mm = max(length_mm, width_mm) + _GAP_MM
    for number in range(round(math.dist(start, end) / pitch_mm) + 1):
        x, y = turned((number * pitch_mm, 0), way_deg)
        yield (start[0] + x, start[1] + y), yaw_deg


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
