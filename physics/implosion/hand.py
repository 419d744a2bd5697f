"""A hand that holds a real body over a stack, and moves it with limited force."""

import math

from panda3d.core import Vec3

from physics.implosion.geometry import Slab, half_height_mm, overlap, slab
from physics.implosion.layout import Point
from physics.implosion.pieces import SCREEN_HEIGHT_MM, height_mm, inertia_g_mm2
from physics.implosion.rest import RestWatch
from physics.implosion.simulation import Moving
from physics.implosion.stepping import TICK_S
from physics.implosion.sway import Sway
from physics.implosion.table import Table
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Pose, Vector
from rules.events import Kind, Piece

# Short of the screen's wings; and once the piece rides above them, well out over the table.
REACH_MM = 44.0
_HIGH_REACH_MM = 90.0
HOVER_MM = 9.0
LET_GO_MM = 2.0
HANGING_MM = 1.0

LOWERED_MM = 0.4
# A piece that is further than this from where it is asked to be is still on its way.
_ARRIVED_MM = 8.0
# Slow enough that a tap of the button is over before the piece can be let go.
_LOWERING_MM_S = 28.0
_RAISING_MM_S = 120.0
# As long as lowering takes. A piece that was left low by a pause must be held for as long again.
_SHORTEST_GRIP_TICKS = round((HOVER_MM - LET_GO_MM) / _LOWERING_MM_S / TICK_S)
_TOP_SPEED_MM_S = 380.0
_TOP_SPIN_RAD_S = 8.0
# The piece follows the hand this late.
LAG_S = 1 / 30
# As multiples of the piece's own weight. The hand never presses down: at most it stops carrying.
_SIDE_FORCE = 1.0
_LIFT_FORCE = 2.0
_TURNING_RAD_S2 = 1500.0
_STARTS_ASIDE_MM = 12.0
_MAKING_ROOM_MM = 2.0
_KNOCKED_DROP_MM = 3.0
_KNOCKED_UPNESS = math.cos(math.radians(15))


class Hand:
    """People and bots alike set `steer`, `yaw_deg` and `lowering`; the sway is added to them."""

    def __init__(self, table: Table, piece: Piece, sway: Sway) -> None:
        self.piece = piece
        self.sway = sway
        self.ticks = 0
        self._lowering = False
        self._gripped_at = 0
        self._table = table
        self._simulation = table.simulation
        self._column = table.columns[piece.owner]
        self._watch = RestWatch(self._simulation)
        place = table.start.place(piece.owner)
        top = table.start.poses[self._column[-1]]
        self.centre: Point = (top.x, top.y)
        self.yaw_deg = place.yaw_deg
        x, y = place.local(self.centre)
        self.target = place.point(x - _STARTS_ASIDE_MM, y)
        self._read_top()
        self._gap_mm = HOVER_MM
        self._inertia = Vec3(*inertia_g_mm2(piece.kind)) * UNITS_PER_MM**2
        self._simulation.launch(Moving(piece, self._goal()))
        self._simulation.held = piece
        # A stack may have been pushed back so far that there is no room above it by the screen.
        while self._simulation.overlap_mm(piece, Piece(Kind.SCREEN, piece.owner)) > 0:
            y += _MAKING_ROOM_MM
            self.target = place.point(x - _STARTS_ASIDE_MM, y)
            self._simulation.launch(Moving(piece, self._goal()))

    @property
    def lowering(self) -> bool:
        """The player wants the piece down. Beside the stack it only rides on, and costs nothing."""
        return self._lowering

    @lowering.setter
    def lowering(self, lowering: bool) -> None:
        if lowering and not self._lowering:
            self._gripped_at = self.ticks
        self._lowering = lowering

    @property
    def pose(self) -> Pose:
        return self._simulation.poses[self.piece]

    @property
    def gap_mm(self) -> float:
        """From the top of the stack up to the held piece."""
        return self.pose.z - height_mm(self.piece.kind) / 2 - self.top.top_mm

    @property
    def is_over_stack(self) -> bool:
        return self._covers_top(self.pose)

    @property
    def is_aimed_at_stack(self) -> bool:
        """Whether the piece would be over the stack, once it had arrived and with no sway."""
        return self._covers_top(Pose.level(*self.target, 0, self.yaw_deg))

    @property
    def can_let_go(self) -> bool:
        gripped = self.ticks - self._gripped_at >= _SHORTEST_GRIP_TICKS
        return gripped and -1 < self.gap_mm <= LET_GO_MM and self.is_over_stack

    @property
    def has_knocked_stack(self) -> bool:
        if self._simulation.is_asleep(self._column[0]):
            return False
        before, now = self._table.start.poses, self._simulation.poses
        return any(
            before[piece].z - now[piece].z > _KNOCKED_DROP_MM
            or now[piece].rotation.xform(before[piece].rotation.conjugate().get_up()).z
            < _KNOCKED_UPNESS
            for piece in self._column
        )

    def steer(self, point: Point) -> None:
        """Asks for the piece to be over `point`, or as near as the hand reaches."""
        x, y = point[0] - self.centre[0], point[1] - self.centre[1]
        if math.isfinite(x + y):
            clears_screens = self._summit_mm > SCREEN_HEIGHT_MM
            reach_mm = _HIGH_REACH_MM if clears_screens else REACH_MM
            scale = reach_mm / max(math.hypot(x, y), reach_mm)
            self.target = (self.centre[0] + x * scale, self.centre[1] + y * scale)

    def hanging_pose(self) -> Pose:
        z_mm = self._summit_mm + HANGING_MM + height_mm(self.piece.kind) / 2
        return Pose.level(self.pose.x, self.pose.y, z_mm, self.pose.rotation.get_hpr().x)

    def tick(self) -> None:
        self.ticks += 1
        if self.lowering and self._may_come_down():
            self.sway.strained_s += TICK_S
            self._gap_mm = max(LOWERED_MM, self._gap_mm - _LOWERING_MM_S * TICK_S)
        else:
            self._gripped_at = self.ticks
            self._gap_mm = min(HOVER_MM, self._gap_mm + _RAISING_MM_S * TICK_S)
        self._simulation.tick(self._pull_toward(self._goal()))
        if not self._simulation.is_asleep(self._column[0]):
            self._read_top()
            self._let_stack_sleep()

    def _may_come_down(self) -> bool:
        """The sway may carry it clear for a moment. That neither lifts it nor rests the hand."""
        return self.is_over_stack or (
            self.is_aimed_at_stack and math.dist(self.pose[:2], self._goal()[:2]) < _ARRIVED_MM
        )

    def _covers_top(self, pose: Pose) -> bool:
        return bool(overlap(slab(self.piece.kind, pose).underside, self.top.topside))

    def _read_top(self) -> None:
        piece = self._column[-1]
        pose = self._simulation.poses[piece]
        self.top: Slab = slab(piece.kind, pose)
        self._summit_mm = pose.z + half_height_mm(piece.kind, pose)

    def _goal(self) -> Pose:
        sway_x, sway_y = self.sway.offset_mm(self.ticks * TICK_S)
        z_mm = self._summit_mm + self._gap_mm + height_mm(self.piece.kind) / 2
        return Pose.level(self.target[0] + sway_x, self.target[1] + sway_y, z_mm, self.yaw_deg)

    def _pull_toward(self, goal: Pose) -> Vector:
        """Applies this tick's force and torque, and returns the velocity that they aim for."""
        body, pose = self._simulation.awake[self.piece], self.pose
        wanted = _limited((goal.position - pose.position) / LAG_S, _TOP_SPEED_MM_S)
        push = (wanted - body.velocity_mm_s) / TICK_S
        force = _limited(Vec3(push.x, push.y, 0), _SIDE_FORCE * GRAVITY_MM_S2)
        force.z = min(max(push.z + GRAVITY_MM_S2, 0), _LIFT_FORCE * GRAVITY_MM_S2)
        body.node.apply_central_force(force * (body.grams * UNITS_PER_MM))

        rotation = pose.rotation
        error = rotation.conjugate() * goal.rotation
        turn = Vec3(error.get_i(), error.get_j(), error.get_k()) * math.copysign(2, error.get_r())
        wanted_spin = _limited(turn / LAG_S, _TOP_SPIN_RAD_S)
        twist = _limited((wanted_spin - body.spin_rad_s) / TICK_S, _TURNING_RAD_S2)
        torque = rotation.conjugate().xform(twist)
        torque.componentwise_mult(self._inertia)
        body.node.apply_torque(rotation.xform(torque))
        return (wanted.x, wanted.y, wanted.z)

    def _let_stack_sleep(self) -> None:
        others = set(self._simulation.awake) - {self.piece, *self._column}
        if (
            self._watch.at_rest(self._table.awake_columns)
            and self.gap_mm > LOWERED_MM / 2
            and all(piece.kind is Kind.SCREEN for piece in others)
            and self._table.standing(self.piece.owner) == self._column
        ):
            self._simulation.put_to_sleep(self._column)
            self._watch = RestWatch(self._simulation)


def _limited(vector: Vec3, most: float) -> Vec3:
    length = vector.length()
    return Vec3(vector * (most / length) if length > most else vector)
