"""What passes through each joint of a moving column, and whether a real joint could bear it."""

import math
from collections.abc import Iterator

from panda3d.core import VBase3, Vec3

from physics.engine.columns.slabs import slab
from physics.engine.motion import Kinetics, States, own_momentum
from physics.engine.stepping import TICKS_A_SECOND
from physics.pieces.forms import GRAMS, PIECE_FRICTION, RADIUS_MM, SIZE_MM
from physics.pieces.plane import Point, depth_inside, overlap
from physics.world import GRAVITY_MM_S2, Block, Pose
from rules.events import Kind, Piece

_CLOSED_MM = 0.05
_CLOSED_RAD = 0.002
_STUCK_MM_S = 1.0
_USABLE_FRICTION = 0.8 * PIECE_FRICTION
# The arm at which a patch is trusted to resist twisting.
_TWIST_ARM_MM = 2.0
_LEAST_SPARE_MM = 0.05
# Rounding makes a measured load flicker. This much would open a joint by a few microns at most.
_FLICKER_MM_TICKS = 0.5
_NEAR_EDGE_MM = 2.0
_TOE_MM = 5.0
_SHORTEST_TOE_MM = 0.5
# Keeps rounding from giving a toe more than four corners.
_INSET_MM = 0.01
_UPWARD_MM_S2 = Vec3(0, 0, GRAVITY_MM_S2)


class Load:
    """The force and moment that some pieces must have been given, to move as they did in a tick.

    This is Newton's and Euler's laws. With the same states before and after, it is statics.
    """

    def __init__(self) -> None:
        self.force = Vec3(0)
        # About the centre of the piece that was added last.
        self.moment = Vec3(0)
        self._centre = Vec3(0)

    def add(self, kind: Kind, before: Kinetics, after: Kinetics) -> None:
        pose, velocity, spin = after
        centre = pose.position
        self.moment += (self._centre - centre).cross(self.force)
        self.moment += own_momentum(kind, pose, (spin - before.spin_rad_s) * TICKS_A_SECOND)
        push = (velocity - before.velocity_mm_s) * TICKS_A_SECOND + _UPWARD_MM_S2
        self.force += push * GRAMS[kind]
        self._centre = centre


class Joint:
    """Two faces that lie flat together, seen from the upper piece."""

    def __init__(self, lower: Kind, upper: Kind, place: VBase3, right: VBase3) -> None:
        """`place` and `right` are the lower piece's centre and its x axis."""
        self._lower, self._upper = lower, upper
        self._lower_frame = (place[0], place[1], right[0], right[1])
        self._bore_at: Point = (0.0, 0.0)
        self._overload_mm_ticks = 0.0

    def spare_mm(self, load: Load, upper: Pose) -> float:
        """How far inside both faces the load bears. -inf if it would lift off, slide or twist."""
        inward = upper.rotation.conjugate()
        force, moment = inward.xform(load.force), inward.xform(load.moment)
        along, across, press = force[0], force[1], force[2]
        if press <= 0:
            return -math.inf
        width, depth, height = SIZE_MM[self._upper]
        x = -(moment[1] + height / 2 * along) / press
        y = (moment[0] - height / 2 * across) / press
        twist = moment[2] - x * across + y * along
        if math.hypot(along, across) + abs(twist) / _TWIST_ARM_MM > _USABLE_FRICTION * press:
            return -math.inf
        self._bore_at = (x, y)
        lower_x, lower_y, cos, sin = self._lower_frame
        lower_width, lower_depth, _ = SIZE_MM[self._lower]
        return min(
            width / 2 - abs(x),
            depth / 2 - abs(y),
            lower_width / 2 - abs((x - lower_x) * cos + (y - lower_y) * sin),
            lower_depth / 2 - abs((y - lower_y) * cos - (x - lower_x) * sin),
        )

    def holds(self, load: Load, upper: Pose) -> bool:
        """To be asked once for each tick."""
        short_mm = _LEAST_SPARE_MM - self.spare_mm(load, upper)
        self._overload_mm_ticks = max(self._overload_mm_ticks + short_mm, 0)
        return self._overload_mm_ticks <= _FLICKER_MM_TICKS

    def toes(self) -> Iterator[Block]:
        """Boxes within the upper piece, one along each edge of the patch that the load is near.

        Bullet keeps four corners of a patch that may have eight, and seldom two neighbours, so a
        load near an edge would teeter between that edge's ends. A toe gives it both.
        """
        lower_x, lower_y, cos, sin = self._lower_frame
        lower = Pose.level(lower_x, lower_y, 0, math.degrees(math.atan2(sin, cos)))
        underside = slab(self._upper, Pose(0, 0, 0)).underside
        patch = overlap(underside, slab(self._lower, lower).topside)
        (x, y), height_mm = self._bore_at, SIZE_MM[self._upper][2]
        for index, (x1, y1) in enumerate(patch if len(patch) > 4 else ()):
            x0, y0 = patch[index - 1]
            length_mm = math.hypot(x1 - x0, y1 - y0)
            if length_mm < _SHORTEST_TOE_MM:
                continue
            in_x, in_y = (y0 - y1) / length_mm, (x1 - x0) / length_mm
            back_x, back_y = in_x * _TOE_MM, in_y * _TOE_MM
            heels = ((x0 + back_x, y0 + back_y), (x1 + back_x, y1 + back_y))
            fits = all(depth_inside(underside, heel)[0] > -_INSET_MM for heel in heels)
            if fits and (x - x0) * in_x + (y - y0) * in_y < _NEAR_EDGE_MM:
                size = (length_mm - 2 * _INSET_MM, _TOE_MM - 2 * _INSET_MM, height_mm)
                centre = ((x0 + x1 + back_x) / 2, (y0 + y1 + back_y) / 2, 0.0)
                yield Block(size, centre, math.degrees(math.atan2(y1 - y0, x1 - x0)))


def closed_joint(lower: Piece, upper: Piece, states: States) -> Joint | None:
    """None if the two gape, or move against each other."""
    (below, velocity, spin), (above, upper_velocity, upper_spin) = states[lower], states[upper]
    arm = below.position - above.position
    sliding_mm_s = (upper_velocity + upper_spin.cross(arm) - velocity).length()
    if sliding_mm_s + (upper_spin - spin).length() * RADIUS_MM[Kind.CUBE] > _STUCK_MM_S:
        return None
    inward = above.rotation.conjugate()
    place, turn = inward.xform(arm), below.rotation * inward
    up = turn.get_up()
    gap_mm = -place.dot(up) - (SIZE_MM[lower.kind][2] + SIZE_MM[upper.kind][2]) / 2
    if math.hypot(up[0], up[1]) > _CLOSED_RAD or abs(gap_mm) > _CLOSED_MM:
        return None
    return Joint(lower.kind, upper.kind, place, turn.get_right())
