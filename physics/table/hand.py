"""A hand that holds a real body, and moves it with limited force."""

import math
from abc import ABC, abstractmethod

from panda3d.core import Vec3

from physics.table.geometry import bottom_mm, footprint, resting_pose
from physics.table.pieces import inertia_g_mm2
from physics.table.plane import Outline, Point, outline_round
from physics.table.simulation import Moving, Simulation
from physics.table.stepping import TICK_S
from physics.table.sway import Sway
from physics.table.tabletop import Tabletop
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, Pose, Vector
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
# Clear of everything, a hand crosses the table quickly.
_CLEAR_HASTE = 4.0
_CLEAR_MM = 3.0
_RISING_MM_S2 = 0.7 * GRAVITY_MM_S2
# A piece may be lowered flush beside another.
_FLUSH_MM = 0.1
_TURNED_COSINE = math.cos(math.radians(1.5) / 2)


class BaseHand(ABC):
    """People and bots alike set `steer`, `yaw_deg` and `lowering`; the sway is added to them."""

    target: Point
    yaw_deg: float
    way_up = 0

    def __init__(self, simulation: Simulation, piece: Piece, sway: Sway) -> None:
        self.piece = piece
        self.sway = sway
        self.ticks = 0
        self._simulation = simulation
        self._lowering = False
        self._gripped_at = 0
        self._gap_mm = HOVER_MM
        self._inertia = Vec3(*inertia_g_mm2(piece.kind)) * UNITS_PER_MM**2

    @property
    @abstractmethod
    def can_let_go(self) -> bool: ...

    @property
    @abstractmethod
    def gap_mm(self) -> float: ...

    @property
    def has_landing(self) -> bool:
        """Whether there is somewhere below that the piece may be set down."""
        return True

    @abstractmethod
    def steer(self, point: Point) -> None: ...

    @abstractmethod
    def tick(self) -> None: ...

    @property
    def lowering(self) -> bool:
        """The player wants the piece down. Where it can't come down it only rides on."""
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
    def _has_gripped(self) -> bool:
        return self.ticks - self._gripped_at >= _SHORTEST_GRIP_TICKS

    def _lower_or_raise(self, *, coming_down: bool) -> None:
        if coming_down:
            self.sway.strained_s += TICK_S
            self._gap_mm = max(LOWERED_MM, self._gap_mm - _LOWERING_MM_S * TICK_S)
        else:
            self._gripped_at = self.ticks
            self._gap_mm = min(HOVER_MM, self._gap_mm + _RAISING_MM_S * TICK_S)

    def _pull(self, wanted: Vec3, goal: Pose, haste: float = 1.0) -> Vector:
        """Applies this tick's force toward a velocity, which it returns, and turns to `goal`."""
        body = self._simulation.awake[self.piece]
        push = (wanted - body.velocity_mm_s) / TICK_S
        force = limited(Vec3(push.x, push.y, 0), haste * _SIDE_FORCE * GRAVITY_MM_S2)
        force.z = min(max(push.z + GRAVITY_MM_S2, 0), haste * _LIFT_FORCE * GRAVITY_MM_S2)
        body.node.apply_central_force(force * (body.grams * UNITS_PER_MM))
        turn_toward(body, self.pose, goal, self._inertia, haste)
        return (wanted.x, wanted.y, wanted.z)


class Hand(BaseHand):
    """Takes a piece anywhere, riding over whatever is in the way, and lowers it there."""

    def __init__(
        self,
        table: Tabletop,
        piece: Piece,
        sway: Sway,
        over: Point,
        yaw_deg: float = 0.0,
        way_up: int = 0,
    ) -> None:
        """A piece that is on the table already leaves its place, and appears in the hand."""
        super().__init__(table.simulation, piece, sway)
        self.yaw_deg = yaw_deg
        self.way_up = way_up
        self.target = (0.0, 0.0)
        self.steer(over)
        self._table = table
        table.take_away(piece)
        goal = self._goal()
        self._floor_mm = table.floor_under(footprint(piece.kind, goal))
        sway.stand_over(self._floor_mm, at_once=True)
        table.launch(Moving(piece, goal._replace(z=goal.z + self._floor_mm + HOVER_MM)))
        self._simulation.held = piece
        self._is_turned = True

    @property
    def gap_mm(self) -> float:
        """From what is under the piece up to it."""
        return bottom_mm(self.piece.kind, self.pose) - self._floor_mm

    @property
    def can_let_go(self) -> bool:
        return self._has_gripped and self._is_turned and -1 < self.gap_mm <= LET_GO_MM

    def steer(self, point: Point) -> None:
        """Asks for the piece to be over `point`, or as near as the table reaches."""
        if math.isfinite(sum(point)):
            scale = TABLE_RADIUS_MM / max(math.hypot(*point), TABLE_RADIUS_MM)
            self.target = (point[0] * scale, point[1] * scale)

    def tick(self) -> None:
        self.ticks += 1
        kind, pose, goal, table = self.piece.kind, self.pose, self._goal(), self._table
        here, bottom = footprint(kind, pose), bottom_mm(kind, pose)
        self._is_turned = abs(pose.rotation.dot(goal.rotation)) > _TURNED_COSINE
        coming_down = self.lowering and self._may_come_down(goal)
        self._lower_or_raise(coming_down=coming_down)
        self._floor_mm = table.floor_under(_within(here, pose), self.piece, bottom + 1)
        under_mm = max(self._floor_mm, least_mm := self._least_floor_mm())
        if coming_down and bottom - under_mm > HOVER_MM + 1:
            # The sway may carry it clear of a narrow top for a moment. It mustn't dive beside that.
            meant = goal._replace(x=self.target[0], y=self.target[1])
            outline = _within(footprint(kind, meant), meant)
            under_mm = max(under_mm, table.floor_under(outline, self.piece, bottom + 1))
        self.sway.stand_over(under_mm)
        if coming_down:
            # It may now be pushed against its neighbours, as in real fingers.
            way_mm, haste = under_mm, 1.0
        else:
            swept = outline_round([*here, *footprint(kind, goal)])
            way_mm = max(table.floor_under(_within(swept, pose), self.piece), least_mm)
            haste = _CLEAR_HASTE if bottom > way_mm + _CLEAR_MM else 1.0
            if bottom < way_mm + LOWERED_MM / 2:
                goal = pose._replace(z=goal.z)
        rise_mm = way_mm + self._gap_mm - bottom
        across = Vec3(goal.x - pose.x, goal.y - pose.y, 0)
        wanted = limited(across / LAG_S, haste * TOP_SPEED_MM_S)
        climb_mm_s = min(abs(rise_mm) / LAG_S, math.sqrt(2 * _RISING_MM_S2 * abs(rise_mm)))
        wanted.z = math.copysign(climb_mm_s, rise_mm)
        table.tick(self._pull(wanted, goal, haste))

    def let_go(self) -> Moving:
        """The hand stops before it opens, so nothing can be thrown."""
        moving = Moving(self.piece, self.pose)
        self._simulation.held = None
        self._table.launch(moving)
        return moving

    def withdraw(self) -> None:
        """The piece leaves with the hand."""
        self._simulation.held = None
        self._table.take_away(self.piece)

    def _least_floor_mm(self) -> float:
        """It rides at least this high, whatever is under it."""
        return 0.0

    def _may_come_down(self, goal: Pose) -> bool:
        has_arrived = self._is_turned and math.dist(self.pose[:2], goal[:2]) < ARRIVED_MM
        return has_arrived or self._gap_mm < HOVER_MM

    def _goal(self) -> Pose:
        """As if on the bare table."""
        sway_x, sway_y = self.sway.offset_mm(self.ticks * TICK_S)
        x, y = self.target[0] + sway_x, self.target[1] + sway_y
        return resting_pose(self.piece.kind, x, y, 0.0, self.yaw_deg, self.way_up)


def turn_toward(body: Body, pose: Pose, goal: Pose, inertia: Vec3, haste: float = 1.0) -> None:
    rotation = pose.rotation
    error = rotation.conjugate() * goal.rotation
    turn = Vec3(error.get_i(), error.get_j(), error.get_k()) * math.copysign(2, error.get_r())
    wanted_spin = limited(turn / LAG_S, _TOP_SPIN_RAD_S * math.sqrt(haste))
    twist = limited((wanted_spin - body.spin_rad_s) / TICK_S, _TURNING_RAD_S2)
    torque = rotation.conjugate().xform(twist)
    torque.componentwise_mult(inertia)
    body.node.apply_torque(rotation.xform(torque))


def limited(vector: Vec3, most: float) -> Vec3:
    length = vector.length()
    return Vec3(vector * (most / length) if length > most else vector)


def _within(outline: Outline, pose: Pose) -> Outline:
    """A hair smaller."""
    return [
        (x - math.copysign(_FLUSH_MM, x - pose.x), y - math.copysign(_FLUSH_MM, y - pose.y))
        for x, y in outline
    ]
