"""A camera that orbits a target, and glides to frame whatever it is given."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from panda3d.core import LQuaternionf, LVecBase3f, Point2, Point3, Vec3

from physics.pieces.sizes import TABLE_RADIUS_MM
from scenes.engine.scenery import Scenery
from scenes.engine.tweens import smooth

# Across the narrower side of the free area.
HALF_VIEW_TAN = math.tan(math.radians(16))
RADIUS_RANGE_MM = (25.0, 900.0)
PITCH_RANGE_DEG = (4.0, 88.0)
HIGHEST_TARGET_MM = 400.0
LOWEST_EYE_MM = 8.0
# Of the hardest shake: how long it lasts, and its size as a share of the window.
_SHAKE_S = 0.35
_SHAKE_SHARE = 0.011

Position = LVecBase3f | tuple[float, float, float]


class Margins(NamedTuple):
    """The edges of the window that panels cover, in the units that widgets use."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def free_area(self, size: tuple[int, int], scale: float) -> tuple[float, float]:
        """Its width and height in pixels, in a window of that size."""
        left, top, right, bottom = (edge * scale for edge in self)
        width, height = size
        return max(width - left - right, width / 3), max(height - top - bottom, height / 3)

    def projection(self, size: tuple[int, int], scale: float) -> tuple[tuple[float, float], float]:
        """The pixel that the camera looks at, and its focal length."""
        left, top, right, bottom = (edge * scale for edge in self)
        middle = ((size[0] + left - right) / 2, (size[1] + top - bottom) / 2)
        return middle, min(self.free_area(size, scale)) / 2 / HALF_VIEW_TAN


_NO_MARGINS = Margins()


@dataclass(frozen=True)
class Viewpoint:
    """Heading 0 looks along +y, and 90 along -x. Pitch is how steeply it looks down."""

    target: Vec3
    radius_mm: float
    heading_deg: float
    pitch_deg: float
    # How many times as deep as usual the sharp part of the picture is.
    sharpness: float = 1.0
    # How many times as long as usual the lens is. A long one keeps what is far off large.
    lens: float = 1.0

    @property
    def distance_mm(self) -> float:
        return self.radius_mm * self.lens / HALF_VIEW_TAN

    @cached_property
    def rotation(self) -> LQuaternionf:
        rotation = LQuaternionf()
        rotation.set_hpr(Vec3(self.heading_deg, -self.pitch_deg, 0))
        return rotation

    @property
    def eye(self) -> Vec3:
        """Always above the table, whatever it was asked to frame."""
        eye = self.target - self.rotation.get_forward() * self.distance_mm
        return Vec3(eye.x, eye.y, max(eye.z, LOWEST_EYE_MM))

    def toward(self, goal: "Viewpoint", share: float) -> "Viewpoint":
        turn = (goal.heading_deg - self.heading_deg + 180) % 360 - 180
        return Viewpoint(
            self.target + (goal.target - self.target) * share,
            self.radius_mm * (goal.radius_mm / self.radius_mm) ** share,
            self.heading_deg + turn * share,
            self.pitch_deg + (goal.pitch_deg - self.pitch_deg) * share,
            self.sharpness + (goal.sharpness - self.sharpness) * share,
            self.lens * (goal.lens / self.lens) ** share,
        )


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])


def _surfaced(view: Viewpoint) -> Viewpoint:
    """The same picture, but with a target that was under the table brought up to its top."""
    forward = view.rotation.get_forward()
    if view.target.z >= 0 or forward.z >= 0:
        return view
    back_mm = view.target.z / forward.z
    radius_mm = max(view.radius_mm - back_mm * HALF_VIEW_TAN / view.lens, RADIUS_RANGE_MM[0])
    return replace(view, target=view.target - forward * back_mm, radius_mm=radius_mm)


def zoomed_mm(radius_mm: float, zoom: float) -> float:
    """One that was framed beyond a limit is never brought back the wrong way."""
    least_mm, most_mm = RADIUS_RANGE_MM
    return _within(radius_mm / zoom, (min(least_mm, radius_mm), max(most_mm, radius_mm)))


class CameraRig:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self.view = self._start = Viewpoint(Vec3(0, 0, 0), 420, 0, 40)
        self.margins = Margins()
        # While held it keeps still, so that a gesture means the same from start to end.
        self.held = False
        self.reduced_motion = False
        # The player can move the target anywhere over the table, up to above the tallest tower.
        self.highest_mm = HIGHEST_TARGET_MM
        self._aim: Callable[[], Viewpoint] = lambda: self.view
        self._goal = self.view
        self._glide_s = self._elapsed_s = 0.0
        self._leaning: tuple[Viewpoint, float] | None = None
        self._size, self._scale = (1280, 720), 1.0
        self._shake = 0.0
        # By the player, since it was last framed.
        self.is_steered = False
        self._shown: object = None

    @property
    def gliding(self) -> bool:
        return self._elapsed_s < self._glide_s

    @property
    def goal(self) -> Viewpoint:
        """Where it will be, once it has stopped gliding."""
        return self._goal

    @property
    def leaning_share(self) -> float:
        return self._leaning[1] if self._leaning else 0.0

    def lean(self, toward: Viewpoint, share: float) -> None:
        """Goes that share of the way to another view. At 0 it is just where it would have been."""
        self._leaning = (toward, share) if share > 0 else None
        self._place()

    def frame(
        self,
        target: Position,
        radius_mm: float,
        heading_deg: float | None = None,
        pitch_deg: float | None = None,
        seconds: float = 0.7,
    ) -> None:
        """Glides until a ball of that radius fills the free area. No angle keeps the angle."""
        self.go_to(self._view_of(target, radius_mm, heading_deg, pitch_deg), seconds)

    def frame_points(
        self,
        points: Sequence[Position],
        heading_deg: float | None = None,
        pitch_deg: float | None = None,
        seconds: float = 0.7,
        sharpness: float = 1.0,
        clear_of: Margins = _NO_MARGINS,
        lens: float = 1.0,
    ) -> None:
        """Glides until those points just fit the free area, whatever shape the window takes.

        They are also kept `clear_of` panels that reach further in than the margins.
        """
        corners = [Vec3(*point) for point in points]
        view = self._view_of(sum(corners, Vec3()) / len(corners), 1, heading_deg, pitch_deg)
        view = replace(view, sharpness=sharpness, lens=lens)
        self._aim = lambda: self._fitted(view, corners, clear_of)
        self.reset(seconds)

    def go_to(self, view: Viewpoint, seconds: float = 0.5) -> None:
        self._aim = lambda: view
        self.reset(seconds)

    def eye_for(
        self, points: Sequence[Position], heading_deg: float, pitch_deg: float, clear_of: Margins
    ) -> Vec3:
        """Where `frame_points` would put the camera."""
        view = Viewpoint(Vec3(*points[0]), 1, heading_deg, pitch_deg)
        return self._fitted(view, [Vec3(*point) for point in points], clear_of).eye

    def shake(self, strength: float) -> None:
        """Jolts the picture, by up to 1, but not what the pointer picks."""
        if not self.reduced_motion:
            self._shake = max(self._shake, min(strength, 1))

    def reset(self, seconds: float = 0.5) -> None:
        """Back to what was last framed, undoing the player's orbit, zoom and pan."""
        self._start, self._goal, self.is_steered = self.view, self._aim(), False
        self._elapsed_s, self._glide_s = 0.0, max(0 if self.reduced_motion else seconds, 1e-9)
        self.update(1e-9)

    def skip(self) -> None:
        self.update(self._glide_s)

    def orbit(self, heading_deg: float, pitch_deg: float, zoom: float = 1.0) -> None:
        def moved(view: Viewpoint) -> Viewpoint:
            return replace(
                view,
                radius_mm=zoomed_mm(view.radius_mm, zoom),
                heading_deg=view.heading_deg + heading_deg,
                pitch_deg=_within(view.pitch_deg + pitch_deg, PITCH_RANGE_DEG),
            )

        self._steer(moved)

    def zoom_at(self, x: float, y: float, zoom: float, seen: Vec3 | None = None) -> None:
        """What is under that pixel stays under it, as long as the target stays over the table."""
        anchor = self._anchor(x, y) if seen is None else seen

        def moved(view: Viewpoint) -> Viewpoint:
            radius_mm = zoomed_mm(view.radius_mm, zoom)
            target = anchor + (view.target - anchor) * (radius_mm / view.radius_mm)
            return replace(view, target=self._over_table(target), radius_mm=radius_mm)

        self._steer(moved)

    def pan(self, right_px: float, down_px: float) -> None:
        """Drags the picture by that many pixels.

        Seen from above, the table slides by. Seen from the side, the camera climbs a tower.
        """

        def moved(view: Viewpoint) -> Viewpoint:
            right, up = view.rotation.get_right(), view.rotation.get_up()
            mm_per_px = view.distance_mm / self._projection(view)[1]
            target = view.target + (up * down_px - right * right_px) * mm_per_px
            slid = _surfaced(replace(view, target=target)).target
            return replace(view, target=self._over_table(slid))

        self._steer(moved)

    def _over_table(self, target: Vec3) -> Vec3:
        x, y = target.xy * (TABLE_RADIUS_MM / max(target.xy.length(), TABLE_RADIUS_MM))
        return Vec3(x, y, _within(target.z, (0, self.highest_mm)))

    def _steer(self, moved: Callable[[Viewpoint], Viewpoint]) -> None:
        if not self.held:
            views = (self.view, self._start, self._goal)
            self.view, self._start, self._goal = (moved(_surfaced(view)) for view in views)
            self.is_steered = True

    def _anchor(self, x: float, y: float) -> Vec3:
        """The table under that pixel; or, in a view of a tower, what is as far off as the tower."""
        view, (origin, direction) = self.view, self.ray(x, y)
        reach_mm = view.distance_mm / direction.dot(view.rotation.get_forward())
        spot = Vec3(self.point_at(x, y))
        looks_at_table = view.target.z < view.radius_mm / 3
        if spot.length() < TABLE_RADIUS_MM and (
            looks_at_table or (spot - origin).length() < reach_mm
        ):
            return spot
        return origin + direction * reach_mm

    def fit_window(self, size: tuple[int, int], scale: float) -> None:
        if (size, scale) != (self._size, self._scale):
            untouched = self._goal == self._aim()
            self._size, self._scale = size, scale
            if untouched:
                self.reset(self._glide_s - self._elapsed_s)

    def update(self, dt_s: float) -> None:
        self._shake = max(self._shake - dt_s / _SHAKE_S, 0)
        if self.gliding and not self.held:
            self._elapsed_s += dt_s
            self._place()

    def _place(self) -> None:
        view = self._goal
        if self.gliding:
            view = self._start.toward(view, smooth(self._elapsed_s / self._glide_s))
        self.view = view.toward(*self._leaning) if self._leaning else view

    def apply(self) -> bool:
        """Puts the scenery's camera where this one is, and says whether that moved it."""
        wanted = (self.view, self.margins, self._size, self._scale, self._shake)
        if wanted == self._shown:
            return False
        self._shown = wanted
        left, top, right, bottom = (edge * self._scale for edge in self.margins)
        distance = self.view.distance_mm
        lens = self._scenery.lens
        lens.set_film_size(*self._size)
        lens.set_focal_length(self._projection(self.view)[1])
        jolt_px = _SHAKE_SHARE * min(self._size) * self._shake
        lens.set_film_offset(
            (right - left) / 2 + jolt_px * math.sin(23 * self._shake) / 2,
            (top - bottom) / 2 + jolt_px * math.cos(31 * self._shake),
        )
        eye = self.position
        # From low down, a near plane any further off would slice into the table.
        lens.set_near_far(min(distance / 8, eye.z * 0.7), distance + 6000)
        self._scenery.camera.set_pos_quat(eye, self.view.rotation)
        self._scenery.focus(self.view.target, self.view.radius_mm * self.view.sharpness)
        return True

    @property
    def position(self) -> Vec3:
        return self.view.eye

    def ray(self, x: float, y: float) -> tuple[Vec3, Vec3]:
        """The origin and unit direction of the line through that pixel."""
        (middle_x, middle_y), focal = self._projection(self.view)
        direction = Vec3(x - middle_x, focal, middle_y - y).normalized()
        return self.position, Vec3(self.view.rotation.xform(direction))

    def point_at(self, x: float, y: float, height_mm: float = 0.0) -> Point3:
        """Where that pixel's line meets a level plane. Past the horizon, it is far away."""
        origin, direction = self.ray(x, y)
        rise = height_mm - origin.z
        reach = min(rise / direction.z, 1e5) if rise * direction.z > 0 else 1e5
        point = origin + direction * reach
        return Point3(point.x, point.y, height_mm)

    def to_screen(self, point: Position) -> Point2:
        """The pixel at which a point is seen. One behind the camera is far off the window."""
        (middle_x, middle_y), focal = self._projection(self.view)
        seen = self.view.rotation.conjugate().xform(Vec3(*point) - self.position)
        zoom = focal / max(seen.y, 1e-3)
        return Point2(middle_x + seen.x * zoom, middle_y - seen.z * zoom)

    def _projection(self, view: Viewpoint) -> tuple[tuple[float, float], float]:
        middle, focal = self.margins.projection(self._size, self._scale)
        return middle, focal * view.lens

    def _view_of(
        self, target: Position, radius_mm: float, heading: float | None, pitch: float | None
    ) -> Viewpoint:
        return Viewpoint(
            Vec3(*target),
            max(radius_mm, 1),
            self._goal.heading_deg if heading is None else heading,
            self._goal.pitch_deg if pitch is None else pitch,
        )

    def _fitted(self, view: Viewpoint, points: Sequence[Vec3], clear_of: Margins) -> Viewpoint:
        """The nearest camera that has every point inside all four sides of its view."""
        margins = Margins(*map(max, self.margins, clear_of))
        looks_at, focal = self._projection(view)
        middle, _focal = margins.projection(self._size, self._scale)
        width, height = margins.free_area(self._size, self._scale)
        seen = [view.rotation.conjugate().xform(point - view.target) for point in points]
        shift, lean, distance = Vec3(), Vec3(), RADIUS_RANGE_MM[0] / HALF_VIEW_TAN
        sides = ((0, width, middle[0] - looks_at[0]), (2, height, looks_at[1] - middle[1]))
        for axis, side_px, off_px in sides:
            slope, lean[axis] = side_px / 2 / focal, off_px / focal
            high = max(point[axis] - point.y * (lean[axis] + slope) for point in seen)
            low = min(point[axis] - point.y * (lean[axis] - slope) for point in seen)
            shift[axis] = (high + low) / 2
            distance = max(distance, (high - low) / 2 / slope)
        target = view.target + Vec3(view.rotation.xform(shift - lean * distance))
        return replace(view, target=target, radius_mm=distance * HALF_VIEW_TAN / view.lens)
