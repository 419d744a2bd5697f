"""What passes through each joint of a moving column, and whether a real joint could bear it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from panda3d.core import VBase3, Vec3

from physics.implosion.geometry import Outline, depth_inside, overlap, slab
from physics.implosion.layout import Point
from physics.implosion.motion import Kinetics, own_momentum
from physics.implosion.pieces import GRAMS, PIECE_FRICTION, RADIUS_MM, SIZE_MM, height_mm
from physics.implosion.stepping import TICKS_A_SECOND
from physics.world import GRAVITY_MM_S2, Block, Pose
from rules.events import Kind, Piece

_CLOSED_MM = 0.05
_CLOSED_RAD = 0.002
_STUCK_MM_S = 1.0
_USABLE_FRICTION = 0.8 * PIECE_FRICTION
# The arm at which a patch is trusted to resist twisting.
_TWIST_ARM_MM = 2.0
_NEAR_EDGE_MM = 2.0
_TOE_MM = 5.0
_SHORTEST_TOE_MM = 0.5
# Keeps rounding from giving a toe more than four corners.
_INSET_MM = 0.01
_UPWARD_MM_S2 = Vec3(0, 0, GRAVITY_MM_S2)
_UNDERSIDE = {kind: slab(kind, Pose(0, 0, 0)).underside for kind in SIZE_MM}


class Wrench(NamedTuple):
    """The force on a piece from the one below, and its moment about the piece's centre."""

    force: VBase3
    moment: VBase3


def wrenches(
    column: Sequence[Piece], before: Mapping[Piece, Kinetics], after: Mapping[Piece, Kinetics]
) -> Iterator[Wrench]:
    """From the top down: what each piece must have got from below, over the tick between.

    This is Newton's and Euler's laws, so it needs nothing else to have touched those pieces.
    With the same states before and after, it is statics. Each is in the piece's own frame.
    """
    force, moment, above = Vec3(0), Vec3(0), Vec3(0)
    for piece in reversed(column):
        (_, old_velocity, old_spin), (pose, velocity, spin) = before[piece], after[piece]
        centre, rotation = pose.position, pose.rotation
        moment += (above - centre).cross(force)
        moment += own_momentum(piece.kind, rotation, (spin - old_spin) * TICKS_A_SECOND)
        force += ((velocity - old_velocity) * TICKS_A_SECOND + _UPWARD_MM_S2) * GRAMS[piece.kind]
        above, inward = centre, rotation.conjugate()
        yield Wrench(inward.xform(force), inward.xform(moment))


class Joint:
    """Two faces that lie flat together, seen from the upper piece."""

    def __init__(self, upper: Kind, patch: Outline) -> None:
        self._patch = patch
        self._underside = _UNDERSIDE[upper]
        self._drop_mm = height_mm(upper) / 2
        # The load's depth in the patch where it was last measured.
        self._known_mm, self._known_at = -math.inf, (0.0, 0.0)

    def spare_mm(self, wrench: Wrench) -> float:
        """How far inside the patch the force bears. -inf if it would lift off, slide or twist."""
        bearing = self._bearing(wrench)
        if bearing is None:
            return -math.inf
        self._known_mm, self._known_at = depth_inside(self._patch, bearing)[0], bearing
        return self._known_mm

    def holds(self, wrench: Wrench, spare_mm: float) -> bool:
        """Whether it has that much to spare. Quick, while the load stays about where it was."""
        bearing = self._bearing(wrench)
        moved_mm = math.dist(bearing, self._known_at) if bearing else math.inf
        return self._known_mm - moved_mm > spare_mm or self.spare_mm(wrench) > spare_mm

    def toes(self) -> Iterator[Block]:
        """Boxes within the upper piece, one along each edge of the patch that the load is near.

        Bullet keeps four corners of a patch that may have eight, and never two neighbours, so a
        load near an edge would teeter between that edge's ends. A toe gives it both.
        """
        x, y = self._known_at
        for index, (x1, y1) in enumerate(self._patch if len(self._patch) > 4 else ()):
            x0, y0 = self._patch[index - 1]
            length_mm = math.hypot(x1 - x0, y1 - y0)
            if length_mm > _SHORTEST_TOE_MM:
                in_x, in_y = (y0 - y1) / length_mm, (x1 - x0) / length_mm
                back_x, back_y = in_x * _TOE_MM, in_y * _TOE_MM
                heels = ((x0 + back_x, y0 + back_y), (x1 + back_x, y1 + back_y))
                if (x - x0) * in_x + (y - y0) * in_y < _NEAR_EDGE_MM and all(
                    depth_inside(self._underside, heel)[0] > -_INSET_MM for heel in heels
                ):
                    size = (length_mm - 2 * _INSET_MM, _TOE_MM - 2 * _INSET_MM, 2 * self._drop_mm)
                    centre = ((x0 + x1 + back_x) / 2, (y0 + y1 + back_y) / 2, 0.0)
                    yield Block(size, centre, math.degrees(math.atan2(y1 - y0, x1 - x0)))

    def _bearing(self, wrench: Wrench) -> Point | None:
        force, moment = wrench
        along, across, press = force[0], force[1], force[2]
        if press > 0:
            x = -(moment[1] + self._drop_mm * along) / press
            y = (moment[0] - self._drop_mm * across) / press
            twist = moment[2] - x * across + y * along
            if math.hypot(along, across) + abs(twist) / _TWIST_ARM_MM < _USABLE_FRICTION * press:
                return (x, y)
        return None


def closed_joint(lower: Piece, upper: Piece, states: Mapping[Piece, Kinetics]) -> Joint | None:
    """None if the two gape, miss each other or move against each other."""
    (below, velocity, spin), (above, upper_velocity, upper_spin) = states[lower], states[upper]
    arm = below.position - above.position
    sliding_mm_s = (upper_velocity + upper_spin.cross(arm) - velocity).length()
    if sliding_mm_s + (upper_spin - spin).length() * RADIUS_MM[Kind.CUBE] > _STUCK_MM_S:
        return None
    inward = above.rotation.conjugate()
    place, turn = inward.xform(arm), below.rotation * inward
    up = turn.get_up()
    gap_mm = -place.dot(up) - (height_mm(lower.kind) + height_mm(upper.kind)) / 2
    if math.hypot(up[0], up[1]) > _CLOSED_RAD or abs(gap_mm) > _CLOSED_MM:
        return None
    seen = Pose(place[0], place[1], place[2], turn[0], turn[1], turn[2], turn[3])
    patch = overlap(_UNDERSIDE[upper.kind], slab(lower.kind, seen).topside)
    return Joint(upper.kind, patch) if patch else None
