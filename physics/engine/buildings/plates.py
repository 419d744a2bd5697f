"""Stand-ins for the sleeping pieces that something is near, which measure how they are pushed.

A plate has its piece's shape, no weight and a huge mass. So it stays put, and the speck of speed
that it has after a tick tells the whole push of that tick.
"""

from collections.abc import Iterable
from dataclasses import replace

from panda3d.core import Vec3

from physics.engine.buildings.footing import Wrench
from physics.engine.buildings.structure import Structure
from physics.engine.colliders import body_of
from physics.engine.ground import Ground
from physics.engine.motion import States
from physics.engine.stepping import TICK_S
from physics.pieces.boxes import TOUCHING_MM
from physics.pieces.forms import BOUNCE_FACTOR, FORMS, RADIUS_MM
from physics.pieces.geometry import bounds, distance_mm
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, Pose
from rules.events import Kind, Piece

_GRAMS = 1e12
_INERTIA_G_MM2 = 1e14
_WEIGHT_A_TICK = GRAVITY_MM_S2 * TICK_S
_NOTHING = Vec3(0)
_HEAVY_FORMS = {kind: replace(form, grams=_GRAMS) for kind, form in FORMS.items()}
SLACK_MM = 1.0


class Plates:
    def __init__(self, ground: Ground) -> None:
        self.of: dict[Piece, Body] = {}
        self._ground = ground
        self._poses: dict[Piece, Pose] = {}
        # Whatever lies within this of a piece has its plate.
        self._covered_mm = 0.0

    def look_again(self) -> None:
        self._covered_mm = 0.0

    def note_travel(self, mm: float) -> None:
        self._covered_mm -= mm

    def lay_near(self, movers: States, asleep: Structure, reach_mm: float, drop_mm: float) -> None:
        """For just those that may be met, by a piece that moves that far and that far down."""
        if reach_mm < self._covered_mm or not (asleep.poses or self.of):
            return
        # Then slow pieces needn't look about in every tick. A hand that hovers must meet nothing.
        is_falling = drop_mm == reach_mm
        if is_falling:
            reach_mm = drop_mm = reach_mm + SLACK_MM
        self._covered_mm = reach_mm * is_falling
        boxes = [bounds(piece.kind, state.pose) for piece, state in movers.items()]
        if rise_mm := reach_mm - drop_mm:
            boxes = [(*box[:2], box[2] + rise_mm, *box[3:]) for box in boxes]
        poses = {
            piece: asleep.poses[piece]
            for piece in asleep.boxes.meeting(boxes, reach_mm + TOUCHING_MM)
            # The box round a screen takes in the tower that stands between its wings.
            if piece.kind is not Kind.SCREEN or _is_near(asleep.poses[piece], movers, reach_mm)
        }
        self.lift([piece for piece in self.of if piece not in poses])
        for piece, pose in poses.items():
            if piece not in self.of:
                body = self.of[piece] = body_of(_HEAVY_FORMS[piece.kind])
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


def _is_near(screen: Pose, movers: States, reach_mm: float) -> bool:
    return any(
        distance_mm(Kind.SCREEN, screen, pose[:3]) < RADIUS_MM[piece.kind] + reach_mm
        for piece, (pose, _, _) in movers.items()
    )
