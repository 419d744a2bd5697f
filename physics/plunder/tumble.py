"""A few loose bodies, left to themselves on a level floor until they lie still."""

from collections.abc import Iterable, Sequence

from panda3d.bullet import BulletConvexHullShape, BulletCylinderShape
from panda3d.core import Point3, Vec3

from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Block, Body, Pose, Vector, World

STEP_S = 1 / 720
STEPS_A_TICK = 6
TICK_S = STEP_S * STEPS_A_TICK
SOLVER_ITERATIONS = 12
FRICTION = 0.7
STILL_MM_S = 6.0
STILL_RAD_S = 0.6
STILL_TICKS = 12
# Something may rock or roll for ever, and nobody wants to wait for that.
LONGEST_S = 3.0
# A change of speed in one tick that gravity alone can't explain.
KNOCK_MM_S = 1.5 * GRAVITY_MM_S2 * TICK_S
FLOOR = Block((2000.0, 2000.0, 100.0), (0.0, 0.0, -50.0))
HULL_MARGIN_MM = 0.2


class Tumble:
    """Its steps are fixed, so the frame rate never changes how things fall."""

    def __init__(
        self,
        bodies: Sequence[Body],
        fixed: Iterable[Block] = (FLOOR,),
        longest_s: float = LONGEST_S,
    ) -> None:
        self.bodies = bodies
        self._world = World(SOLVER_ITERATIONS)
        for block in fixed:
            obstacle = Body.of_blocks([Block(block.size_mm)], 0, FRICTION)
            obstacle.pose = Pose.level(*block.centre_mm, block.yaw_deg)
            obstacle.node.set_restitution(0.7)
            self._world.add(obstacle)
        for body in bodies:
            self._world.add(body)
        self._velocities = [body.velocity_mm_s for body in bodies]
        self._ticks_left = round(longest_s / TICK_S)
        self._still_ticks = 0
        self._owed_s = 0.0

    @property
    def is_still(self) -> bool:
        return self._still_ticks >= STILL_TICKS

    @property
    def is_over(self) -> bool:
        return self.is_still or self._ticks_left <= 0

    @property
    def poses(self) -> list[Pose]:
        return [body.pose for body in self.bodies]

    def advance(self, seconds: float) -> float:
        """Returns the hardest knock in that time, in mm/s, or 0 if there was none."""
        self._owed_s += seconds
        hardest_mm_s = 0.0
        while self._owed_s >= TICK_S and not self.is_over:
            self._owed_s -= TICK_S
            hardest_mm_s = max(hardest_mm_s, self._tick())
        return hardest_mm_s if hardest_mm_s > KNOCK_MM_S else 0.0

    def finish(self) -> list[Pose]:
        while not self.is_over:
            self._tick()
        return self.poses

    def _tick(self) -> float:
        self._world.run(STEPS_A_TICK, STEP_S)
        self._ticks_left -= 1
        before, self._velocities = self._velocities, [body.velocity_mm_s for body in self.bodies]
        still = all(velocity.length() < STILL_MM_S for velocity in self._velocities) and all(
            body.spin_rad_s.length() < STILL_RAD_S for body in self.bodies
        )
        self._still_ticks = self._still_ticks + 1 if still else 0
        return max((now - was).length() for was, now in zip(before, self._velocities, strict=True))


class RecordedTumble:
    """A tumble that can be looked at for any moment. It is simulated only as far as it is seen."""

    def __init__(self, tumble: Tumble) -> None:
        self._tumble: Tumble | None = tumble
        self._frames = [tumble.poses]
        self._knocks_mm_s = [0.0]

    def poses_at(self, time_s: float) -> list[Pose]:
        """Between two ticks too, or slow motion would stutter."""
        frame, following = self._frame_at(time_s), self._frame_at(time_s + TICK_S)
        if frame == following:
            return self._frames[frame]
        share = time_s / TICK_S - frame
        pairs = zip(self._frames[frame], self._frames[following], strict=True)
        return [one.toward(other, min(max(share, 0), 1)) for one, other in pairs]

    def knock_between(self, from_s: float, to_s: float) -> float:
        first, last = self._frame_at(from_s) + 1, self._frame_at(to_s)
        return max(self._knocks_mm_s[first : last + 1], default=0.0)

    def _frame_at(self, time_s: float) -> int:
        wanted = int(min(max(time_s, 0), LONGEST_S) / TICK_S)
        while len(self._frames) <= wanted and self._tumble:
            self._knocks_mm_s.append(self._tumble.advance(TICK_S))
            self._frames.append(self._tumble.poses)
            if self._tumble.is_over:
                # The frames are kept, and a Bullet world takes megabytes.
                self._tumble = None
        return min(wanted, len(self._frames) - 1)


def disc_body(radius_mm: float, height_mm: float, grams: float) -> Body:
    body = Body(grams, FRICTION)
    shape = BulletCylinderShape(radius_mm * UNITS_PER_MM, height_mm * UNITS_PER_MM)
    body.add_shape(shape, (0, 0, 0))
    # Bullet has no rolling resistance of its own.
    body.node.set_angular_damping(0.9)
    return body


def hull(corners_mm: Iterable[Vector]) -> BulletConvexHullShape:
    shape = BulletConvexHullShape()
    shape.set_margin(HULL_MARGIN_MM * UNITS_PER_MM)
    for corner in corners_mm:
        shape.add_point(Point3(*corner) * UNITS_PER_MM)
    return shape


def launch(body: Body, pose: Pose, velocity_mm_s: Vector, spin_rad_s: Vector) -> Body:
    body.pose = pose
    body.velocity_mm_s = Vec3(*velocity_mm_s)
    body.spin_rad_s = Vec3(*spin_rad_s)
    return body
