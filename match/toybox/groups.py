"""Pieces that are held and let go together: a copy, a selection, or a toy with a hinge."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from match.layouts import COLOURS
from match.toybox.survey import SAME_LEVEL_MM, Ray, Survey
from physics.pieces.geometry import bounds, footprint
from physics.pieces.kit import GATE_BALL_MM, HINGES, arm_pose, point_of
from physics.pieces.layout import Layout, Placed
from physics.pieces.plane import Outline, Point, outline_round, turned, within_circle
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind

# So that a gate's ball stands out from its track.
_BALLS_COLOUR_STEP = 2


def whole_toy(kind: Kind, colour: int, pose: Pose) -> Layout:
    """A frame comes with its arm, wound up; and a gate with its ball."""
    layout = [Placed(kind, pose, colour=colour)]
    if hinge := HINGES.get(kind):
        layout.append(Placed(hinge.arm, arm_pose(kind, pose, hinge.set_deg), colour=colour))
    if kind is Kind.GATE:
        ball = Pose(*point_of(kind, pose, GATE_BALL_MM))
        layout.append(Placed(Kind.BALL, ball, colour=(colour + _BALLS_COLOUR_STEP) % (COLOURS - 1)))
    return tuple(layout)


def extent(layout: Layout) -> tuple[Vector, Vector]:
    """The least x, y and z, and the greatest."""
    boxes = np.array([bounds(each.piece, each.pose) for each in layout])
    return tuple(boxes[:, :3].min(axis=0).tolist()), tuple(boxes[:, 3:].max(axis=0).tolist())


def foot_of(layout: Layout) -> Vector:
    """The middle of its underside."""
    (x, y, z), (far_x, far_y, _top) = extent(layout)
    return (x + far_x) / 2, (y + far_y) / 2, z


def moved(layout: Layout, x: float, y: float, z: float) -> Layout:
    return tuple(
        replace(each, pose=Pose(at.x + x, at.y + y, at.z + z, *at[3:]))
        for each in layout
        for at in [each.pose]
    )


@dataclass(frozen=True)
class Group:
    """Its foot is at the table's centre."""

    layout: Layout
    # Since it was taken up.
    turn_deg: float = 0.0

    @classmethod
    def of(cls, layout: Layout) -> "Group":
        return cls(moved(layout, *(-mm for mm in foot_of(layout))))

    @cached_property
    def height_mm(self) -> float:
        return extent(self.layout)[1][2]

    @cached_property
    def radius_mm(self) -> float:
        return max(math.hypot(*corner) for corner in self.outline)

    @cached_property
    def outline(self) -> Outline:
        return outline_round(corner for _bottom, outline in self._soles for corner in outline)

    def turned(self, degrees: float) -> "Group":
        turn = Pose.level(0, 0, 0, degrees).rotation
        layout = (
            replace(each, pose=Pose(*turned(at[:2], degrees), at.z, *(at.rotation * turn)))
            for each in self.layout
            for at in [each.pose]
        )
        return Group(tuple(layout), self.turn_deg + degrees)

    def painted(self, colour: int) -> "Group":
        return replace(self, layout=tuple(replace(each, colour=colour) for each in self.layout))

    def landing(self, survey: Survey, point: Point) -> Layout:
        """As low as it can come from above."""
        return moved(self.layout, *point, self._lift_mm(survey, point))

    def spot_for(self, survey: Survey, ray: Ray, *, lines_up: bool = True) -> Point:
        """Where the ray says; or square on top of a building, if it says nearly so."""
        room_mm = max(TABLE_RADIUS_MM - self.radius_mm, 1e-3)
        point = within_circle(survey.pointed(ray)[:2], (0, 0), room_mm)
        if not (lines_up and (lift_mm := self._lift_mm(survey, point))):
            return point
        tops = (
            Placed(piece.kind, pose)
            for piece, pose in survey.poses.items()
            if math.dist(pose[:2], point) < 2 * self.radius_mm
            and abs(bounds(piece.kind, pose)[5] - lift_mm) < SAME_LEVEL_MM
        )
        middle = foot_of(top)[:2] if (top := tuple(tops)) else point
        return middle if math.dist(middle, point) < self.radius_mm else point

    def stacked(self, survey: Survey, first: Layout, count: int) -> Layout:
        """Copies on top of that one. Each is turned from the last, as it was from its own."""
        (x, y), (own_x, own_y) = first[0].pose[:2], self.layout[0].pose[:2]
        stack, point = first, (x - own_x, y - own_y)
        for number in range(1, count):
            copy, top_mm = self.turned(number * self.turn_deg), extent(stack[-len(first) :])[1][2]
            stack += moved(copy.layout, *point, max(top_mm, copy._lift_mm(survey, point)))
        return stack

    @cached_property
    def _soles(self) -> list[tuple[float, Outline]]:
        """The lowest first."""
        return sorted((bounds(p.piece, p.pose)[2], footprint(p.piece, p.pose)) for p in self.layout)

    def _lift_mm(self, survey: Survey, point: Point) -> float:
        def floor_mm(outline: Outline) -> float:
            return survey.floor_mm([(x + point[0], y + point[1]) for x, y in outline])

        highest_mm, lift_mm = floor_mm(self.outline), 0.0
        for bottom_mm, outline in self._soles:
            if highest_mm - bottom_mm <= lift_mm:
                break
            lift_mm = max(lift_mm, floor_mm(outline) - bottom_mm)
        return lift_mm
