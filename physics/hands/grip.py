"""Fingers on a piece where it lies, which pull it with no more than a real hand's force."""

import math

from panda3d.core import Vec3

from physics.engine.colliders import make_body
from physics.engine.simulation import Hold, Moving
from physics.engine.stepping import TICK_S
from physics.hands.hand import LAG_S, limited, turn_toward
from physics.pieces.forms import FORMS, GRAMS, Shape, inertia_g_mm2
from physics.pieces.plane import Point
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Pose
from rules.events import Piece

# What moves with the piece along the table. Fingers give upward and downward, so there the piece
# keeps its own mass: a heavier one would take its neighbours' share of the load, and drag it along.
_HAND_GRAMS = 150.0
_FINGERS_INERTIA_G_MM2 = 2000.0
# In grams' weight: 2.5 newtons.
_MOST_PULL = 250.0
_TOP_SPEED_MM_S = 150.0
# Of the piece's own weight. Otherwise, half-way out, its tail would lever up what lies on it.
_CARRIED_SHARE = 0.97
# Wood gives, so three bricks in a row share a load. Bullet's don't, and a micron's tilt would put
# it all on the one that is pulled, which would drag the tower. So that one gives by this much.
_GIVE_MM = 0.04


class Grip:
    def __init__(self, table: Table, piece: Piece) -> None:
        self.piece = piece
        self.target: Point = table.poses[piece][:2]
        self._table = table
        self._start = table.poses[piece]
        table.launch(Moving(piece, self._start))
        table.add_hand(self)
        self._inertia = (
            Vec3(*inertia_g_mm2(piece.kind)) + Vec3(_FINGERS_INERTIA_G_MM2)
        ) * UNITS_PER_MM**2
        self._body = table.simulation.awake[piece]
        self._slim_by(_GIVE_MM)
        self._weigh(GRAMS[piece.kind] / _HAND_GRAMS, self._inertia)

    @property
    def pose(self) -> Pose:
        return self._table.poses[self.piece]

    def steer(self, point: Point) -> None:
        """Asks for its middle to be over that point."""
        if math.isfinite(sum(point)):
            self.target = point

    def push(self) -> Hold:
        body, way = self._body, Vec3(*self.target, 0) - self.pose.position
        wanted = limited(Vec3(way.x, way.y, 0) / (2 * LAG_S), _TOP_SPEED_MM_S)
        push = (wanted - body.velocity_mm_s) * (_HAND_GRAMS / TICK_S / GRAVITY_MM_S2)
        force = limited(Vec3(push.x, push.y, 0), _MOST_PULL)
        force.z = _CARRIED_SHARE * GRAMS[self.piece.kind]
        body.node.apply_central_force(force * (GRAVITY_MM_S2 * UNITS_PER_MM))
        turn_toward(body, self.pose, self._start, self._inertia)
        return Hold((wanted.x, wanted.y, wanted.z))

    def let_go(self) -> None:
        """The hand stops before it opens."""
        self._slim_by(0.0)
        self._weigh(1, make_body(self.piece.kind).node.get_inertia())
        self._table.remove_hand(self)
        self._table.launch(Moving(self.piece, self.pose))

    def _slim_by(self, mm: float) -> None:
        if FORMS[self.piece.kind].shape is Shape.BOX:
            node = self._body.node
            node.remove_shape(node.get_shape(0))
            node.add_shape(make_body(self.piece.kind, -mm).node.get_shape(0))

    def _weigh(self, share: float, inertia: Vec3) -> None:
        """Along the table, a push has only that share of its effect."""
        self._body.node.set_linear_factor(Vec3(share, share, 1))
        self._body.node.set_inertia(inertia)
