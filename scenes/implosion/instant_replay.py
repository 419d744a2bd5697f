"""A collapse or a hit, shown again in slow motion from the recorded poses."""

from panda3d.core import NodePath

from assets.palette import DUSK, GOLD
from assets.solids import ring
from match.implosion.clip import Film
from match.implosion.moves import Act
from match.implosion.session import Played
from physics.implosion.pieces import height_mm
from physics.world import Vector
from scenes.implosion import framing
from scenes.implosion.arrangement import Poses
from scenes.looks import on_top
from scenes.scene import Scene

_SPEED = 0.3
# A flicked cube crosses the table in a blink.
_FLIGHT_SPEED = 0.1
_FLIGHT_S = 0.35
_BEFORE_S = 0.7
_AFTER_S = 0.7


def first_contact(played: Played) -> Vector:
    """Where the flicked cube first touched, or where the piece met the stack."""
    if played.move.hits:
        return played.move.hits[0].point
    piece, pose = played.move.hand.played[:2]
    return (pose.x, pose.y, pose.z - height_mm(piece.kind) / 2)


class InstantReplay:
    def __init__(self, scene: Scene, played: Played, film: Film) -> None:
        self.played = played
        self._film = film
        self._first = played.first_poses
        self._flicked = played.move.hand.act is Act.FLICK
        self._time_s = 0.0
        self._waiting_s = _BEFORE_S
        rings = ring(6.2, 9.8, DUSK) + ring(7, 9, GOLD) + ring(0, 1.6, GOLD)
        self._marker: NodePath = on_top(rings.turned(pitch=90).node(scene.root))
        self._marker.set_billboard_point_eye()
        self._marker.set_pos(*first_contact(played))
        framing.frame_replay(scene.camera, played, film, _BEFORE_S * 0.8)

    @property
    def is_over(self) -> bool:
        return self._time_s > self._film.action_s + _AFTER_S * _SPEED

    @property
    def poses(self) -> Poses:
        return {**self._first, **self._film.poses_at(self._time_s)}

    def advance(self, dt_s: float) -> None:
        self._waiting_s -= dt_s
        if self._waiting_s <= 0:
            in_flight = self._flicked and self._time_s < _FLIGHT_S
            self._time_s += dt_s * (_FLIGHT_SPEED if in_flight else _SPEED)

    def close(self) -> None:
        self._marker.remove_node()
