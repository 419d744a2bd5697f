"""Fingers on a piece where it lies, which pull it with no more than a real hand's force."""

import math

from panda3d.core import Vec3

from physics.engine.fingers import HAND_GRAMS, pinched_inertia_g_mm2
from physics.engine.motion import Hold, Moving, as_tuple
from physics.engine.stepping import TICK_S
from physics.hands.hand import LAG_S, limited, torque_toward
from physics.pieces.forms import GRAMS
from physics.pieces.plane import Point
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, Pose
from rules.events import Piece

# In grams' weight: 2.5 newtons.
_MOST_PULL = 250.0
_TOP_SPEED_MM_S = 150.0
# Of the piece's own weight. Otherwise, half-way out, its tail would lever up what lies on it.
_CARRIED_SHARE = 0.97


class Grip:
    def __init__(self, table: Table, piece: Piece) -> None:
        self.piece = piece
        self.target: Point = table.poses[piece][:2]
        self._table = table
        self._start = table.poses[piece]
        table.launch(Moving(piece, self._start))
        table.add_hand(self)

    @property
    def pose(self) -> Pose:
        return self._table.poses[self.piece]

    def steer(self, point: Point) -> None:
        """Asks for its middle to be over that point."""
        if math.isfinite(sum(point)):
            self.target = point

    def push(self) -> Hold:
        state, kind = self._table.awake[self.piece], self.piece.kind
        way = Vec3(*self.target, 0) - self.pose.position
        wanted = limited(Vec3(way.x, way.y, 0) / (2 * LAG_S), _TOP_SPEED_MM_S)
        push = (wanted - state.velocity_mm_s) * (HAND_GRAMS / TICK_S / GRAVITY_MM_S2)
        force = limited(Vec3(push.x, push.y, 0), _MOST_PULL)
        force.z = _CARRIED_SHARE * GRAMS[kind]
        torque = torque_toward(state, self._start, pinched_inertia_g_mm2(kind))
        return Hold(as_tuple(wanted), as_tuple(force * GRAVITY_MM_S2), torque, is_pinched=True)

    def let_go(self) -> None:
        """The hand stops before it opens."""
        self._table.remove_hand(self)
        self._table.launch(Moving(self.piece, self.pose))
