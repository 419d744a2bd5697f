"""Stand-ins for the sleeping pieces that something is near, which measure how they are pushed.

A plate has its piece's shape, no weight and a huge mass. So it stays put, and the speck of speed
that it has after a tick tells the whole push of that tick.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from panda3d.core import Vec3

from physics.engine.buildings.footing import Wrench
from physics.engine.buildings.structure import Structure
from physics.engine.colliders import body_of
from physics.engine.ground import Ground
from physics.engine.stepping import TICK_S
from physics.pieces.forms import BOUNCE_FACTOR, FORMS, RADIUS_MM
from physics.pieces.geometry import bounds, distance_mm
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, Pose
from rules.events import Kind, Piece

_GRAMS = 1e12
_INERTIA_G_MM2 = 1e14
_WEIGHT_A_TICK = GRAVITY_MM_S2 * TICK_S
_NOTHING = Vec3(0)


class Plates:
    def __init__(self, ground: Ground) -> None:
        self.of: dict[Piece, Body] = {}
        self._ground = ground
        self._poses: dict[Piece, Pose] = {}

    def lay_near(
        self, movers: Mapping[Piece, Pose], asleep: Structure, reach_mm: float, drop_mm: float
    ) -> None:
        """For just those that may be met, by a piece that moves that far and that far down."""
        swept = []
        for piece, pose in movers.items():
            x, y, z, far_x, far_y, top = bounds(piece.kind, pose)
            far = (far_x + reach_mm, far_y + reach_mm, top + reach_mm)
            swept.append((x - reach_mm, y - reach_mm, z - drop_mm, *far))
        poses = {
            piece: asleep.poses[piece]
            for piece in asleep.boxes.meeting(swept)
            # The box round a screen takes in the tower that stands between its wings.
            if piece.kind is not Kind.SCREEN or _is_near(asleep.poses[piece], movers, reach_mm)
        }
        self.lift([piece for piece in self.of if piece not in poses])
        for piece, pose in poses.items():
            if piece not in self.of:
                body = self.of[piece] = body_of(replace(FORMS[piece.kind], grams=_GRAMS))
                body.node.set_inertia(Vec3(_INERTIA_G_MM2 * UNITS_PER_MM**2))
                body.node.set_restitution(BOUNCE_FACTOR)
                body.pose = self._poses[piece] = pose
                self._ground.add_plate(body)

    def lift(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            if piece in self.of:
                self._ground.remove_plate(self.of.pop(piece))
                del self._poses[piece]

    def read(self) -> dict[Piece, Wrench]:
        """The pushes since they were last read, as if spread over one tick."""
        pushes = {}
        for piece, body in self.of.items():
            if body.node.get_linear_velocity().length_squared():
                x, y, z = body.velocity_mm_s * (_GRAMS / _WEIGHT_A_TICK)
                a, b, c = body.spin_rad_s * (_INERTIA_G_MM2 / _WEIGHT_A_TICK)
                pushes[piece] = Wrench.at(self._poses[piece][:3], (x, y, z), (a, b, c))
                body.velocity_mm_s = body.spin_rad_s = _NOTHING
        return pushes


def _is_near(screen: Pose, movers: Mapping[Piece, Pose], reach_mm: float) -> bool:
    return any(
        distance_mm(Kind.SCREEN, screen, pose[:3]) < RADIUS_MM[piece.kind] + reach_mm
        for piece, pose in movers.items()
    )
