"""What a line of sight meets among some pieces, and where it asks for a held one to go.

This only aims the hand, as an eye would. What then happens is for the table to say.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from physics.engine.colliders import overlap_mm
from physics.pieces.forms import BALLS, RADIUS_MM
from physics.pieces.geometry import (
    axes,
    bottom_mm,
    bounds,
    faces,
    footprint,
    ray_mm,
    resting_pose,
    top_mm,
    top_within_mm,
    tops_within,
    ways_up,
)
from physics.pieces.layout import MOST_PIECES
from physics.pieces.plane import (
    Outline,
    Point,
    depth_inside,
    moved,
    outline_round,
    overlap,
    turned,
    within_circle,
)
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind, Piece

Rows = NDArray[np.float64]

SAME_LEVEL_MM = 0.5
# The hand lines a piece up with the one beneath, if it is pointed this nearly so.
_LINED_UP_MM = 3.5
# Along the line of sight, a top is only a few pixels deep, so it may be this much further off.
_IN_DEPTH_MM = 5.0
# A line that passes this near over a top means that top, if the next thing is far below.
_GRAZING_MM, _FAR_BELOW_MM = 5.0, 12.0
# The gap between two posts is harder to point at.
_BRIDGING_MM = 14.0
# It goes beside a neighbour that it would overlap by up to this, and otherwise on top.
_BESIDE_MM = 10
_SURELY_CARRIED_MM = 1.0
_ALIKE, _FACE_DOWN = 0.5, math.cos(math.radians(3))
_LOPSIDED = (Kind.IMP, Kind.ROOF, Kind.SCREEN, Kind.WEDGE, Kind.BELL)
_FROM_THE_EDGE_MM = 3.0
# From one survey to the next, most pieces lie still.
_bounds = lru_cache(maxsize=2 * MOST_PIECES)(bounds)


class Ray(NamedTuple):
    start: Vector
    # A unit vector.
    way: Vector

    def at(self, distance_mm: float) -> Vector:
        x, y, z = (a + b * distance_mm for a, b in zip(self.start, self.way, strict=True))
        return x, y, z

    def moved(self, by: Vector) -> "Ray":
        x, y, z = (a + b for a, b in zip(self.start, by, strict=True))
        return Ray((x, y, z), self.way)

    def through_boxes(self, least: Rows, most: Rows) -> tuple[Rows, Rows]:
        """How far along it enters and leaves each box. It misses one that it leaves first."""
        way = np.where(np.abs(self.way) < 1e-9, 1e-9, self.way)
        ends = (least - self.start) / way, (most - self.start) / way
        return np.minimum(*ends).max(axis=1), np.maximum(*ends).min(axis=1)

    def at_height(self, z_mm: float) -> Point:
        """Past the horizon, it is far away."""
        rise_mm = z_mm - self.start[2]
        is_met = rise_mm * self.way[2] > 0
        return self.at(min(rise_mm / self.way[2], 1e4) if is_met else 1e4)[:2]


class Sighted(NamedTuple):
    piece: Piece
    point: Vector


@dataclass(frozen=True)
class Stance:
    """A kind of piece, and how it is held."""

    kind: Kind
    yaw_deg: float = 0.0
    way_up: int = 0
    # In place of the way up: how it lay on the table's centre, if Tip has no such way.
    lies: Pose | None = None

    @classmethod
    def nearest(cls, kind: Kind, pose: Pose) -> "Stance":
        """To how a piece lies."""
        own_up = [axis[2] for axis in axes(pose)]
        along = [float(np.dot(own_up, [axis[2] for axis in axes(way)])) for way in ways_up(kind)]
        # Upside down is as good as upright, unless that is a way of its own.
        way_up = max(range(len(along)), key=lambda n: abs(along[n]) + along[n] / 100)
        lies, rests = axes(pose), axes(ways_up(kind)[way_up])
        level = next(n for n in range(3) if abs(rests[n][2]) < 0.5 and abs(lies[n][2]) < 0.75)
        turn = math.atan2(lies[level][1], lies[level][0]) - math.atan2(*rests[level][1::-1])
        stance = cls(kind, math.degrees(turn) % 360, way_up)
        is_on_a_face = any(face.normal[2] < -_FACE_DOWN for face in faces(kind, pose))
        if kind in _LOPSIDED and is_on_a_face and not stance._is_like(pose):
            return cls(kind, lies=Pose(0, 0, pose.z - bottom_mm(kind, pose), *pose[3:]))
        return stance

    def _is_like(self, pose: Pose) -> bool:
        """Whether it is the same way up as a piece that lies so."""
        ups = ([axis[2] for axis in axes(each)] for each in (pose, self.pose((0, 0))))
        return math.dist(*ups) < _ALIKE

    def turned(self, degrees: float) -> "Stance":
        return replace(self, yaw_deg=(self.yaw_deg + degrees) % 360)

    def tipped(self) -> "Stance":
        way_up = (self.way_up + 1) % len(ways_up(self.kind))
        return replace(self, way_up=way_up, lies=None)

    def pose(self, point: Point, floor_mm: float = 0.0) -> Pose:
        if lies := self.lies:
            turn = lies.rotation * Pose.level(0, 0, 0, self.yaw_deg).rotation
            return Pose(*point, floor_mm + lies.z, *turn)
        return resting_pose(self.kind, *point, floor_mm, self.yaw_deg, self.way_up)

    def outline(self, point: Point) -> Outline:
        return footprint(self.kind, self.pose(point))


def within_the_rim(kind: Kind, point: Point) -> Point:
    return within_circle(point, (0, 0), TABLE_RADIUS_MM - RADIUS_MM[kind])


def reach_mm(outline: Outline, way: Point) -> float:
    """Half its extent along a unit vector."""
    along = [x * way[0] + y * way[1] for x, y in outline]
    return (max(along) - min(along)) / 2


def level_axes(pose: Pose) -> list[Point]:
    """Those of a piece's own directions that lie level."""
    return [(x, y) for x, y, z in axes(pose) if abs(z) < 0.05]


class Survey:
    def __init__(self, poses: Mapping[Piece, Pose]) -> None:
        self.poses = dict(poses)
        self._pieces = list(poses)
        boxes = np.reshape([_bounds(piece.kind, pose) for piece, pose in poses.items()], (-1, 2, 3))
        self._least, self._most = boxes[:, 0], boxes[:, 1]

    def sighted(self, ray: Ray) -> Sighted | None:
        enters, leaves = ray.through_boxes(self._least, self._most)
        near = np.flatnonzero(enters <= leaves)
        hits = [
            (distance_mm, piece)
            for piece in (self._pieces[n] for n in near)
            if (distance_mm := ray_mm(piece.kind, self.poses[piece], *ray)) is not None
        ]
        return Sighted(min(hits)[1], ray.at(min(hits)[0])) if hits else None

    def pointed(self, ray: Ray) -> Vector:
        """On a piece, or else on the table."""
        seen = self.sighted(ray)
        return seen.point if seen else (*ray.at_height(0), 0.0)

    def floor_mm(self, outline: Outline) -> float:
        floor_mm = 0.0
        for most_mm, piece in self._near(outline, 0.0):
            if most_mm > floor_mm + 0.01:
                floor_mm = max(floor_mm, top_within_mm(piece.kind, self.poses[piece], outline))
        return floor_mm

    def landing(self, stance: Stance, point: Point) -> Pose:
        return stance.pose(point, self.floor_mm(stance.outline(point)))

    def carriers(self, kind: Kind, pose: Pose) -> list[Piece]:
        """Those that it would rest on, if they would be sure to hold it up."""
        outline, floor_mm = footprint(kind, pose), bottom_mm(kind, pose)
        under = list(self._reaching(outline, floor_mm - SAME_LEVEL_MM))
        patches = (overlap(footprint(p.kind, self.poses[p]), outline) for p in under)
        support = outline_round(corner for patch in patches for corner in patch)
        return under if depth_inside(support, pose[:2])[0] > _SURELY_CARRIED_MM else []

    def under(self, kind: Kind, pose: Pose) -> list[Piece]:
        """Those that it would lie or lean on, surely or not."""
        near = self._near(footprint(kind, pose), bottom_mm(kind, pose) - SAME_LEVEL_MM)
        lower = (p for _top, p in near if bottom_mm(p.kind, self.poses[p]) < top_mm(kind, pose))
        sunk = (kind, pose._replace(z=pose.z - SAME_LEVEL_MM))
        return [p for p in lower if overlap_mm(sunk, (p.kind, self.poses[p])) > 0]

    def profile(self, outline: Outline) -> list[Vector]:
        """The corners of all that faces up within an outline."""
        near = (piece for _top, piece in self._near(outline, 0.0))
        return [at for p in near for at in tops_within(p.kind, self.poses[p], outline)]

    def passed_under(self, ray: Ray) -> Iterator[Sighted]:
        """The pieces that a ray goes beneath, the nearest first, and where it does."""
        soles = np.column_stack([self._most[:, :2], self._least[:, 2]])
        enters, leaves = ray.through_boxes(self._least * (1, 1, 0), soles)
        if len(passed := np.flatnonzero((enters < leaves) & (soles[:, 2] > SAME_LEVEL_MM))):
            seen = self.sighted(ray)
            seen_mm = math.dist(ray.start, seen.point) if seen else math.inf
            for n in sorted(passed, key=lambda n: (enters[n], soles[n, 2])):
                if enters[n] < seen_mm:
                    middle_mm = float(enters[n] + min(leaves[n], seen_mm)) / 2
                    yield Sighted(self._pieces[n], ray.at(middle_mm))

    def spot_for(self, stance: Stance, ray: Ray, *, lines_up: bool = True) -> Point:
        """Across a gap that the ray goes through, on a piece that it meets, or on the table."""
        seen = self._sighted_or_grazed(ray)
        if bridge := self._bridge(stance, ray, seen.point[2] if seen else 0.0, lines_up=lines_up):
            return bridge
        if not seen:
            point = within_the_rim(stance.kind, ray.at_height(0))
            return within_the_rim(stance.kind, self.beside(stance, point, 0.0))
        piece, point = seen.piece, seen.point[:2]
        level_mm = top_mm(piece.kind, self.poses[piece])
        if seen.point[2] < level_mm - SAME_LEVEL_MM:
            point = self._in_from_the_side(stance, point, piece, lines_up=lines_up)
        if lines_up:
            point = self.lined_up(stance, point, piece, ray.way)
        return self.beside(stance, point, level_mm)

    def _sighted_or_grazed(self, ray: Ray) -> Sighted | None:
        seen, grazed = self.sighted(ray), self.sighted(ray.moved((0, 0, -_GRAZING_MM)))
        behind_mm = seen.point[2] if seen else 0.0
        return grazed if grazed and grazed.point[2] > behind_mm + _FAR_BELOW_MM else seen

    def _near(self, outline: Outline, above_mm: float) -> list[tuple[float, Piece]]:
        """Those whose boxes meet an outline and reach that high, with their tops, highest first."""
        (xs, ys), least, most = zip(*outline, strict=True), self._least.T, self._most.T
        meets = (least[0] < max(xs)) & (most[0] > min(xs)) & (most[2] > above_mm)
        near = (meets & (least[1] < max(ys)) & (most[1] > min(ys))).nonzero()[0].tolist()
        return sorted(((float(self._most[n, 2]), self._pieces[n]) for n in near), reverse=True)

    def _reaching(self, outline: Outline, above_mm: float) -> Iterator[Piece]:
        """Those that reach that high within an outline."""
        near = (piece for _top, piece in self._near(outline, above_mm))
        return (p for p in near if top_within_mm(p.kind, self.poses[p], outline) > above_mm)

    def _bridge(
        self, stance: Stance, ray: Ray, lowest_mm: float, *, lines_up: bool
    ) -> Point | None:
        tops_mm, (x, y, z), (dx, dy, dz) = self._most[:, 2], ray.start, ray.way
        if dz >= 0:
            return None
        crossings = np.outer((tops_mm - z) / dz, (dx, dy)) + (x, y)  # noqa: RUF005
        off = np.maximum(self._least[:, :2] - crossings, crossings - self._most[:, :2]).max(axis=1)
        passed = tops_mm[(off < RADIUS_MM[stance.kind]) & (tops_mm > lowest_mm + SAME_LEVEL_MM)]
        for level_mm in sorted(set(passed.round(1).tolist()), reverse=True):
            point = ray.at_height(level_mm)
            under = self._reaching(stance.outline(point), level_mm - SAME_LEVEL_MM)
            posts = [p for p in under if top_mm(p.kind, self.poses[p]) < level_mm + SAME_LEVEL_MM]
            if len(posts) < 2:
                continue
            for within_mm in (_LINED_UP_MM, _BRIDGING_MM):
                middle = self.lined_up(stance, point, posts[0], ray.way, bridging_mm=within_mm)
                pose = self.landing(stance, middle if lines_up else point)
                is_level = bottom_mm(stance.kind, pose) < level_mm + SAME_LEVEL_MM
                if is_level and self._spans_a_gap(stance.kind, pose):
                    return pose[:2]
        return None

    def _spans_a_gap(self, kind: Kind, pose: Pose) -> bool:
        carriers = self.carriers(kind, pose)
        outlines = (footprint(piece.kind, self.poses[piece]) for piece in carriers)
        return bool(carriers) and all(depth_inside(each, pose[:2])[0] < -1 for each in outlines)

    def _measures(
        self, stance: Stance, point: Point, piece: Piece
    ) -> Iterator[tuple[Point, float, float, float]]:
        """Each level axis of a piece: how far along it the point is, and half of each's extent."""
        pose = self.poses[piece]
        beneath, held = footprint(piece.kind, pose), stance.outline(point)
        ways = [(1.0, 0.0), (0.0, 1.0)] if piece.kind in BALLS else level_axes(pose)
        for way in ways:
            along_mm = (point[0] - pose.x) * way[0] + (point[1] - pose.y) * way[1]
            yield way, along_mm, reach_mm(beneath, way), reach_mm(held, way)

    def _in_from_the_side(
        self, stance: Stance, point: Point, piece: Piece, *, lines_up: bool
    ) -> Point:
        """Pointing at a piece's side means its top, and not its very edge."""
        for way, along_mm, its_mm, own_mm in self._measures(stance, point, piece):
            room_mm = max(its_mm - own_mm, 0)
            if abs(along_mm) > its_mm - 1 or (lines_up and its_mm < 2 * _BESIDE_MM):
                point = moved(point, way, min(max(along_mm, -room_mm), room_mm) - along_mm)
        return point

    def lined_up(
        self, stance: Stance, point: Point, piece: Piece, sight: Vector, *, bridging_mm: float = 0
    ) -> Point:
        """Centred on it, or flush with a side. Unless it is a bridge, its middle stays over it."""
        for way, along_mm, its_mm, own_mm in self._measures(stance, point, piece):
            most_mm = math.inf if bridging_mm else max(its_mm - _FROM_THE_EDGE_MM, 0)
            lines_mm = [0.0, *(s * (its_mm - own_mm) for s in (-1, 1))]
            line_mm = min(
                (mm for mm in lines_mm if abs(mm) <= most_mm), key=lambda mm: abs(mm - along_mm)
            )
            depth = abs(way[0] * sight[0] + way[1] * sight[1])
            if abs(line_mm - along_mm) > (bridging_mm or _LINED_UP_MM) + _IN_DEPTH_MM * depth:
                line_mm = min(max(along_mm, -most_mm), most_mm)
            point = moved(point, way, line_mm - along_mm)
        return point

    def beside(self, stance: Stance, point: Point, level_mm: float) -> Point:
        outline = stance.outline(point)
        if self._fits(outline, (0, 0), 0, level_mm):
            return point
        clear: list[tuple[float, Point]] = []
        for way in (turned((1, 0), stance.yaw_deg + 90 * n) for n in range(4)):
            near_mm, far_mm = 0.0, float(_BESIDE_MM)
            if self._fits(outline, way, far_mm, level_mm):
                while far_mm - near_mm > 0.4:
                    middle_mm = (near_mm + far_mm) / 2
                    fits = self._fits(outline, way, middle_mm, level_mm)
                    near_mm, far_mm = (near_mm, middle_mm) if fits else (middle_mm, far_mm)
                clear.append((far_mm, moved(point, way, far_mm + 0.3)))
        return min(clear)[1] if clear else point

    def _fits(self, outline: Outline, way: Point, shift_mm: float, level_mm: float) -> bool:
        shifted = [moved(corner, way, shift_mm) for corner in outline]
        return not any(self._reaching(shifted, level_mm + SAME_LEVEL_MM))
