"""A hand that holds a real body, and moves it with limited force."""

import math

from panda3d.core import Vec3

from physics.engine.motion import Hold, Kinetics, Moving, as_tuple
from physics.engine.stepping import TICK_S
from physics.hands.sway import Sway
from physics.pieces.forms import GRAMS, inertia_g_mm2
from physics.pieces.geometry import bottom_mm, footprint, resting_pose
from physics.pieces.plane import Outline, Point, outline_round, within_circle
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, Pose, Vector
from rules.events import Piece

HOVER_MM = 9.0
LET_GO_MM = 2.0
LOWERED_MM = 0.4
# A piece that is further than this from where it is asked to be is still on its way.
ARRIVED_MM = 8.0
# The piece follows the hand this late.
LAG_S = 1 / 30
TOP_SPEED_MM_S = 380.0

# Slow enough that a tap of the button is over before the piece can be let go.
_LOWERING_MM_S = 28.0
_RAISING_MM_S = 120.0
# As long as lowering takes. A piece that was left low by a pause must be held for as long again.
_SHORTEST_GRIP_TICKS = round((HOVER_MM - LET_GO_MM) / _LOWERING_MM_S / TICK_S)
_TOP_SPIN_RAD_S = 8.0
_TURNING_RAD_S2 = 1500.0
# As multiples of the piece's own weight. The hand never presses down: at most it stops carrying.
_SIDE_FORCE = 1.0
_LIFT_FORCE = 2.0
_CLEAR_MM = 3.0
_RISING_MM_S2 = 0.7 * GRAVITY_MM_S2
# A piece may be lowered flush beside another.
_FLUSH_MM = 0.1
_TURNED_COSINE = math.cos(math.radians(1.5) / 2)


class Hand:
    """Takes a piece anywhere, riding over whatever is in the way, and lowers it there.

    People and bots alike set `steer`, `yaw_deg` and `lowering`; the sway is added to them. A game
    confines it by a subclass.
    """

    # Clear of everything, it crosses the table this much more quickly.
    _clear_haste = 4.0

    def __init__(
        self,
        table: Table,
        piece: Piece,
        sway: Sway,
        over: Point,
        yaw_deg: float = 0.0,
        way_up: int = 0,
    ) -> None:
        """A piece that is on the table already leaves its place, and appears in the hand."""
        self.piece, self.sway = piece, sway
        self.yaw_deg, self.way_up = yaw_deg, way_up
        self.ticks = self._gripped_at = 0
        self.target: Point = (0.0, 0.0)
        self._table = table
        self._lowering, self._is_turned = False, True
        self._gap_mm = HOVER_MM
        self._inertia = Vec3(*inertia_g_mm2(piece.kind))
        self.steer(over)
        table.take_away(piece)
        self._appear()
        table.add_hand(self)

    @property
    def pose(self) -> Pose:
        return self._table.poses[self.piece]

    @property
    def gap_mm(self) -> float:
        """From what is under the piece up to it."""
        return bottom_mm(self.piece.kind, self.pose) - self._floor_mm

    @property
    def has_landing(self) -> bool:
        """Whether there is somewhere below that the piece may be set down."""
        return True

    @property
    def has_knocked_stack(self) -> bool:
        """In a game, that ends its try."""
        return False

    @property
    def can_let_go(self) -> bool:
        has_gripped = self.ticks - self._gripped_at >= _SHORTEST_GRIP_TICKS
        return has_gripped and -1 < self.gap_mm <= LET_GO_MM and self._is_in_place()

    @property
    def is_right_down(self) -> bool:
        return self.can_let_go and self.gap_mm < 2 * LOWERED_MM

    @property
    def lowering(self) -> bool:
        """The player wants the piece down. Where it can't come down it only rides on."""
        return self._lowering

    @lowering.setter
    def lowering(self, lowering: bool) -> None:
        if lowering and not self._lowering:
            self._gripped_at = self.ticks
        self._lowering = lowering

    def steer(self, point: Point) -> None:
        """Asks for the piece to be over `point`, or as near as the hand reaches."""
        if math.isfinite(sum(point)):
            self.target = self.nearest_in_reach(point)

    def push(self) -> Hold:
        self.ticks += 1
        pose, goal = self.pose, self._goal()
        self._is_turned = abs(pose.rotation.dot(goal.rotation)) > _TURNED_COSINE
        coming_down = self.lowering and self._may_come_down(goal)
        if coming_down:
            self.sway.strained_s += TICK_S
            self._gap_mm = max(LOWERED_MM, self._gap_mm - _LOWERING_MM_S * TICK_S)
        else:
            self._gripped_at = self.ticks
            self._gap_mm = min(HOVER_MM, self._gap_mm + _RAISING_MM_S * TICK_S)
        bottom = bottom_mm(self.piece.kind, pose)
        above_mm = bottom - self._height_to_clear_mm(goal, bottom, coming_down=coming_down)
        is_clear = not coming_down and above_mm > _CLEAR_MM
        haste = self._clear_haste if is_clear else 1.0
        if not coming_down and above_mm < LOWERED_MM / 2:
            # It rises before it moves in over anything.
            goal = pose
        across, rise_mm = Vec3(goal.x - pose.x, goal.y - pose.y, 0), self._gap_mm - above_mm
        wanted = limited(across / LAG_S, haste * TOP_SPEED_MM_S)
        climb_mm_s = min(abs(rise_mm) / LAG_S, math.sqrt(2 * _RISING_MM_S2 * abs(rise_mm)))
        wanted.z = math.copysign(climb_mm_s, rise_mm)
        state = self._table.awake[self.piece]
        push = (wanted - state.velocity_mm_s) / TICK_S
        force = limited(Vec3(push.x, push.y, 0), haste * _SIDE_FORCE * GRAVITY_MM_S2)
        force.z = min(max(push.z + GRAVITY_MM_S2, 0), haste * _LIFT_FORCE * GRAVITY_MM_S2)
        force *= GRAMS[self.piece.kind]
        torque = torque_toward(state, goal, self._inertia, haste)
        return Hold(as_tuple(wanted), as_tuple(force), torque, is_clear)

    def let_go(self) -> Moving:
        """The hand stops before it opens, so nothing can be thrown."""
        moving = Moving(self.piece, self.pose)
        self._table.remove_hand(self)
        self._table.launch(moving)
        return moving

    def withdraw(self) -> None:
        """The piece leaves with the hand."""
        self._table.remove_hand(self)
        self._table.take_away(self.piece)

    def _appear(self) -> None:
        self._appear_above(0.0)

    def _appear_above(self, least_mm: float) -> None:
        def floor_mm() -> float:
            return self._table.floor_under(footprint(self.piece.kind, self._goal()))

        self.sway.stand_over(first_mm := max(floor_mm(), least_mm), at_once=True)
        # That changes the sway, and so may bring the piece over something higher.
        self._floor_mm = max(first_mm, floor_mm())
        self._appear_over(self._floor_mm)

    def _appear_over(self, floor_mm: float) -> None:
        goal = self._goal()
        self._table.launch(Moving(self.piece, goal._replace(z=goal.z + floor_mm + HOVER_MM)))

    def nearest_in_reach(self, point: Point) -> Point:
        return within_circle(point, (0.0, 0.0), TABLE_RADIUS_MM)

    def _height_to_clear_mm(self, goal: Pose, bottom: float, *, coming_down: bool) -> float:
        """Of what it rides over, or is lowered on to."""
        kind, pose, table = self.piece.kind, self.pose, self._table
        # Of two hands that meet, the upper one gives way.
        order = (bottom, self.piece)
        ignored = [p for p in table.hands if (bottom_mm(p.kind, table.poses[p]), p) >= order]
        here = footprint(kind, pose)
        self._floor_mm = table.floor_under(_within(here, pose), ignored, bottom + 1)
        under_mm = max(self._floor_mm, least_mm := self._least_floor_mm())
        if coming_down and bottom - under_mm > HOVER_MM + 1:
            # The sway may carry it clear of a narrow top for a moment. It mustn't dive beside that.
            meant = goal._replace(x=self.target[0], y=self.target[1])
            outline = _within(footprint(kind, meant), meant)
            under_mm = max(under_mm, table.floor_under(outline, ignored, bottom + 1))
        self.sway.stand_over(under_mm)
        if coming_down:
            # It may now be pushed against its neighbours, as in real fingers.
            return under_mm
        swept = outline_round([*here, *footprint(kind, goal)])
        return max(table.floor_under(_within(swept, pose), ignored), least_mm)

    def _least_floor_mm(self) -> float:
        """It rides at least this high, whatever is under it."""
        return 0.0

    def _is_in_place(self) -> bool:
        return self._is_turned

    def _may_come_down(self, goal: Pose) -> bool:
        has_arrived = self._is_turned and math.dist(self.pose[:2], goal[:2]) < ARRIVED_MM
        return has_arrived or self._gap_mm < HOVER_MM

    def _goal(self) -> Pose:
        """As if on the bare table."""
        sway_x, sway_y = self.sway.offset_mm(self.ticks * TICK_S)
        x, y = self.target[0] + sway_x, self.target[1] + sway_y
        return resting_pose(self.piece.kind, x, y, 0.0, self.yaw_deg, self.way_up)


def torque_toward(state: Kinetics, goal: Pose, inertia: Vec3, haste: float = 1.0) -> Vector:
    rotation = state.pose.rotation
    error = rotation.conjugate() * goal.rotation
    turn = Vec3(error.get_i(), error.get_j(), error.get_k()) * math.copysign(2, error.get_r())
    wanted_spin = limited(turn / LAG_S, _TOP_SPIN_RAD_S * math.sqrt(haste))
    twist = limited((wanted_spin - state.spin_rad_s) / TICK_S, _TURNING_RAD_S2)
    torque = rotation.conjugate().xform(twist)
    torque.componentwise_mult(inertia)
    return as_tuple(rotation.xform(torque))


def limited(vector: Vec3, most: float) -> Vec3:
    length = vector.length()
    return Vec3(vector * (most / length) if length > most else vector)


def _within(outline: Outline, pose: Pose) -> Outline:
    """A hair smaller."""
    return [
        (x - math.copysign(_FLUSH_MM, x - pose.x), y - math.copysign(_FLUSH_MM, y - pose.y))
        for x, y in outline
    ]
